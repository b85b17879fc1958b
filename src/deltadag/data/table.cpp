#include "deltadag/data/table.hpp"

#include <algorithm>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"

namespace deltadag {
namespace {

template <class Values>
const Values& typed_column(const Table& table, std::string_view name, std::string_view kind) {
  const Column* column = table.find(name);
  if (!column) throw InputError("{} needs a column named '{}'", table.source, name);
  const auto* values = std::get_if<Values>(&column->values);
  if (!values) throw InputError("{}: column '{}' must hold {}", table.source, name, kind);
  return *values;
}

}  // namespace

int Table::rows() const {
  if (columns.empty()) return count(row_names);
  return std::visit([](const auto& values) { return count(values); }, columns.front().values);
}

const Column* Table::find(std::string_view name) const {
  const auto found = std::find_if(columns.begin(), columns.end(), [&](auto& c) { return c.name == name; });
  return found == columns.end() ? nullptr : &*found;
}

Column* Table::find(std::string_view name) { return const_cast<Column*>(std::as_const(*this).find(name)); }

const Numbers& Table::numbers(std::string_view name) const {
  return typed_column<Numbers>(*this, name, "numbers");
}

const Texts& Table::texts(std::string_view name) const { return typed_column<Texts>(*this, name, "text"); }

void append_rows(Table& table, Table more) {
  if (table.columns.empty()) {
    table = std::move(more);
    return;
  }
  for (std::size_t c = 0; c < table.columns.size(); ++c) {
    std::visit(
        [&]<class Values>(Values& values) {
          const auto& added = std::get<Values>(more.columns[c].values);
          values.insert(values.end(), added.begin(), added.end());
        },
        table.columns[c].values);
  }
}

}  // namespace deltadag

#include "deltadag/data/rows.hpp"

#include <utility>

namespace deltadag {

Column pick_rows(const Column& column, std::span<const int> rows) {
  return std::visit(
      [&]<class Values>(const Values& values) {
        Values picked;
        picked.reserve(rows.size());
        for (const int row : rows) picked.push_back(values[row]);
        return Column{column.name, std::move(picked)};
      },
      column.values);
}

Table pick_rows(const Table& table, std::span<const int> rows) {
  Table picked{table.source, {}, {}};
  for (const Column& column : table.columns) picked.columns.push_back(pick_rows(column, rows));
  return picked;
}

}  // namespace deltadag

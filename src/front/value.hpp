#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "deltadag/data/table.hpp"

namespace deltadag::front {

/// A column that is still in the memory of Python or R, where it stays until the call ends.
struct LentNumbers {
  std::size_t column;
  const double* first;
  std::size_t rows;
  std::ptrdiff_t stride;
};

/// A data frame or a matrix of Python or R.
struct DataFrame {
  Table table;
  std::map<int, Texts> levels{};    ///< Of the text columns that are factors, by place.
  bool unnamed = false;             ///< A matrix whose columns have no names.
  std::vector<LentNumbers> lent{};  ///< Their columns of `table` are empty until `frame_in` copies them.

  void lend(std::string name, const double* first, std::size_t rows, std::ptrdiff_t stride = 1) {
    lent.push_back({table.columns.size(), first, rows, stride});
    table.add(std::move(name), Numbers());
  }
};

struct Value;
using List = std::vector<Value>;

/// A dict, or a list with names.
struct Record {
  Texts names;
  List values;

  void add(std::string name, Value value);
};

/// All that crosses between the core and Python or R. Each package converts these, and nothing else.
struct Value
    : std::variant<std::monostate, bool, std::int64_t, double, std::string, Texts, DataFrame, List, Record> {
  using variant::variant;

  template <class Kind>
  Kind* as() {
    return std::get_if<Kind>(this);
  }
  bool given() const { return index() != 0; }

  template <class Visitor>
  auto apply(Visitor visitor) const {
    return std::visit(visitor, static_cast<const variant&>(*this));
  }
};

inline void Record::add(std::string name, Value value) {
  names.push_back(std::move(name));
  values.push_back(std::move(value));
}

}  // namespace deltadag::front

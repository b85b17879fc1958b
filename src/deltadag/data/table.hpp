#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace deltadag {

using Numbers = std::vector<double>;     ///< NaN is missing.
using Texts = std::vector<std::string>;  ///< UTF-8; empty is missing.

struct Column {
  std::string name;
  std::variant<Numbers, Texts> values;
};

/// What the fronts pass in and get back: a file, a pandas frame or an R data frame.
struct Table {
  std::string source;  ///< How messages refer to it, such as a file's name.
  std::vector<Column> columns;
  Texts row_names;  ///< Empty where the rows have none.

  int rows() const;
  /// Null where there is no such column.
  const Column* find(std::string_view name) const;
  Column* find(std::string_view name);
  /// These throw InputError where the column is absent or of the other type.
  const Numbers& numbers(std::string_view name) const;
  const Texts& texts(std::string_view name) const;

  void add(std::string name, Numbers values) { columns.push_back({std::move(name), std::move(values)}); }
  void add(std::string name, Texts values) { columns.push_back({std::move(name), std::move(values)}); }
};

/// `more` has the same columns as `table`, unless that has none.
void append_rows(Table& table, Table more);

}  // namespace deltadag

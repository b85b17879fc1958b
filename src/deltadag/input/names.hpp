#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "deltadag/data/table.hpp"

namespace deltadag {

/// Finds the user's names. An exact match wins; otherwise case and outer blanks do not count, as long as
/// only one name fits.
class NameIndex {
 public:
  /// `kind` is what messages call a name: "variable", "group", "column".
  explicit NameIndex(Texts names, std::string kind = "variable");

  const Texts& names() const { return names_; }

  std::optional<int> find(std::string_view name) const;

  /// Throws InputError, as in "order.txt: there is no variable 'Mak'. Did you mean 'Mek'?".
  int at(std::string_view name, std::string_view where) const;

  /// Whether `name` could be a slip for one of the names.
  bool has_near(std::string_view name) const;

  /// A sentence for an unknown name: the nearest names, or else a list of some.
  std::string suggestion(std::string_view name) const;

  /// Repairs a list that was split at commas: joins the halves of a known name with a comma in it, and splits
  /// an unknown item at semicolons or spaces if that gives known names.
  Texts mend(const Texts& items) const;

  /// Whether the first line of a list is no known name, but a heading such as "gene" or "variable".
  bool is_heading(std::string_view line) const;

 private:
  static constexpr int kSeveral = -1;

  Texts names_;
  std::string kind_;
  std::unordered_map<std::string, int> exact_;
  std::unordered_map<std::string, int> folded_;
};

/// Whether a column with this name usually names variables, and never samples: "gene_id", "probe", "ID_REF".
bool names_features(std::string_view column);

/// Whether this word could head a list of variables: those above, "name" and "node".
bool heads_names(std::string_view word);

/// Renames the second "a" to "a.2", and so on, avoiding the other names. Returns the new names.
Texts make_distinct(Texts& names);

Texts column_names(const Table& table);

/// As `Table::find`, but matching as NameIndex does.
const Column* find_column(const Table& table, std::string_view name);

/// Throws InputError, with a suggestion, where there is no such column.
const Column& column_named(const Table& table, std::string_view name);

/// A column of either type as trimmed text: 2.0 is "2", and NaN is empty.
Texts as_texts(const Column& column);
Texts as_texts(const Table& table, std::string_view name);

/// A column of either type as numbers. Throws InputError, naming the row, at a cell that is none.
Numbers as_numbers(const Table& table, const Column& column);
Numbers as_numbers(const Table& table, std::string_view name);

/// "data.csv, data row 7 (S7)", for messages; `row` counts from 0.
std::string place_of(const Table& table, int row);

}  // namespace deltadag

#pragma once

#include <string_view>

#include "deltadag/report/findings.hpp"
#include "deltadag/report/markup.hpp"

/// The pieces of a table that the script can sort, filter and page.
namespace deltadag::report {

/// A phone leaves out the minor columns, which the cards also hold.
enum class Kind { text, number, minor };

Markup heading(std::string_view title, std::string_view help, Kind kind = Kind::number);
Markup number_cell(double value, const Markup& content, Kind kind = Kind::number);
Markup probability_cell(double probability, Kind kind = Kind::number);
/// `group` says whose estimate it is, where the heading does not.
Markup estimate_cell(const Estimate& estimate, Kind kind, std::string_view group = "", bool bold = false);
Markup table_row(int place, const Markup& attributes, const Markup& cells);
Markup table_section(std::string_view id, std::string_view title, std::string_view about,
                     const Markup& headings, const Markup& rows);

}  // namespace deltadag::report

#include "deltadag/report/table_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "deltadag/report/text.hpp"

namespace deltadag::report {

std::string table_text(const Table& table) {
  std::vector<Texts> lines(table.rows() + 1);
  for (const Column& column : table.columns) {
    auto line = lines.begin();
    line->push_back(printable(column.name));
    if (const auto* texts = std::get_if<Texts>(&column.values)) {
      for (const std::string& text : *texts) (++line)->push_back(printable(text));
      continue;
    }
    const auto& numbers = std::get<Numbers>(column.values);
    const bool fractional =
        std::any_of(numbers.begin(), numbers.end(), [](double x) { return x > std::floor(x); });
    for (const double x : numbers)
      (++line)->push_back(std::isnan(x) ? "" : fmt::format("{:.{}f}", x, fractional ? 3 : 0));
  }
  return aligned(lines);
}

}  // namespace deltadag::report

#include "deltadag/report/figures/metrics.hpp"

#include <algorithm>
#include <array>

#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

/// Hundredths of the font size, from the space to the tilde.
constexpr std::array<int, 95> kAsciiWidths{
    28, 28, 36, 56, 56, 89, 67, 20, 34,  34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 59, 59, 59, 56, 102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78,
    67, 78, 73, 67, 62, 73, 67, 95, 67,  67, 62, 28, 28, 28, 47, 56, 34, 56, 56, 50, 56, 56, 28, 56,
    56, 23, 23, 50, 23, 84, 56, 56, 56,  56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59};

int character_width(std::string_view character) {
  if (character.size() == 2) return 80;   // Accented Latin, Greek, Cyrillic.
  if (character.size() == 3) return 102;  // Symbols and East Asian scripts.
  if (character.size() > 3) return 130;   // Emoji.
  return kAsciiWidths[std::clamp(character.front() - ' ', 0, count(kAsciiWidths) - 1)];
}

}  // namespace

double text_width(std::string_view text, double size) {
  int total = 0;
  for (const std::string_view character : characters(text)) total += character_width(character);
  return total * size / 100;
}

std::string fitted(std::string_view name, double width, double size) {
  int limit = std::min(count(name), static_cast<int>(4 * width / size));
  while (limit > 2 && text_width(shortened(name, limit), size) > width) --limit;
  return shortened(name, std::max(limit, 2));
}

std::vector<std::string> lines_of(std::string_view text, double width, double size) {
  return wrap(text, width, [&](std::string_view line) { return text_width(line, size); });
}

}  // namespace deltadag::report

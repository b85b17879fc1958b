#include "deltadag/data/note.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace deltadag {

std::string name_some(const std::vector<std::string>& names) {
  constexpr std::size_t kShown = 4;
  if (names.size() <= kShown + 1) return fmt::format("{}", fmt::join(names, ", "));
  return fmt::format("{} and {} more", fmt::join(names.begin(), names.begin() + kShown, ", "),
                     names.size() - kShown);
}

}  // namespace deltadag

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace deltadag::report {

/// In pixels, in Helvetica or a font with its widths. It errs on the wide side outside ASCII.
double text_width(std::string_view text, double size);
/// Shortened until it fits.
std::string fitted(std::string_view name, double width, double size);
/// Broken at spaces into lines that fit.
std::vector<std::string> lines_of(std::string_view text, double width, double size);

}  // namespace deltadag::report

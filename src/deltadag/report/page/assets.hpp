#pragma once

#include <string_view>

/// The files under web/.
namespace deltadag::report {

std::string_view page_style();
/// One module: its files share a scope.
std::string_view page_script();

}  // namespace deltadag::report

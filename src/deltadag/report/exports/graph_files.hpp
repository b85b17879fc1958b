#pragma once

#include <string>

#include "deltadag/report/findings.hpp"

/// Every variable, and every edge with a call, for other programs.
namespace deltadag::report {

std::string graphml(const Findings& findings);
std::string dot(const Findings& findings);

}  // namespace deltadag::report

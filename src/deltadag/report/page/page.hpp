#pragma once

#include <string>

#include "deltadag/report/figures/network.hpp"
#include "deltadag/report/findings.hpp"

namespace deltadag::report {

/// report.html. `wide` is the layout at `kWide`, which the figure files share.
std::string page(const Findings& findings, const Network& wide);

}  // namespace deltadag::report

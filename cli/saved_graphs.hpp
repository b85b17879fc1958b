#pragma once

#include <string>

#include "deltadag/data/table.hpp"

namespace deltadag::cli {

/// A graph table; or the true graphs of a simulation's folder, or the summary graphs of a result's.
Table read_graph(const std::string& path);

/// The variables of a simulation's or a result's folder. None for a table.
Texts saved_variables(const std::string& path);

/// A table in a folder that deltadag wrote.
Table read_saved_table(const std::string& folder, const std::string& name);

}  // namespace deltadag::cli

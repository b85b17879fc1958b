#pragma once

#include <functional>
#include <vector>

#include "deltadag/data/dataset.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

/// A variable to fit, and its column in each table.
struct VariablePlaces {
  std::string name;
  std::vector<int> columns;
};

/// The names of one table's variables.
struct Header {
  std::string source;
  Texts names;
};

/// The variables that every table has, and that are `requested` if any are, in the first table's order.
/// The rest go to `data.unused`.
std::vector<VariablePlaces> match_variables(const std::vector<Header>& headers, const Texts& requested,
                                            Dataset& data);

/// Applies --top, which never drops the target, and the limits on the number of variables.
void keep_most_variable(std::vector<VariablePlaces>& variables, const FitOptions& options,
                        const std::function<double(const VariablePlaces&)>& variance, Dataset& data);

}  // namespace deltadag

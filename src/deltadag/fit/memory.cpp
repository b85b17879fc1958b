#include "deltadag/fit/memory.hpp"

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/score/gram.hpp"

namespace deltadag {

void check_memory(const Dataset& data, const FitOptions& options, double available) {
  const double variables = count(data.variables);
  const double groups = count(data.groups);
  double values = 0;
  for (const GroupData& group : data.groups) values += 8 * variables * group.values.rows();

  const double whole_gram = 8 * variables * variables * groups;
  const double gram = whole_gram <= Gram::kStorageBytes ? whole_gram : 0;
  const double replicates = options.permutations + options.bootstrap > 0 ? 2 * (values + gram) : 0;
  const double search = variables * groups * 2e4;
  const double pairs = variables * (options.min_probability > 0 ? 20 : variables / 2);
  const double tables = pairs * (400 + 200 * groups);
  const double needed = gram + replicates + search + tables;
  if (available <= 0 || needed <= available) return;
  throw InputError("this fit needs about {:.1f} GB more memory, and {:.1f} GB is free. {}", needed / 1e9,
                   available / 1e9,
                   tables > needed / 2 ? "Raise --min-probability, so that not every pair is listed."
                                       : "Fit fewer variables, with --top or --variables.");
}

}  // namespace deltadag

#include <cmath>

#include "deltadag/base/error.hpp"
#include "deltadag/prepare/steps.hpp"
#include "deltadag/score/products.hpp"

namespace deltadag {
namespace {

enum class Content : char { usable, partly_silent, constant, mostly_missing };

Content scale_variable(Study& study, int variable) {
  double squares = 0;
  double dof = 0;
  double rows = 0;
  double gaps = 0;
  bool silent_somewhere = false;
  for (Group& group : study.groups) {
    const auto column = group.values.column(variable);
    const int missing = count(group.missing[variable]);
    // A few values cannot stand in for a group.
    if (2 * missing > group.rows) std::fill(column.begin(), column.end(), 0.0);
    const double own = dot(column, column);
    silent_somewhere |= own == 0;
    squares += own;
    if (own > 0) dof += std::max(1, group.rows - group.adjusted - missing);
    rows += group.rows;
    gaps += missing;
  }
  if (!std::isfinite(squares)) {
    throw InputError("variable '{}' has values too large to square: rescale it", study.variables[variable]);
  }
  if (squares == 0) return 2 * gaps > rows ? Content::mostly_missing : Content::constant;

  study.scale[variable] = std::sqrt(squares / dof);
  const double factor = 1 / study.scale[variable];
  for (Group& group : study.groups) {
    for (double& value : group.values.column(variable)) value *= factor;
  }
  return silent_somewhere ? Content::partly_silent : Content::usable;
}

}  // namespace

void scale_variables(Study& study, Workers& workers) {
  study.scale.resize(study.size());
  std::vector<Content> contents(study.size());
  workers.for_each("Scaling", study.size(), [&](int v) { contents[v] = scale_variable(study, v); });

  const auto note = [&](Content content, const char* topic, const char* message) {
    std::vector<std::string> names;
    for (int v = 0; v < study.size(); ++v) {
      if (contents[v] == content) names.push_back(study.variables[v]);
    }
    if (!names.empty())
      study.notes.push_back({topic, fmt::format("{}: {}.", message, name_some(names)), names});
  };
  note(Content::constant, "constant_columns",
       "Left out, as constant within every group given any covariates");
  note(Content::mostly_missing, "mostly_missing", "Left out, as more than half of the values are missing");
  note(Content::partly_silent, "constant_in_a_group",
       "Constant or mostly missing in some group, which then says nothing about their edges, or about the "
       "other edges into their children");

  std::vector<int> kept;
  for (int v = 0; v < study.size(); ++v) {
    if (contents[v] == Content::usable || contents[v] == Content::partly_silent) kept.push_back(v);
  }
  select_variables(study, kept);
}

}  // namespace deltadag

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "deltadag/base/distributions.hpp"
#include "deltadag/base/error.hpp"
#include "deltadag/prepare/steps.hpp"

namespace deltadag {
namespace {

void count_units(Study& study) {
  constexpr int kFewSubjects = 6;
  std::vector<std::string> few;
  for (Group& group : study.groups) {
    group.independent_units =
        group.subjects.empty() ? group.rows : count(std::set(group.subjects.begin(), group.subjects.end()));
    if (group.independent_units == group.rows) continue;
    if (group.independent_units == 1) {
      throw InputError(
          "all rows of group '{}' come from one subject, so nothing shows how subjects vary. Leave out "
          "--subject for a result that holds for that subject alone.",
          group.name);
    }
    if (group.independent_units < kFewSubjects) few.push_back(group.name);
  }
  if (few.empty() || study.groups.size() == 1) return;
  study.notes.push_back(
      {"few_subjects",
       fmt::format("With fewer than {} subjects in {}, only large differences between groups "
                   "can be told from those between subjects.",
                   kFewSubjects, name_some(few)),
       few, true});
}

}  // namespace

// Between rows of one subject, a product of two unrelated variables correlates by the product of the
// variables' own correlations. The mean square of those gives one design effect for all edges.
void discount_subjects(Study& study) {
  count_units(study);
  std::vector<double> sizes;
  double rows = 0;
  for (const Group& group : study.groups) {
    rows += count(group.subjects);
    for (const int subject : group.subjects) {
      if (subject >= count(sizes)) sizes.resize(subject + 1);
      ++sizes[subject];
    }
  }
  double pairs = 0;  // ordered, of rows of one subject
  for (const double size : sizes) pairs += size * (size - 1);
  if (pairs == 0) return;

  double mean_square = 0;
  std::vector<double> sums(sizes.size());
  for (int v = 0; v < study.size(); ++v) {
    std::fill(sums.begin(), sums.end(), 0);
    double squares = 0;
    for (const Group& group : study.groups) {
      for (int row = 0; row < group.rows; ++row) {
        sums[group.subjects[row]] += group.values(row, v);
        squares += square(group.values(row, v));
      }
    }
    double products = -squares;
    for (const double sum : sums) products += square(sum);
    mean_square += std::min(1.0, square(products / pairs / (squares / rows))) / study.size();
  }
  const double design_effect = 1 + pairs / rows * mean_square;
  for (Group& group : study.groups) group.dof = std::max(std::min(group.dof, 2.0), group.dof / design_effect);
  const auto subjects = std::count_if(sizes.begin(), sizes.end(), [](double size) { return size > 0; });
  study.notes.push_back(
      {"subjects",
       fmt::format("The {} rows come from {} subjects, and count as {:.0f} independent rows.", rows, subjects,
                   rows / design_effect),
       {}});
}

}  // namespace deltadag

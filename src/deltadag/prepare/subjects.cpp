#include <fmt/core.h>

#include <algorithm>

#include "deltadag/base/distributions.hpp"
#include "deltadag/prepare/steps.hpp"

namespace deltadag {

// Between rows of one subject, a product of two unrelated variables correlates by the product of the
// variables' own correlations. The mean square of those gives one design effect for all edges.
void discount_subjects(Study& study) {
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

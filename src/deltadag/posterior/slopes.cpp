#include "deltadag/posterior/slopes.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "deltadag/base/distributions.hpp"
#include "deltadag/score/products.hpp"
#include "deltadag/score/scan.hpp"

namespace deltadag {
namespace {

// Beyond this many rows no leverage matters on average, and the null sandwiches cover the odd large one.
constexpr int kRowsForLeverage = 5000;
constexpr double kMostLeverage = 0.9;

struct SubjectSums {
  double score = 0;
  double squares = 0;
};

// The variance comes from leaving out one subject at a time.
void allow_for_subjects(const std::map<int, SubjectSums>& subjects, double squares, Slope& slope) {
  const double dof = std::max(1, count(subjects) - 1);
  double variance = 0;
  for (const auto& [subject, sums] : subjects)
    variance += square(sums.score / std::max(squares - sums.squares, (1 - kMostLeverage) * squares));
  variance *= dof / (dof + 1);
  slope.subject_effect = std::max(1.0, student_inflation(dof) * variance / slope.sandwich);
  slope.sandwich = std::max(variance, kExactFit * slope.classical);
  slope.dof = std::min(slope.dof, dof);
}

}  // namespace

std::vector<std::vector<int>> probable_parents(const Posterior& posterior, const Study& study) {
  const std::vector<int> rank = posterior.ranks();
  std::vector<std::vector<std::pair<double, int>>> ranked(study.size());
  for (const EdgePosterior& edge : posterior.edges) {
    const bool forward = rank[edge.parent] < rank[edge.child];
    if (edge.p_edge() < 0.5) continue;
    ranked[forward ? edge.child : edge.parent].emplace_back(-edge.p_edge(),
                                                            forward ? edge.parent : edge.child);
  }
  std::vector<std::vector<int>> parents(study.size());
  for (int child = 0; child < study.size(); ++child) {
    std::sort(ranked[child].begin(), ranked[child].end());
    for (const auto& [order, parent] : ranked[child]) {
      if (2 * count(parents[child]) < study.dof()) parents[child].push_back(parent);
    }
  }
  return parents;
}

ChildRegressions::ChildRegressions(const Study& study, const Gram& gram, int child,
                                   std::span<const int> parents)
    : study_(&study), gram_(&gram), child_(child), groups_(study.groups.size()) {
  for (int k = 0; k < count(groups_); ++k) fit_group(k, parents);
}

double ChildRegressions::product(const GroupFit& group, int i, int j) const {
  double sum = 0;
  for (GroupSet rest = group.source; rest != 0; rest &= rest - 1)
    sum += (*gram_)(std::countr_zero(rest), i, j);
  return sum;
}

void ChildRegressions::fit_group(int k, std::span<const int> parents) {
  GroupFit& group = groups_[k];
  const Matrix& values = study_->groups[k].values;
  const bool alone = gram_->dof(k) >= 1.5 * count(parents) + 4;
  group.source = alone ? only(k) : all_of(gram_->groups());
  group.fit.reset(product(group, child_, child_));
  group.leverage.assign(values.rows(),
                        static_cast<double>(study_->groups[k].adjusted) / study_->groups[k].rows);
  for (const int parent : parents) {
    products_.clear();
    for (const int earlier : group.parents) products_.push_back(product(group, parent, earlier));
    if (!group.fit.add(products_, product(group, parent, parent), product(group, parent, child_))) continue;
    group.parents.push_back(parent);
    if (values.rows() > kRowsForLeverage) continue;
    take_parents_out(k, parent);
    for (int row = 0; row < values.rows(); ++row)
      group.leverage[row] += square(group.x[row]) / group.x_squares;
  }
  group.used = group.fit.size() * (alone ? 1 : gram_->dof(k) / study_->dof());
  group.residuals.assign(values.column(child_).begin(), values.column(child_).end());
  for (int t = 0; t < group.fit.size(); ++t) {
    add_scaled(-group.fit.coefficients()[t], values.column(group.parents[t]), group.residuals);
  }
}

// Sets x, and its sum of squares over the source groups.
void ChildRegressions::take_parents_out(int k, int variable) {
  GroupFit& group = groups_[k];
  const Matrix& values = study_->groups[k].values;
  const int p = group.fit.size();
  const int member = static_cast<int>(std::find(group.parents.begin(), group.parents.end(), variable) -
                                      group.parents.begin());
  group.x.assign(values.column(variable).begin(), values.column(variable).end());
  if (member < p) {
    group.x_squares = 1 / group.fit.inverse(member, member);
    for (int t = 0; t < p; ++t) {
      if (t != member)
        add_scaled(group.fit.inverse(member, t) * group.x_squares, values.column(group.parents[t]), group.x);
    }
    return;
  }
  products_.clear();
  for (const int parent : group.parents) products_.push_back(product(group, variable, parent));
  group.x_squares = product(group, variable, variable);
  for (int t = 0; t < p; ++t) {
    const double slope = dot({group.fit.inverse() + t * p, products_.size()}, products_);
    add_scaled(-slope, values.column(group.parents[t]), group.x);
    group.x_squares -= slope * products_[t];
  }
}

Slope ChildRegressions::least_squares(int k, int variable) {
  GroupFit& group = groups_[k];
  take_parents_out(k, variable);
  group.y = group.residuals;
  const auto member = std::find(group.parents.begin(), group.parents.end(), variable);
  const bool is_member = member != group.parents.end();
  if (is_member) add_scaled(group.fit.coefficients()[member - group.parents.begin()], group.x, group.y);
  // Filled-in values would flatter the fit, so only the rows with both ends observed count.
  int gaps = 0;
  for (const int end : {variable, child_}) {
    for (const int row : study_->groups[k].missing[end]) {
      gaps += group.x[row] != 0;
      group.x[row] = group.y[row] = 0;
    }
  }

  const Group& data = study_->groups[k];
  const double squares = dot(group.x, group.x);
  const double share = data.rows - data.adjusted - gaps > 0 ? gram_->dof(k) / (data.rows - data.adjusted) : 0;
  const double rows_left = data.rows - data.adjusted - gaps - group.used - !is_member;
  if (has(gram_->silent(child_), k) || !(squares > kExactFit * (*gram_)(k, variable, variable)) ||
      rows_left < 1)
    return {};
  Slope slope;
  slope.value = dot(group.x, group.y) / squares;
  slope.dof = std::max(1.0, rows_left * share);
  const double child_squares = dot(group.y, group.y);
  const double rss =
      std::max(child_squares - square(slope.value) * squares, kExactFit * (*gram_)(k, child_, child_));
  slope.classical = slope.sandwich = rss / rows_left / squares;

  return slope;
}

void ChildRegressions::add_sandwiches(int k, int variable, double shared, Slope& slope) {
  const GroupFit& group = groups_[k];
  const Group& data = study_->groups[k];
  const double squares = dot(group.x, group.x);

  if (!study_->has_rows) return;

  const bool is_member =
      std::find(group.parents.begin(), group.parents.end(), variable) != group.parents.end();
  const double own_leverage = is_member ? 0 : 1 / group.x_squares;
  const auto score = [&, value = slope.value](int row) {
    const double x = group.x[row];
    const double leverage = std::min(kMostLeverage, group.leverage[row] + own_leverage * x * x);
    return x * (group.y[row] - value * x) / (1 - leverage);
  };
  double if_own = 0;
  double if_absent = 0;
  double if_shared = 0;
  int observed = 0;
  for (int row = 0; row < data.rows; ++row) {
    const double x = group.x[row];
    if_own += square(score(row));
    if_absent += square(x * group.y[row]);
    if_shared += square(x * (group.y[row] - shared * x));
    observed += x != 0;
  }
  // For normal x and residual r, the mean of (x r)^2 is var(x) var(r) + 2 cov(x, r)^2.
  const double rss = std::max(0.0, dot(group.y, group.y) - square(slope.value) * squares);
  const auto normal = [&](double null_slope) {
    return (rss / squares + 3 * square(slope.value - null_slope)) / observed + 1e-300;
  };
  slope.sandwich = std::max(if_own / square(squares), kExactFit * slope.classical);
  slope.excess_if_absent = if_absent / square(squares) / normal(0);
  slope.excess_if_shared = if_shared / square(squares) / normal(shared);

  std::map<int, SubjectSums> by_subject;
  for (int row = 0; row < count(data.subjects); ++row) {
    SubjectSums& sums = by_subject[data.subjects[row]];
    sums.score += score(row);
    sums.squares += square(group.x[row]);
  }
  if (by_subject.size() < data.subjects.size()) allow_for_subjects(by_subject, squares, slope);
}

std::vector<Slope> ChildRegressions::slopes_on(int variable, GroupSet compared) {
  std::vector<Slope> slopes;
  double weighted = 0;
  double weight = 1e-300;
  for (int k = 0; k < count(groups_); ++k) {
    const Slope& slope = slopes.emplace_back(least_squares(k, variable));
    if (!slope.known() || !has(compared, k)) continue;
    const double squares = dot(groups_[k].x, groups_[k].x);
    weighted += squares * slope.value;
    weight += squares;
  }
  for (int k = 0; k < count(groups_); ++k) {
    if (slopes[k].known()) add_sandwiches(k, variable, weighted / weight, slopes[k]);
  }
  return slopes;
}

Noise ChildRegressions::noise(int group) const {
  const Group& data = study_->groups[group];
  std::vector<double> residuals = groups_[group].residuals;
  for (const int row : data.missing[child_]) residuals[row] = 0;
  const double rows = data.rows - count(data.missing[child_]);
  const double rows_left = rows - data.adjusted - groups_[group].used;
  const double squares = dot(residuals, residuals);
  if (has(gram_->silent(child_), group) || rows_left < 1 || squares == 0) return {};
  Noise noise{squares / rows_left, rows_left * data.dof / (data.rows - data.adjusted)};
  // Residuals have another variance where a parent was filled in, which would pass for heavy tails.
  for (const int parent : groups_[group].parents) {
    for (const int row : data.missing[parent]) residuals[row] = 0;
  }
  const double kept = data.rows - static_cast<double>(std::count(residuals.begin(), residuals.end(), 0.0));
  const double kept_squares = dot(residuals, residuals);
  for (double& residual : residuals) residual *= residual;
  if (study_->has_rows && kept_squares > 0)
    noise.kurtosis = kept * dot(residuals, residuals) / square(kept_squares);
  return noise;
}

Regressions fit_regressions(const Study& study, const Gram& gram, const Posterior& posterior,
                            std::span<const GroupSet> compared, double least_probability, Workers& workers) {
  Regressions result{probable_parents(posterior, study),
                     std::vector<std::vector<Slope>>(posterior.edges.size()),
                     std::vector<std::vector<Noise>>(study.size())};
  std::vector<std::vector<int>> edges_into(study.size());
  for (int e = 0; e < count(posterior.edges); ++e) {
    if (posterior.edges[e].p_edge() >= least_probability) edges_into[posterior.edges[e].child].push_back(e);
  }
  workers.for_each("Slopes", study.size(), [&](int child) {
    ChildRegressions regressions(study, gram, child, result.parents[child]);
    for (int k = 0; k < gram.groups(); ++k) result.noise[child].push_back(regressions.noise(k));
    for (const int e : edges_into[child])
      result.slopes[e] = regressions.slopes_on(posterior.edges[e].parent, compared[e]);
  });
  return result;
}

}  // namespace deltadag

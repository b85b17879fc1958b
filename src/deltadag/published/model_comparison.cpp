#include "deltadag/published/model_comparison.hpp"

#include <algorithm>
#include <limits>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/published/given_model.hpp"

namespace deltadag {
namespace {

std::vector<Term> terms_of(const std::vector<GivenParent>& parents) {
  std::vector<Term> terms;
  for (const GivenParent given : parents) append_terms(given.parent, coefficients_of(given.state), terms);
  return terms;
}

bool is_among(Term term, const std::vector<Term>& terms) {
  return std::find(terms.begin(), terms.end(), term) != terms.end();
}

bool contains_all(const std::vector<Term>& large, const std::vector<Term>& small) {
  return std::all_of(small.begin(), small.end(), [&](Term term) { return is_among(term, large); });
}

/// The factor of `large` against `small`, which is nested in it.
Factor nested_factor(MomentFactor& moment_factor, const Study& study, int child, int h,
                     std::vector<Term> large, const std::vector<Term>& small) {
  std::stable_partition(large.begin(), large.end(), [&](Term term) { return is_among(term, small); });
  const int p = count(large);
  const int tested = p - count(small);
  const Factor factor = moment_factor(child, large, tested);
  const std::string& name = study.variables[child];
  switch (factor.obstacle) {
    case Obstacle::too_many_tested:
      throw InputError(
          "'{}': {} tested coefficients are too many for --moment {}; lower it, or compare "
          "models that are closer.",
          name, tested, h);
    case Obstacle::too_few_rows:
      throw InputError(
          "'{}': too few rows for {} coefficients, {} of them tested, at --moment {}; lower it, "
          "or give the variable fewer parents.",
          name, p, tested, h);
    case Obstacle::fractions_too_small:
      throw InputError(
          "'{}': the fractions must cover more than {} of the {:g} degrees of freedom; raise "
          "them, or leave them out.",
          name, p + 2 * h * tested, study.dof());
    case Obstacle::collinear:
      throw InputError("'{}': its parents are collinear, or determine it exactly in a group; remove one.",
                       name);
    default:
      return factor;
  }
}

/// A result's summary graphs would pass for a model in which no slope changed.
GivenModel read_whole_model(const Table& table, const Study& study) {
  if (count(study.groups) > 1 && find_column(table, "essential") && !find_column(table, "state")) {
    throw InputError(
        "{} does not say which slopes differ between the groups; give a table with a 'state' column, "
        "such as the models.csv of a published search.",
        table.source);
  }
  return read_model(table, study);
}

}  // namespace

Table compare_models(const Study& study, const Table& a, const Table& b, const FactorSettings& settings,
                     Workers& workers) {
  const GivenModel model_a = read_whole_model(a, study);
  const GivenModel model_b = read_whole_model(b, study);
  const Gram gram(study, workers);
  MomentFactor moment_factor(gram, settings);

  Texts variable;
  Texts larger;
  Numbers tested;
  std::array<Numbers, 2> fractions;
  Numbers ratio;
  Numbers log_bf;
  for (int child = 0; child < study.size(); ++child) {
    const std::vector<Term> in_a = terms_of(model_a[child]);
    const std::vector<Term> in_b = terms_of(model_b[child]);
    const bool a_is_larger = contains_all(in_a, in_b);
    const bool b_is_larger = contains_all(in_b, in_a);
    if (a_is_larger && b_is_larger) continue;
    const auto against = [&](const std::vector<Term>& large, const std::vector<Term>& small) {
      return nested_factor(moment_factor, study, child, settings.moment, large, small);
    };

    Factor factor;
    if (a_is_larger || b_is_larger) {
      factor = a_is_larger ? against(in_a, in_b) : against(in_b, in_a);
      if (b_is_larger) factor.log_bf = -factor.log_bf;
      larger.emplace_back(a_is_larger ? "A" : "B");
      tested.push_back(std::abs(count(in_a) - count(in_b)));
    } else {
      // The two factors have defaults of their own.
      constexpr double kTwoValues = std::numeric_limits<double>::quiet_NaN();
      factor.log_bf = against(in_a, {}).log_bf;
      factor.log_bf -= against(in_b, {}).log_bf;
      factor.fractions = settings.fractions.value_or(Fractions{kTwoValues, kTwoValues});
      factor.precision_ratio = settings.precision_ratio.value_or(kTwoValues);
      larger.emplace_back("neither");
      tested.push_back(count(in_a) + count(in_b));
    }
    variable.push_back(study.variables[child]);
    for (int k = 0; k < 2; ++k) fractions[k].push_back(factor.fractions[k]);
    ratio.push_back(factor.precision_ratio);
    log_bf.push_back(factor.log_bf);
  }

  Table table;
  table.add("variable", std::move(variable));
  table.add("larger", std::move(larger));
  table.add("tested", std::move(tested));
  table.add("g0", std::move(fractions[0]));
  if (gram.groups() == 2) {
    table.add("g1", std::move(fractions[1]));
    table.add("c", std::move(ratio));
  }
  table.add("log_bf", std::move(log_bf));
  return table;
}

}  // namespace deltadag

#include "deltadag/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "deltadag/report/text.hpp"

namespace deltadag::report {
namespace {

std::string_view order_phrase(const Run& run) {
  if (!run.options.target.empty()) return "Arrows point to the target of the regression, and claim no cause.";
  if (run.order == "given") return "Directions follow the given order.";
  if (run.order == "tiers") return "Directions follow the given tiers, and otherwise the data.";
  return "No causal order was given, so directions come from the data.";
}

std::string kinds_sentence(const Findings& findings) {
  std::vector<std::string> kinds;
  for (const std::string_view call : kDifferenceCalls) {
    const int edges = findings.count_calls(call);
    if (edges > 0)
      kinds.push_back(fmt::format("{} {} ({})", count_text(edges), call, call_meaning(findings, call)));
  }
  if (findings.found.size() > 1) return fmt::format("They are: {}.", listed(kinds));
  const std::string_view call = findings.call[findings.found.front()];
  return fmt::format("It is {} ({}).", call, call_meaning(findings, call));
}

std::string background_sentence(const Findings& findings) {
  const int shared = findings.count_calls("shared");
  const int undecided = findings.count_calls("undecided");
  const std::string_view noun = findings.found.empty() ? "edge" : "other edge";
  const auto are = [&](int edges) { return counted(edges, noun) + (edges == 1 ? " is" : " are"); };
  if (undecided == 0) return shared == 0 ? "" : are(shared) + " shared.";
  if (shared == 0) return are(undecided) + " undecided: the data cannot tell whether the groups differ.";
  return fmt::format("{} shared; for {} more the data cannot tell.", are(shared), count_text(undecided));
}

std::string variables_sentence(const Table& nodes) {
  const auto changes = [&](std::string_view name) {
    const NumberColumn probability(nodes, name);
    int total = 0;
    for (int row = 0, end = nodes.rows(); row < end; ++row) total += probability[row] >= kClearChange;
    return total;
  };
  const int means = changes("p_mean_differs");
  const int noises = changes("p_noise_differs");
  if (means + noises == 0) return "";
  if (!nodes.find("p_mean_differs") ||
      std::ranges::all_of(nodes.numbers("p_mean_differs"), [](double p) { return std::isnan(p); })) {
    return fmt::format("Of the variables themselves, {} {} in noise (probability {} or more).",
                       count_text(noises), noises > 1 ? "differ" : "differs", kClearChange);
  }
  const auto number = [](int variables) { return variables == 0 ? "none" : count_text(variables); };
  return fmt::format("Of the variables themselves, {} {} in mean and {} in noise (probability {} or more).",
                     number(means), means > 1 ? "differ" : "differs", number(noises), kClearChange);
}

std::string directions_sentence(const Findings& findings) {
  if (findings.run.order == "given") return "";
  int oriented = 0;
  for (const int row : findings.found) oriented += findings.oriented(row);
  return fmt::format("The direction is supported for {} of them.",
                     oriented == 0 ? "none" : count_text(oriented));
}

std::string nothing_found_sentence(const Findings& findings) {
  return fmt::format("That does not show that the {}: weak effects take more rows to find.",
                     findings.compares() ? "groups are alike" : "variables are independent");
}

std::string next_step_sentence(const Findings& findings) {
  if (findings.run.calibrated && !findings.candidates.empty()) {
    const int row = findings.candidates.front();
    const double q = findings.compares() ? findings.q_differs[row] : findings.q_edge[row];
    if (findings.p_finding(row) >= 0.5 && q > findings.run.options.fdr) {
      return fmt::format("The closest candidate would be called at a false discovery rate of {}.",
                         percent_text(std::ceil(100 * q) / 100));
    }
  }
  const auto fewer_rows = [&](const GroupRecord& group) { return group.rows < findings.run.variables; };
  return std::ranges::all_of(findings.run.groups, fewer_rows)
             ? "A shorter list of variables, chosen beforehand, also helps."
             : "";
}

}  // namespace

std::string call_meaning(const Findings& findings, std::string_view call) {
  const bool two = findings.groups.size() == 2;
  const auto name = [&](int group) { return shortened(findings.groups[group].name, 24); };
  if (call == "gained") return two ? "only in " + name(1) : "absent in " + name(0);
  if (call == "lost") return two ? "only in " + name(0) : fmt::format("in {}, not in all", name(0));
  if (call == "changed") return "stronger or weaker";
  if (call == "flipped") return "opposite sign";
  if (call == "shared") return two ? "alike in both" : "alike in all";
  return call == "undecided" ? "may or may not differ" : "";
}

std::string_view edge_symbol(const Findings& findings, int row) { return findings.oriented(row) ? "→" : "—"; }

std::string edge_name(const Findings& findings, int row) {
  return fmt::format("{} {} {}", findings.from[row], edge_symbol(findings, row), findings.to[row]);
}

std::string groups_phrase(const Run& run) {
  if (run.groups.size() == 1) {
    const GroupRecord& group = run.groups.front();
    return counted(group.rows, "row") + (group.name == "all" ? "" : " of " + group.name);
  }
  std::vector<std::string> groups;
  for (const GroupRecord& group : run.groups) {
    groups.push_back(fmt::format("{} ({}{})", group.name, counted(group.rows, "row"),
                                 groups.empty() ? ", the baseline" : ""));
  }
  return listed(groups);
}

std::string study_sentence(const Run& run) {
  return fmt::format("{} in {}. {}", counted(run.variables, "variable"), groups_phrase(run),
                     order_phrase(run));
}

std::string headline(const Findings& findings) {
  const int found = count(findings.found);
  const std::string& target = findings.run.options.target;
  const std::string edges =
      (found == 0 ? "No edge" : counted(found, "edge")) + (target.empty() ? "" : " into " + target);
  if (!findings.compares()) return edges + (found > 1 ? " were found" : " was found");
  const auto& groups = findings.groups;
  return fmt::format("{} {} {}", edges, found > 1 ? "differ" : "differs",
                     groups.size() == 2 ? fmt::format("between {} and {}", groups[0].name, groups[1].name)
                                        : fmt::format("among the {} groups", groups.size()));
}

std::string criterion(const Run& run) {
  if (!run.calibrated) return "in the median-probability model";
  return "at a false discovery rate of " + percent_text(run.options.fdr);
}

std::vector<std::string> tally_sentences(const Findings& findings) {
  std::vector<std::string> sentences;
  if (findings.found.empty()) {
    sentences = {nothing_found_sentence(findings), next_step_sentence(findings)};
  } else {
    sentences = {findings.compares() ? kinds_sentence(findings) : directions_sentence(findings)};
  }
  sentences.push_back(background_sentence(findings));
  return sentences;
}

std::vector<std::string> further_sentences(const Findings& findings) {
  return {variables_sentence(findings.result.nodes),
          findings.run.options.separate && findings.compares()
              ? "Separate fits compare only whether an edge is present, not its slope."
              : "",
          findings.run.calibrated
              ? ""
              : "This search gives no error rate: its probabilities only rank the edges."};
}

std::string strongest_title(const Findings& findings) {
  if (findings.found.empty()) return "Closest candidates";
  return findings.compares() ? "Strongest differences" : "Strongest edges";
}

std::string permutation_sentence(const Findings& findings) {
  if (!findings.run.global_test) return "";
  const GlobalTest& test = *findings.run.global_test;
  std::string_view meaning = "The networks differ, in edges or in noise, more than chance explains.";
  if (test.p_value > 0.05) {
    meaning = findings.found.empty() ? "It gives no clear evidence that the networks differ."
                                     : "That is within chance, so treat the differences with caution.";
  }
  return fmt::format("Permutation test: p = {:.2g} from {} of the group labels. {}", test.p_value,
                     counted(test.permutations, "shuffle"), meaning);
}

std::string convergence_sentence(const Run& run) { return run.convergence ? run.convergence->verdict : ""; }

}  // namespace deltadag::report

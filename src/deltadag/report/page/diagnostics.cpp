#include <algorithm>

#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

Markup note_list(const Notes& notes) {
  constexpr int kNamedInMessage = 5;
  constexpr int kMostNames = 300;
  if (notes.empty()) return Markup("<p>Nothing in the data needed attention.</p>");
  Markup items;
  for (const Note& note : notes) {
    items.add("<li class='{}'><div>{}", note.warning ? "warning" : "note", note.message);
    if (count(note.names) > kNamedInMessage) {
      Texts names(note.names.begin(), note.names.begin() + std::min(count(note.names), kMostNames));
      if (names.size() < note.names.size()) names.emplace_back("more, listed in run.json");
      items.add("<details><summary>Which?</summary>{}</details>", listed(names));
    }
    items.add("</div></li>");
  }
  return Markup("<ul class='checks'>{}</ul>", items);
}

/// The density, then the commonest states: many groups have dozens.
std::vector<NamedValue> main_priors(std::vector<NamedValue> priors) {
  constexpr int kMostPriors = 7;
  if (count(priors) <= kMostPriors) return priors;
  std::stable_sort(priors.begin() + 1, priors.end(), [](auto& a, auto& b) { return a.value > b.value; });
  priors.resize(kMostPriors);
  return priors;
}

Markup fact_list(std::string_view title, std::string_view about, const Markup& facts) {
  if (facts.empty()) return {};
  return Markup("<h3>{}</h3>{}<dl>{}</dl>\n", title, about.empty() ? Markup() : Markup("<p>{}</p>", about),
                facts);
}

}  // namespace

Markup diagnostics_section(const Findings& findings) {
  const Run& run = findings.run;
  const auto small = [](double value) { return fmt::format("{:.2g}", value); };
  Markup body("<h3>The data</h3>{}\n", note_list(run.notes));

  if (run.convergence) {
    Markup facts = fact("Largest Monte Carlo error", small(run.convergence->largest_error));
    facts += fact("Typical Monte Carlo error", small(run.convergence->typical_error));
    facts += fact("Target", small(run.options.mc_error));
    facts += fact("Independent runs", count_text(run.convergence->chains));
    body += fact_list("Convergence", convergence_sentence(run), facts);
  }
  if (run.global_test) {
    body += fact_list("Shuffled labels", permutation_sentence(findings),
                      fact("Observed statistic", number_text(run.global_test->statistic)));
  }
  Markup priors;
  for (NamedValue& prior : main_priors(run.priors)) {
    std::ranges::replace(prior.name, '_', ' ');
    priors += fact(prior.name, small(prior.value));
  }
  body +=
      fact_list("Priors",
                findings.compares()
                    ? "The share of pairs that are edges, then how often an edge takes the commonest states."
                    : "The share of pairs that are edges.",
                priors);
  Markup inputs;
  for (const InputRecord& input : run.inputs) {
    // The page gets passed on, and the folders are nobody else's business.
    const std::string file = input.name.substr(input.name.rfind('/') + 1);
    inputs += fact(input.role, fmt::format("{} ({})", file, input.checksum));
  }
  body += fact_list("Inputs", "", inputs);
  return Markup("<section id='diagnostics'><h2>Diagnostics</h2>{}</section>\n", body);
}

}  // namespace deltadag::report

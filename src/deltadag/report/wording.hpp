#pragma once

#include <string>
#include <vector>

#include "deltadag/report/findings.hpp"

/// The sentences that the terminal and the page share. One that does not apply is empty.
namespace deltadag::report {

/// "a → b", or "a — b" where the direction is not supported.
std::string edge_name(const Findings& findings, int row);
std::string_view edge_symbol(const Findings& findings, int row);
/// "only in treated" for `gained`.
std::string call_meaning(const Findings& findings, std::string_view call);
/// "control (50 rows, the baseline) and treated (48 rows)".
std::string groups_phrase(const Run& run);
/// The groups, their sizes, the variables and the order.
std::string study_sentence(const Run& run);
/// "6 edges differ between control and treated", without a full stop.
std::string headline(const Findings& findings);
/// "at a false discovery rate of 10%", or the rule of a published search.
std::string criterion(const Run& run);
/// What follows the headline: the kinds of edges, or what a lack of findings means.
std::vector<std::string> tally_sentences(const Findings& findings);
/// What follows those: changes in the variables, and the limits of the method.
std::vector<std::string> further_sentences(const Findings& findings);
/// Over `Findings::strongest`.
std::string strongest_title(const Findings& findings);
std::string permutation_sentence(const Findings& findings);
std::string convergence_sentence(const Run& run);

}  // namespace deltadag::report

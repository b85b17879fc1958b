#include "deltadag/report/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "deltadag/report/findings.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag {
namespace report {
namespace {

constexpr int kTerminalWidth = 100;
constexpr int kTerminalName = 24;
constexpr int kTerminalFindings = 10;
constexpr int kTerminalCandidates = 3;

std::string wrapped(std::string_view paragraph, std::string_view indent = "") {
  const auto length = [](std::string_view line) { return count(characters(line)); };
  std::string text;
  for (const std::string& line : wrap(paragraph, kTerminalWidth - count(indent), length)) {
    text += fmt::format("{}{}\n", text.empty() ? "" : indent, line);
  }
  return text;
}

Texts terminal_header(const Findings& findings) {
  if (!findings.compares()) return {"edge", "P(edge)", "slope"};
  const auto name = [&](int group) { return shortened(findings.groups[group].name, kTerminalName); };
  Texts header{"edge", "call", "P(differs)", name(0)};
  header.push_back(findings.groups.size() == 2 ? name(1) : "clearest contrast");
  return header;
}

Texts terminal_line(const Findings& findings, int row) {
  Texts line{fmt::format("{} {} {}", shortened(findings.from[row], kTerminalName),
                         findings.oriented(row) ? "->" : "--", shortened(findings.to[row], kTerminalName))};
  if (findings.compares()) line.emplace_back(findings.call[row].empty() ? "none" : findings.call[row]);
  line.push_back(probability_text(findings.p_finding(row)));
  line.push_back(estimate_text(findings.groups[0].slope[row]));
  if (findings.compares()) {
    const auto& other = findings.groups[findings.contrasting_group(row)];
    line.push_back(estimate_text(other.slope[row]));
    if (findings.groups.size() > 2) line.back() += " in " + shortened(other.name, kTerminalName);
  }
  return line;
}

std::string strongest_lines(const Findings& findings) {
  const auto rows = findings.strongest(findings.found.empty() ? kTerminalCandidates : kTerminalFindings);
  if (rows.empty()) return "";
  std::vector<Texts> lines{terminal_header(findings)};
  for (const int row : rows) lines.push_back(terminal_line(findings, row));
  std::string text = strongest_title(findings) + ", with slopes and 95% intervals:\n" + aligned(lines);
  if (const int rest = count(findings.found) - count(rows); rest > 0) {
    text += fmt::format("  and {} more in the table of edges\n", count_text(rest));
  }
  text += "  Slope: the change in the second variable per unit of the first, its other parents held fixed.\n";
  if (!std::all_of(rows.begin(), rows.end(), [&](int row) { return findings.oriented(row); })) {
    text += "  An edge written -- has an uncertain direction.\n";
  }
  return text;
}

std::string note_lines(const Notes& notes) {
  std::string text;
  for (const bool warnings : {true, false}) {
    for (const Note& note : notes) {
      if (note.warning == warnings) text += wrapped((warnings ? "Warning: " : "Note: ") + note.message, "  ");
    }
  }
  return text;
}

}  // namespace
}  // namespace report

std::string summary_text(const Result& result) {
  using namespace report;
  const Findings findings(result);
  std::string answer = wrapped(fmt::format("{} {}.", headline(findings), criterion(result.run)));
  for (const Texts& sentences : {tally_sentences(findings), further_sentences(findings)}) {
    for (const std::string& sentence : sentences) answer += wrapped(sentence);
  }
  const std::string checks = wrapped(permutation_sentence(findings)) +
                             wrapped(convergence_sentence(result.run)) + note_lines(result.run.notes);

  std::string text = wrapped(study_sentence(result.run));
  for (const std::string& block : {answer, strongest_lines(findings), checks}) {
    if (!block.empty()) text += '\n' + block;
  }
  return text;
}

}  // namespace deltadag

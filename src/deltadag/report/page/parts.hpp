#pragma once

#include <string_view>
#include <vector>

#include "deltadag/report/figures/network.hpp"
#include "deltadag/report/findings.hpp"
#include "deltadag/report/markup.hpp"

/// The parts of report.html. All wording and numbers are written here; the script only shows and hides.
namespace deltadag::report {

/// The headline, and all that the user must know before trusting it.
Markup answer_header(const Findings& findings);
Markup strongest_list(const Findings& findings);
/// With its controls, once a view and a width.
Markup network_section(const Findings& findings, const Network& wide, const Network& narrow);
Markup edge_section(const Findings& findings, const std::vector<int>& rows);
/// Rows of the result's `nodes`, those with most to tell first, as many as a page can hold.
std::vector<int> featured_variables(const Findings& findings);
Markup variable_section(const Findings& findings, const std::vector<int>& order);
Markup diagnostics_section(const Findings& findings);

/// What a click on an edge shows.
class EdgeCards {
 public:
  explicit EdgeCards(const Findings& findings)
      : findings_(findings),
        states_(rows_by_pair(findings.result.states)),
        points_(rows_by_pair(findings.result.points)) {}

  Markup card(int row, bool room_for_points) const;

 private:
  Markup states(int row) const;
  Markup points(int row, bool room) const;

  const Findings& findings_;
  RowsByPair states_;
  RowsByPair points_;
};

/// What a click on a variable shows, for the first of `nodes` that fit in `room` bytes.
Markup variable_cards(const Findings& findings, const std::vector<int>& nodes, std::size_t room);

/// With a button that saves it as `name`.svg.
Markup saveable_figure(std::string_view name, const Markup& content);
/// The same at both widths, of which the style sheet shows one.
Markup figure_pair(std::string_view name, const Markup& wide, const Markup& narrow);
/// A call, beside a sample of its line.
Markup call_badge(std::string_view call);
/// A button that opens the edge's card.
Markup edge_button(const Findings& findings, int row);
/// A term and its value; empty without a value.
Markup fact(std::string_view term, std::string_view value);

}  // namespace deltadag::report

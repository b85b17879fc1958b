#include "deltadag/report/figures/network.hpp"

#include <algorithm>
#include <set>

#include "deltadag/base/error.hpp"
#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/selection.hpp"
#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/layout/layout.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

Mark mark_of(const Findings& findings, const Network& network, NumberedEdge edge, Stroke stroke,
             std::optional<double> probability, bool shown) {
  if (probability) stroke.width *= 0.4 + 0.6 * *probability;
  Mark mark = mark_between(findings, edge, network.nodes[edge.from].box, network.nodes[edge.to].box, stroke);
  mark.probability = probability;
  mark.shown = shown;
  return mark;
}

std::vector<Mark> difference_marks(const Findings& findings, const Network& network) {
  std::vector<Mark> marks;
  for (const NumberedEdge& edge : network.edges) {
    if (findings.call[edge.row].empty()) continue;
    const bool differs = findings.differs(edge.row);
    marks.push_back(mark_of(findings, network, edge,
                            stroke_of(differs ? "undecided" : findings.call[edge.row]), std::nullopt,
                            !differs));
  }
  for (const NumberedEdge& edge : network.edges) {
    const bool differs = findings.differs(edge.row);
    const std::string_view kind = differs ? findings.call[edge.row] : findings.differs_as[edge.row];
    const double probability = findings.p_finding(edge.row);
    if (kind.empty() || probability < kLeastCandidate) continue;
    marks.push_back(mark_of(findings, network, edge, stroke_of(kind), probability, differs));
  }
  return marks;
}

bool in_graph(const Findings& findings, int row, View view) {
  return view ? findings.p_in(row, *view) >= kInGroupGraph : !findings.call[row].empty();
}

std::vector<Mark> graph_marks(const Findings& findings, const Network& network, View view) {
  std::vector<Mark> marks;
  for (const NumberedEdge& edge : network.edges) {
    const double probability = findings.p_in(edge.row, view.value_or(0));
    if (probability < kLeastCandidate) continue;
    const Stroke& stroke = slope_stroke(findings.groups[view.value_or(0)].slope[edge.row]);
    marks.push_back(
        mark_of(findings, network, edge, stroke, probability, in_graph(findings, edge.row, view)));
  }
  return marks;
}

std::string coverage_note(const Findings& findings, const std::vector<Mark>& marks, View view) {
  int findings_drawn = 0;
  int background_drawn = 0;
  for (const Mark& mark : marks) (mark.probability ? findings_drawn : background_drawn) += mark.shown;
  int findings_in_all = view ? 0 : count(findings.found);
  for (int row = 0, end = view ? findings.size() : 0; row < end; ++row) {
    findings_in_all += in_graph(findings, row, view);
  }
  std::vector<std::string> parts;
  const auto tell = [&](int drawn, int all, std::string_view noun) {
    if (drawn < all)
      parts.push_back(
          fmt::format("{} of the {}", drawn == 0 ? "none" : count_text(drawn), counted(all, noun)));
  };
  tell(findings_drawn, findings_in_all, view || !findings.compares() ? "edge" : "difference");
  if (!view) tell(background_drawn, count(findings.background), "shared or undecided edge");
  return parts.empty() ? "" : fmt::format("The figure has room for {}.", listed(parts));
}

}  // namespace

Mark mark_between(const Findings& findings, NumberedEdge edge, const Box& from, const Box& to,
                  const Stroke& stroke) {
  constexpr double kAir = 1.5;
  Mark mark{
      edge, stroke, from.padded(kAir).exit_towards(to.centre), to.padded(kAir).exit_towards(from.centre), {},
      {},   true};
  if (findings.oriented(edge.row)) {
    const Point tip = mark.end;
    const Point back = (mark.start - tip) * ((5 + 2.2 * stroke.width) / (mark.start - tip).length());
    const Point side = Point{-back.y, back.x} * 0.42;
    mark.arrowhead = {tip, tip + back + side, tip + back - side};
    mark.end = tip + back * 0.9;
  }
  return mark;
}

Network::Node Network::Node::named(std::string_view name, double most_width, double label_size) {
  std::string label = fitted(name, most_width, label_size);
  const Point half{text_width(label, label_size) / 2 + 0.65 * label_size, 0.92 * label_size};
  return {name, std::move(label), {{}, half}};
}

Network::Network(const Findings& findings, double width) {
  const Selection selection = select_network(findings, width > kNarrow ? 90 : 50);

  if (width > kNarrow && count(selection.variables) <= 24) label_size = kTitleSize;

  std::map<std::string_view, int> numbers;
  std::vector<Box> boxes;
  for (const std::string_view name : selection.variables) {
    numbers[name] = count(nodes);
    nodes.push_back(Node::named(name, std::min(150.0, width / 3), label_size));
    boxes.push_back(nodes.back().box);
  }
  const std::vector<int> strongest = findings.strongest(findings.size());
  const std::set<int> featured =
      findings.compares() ? std::set(strongest.begin(), strongest.end()) : std::set<int>();
  std::vector<Tie> ties;
  for (const int row : selection.called) {
    const NumberedEdge& edge =
        edges.emplace_back(NumberedEdge{row, numbers[findings.from[row]], numbers[findings.to[row]]});
    const bool finding = featured.empty() || featured.contains(row);
    ties.push_back({edge.from, edge.to, finding ? 1 : 0.6});
    if (finding) nodes[edge.from].involved = nodes[edge.to].involved = true;
  }
  for (const int row : selection.uncalled) {
    edges.push_back({row, numbers[findings.from[row]], numbers[findings.to[row]]});
  }

  size = {width, lay_out(boxes, ties, width - 2 * kMargin) + 2 * kMargin};
  for (int node = 0; node < count(nodes); ++node) {
    nodes[node].box = {boxes[node].centre + Point{kMargin, kMargin}, boxes[node].half};
  }
}

View view_of(const Findings& findings, const std::optional<std::string>& group) {
  if (!group) return std::nullopt;
  Texts names;
  for (const auto& columns : findings.groups) {
    if (columns.name == *group) return count(names);
    names.emplace_back(columns.name);
  }
  throw InputError("The result has no group '{}'; it has {}", *group, listed(names));
}

Drawing::Drawing(const Findings& findings, const Network& network, View view, bool for_page) {
  const bool differences = findings.compares() && !view;
  marks = differences ? difference_marks(findings, network) : graph_marks(findings, network, view);
  if (!for_page) std::erase_if(marks, [](const Mark& mark) { return !mark.shown; });

  if (view) {
    title = fmt::format("Edges in {} with probability {} or more", shortened(findings.groups[*view].name, 24),
                        kInGroupGraph);
  } else if (differences) {
    const std::string others = findings.groups.size() == 2 ? shortened(findings.groups[1].name, 24)
                                                           : counted(count(findings.groups) - 1, "group");
    title = fmt::format("{} compared with {}, {}", others, shortened(findings.groups[0].name, 24),
                        criterion(findings.run));
  } else {
    title = "Edges " + criterion(findings.run);
  }
  arrows =
      findings.run.order == "given"
          ? "Arrows follow the given order."
          : fmt::format("An arrowhead marks a direction with probability {} or more.", kSupportedDirection);
  if (!findings.run.options.target.empty()) arrows = "Arrows point to the target of the regression.";
  coverage = coverage_note(findings, marks, view);
}

bool shows_kind(const std::vector<Mark>& marks, const Stroke& stroke) {
  return std::ranges::any_of(marks,
                             [&](const Mark& mark) { return mark.shown && mark.stroke.kind == stroke.kind; });
}

std::vector<Stroke> legend_of(const std::vector<Mark>& marks) {
  std::vector<Stroke> legend(kCallStrokes.begin(), kCallStrokes.end());
  legend.insert(legend.end(), {kPositive, kNegative, kUnsigned});
  std::erase_if(legend, [&](const Stroke& stroke) {
    return std::ranges::none_of(marks, [&](const Mark& mark) { return mark.stroke.kind == stroke.kind; });
  });
  std::stable_partition(legend.begin(), legend.end(),
                        [&](const Stroke& stroke) { return shows_kind(marks, stroke); });
  return legend;
}

NodeStyle style_of(const Network::Node& node) {
  return node.involved ? NodeStyle{"#ffffff", "#33404f", kInk} : NodeStyle{kBand, kRule, kMutedInk};
}

const Stroke& slope_stroke(const Estimate& slope) {
  if (!slope.known()) return kUnsigned;
  return slope.value < 0 ? kNegative : kPositive;
}

const Stroke& edge_stroke(const Findings& findings, int row) {
  return findings.compares() ? stroke_of(findings.call[row]) : slope_stroke(findings.groups[0].slope[row]);
}

const Stroke& stroke_of(std::string_view call) {
  return *std::find_if(kCallStrokes.begin(), kCallStrokes.end() - 1,
                       [&](const Stroke& stroke) { return stroke.kind == call; });
}

}  // namespace deltadag::report

#include <algorithm>

#include "deltadag/report/figures/axis.hpp"
#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/figures/metrics.hpp"
#include "deltadag/report/figures/svg.hpp"
#include "deltadag/report/text.hpp"
#include "deltadag/report/wording.hpp"

namespace deltadag::report {
namespace {

Extent slope_extent(const Findings& findings, const std::vector<int>& rows) {
  Extent extent{0, 0};
  for (const int row : rows) {
    for (const auto& group : findings.groups) {
      const Estimate slope = group.slope[row];
      for (const double value : {slope.value, slope.low, slope.high}) extent.add(value);
    }
  }
  return extent;
}

/// A block an edge, and in it a line a group. A narrow figure puts the edge's name above its lines.
class Forest {
 public:
  Forest(const Findings& findings, std::vector<int> rows, double width)
      : findings_(findings), rows_(std::move(rows)), width_(width), wide_(width > kNarrow) {
    const Extent all = slope_extent(findings, rows_);
    double name_width = 60;
    double number_width = 0;
    for (const int row : rows_) {
      // Slopes are in the user's units, where one edge can dwarf the others.
      if (slope_extent(findings, {row}).span() < all.span() / 15) common_scale_ = false;
      name_width = std::max(name_width, text_width(edge_label(findings, row, 230), kLabelSize));
      for (const auto& group : findings.groups) {
        number_width = std::max(number_width, text_width(numbers(group.slope[row]), kSmallSize));
      }
    }
    double group_width = 0;
    for (const auto& group : findings.groups) {
      names_.push_back(findings.compares() ? fitted(group.name, 110, kSmallSize) : "");
      group_width = std::max(group_width, text_width(names_.back(), kSmallSize));
    }
    const double start = kMargin + (wide_ ? name_width + 20 : 0) + group_width + 10;
    axis_ = {all.padded(), start, width - kMargin - number_width - 14};
  }

  Markup figure() const {
    double top = 2;
    const int found = count(findings_.found);
    const std::string note = paragraph_of(
        {fmt::format("{}: slopes with 95% intervals.", strongest_title(findings_)),
         count(rows_) < found ? fmt::format("The first {} of {}.", rows_.size(), count_text(found)) : "",
         common_scale_ ? "" : "Each edge has its own scale; the vertical line is zero."});
    Markup body = svg_note(note, width_, top);
    top += 4;
    for (int i = 0; i < count(rows_); ++i) body += block(rows_[i], i % 2 == 0 ? kBand : "#fff", top);
    if (common_scale_) {
      body += axis_.below(top);
      top += kLine + kMargin;
    }
    return svg_figure({width_, top + 2}, strongest_title(findings_) + ": slopes by group", body);
  }

 private:
  std::string numbers(const Estimate& slope) const {
    return wide_ ? estimate_text(slope) : value_text(slope);
  }

  Markup block(int row, std::string_view fill, double& top) const {
    constexpr double kInset = 4;
    const int heading = wide_ ? 0 : 1;
    const double height = (heading + count(names_)) * kLine + 2 * kInset;
    const auto line = [&](int number) { return top + kInset + (number + 0.5) * kLine; };
    Axis axis = axis_;
    if (!common_scale_) axis.values = slope_extent(findings_, {row}).padded();

    Markup markup = svg_rectangle({0, top}, {width_, height}, fill);
    markup += svg_line({axis(0), top + heading * (kLine + kInset)}, {axis(0), top + height}, "#9aa1aa");
    markup += svg_text({kMargin, line(0)}, edge_label(findings_, row, wide_ ? 230 : width_ - 80));
    const std::string_view colour = findings_.differs(row) ? stroke_of(findings_.call[row]).colour : kInk;
    if (findings_.compares()) {
      const std::string_view call = findings_.call[row].empty() ? "no call" : findings_.call[row];
      markup += wide_ ? svg_text({kMargin, line(1)}, call, kSmallStart)
                      : svg_text({width_ - kMargin, line(0)}, call, kSmallEnd);
    }
    for (int k = 0; k < count(names_); ++k) {
      const Estimate slope = findings_.groups[k].slope[row];
      const double y = line(heading + k);
      const bool baseline = k == 0 && findings_.compares();
      markup += svg_text({axis.start - 10, y}, names_[k], kSmallEnd);
      markup += svg_text({width_ - kMargin, y}, numbers(slope), kSmallEnd);
      markup += interval(slope, axis, y, baseline ? kMutedInk : colour, baseline);
    }
    top += height;
    return Markup("<g data-row='{}'>{}</g>\n", row, markup);
  }

  static Markup interval(const Estimate& slope, const Axis& axis, double y, std::string_view colour,
                         bool hollow) {
    Markup markup;
    if (slope.has_interval()) markup += svg_line({axis(slope.low), y}, {axis(slope.high), y}, colour, 1.6);
    if (slope.known()) {
      markup.add("<circle cx='{}' cy='{}' r='3.2' fill='{}' stroke='{}' stroke-width='1.4'/>",
                 axis(slope.value), y, hollow ? "#fff" : colour, colour);
    }
    return markup;
  }

  const Findings& findings_;
  std::vector<int> rows_;
  double width_;
  bool wide_;
  bool common_scale_ = true;
  std::vector<std::string> names_;
  Axis axis_{};
};

}  // namespace

Markup forest_figure(const Findings& findings, double width) {
  std::vector<int> rows = findings.strongest(std::clamp(45 / count(findings.groups), 2, 15));
  if (slope_extent(findings, rows).span() == 0) return {};
  return Forest(findings, std::move(rows), width).figure();
}

}  // namespace deltadag::report

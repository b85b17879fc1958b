#include "deltadag/report/report.hpp"

#include "deltadag/report/exports/adjacency.hpp"
#include "deltadag/report/exports/graph_files.hpp"
#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/page/page.hpp"

namespace deltadag {

using namespace report;

std::vector<NamedFile> report_files(const Result& result) {
  const Findings findings(result);
  const Network network(findings, kWide);
  std::vector<NamedFile> files;
  const auto add_figure = [&](std::string_view name, Markup svg) {
    if (!svg.empty()) files.push_back({fmt::format("figures/{}.svg", name), std::move(svg).text()});
  };

  files.push_back({"report.html", page(findings, network)});
  for (const NetworkView& view : network_views(findings)) {
    add_figure(view.file, network_figure(findings, network, view.group, false));
  }
  for (const Chart& chart : {kForest, kGroupHeatMap, kPairHeatMap}) {
    add_figure(chart.file, chart.draw(findings, kWide));
  }
  files.push_back({"exports/network.graphml", graphml(findings)});
  files.push_back({"exports/network.dot", dot(findings)});
  for (Table& matrix : adjacency_matrices(findings)) {
    files.push_back({fmt::format("exports/adjacency_{}.csv", matrix.source), std::move(matrix)});
  }
  return files;
}

std::string report_html(const Result& result) {
  const Findings findings(result);
  return page(findings, Network(findings, kWide));
}

std::string network_svg(const Result& result, const std::optional<std::string>& group) {
  const Findings findings(result);
  return network_figure(findings, Network(findings, kWide), view_of(findings, group), false).text();
}

}  // namespace deltadag

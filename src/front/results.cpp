#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/data/rows.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/report/findings.hpp"
#include "deltadag/report/report.hpp"
#include "deltadag/report/revise.hpp"
#include "deltadag/report/summary.hpp"
#include "front/messages.hpp"
#include "front/operations.hpp"
#include "front/result_value.hpp"
#include "store/files.hpp"
#include "store/report_folder.hpp"
#include "store/result_folder.hpp"

namespace deltadag::front {
namespace {

Result take_result(Arguments& arguments) { return result_in(arguments.require("result")); }

Table called_edges(const Result& result) {
  const report::Findings findings(result);
  std::vector<int> rows;
  Texts oriented;
  for (int row = 0; row < findings.size(); ++row) {
    if (findings.call[row].empty()) continue;
    rows.push_back(row);
    oriented.emplace_back(findings.oriented(row) ? "yes" : "no");
  }
  Table edges = pick_rows(result.edges, rows);
  edges.add("oriented", std::move(oriented));
  return edges;
}

Table group_edges(const Result& result, const std::string& group) {
  Texts names;
  for (const GroupRecord& record : result.run.groups) names.push_back(record.name);
  const int k = NameIndex(names, "group").at(group, "--group");
  const Texts& groups = result.graphs.texts("group");
  std::vector<int> rows;
  for (int row = 0; row < count(groups); ++row) {
    if (groups[row] == names[k]) rows.push_back(row);
  }
  Table edges = pick_rows(result.graphs, rows);
  std::erase_if(edges.columns, [](const Column& column) { return column.name == "group"; });

  // An arc that the DAG turns round keeps its probability, but the slope is of the other regression.
  const report::Findings findings(result);
  const report::RowsByPair listed = report::rows_by_pair(result.edges);
  Numbers probabilities(rows.size(), NAN);
  Numbers slopes(rows.size(), NAN);
  for (int arc = 0; arc < count(rows); ++arc) {
    const std::string& from = edges.texts("from")[arc];
    const std::string& to = edges.texts("to")[arc];
    if (const auto forward = listed.find({from, to}); forward != listed.end()) {
      probabilities[arc] = findings.p_in(forward->second.front(), k);
      slopes[arc] = findings.groups[k].slope[forward->second.front()].value;
    } else if (const auto backward = listed.find({to, from}); backward != listed.end()) {
      probabilities[arc] = findings.p_in(backward->second.front(), k);
    }
  }
  edges.add("probability", std::move(probabilities));
  edges.add("slope", std::move(slopes));
  return edges;
}

}  // namespace

Value run_save(Arguments& arguments, const Host& host) {
  const Result result = take_result(arguments);
  const std::string path = arguments.required_text("path");
  const bool force = arguments.flag("force");
  check_result_folder(path, force);
  save_result(result, path, force, arguments.flag("report") ? report_folder_files(result) : FolderFiles(),
              host.interrupted);
  return {};
}

Value run_load(Arguments& arguments, const Host& /*host*/) {
  return result_value(load_result(arguments.required_text("path")));
}

Value run_revise(Arguments& arguments, const Host& /*host*/) {
  Result result = take_result(arguments);
  Revision revision;
  if (const auto fdr = arguments.text("fdr")) revision.set_fdr(*fdr);
  revision.no_values = arguments.flag("no_values");
  revise(result, revision);
  return result_value(std::move(result));
}

Value write_report(Arguments& arguments, const Host& /*host*/) {
  write_file(arguments.required_text("path"), report_html(take_result(arguments)), arguments.flag("force"));
  return {};
}

Value summarise(Arguments& arguments, const Host& /*host*/) {
  return flags_as_arguments(summary_text(take_result(arguments)));
}

Value draw_svg(Arguments& arguments, const Host& /*host*/) {
  return network_svg(take_result(arguments), arguments.text("group"));
}

Value draw_shapes(Arguments& arguments, const Host& /*host*/) {
  NetworkPlot plot = network_plot(take_result(arguments), arguments.text("group"));
  Record shapes;
  shapes.add("width", plot.width);
  shapes.add("height", plot.height);
  shapes.add("font_size", plot.font_size);
  shapes.add("title", plot.title);
  shapes.add("caption", plot.caption);
  shapes.add("nodes", DataFrame{std::move(plot.nodes)});
  shapes.add("lines", DataFrame{std::move(plot.lines)});
  shapes.add("arrowheads", DataFrame{std::move(plot.arrowheads)});
  shapes.add("legend", DataFrame{std::move(plot.legend)});
  return shapes;
}

Value list_graph_edges(Arguments& arguments, const Host& /*host*/) {
  const Result result = take_result(arguments);
  const auto group = arguments.text("group");
  return DataFrame{group ? group_edges(result, *group) : called_edges(result)};
}

}  // namespace deltadag::front

#include "deltadag/report/report.hpp"

#include <gmock/gmock.h>

#include "deltadag/base/error.hpp"
#include "deltadag/report/methods.hpp"
#include "report/example.hpp"

namespace deltadag::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

Texts file_names(const Result& result) {
  Texts names;
  for (const NamedFile& file : report_files(result)) names.push_back(file.name);
  return names;
}

Table matrix_named(const Result& result, std::string_view name) {
  for (const NamedFile& file : report_files(result)) {
    if (file.name == name) return std::get<Table>(file.content);
  }
  return {};
}

TEST(Report, WritesThePageFiguresAndExports) {
  EXPECT_THAT(file_names(example_result({"all"}, {{"x", "y", "present", {1}}})),
              UnorderedElementsAre("report.html", "figures/network.svg", "figures/slopes.svg",
                                   "figures/pair_probabilities.svg", "exports/network.graphml",
                                   "exports/network.dot", "exports/adjacency_call.csv",
                                   "exports/adjacency_probability.csv", "exports/adjacency_slope.csv"));
}

TEST(Report, GivesAnyGroupsDistinctAndPlainFileNames) {
  EXPECT_THAT(file_names(example_result({"a/b", "A b", "對照"}, {{"x", "y", "lost", {1, 0, 0}, 1}})),
              testing::IsSupersetOf(
                  {"figures/network_1_a_b.svg", "figures/network_2_A_b.svg", "figures/network_3.svg"}));
}

TEST(Report, SaysSoWhereThereIsNoEdge) {
  EXPECT_THAT(
      report_html(example_result({"a", "b"}, {})),
      AllOf(HasSubstr("No edge differs"), HasSubstr("There is no edge to draw"), Not(HasSubstr("nan"))));
}

TEST(Report, DrawsNoMissingSlope) {
  const Result result = example_result({"a", "b"}, {{"x", "y", "lost", {1, NAN}, 1}});
  EXPECT_THAT(report_html(result), AllOf(HasSubstr("unknown in b"), Not(HasSubstr("nan"))));
}

TEST(Report, StaysUnderTenMegabytes) {
  for (const int groups : {2, 30}) {
    const int variables = 40000 / groups;
    Result result = random_example(groups, variables, 0.2, 1);
    Texts from;
    Texts to;
    Texts group;
    Numbers x;
    Random random(1);
    for (int point = 0; point < 40000; ++point) {
      from.push_back(result.edges.texts("from")[point / 200]);
      to.push_back(result.edges.texts("to")[point / 200]);
      group.push_back(result.run.groups[point % groups].name);
      x.push_back(random.normal());
    }
    result.points.columns = {{"from", from}, {"to", to}, {"group", group}, {"x", x}, {"y", x}};
    result.points.add("sample", Texts(x.size(), std::string(60, '&')));
    const std::string html = report_html(result);
    EXPECT_LT(html.size(), 10'000'000U) << groups;
    EXPECT_NE(html.find("The figure has room for"), std::string::npos);
  }
}

TEST(NetworkPlot, HasAnArrowheadOnlyWhereTheDirectionIsSupported) {
  const NetworkPlot plot = network_plot(two_group_example());
  EXPECT_THAT(plot.lines.texts("kind"), ElementsAre("shared", "lost", "gained"));
  const Texts& colours = plot.lines.texts("colour");
  EXPECT_THAT(plot.arrowheads.texts("colour"), ElementsAre(colours[0], colours[1]));
}

TEST(NetworkPlot, TellsTheCallsApartWithoutColour) {
  std::vector<ExampleEdge> edges;
  for (const char* call : {"gained", "lost", "changed", "flipped"})
    edges.push_back({"x", call, call, {1, 2}, 1});
  const Texts dashes = network_plot(example_result({"a", "b"}, edges)).legend.texts("dash");
  EXPECT_EQ(std::set(dashes.begin(), dashes.end()).size(), 4U);
}

TEST(NetworkPlot, DrawsEachGroupOnOneLayout) {
  const NetworkPlot control = network_plot(two_group_example(), "control");
  const NetworkPlot treated = network_plot(two_group_example(), "treated");
  EXPECT_THAT(control.lines.texts("from"), UnorderedElementsAre("Raf", "Mek"));
  EXPECT_THAT(treated.lines.texts("from"), UnorderedElementsAre("PKA", "Mek"));
  for (const char* axis : {"x", "y"}) EXPECT_EQ(control.nodes.numbers(axis), treated.nodes.numbers(axis));
  EXPECT_THROW(network_svg(two_group_example(), "placebo"), InputError);
}

TEST(Adjacency, RunsFromRowToColumn) {
  // The variables are Erk, Mek, PKA and Raf, and only PKA -- Erk has no supported direction.
  const Table calls = matrix_named(two_group_example(), "exports/adjacency_call.csv");
  EXPECT_THAT(calls.texts("Erk"), ElementsAre("", "shared", "gained", ""));
  EXPECT_THAT(calls.texts("PKA"), ElementsAre("gained", "", "", ""));
  EXPECT_THAT(calls.texts("Raf"), testing::Each(""));
  const Table slopes = matrix_named(two_group_example(), "exports/adjacency_slope_2_treated.csv");
  EXPECT_THAT(slopes.numbers("Erk"), ElementsAre(0, 0.4, -0.5, 0));
  EXPECT_THAT(slopes.numbers("PKA"), testing::Each(0));
}

TEST(Methods, StateTheSettingsOfTheRun) {
  deltadag::Run run = two_group_example().run;
  run.options.transform = Transform::log1p;
  run.options.covariates = {"age", "sex"};
  run.options.seed = 7;
  run.options.fdr = 0.05;
  EXPECT_THAT(report::methods_paragraph(run),
              AllOf(HasSubstr("log(1 + x)"), HasSubstr("adjusted for age and sex"), HasSubstr("seed 7"),
                    HasSubstr("rate of 5%"), HasSubstr("Monte Carlo")));
  run.options.method = Method::local_search;
  run.calibrated = false;
  EXPECT_THAT(
      report::methods_paragraph(run),
      AllOf(HasSubstr("uniform prior"), HasSubstr("controls no error rate"), Not(HasSubstr("Monte Carlo"))));
}

}  // namespace
}  // namespace deltadag::test

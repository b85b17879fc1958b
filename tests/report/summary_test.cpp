#include "deltadag/report/summary.hpp"

#include <gmock/gmock.h>

#include "deltadag/report/text.hpp"
#include "report/example.hpp"

namespace deltadag::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Summary, GivesTheAnswerForTwoGroups) {
  Result result = two_group_example();
  result.run.notes = {{"a", "Two rows were left out.", {}, false}, {"b", "Raf is skewed.", {}, true}};
  EXPECT_EQ(summary_text(result),
            R"(4 variables in control (1,200 rows, the baseline) and treated (1,200 rows). No causal order was
given, so directions come from the data.

2 edges differ between control and treated at a false discovery rate of 10%.
They are: 1 gained (only in treated) and 1 lost (only in control).
1 other edge is shared.

Strongest differences, with slopes and 95% intervals:
  edge        call    P(differs)  control             treated
  Raf -> Mek  lost    >0.99       0.80 (0.70, 0.90)   0.00 (-0.10, 0.10)
  PKA -- Erk  gained  0.93        0.00 (-0.10, 0.10)  -0.50 (-0.60, -0.40)
  Slope: the change in the second variable per unit of the first, its other parents held fixed.
  An edge written -- has an uncertain direction.

The sampler converged.
Warning: Raf is skewed.
Note: Two rows were left out.
)");
}

TEST(Summary, OffersCandidatesWhenNothingDiffers) {
  const auto text = summary_text(
      example_result({"a", "b"}, {{"x", "y", "shared", {1, 1}}, {"y", "z", "undecided", {1, 0.7}, 0.4}}));
  EXPECT_THAT(text, HasSubstr("No edge differs between a and b"));
  EXPECT_THAT(text, HasSubstr("does not show that the groups are alike"));
  EXPECT_THAT(text, HasSubstr("y -> z  undecided  0.40"));
  EXPECT_THAT(text, Not(HasSubstr("x -> y")));
}

TEST(Summary, SaysWhatWouldCallTheClosestCandidate) {
  Result result = example_result({"a", "b"}, {{"y", "z", "undecided", {1, 0.7}, 0.775}});
  result.edges.add("q_differs", Numbers{0.225});
  EXPECT_THAT(summary_text(result), HasSubstr("would be called at a false discovery rate of 23%"));
}

TEST(Summary, SpeaksOfEdgesForOneGroup) {
  const auto text = summary_text(example_result({"all"}, {{"x", "y", "present", {1}}}));
  EXPECT_THAT(text, HasSubstr("1 edge was found"));
  EXPECT_THAT(text, Not(HasSubstr("differ")));
  EXPECT_THAT(summary_text(example_result({"all"}, {})), HasSubstr("No edge was found"));
}

TEST(Summary, NamesTheFurthestOfManyGroups) {
  EXPECT_THAT(summary_text(example_result({"a", "b", "c", "d"}, {{"x", "y", "changed", {1, 1.1, 3, 2}, 1}})),
              HasSubstr("3.00 (2.90, 3.10) in c"));
}

TEST(Summary, NamesTheGroupThatLacksALostEdge) {
  EXPECT_THAT(summary_text(example_result({"a", "b", "c"}, {{"x", "y", "lost", {1, 5, 0}, 1}})),
              HasSubstr("0.00 (-0.10, 0.10) in c"));
}

TEST(Summary, ClaimsNoOrderForOneRegression) {
  Result result = example_result({"all"}, {{"x", "y", "present", {1}}});
  result.run.order = "given";
  result.run.options.target = "y";
  EXPECT_THAT(summary_text(result), HasSubstr("1 edge into y was found"));
  EXPECT_THAT(summary_text(result), Not(HasSubstr("given order")));
}

TEST(Summary, ClaimsNoErrorRateForAPublishedSearch) {
  Result result = two_group_example();
  result.run.calibrated = false;
  EXPECT_THAT(summary_text(result), HasSubstr("in the median-probability model"));
  EXPECT_THAT(summary_text(result), Not(HasSubstr("false discovery")));
}

TEST(Summary, SetsThePermutationTestAgainstTheCalls) {
  Result result = two_group_example();
  result.run.global_test = GlobalTest{199, 3, 0.005};
  EXPECT_THAT(summary_text(result), HasSubstr("p = 0.005 from 199 shuffles"));
  EXPECT_THAT(summary_text(result), Not(HasSubstr("caution")));
  result.run.global_test->p_value = 0.4;
  EXPECT_THAT(summary_text(result), HasSubstr("caution"));
}

TEST(Summary, KeepsControlCharactersOffTheTerminal) {
  const auto text = summary_text(example_result({"a\x1b[1m", "b"}, {{"x\x1b[0m", "y", "lost", {1, 0}, 1}}));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
}

TEST(Text, KeepsTheDigitsThatMatter) {
  EXPECT_EQ(report::estimate_text({0.0123, -0.0001, 0.0247}), "0.012 (0.000, 0.025)");
  EXPECT_EQ(report::estimate_text({1234.5, 1000.2, 1468.8}), "1234 (1000, 1469)");
  EXPECT_EQ(report::number_text(3.21e-7), "3.2e-07");
  EXPECT_EQ(report::count_text(1002003), "1,002,003");
  EXPECT_EQ(report::shortened("αβγδεζηθ", 5), "αβ…ηθ");
}

}  // namespace
}  // namespace deltadag::test

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/graph/query.hpp"

namespace deltadag {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Table edges(Texts from, Texts to, std::vector<Column> more = {}) {
  more.push_back({"from", std::move(from)});
  more.push_back({"to", std::move(to)});
  return {"graph.csv", std::move(more), {}};
}

Texts patterns(const Network& network) { return network_table(network).texts("state"); }

TEST(Network, ReadsEveryLayoutAlike) {
  const Texts groups{"a", "b"};
  const Texts from{"x", "y", "x"};
  const Texts to{"y", "z", "z"};
  for (const Table& table : {
           edges(from, to, {{"slope_b", Numbers{1, 3, NAN}}, {"slope_a", Numbers{1, 2, 4}}}),
           edges(from, to, {{"state", Texts{"1 1", "1 2", "1 -"}}}),
           edges(from, to, {{"state", Texts{"shared", "changed", "only0"}}}),
           edges({"x", "y", "x", "x", "y"}, {"y", "z", "z", "y", "z"},
                 {{"group", Texts{"a", "a", "a", "b", "b"}}, {"slope", Numbers{1, 2, 4, 1, 3}}}),
       }) {
    EXPECT_THAT(patterns(read_network(table, groups)), ElementsAre("1 1", "1 2", "1 -"));
  }
  EXPECT_THAT(patterns(read_network(edges(from, to), groups)), ElementsAre("1 1", "1 1", "1 1"));
  EXPECT_THAT(read_network(edges({"x", "lone"}, {"y", ""})).nodes, ElementsAre("x", "y", "lone"));
}

TEST(Network, RefusesWhatIsNoGraph) {
  const auto refuses = [](const Table& table, const char* message) {
    EXPECT_THAT([&] { read_network(table, {"a", "b"}); }, ThrowsMessage<InputError>(HasSubstr(message)));
  };
  refuses(edges({"x"}, {"x"}), "points to itself");
  refuses(edges({"x", "x"}, {"y", "y"}), "listed twice");
  refuses(edges({"x"}, {"y"}, {{"state", Texts{"both"}}}), "'both' is no state");
  refuses(edges({"x"}, {"y"}, {{"state", Texts{"1 1 1"}}}), "one word a group");
  refuses(edges({"x"}, {"y"}, {{"slope_a", Numbers{1}}, {"slope_c", Numbers{1}}}), "name them alike");
  refuses(edges({"x"}, {"y"}, {{"p_edge", Numbers{0.1}}}), "graphs.csv");
}

TEST(Query, AnswersAboutACollider) {
  const Table collider = edges({"a", "b", "c"}, {"c", "c", "d"});
  const auto ask = [&](GraphQuestion question, const Texts& given = {}) {
    const bool separation = question == GraphQuestion::separated;
    return query_graph(
        {collider},
        {question, {}, separation ? Texts{"a"} : Texts{}, separation ? Texts{"b"} : Texts{}, given});
  };
  EXPECT_THAT(ask(GraphQuestion::essential).texts("essential"), testing::Each("directed"));
  EXPECT_THAT(ask(GraphQuestion::moral).texts("added"),
              testing::UnorderedElementsAre("yes", "no", "no", "no"));
  EXPECT_THAT(ask(GraphQuestion::separated).texts("separated"), ElementsAre("yes"));
  EXPECT_THAT(ask(GraphQuestion::separated, {"d"}).texts("open_walk"), ElementsAre("a -> c -> d <- c <- b"));
  EXPECT_THAT(ask(GraphQuestion::decomposable).texts("cliques"), ElementsAre("{a, c} {c, b} {c, d}"));
  EXPECT_THAT(ask(GraphQuestion::decomposable).texts("perfect"), ElementsAre("no"));
}

TEST(Query, TellsEquivalentGraphsApartFromOthers) {
  const auto equivalent = [](const Table& other) {
    return query_graph({edges({"a", "b"}, {"b", "c"}), other}, {GraphQuestion::equivalent, {}, {}, {}, {}})
        .texts("equivalent")
        .at(0);
  };
  EXPECT_EQ(equivalent(edges({"c", "b"}, {"b", "a"})), "yes");
  EXPECT_EQ(equivalent(edges({"c", "a"}, {"b", "b"})), "no");
  EXPECT_EQ(equivalent(edges({"a", "b"}, {"b", "d"})), "no");
}

TEST(Query, NamesACycle) {
  EXPECT_THAT(
      [] {
        query_graph({edges({"z", "a", "b", "c"}, {"a", "b", "c", "a"})}, {});
      },
      ThrowsMessage<InputError>(HasSubstr("b -> c -> a -> b")));
}

}  // namespace
}  // namespace deltadag

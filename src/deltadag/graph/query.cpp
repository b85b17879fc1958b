#include "deltadag/graph/query.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/fit/setting_list.hpp"
#include "deltadag/graph/essential.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/graph/separation.hpp"
#include "deltadag/graph/skeleton.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {
namespace {

/// A table of text, filled a row at a time.
class Answers {
 public:
  explicit Answers(const Texts& names) {
    for (const std::string& name : names) table_.add(name, Texts{});
  }

  void add(Texts row) {
    for (int i = 0; i < count(row); ++i)
      std::get<Texts>(table_.columns[i].values).push_back(std::move(row[i]));
  }

  Table take() { return std::move(table_); }

 private:
  Table table_;
};

const char* yes_or_no(bool answer) { return answer ? "yes" : "no"; }

std::vector<Arc> dag_of(const Network& network, int group) {
  std::vector<Arc> arcs = network.arcs_in(group);
  network.causal_order(arcs);
  return arcs;
}

Table essential_answers(const Network& network) {
  Answers answers({"group", "from", "to", "essential"});
  for (int k = 0; k < count(network.groups); ++k) {
    const std::vector<Arc> dag = dag_of(network, k);
    const std::vector<bool> compelled = compelled_edges(count(network.nodes), dag);
    for (int i = 0; i < count(dag); ++i) {
      answers.add({network.groups[k], network.nodes[dag[i].parent], network.nodes[dag[i].child],
                   compelled[i] ? "directed" : "undirected"});
    }
  }
  return answers.take();
}

Table moral_answers(const Network& network) {
  Answers answers({"group", "from", "to", "added"});
  for (int k = 0; k < count(network.groups); ++k) {
    const std::vector<Arc> dag = dag_of(network, k);
    const MixedGraph before = skeleton(dag);
    for (const Adjacency& edge : moral_graph(count(network.nodes), dag)) {
      answers.add({network.groups[k], network.nodes[edge.low], network.nodes[edge.high],
                   yes_or_no(!std::binary_search(before.begin(), before.end(), edge))});
    }
  }
  return answers.take();
}

/// "a -> b <- c".
std::string walk_text(const Network& network, const Digraph& dag, const std::vector<int>& walk) {
  std::string text;
  for (int i = 0; i < count(walk); ++i) {
    if (i > 0) {
      const auto parents = dag.parents(walk[i]);
      const bool down =
          std::any_of(parents.begin(), parents.end(), [&](Link p) { return p.node == walk[i - 1]; });
      text += down ? " -> " : " <- ";
    }
    text += network.nodes[walk[i]];
  }
  return text;
}

Table separation_answers(const Network& network, const GraphOptions& options) {
  if (options.from.empty() || options.to.empty()) {
    throw InputError("'separated' needs two sets of nodes: give --from and --to, and --given if any.");
  }
  const NameIndex index(network.nodes, "node");
  std::vector<bool> used(network.nodes.size());
  const auto numbers_of = [&](const Texts& names) {
    std::vector<int> numbers;
    for (const std::string& name : names) {
      const int node = index.at(name, network.source);
      if (used[node])
        throw InputError("'{}' is named twice among --from, --to and --given; name it once.", name);
      used[node] = true;
      numbers.push_back(node);
    }
    return numbers;
  };
  const std::vector<int> from = numbers_of(options.from);
  const std::vector<int> to = numbers_of(options.to);
  const std::vector<int> given = numbers_of(options.given);

  Answers answers({"group", "separated", "open_walk"});
  for (int k = 0; k < count(network.groups); ++k) {
    const Digraph dag(count(network.nodes), dag_of(network, k));
    const std::vector<int> walk = open_walk(dag, from, to, given);
    answers.add({network.groups[k], yes_or_no(walk.empty()), walk_text(network, dag, walk)});
  }
  return answers.take();
}

Table equivalence_answers(const Table& graph, const Table& other, const Texts& groups) {
  Network first = read_network(graph, groups);
  if (groups.empty() && count(first.groups) == 1) first = read_network(graph, read_network(other).groups);
  Network second = read_network(other, first.groups);
  second.spell_as(first.nodes);
  second.number_as(first.nodes);
  const int nodes = count(second.nodes);

  Answers answers({"group", "equivalent", "reason"});
  for (int k = 0; k < count(first.groups); ++k) {
    const std::vector<Arc> a = dag_of(first, k);
    const std::vector<Arc> b = dag_of(second, k);
    const MixedGraph unmatched = disagreements(skeleton(a), skeleton(b));
    const MixedGraph pairs =
        unmatched.empty() ? disagreements(essential_graph(nodes, a), essential_graph(nodes, b)) : unmatched;
    Texts names;
    for (const Adjacency& pair : pairs)
      names.push_back(second.nodes[pair.low] + " - " + second.nodes[pair.high]);
    const char* reason =
        unmatched.empty() ? "the v-structures differ, which orients " : "only one graph joins ";
    answers.add({first.groups[k], yes_or_no(pairs.empty()), pairs.empty() ? "" : reason + name_some(names)});
  }
  return answers.take();
}

Table decomposition_answers(const Network& network) {
  const int nodes = count(network.nodes);
  Answers answers({"group", "decomposable", "perfect", "cliques"});
  for (int k = 0; k < count(network.groups); ++k) {
    const std::vector<Arc> arcs = network.arcs_in(k);
    const auto cliques = decompose(nodes, skeleton(arcs));
    Texts texts;
    for (const std::vector<int>& clique : cliques.value_or(std::vector<std::vector<int>>{})) {
      Texts names;
      for (const int node : clique) names.push_back(network.nodes[node]);
      texts.push_back(fmt::format("{{{}}}", fmt::join(names, ", ")));
    }
    // A DAG has no compelled arc exactly when it has no v-structure.
    const bool perfect = Digraph(nodes, arcs).find_cycle().empty() &&
                         compelled_edges(nodes, arcs) == std::vector<bool>(arcs.size());
    answers.add({network.groups[k], yes_or_no(cliques.has_value()), yes_or_no(perfect),
                 fmt::format("{}", fmt::join(texts, " "))});
  }
  return answers.take();
}

}  // namespace

template <>
const std::vector<SettingOf<GraphOptions>>& settings<GraphOptions>() {
  static const auto kSettings = [] {
    using O = GraphOptions;
    SettingList<O> list;
    list.section("Options");
    list.add("groups", &O::groups, "A,B", "Ask about these groups only");
    list.add("from", &O::from, "A,B", "For 'separated': one set of nodes");
    list.add("to", &O::to, "A,B", "The other set");
    list.add("given", &O::given, "A,B", "The nodes that are held fixed");
    list.section("Question");
    list.add_choice("question", &O::question,
                    {"essential", "moral", "separated", "equivalent", "decomposable"}, "What to ask");
    return list.take();
  }();
  return kSettings;
}

Table query_graph(const GraphInput& input, const GraphOptions& options) {
  if (input.other.has_value() != (options.question == GraphQuestion::equivalent)) {
    throw InputError("'equivalent' takes two graphs, and every other question takes one.");
  }
  const bool names_nodes = !options.from.empty() || !options.to.empty() || !options.given.empty();
  if (names_nodes && options.question != GraphQuestion::separated) {
    throw InputError("--from, --to and --given belong to the question 'separated'; leave them out.");
  }
  if (input.other) return equivalence_answers(input.graph, *input.other, options.groups);
  Network network = read_network(input.graph, options.groups);
  network.number_as(input.variables);
  switch (options.question) {
    case GraphQuestion::moral:
      return moral_answers(network);
    case GraphQuestion::separated:
      return separation_answers(network, options);
    case GraphQuestion::decomposable:
      return decomposition_answers(network);
    default:
      return essential_answers(network);
  }
}

}  // namespace deltadag

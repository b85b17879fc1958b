#include <algorithm>

#include "deltadag/search/directions.hpp"
#include "deltadag/tables/tables.hpp"

namespace deltadag {

Table graph_table(const Study& study, const Gram& gram, const Posterior& posterior,
                  const Knowledge& knowledge) {
  const std::vector<int> rank = posterior.ranks();
  const Directions directions(knowledge);
  Texts group;
  Texts from;
  Texts to;
  Texts essential;
  for (int k = 0; k < count(study.groups); ++k) {
    std::vector<Arc> arcs;
    for (const EdgePosterior& edge : posterior.edges) {
      if (edge.p_in(k) < 0.5 || has(gram.silent(edge.parent, edge.child), k)) continue;
      const Arc arc =
          rank[edge.parent] < rank[edge.child] ? Arc{edge.parent, edge.child} : Arc{edge.child, edge.parent};
      if (directions.allows(arc.parent, arc.child)) arcs.push_back(arc);
    }
    std::sort(arcs.begin(), arcs.end(), [&](const Arc& a, const Arc& b) {
      return std::pair(rank[a.parent], rank[a.child]) < std::pair(rank[b.parent], rank[b.child]);
    });
    const std::vector<bool> compelled = directions.compelled(arcs);
    for (int a = 0; a < count(arcs); ++a) {
      group.push_back(study.groups[k].name);
      from.push_back(study.variables[arcs[a].parent]);
      to.push_back(study.variables[arcs[a].child]);
      essential.emplace_back(compelled[a] ? "directed" : "undirected");
    }
  }
  Table table;
  table.add("group", std::move(group));
  table.add("from", std::move(from));
  table.add("to", std::move(to));
  table.add("essential", std::move(essential));
  return table;
}

}  // namespace deltadag

#include "deltadag/published/given_model.hpp"

#include <algorithm>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/input/names.hpp"

namespace deltadag {

GivenModel read_model(const Table& table, const Study& study) {
  Texts groups;
  for (const Group& group : study.groups) groups.push_back(group.name);
  Network network = read_network(table, groups);
  Texts columns = study.variables;
  columns.insert(columns.end(), study.unused.begin(), study.unused.end());
  network.spell_as(columns);
  network.number_as(study.variables);
  network.causal_order(network.arcs);

  GivenModel model(study.size());
  for (int i = 0; i < count(network.arcs); ++i) {
    const Arc arc = network.arcs[i];
    if (const int last = std::max(arc.parent, arc.child); last >= study.size()) {
      const std::string& name = network.nodes[last];
      if (std::find(study.unused.begin(), study.unused.end(), name) != study.unused.end()) {
        throw InputError("{}: '{}' was left out of the data; remove its edges.", table.source, name);
      }
      throw InputError("{}: '{}' is not a variable of the data. {}", table.source, name,
                       NameIndex(study.variables).suggestion(name));
    }
    model[arc.child].push_back({arc.parent, to_edge_state(network.states[i], count(groups))});
  }
  return model;
}

}  // namespace deltadag

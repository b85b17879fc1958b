#pragma once

#include <span>
#include <vector>

#include "deltadag/data/knowledge.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/posterior/inference.hpp"

// The tables of a result, which docs/outputs.md describes. Edges are given by their place in the posterior.
namespace deltadag {

/// Those with at least this probability, the most probable first.
std::vector<int> listed_edges(const Inference& inference, double least_probability);

struct EdgeTableOptions {
  bool calibrated = true;  ///< Otherwise the q-values are left empty.
  double min_difference = 0;
};

/// The calls are left empty.
Table edge_table(const Study& study, const Gram& gram, const Inference& inference, std::span<const int> edges,
                 const EdgeTableOptions& options);

/// `columns` gives each variable's rank in the table.
Table node_table(const Study& study, const Gram& gram, const Inference& inference,
                 std::span<const int> columns);

Table state_table(const Study& study, const Inference& inference, std::span<const int> edges);

Table graph_table(const Study& study, const Gram& gram, const Posterior& posterior,
                  const Knowledge& knowledge);

/// For the first of `edges`, as far as the limits on its size go.
Table point_table(const Study& study, const Gram& gram, const Inference& inference,
                  std::span<const int> edges, Workers& workers);

}  // namespace deltadag

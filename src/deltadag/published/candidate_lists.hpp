#pragma once

#include <optional>
#include <vector>

#include "deltadag/data/knowledge.hpp"
#include "deltadag/published/given_model.hpp"
#include "deltadag/published/model_space.hpp"

namespace deltadag {

/// The edges that each child may have, with the user's beliefs and base graph.
class CandidateLists {
 public:
  CandidateLists(const Study& study, const Knowledge& knowledge, const std::optional<Table>& start);

  void append(int child, std::vector<Candidate>& candidates) const;

 private:
  void check_start(const Table& start, Arc arc) const;

  const Study& study_;
  const Knowledge& knowledge_;
  std::vector<std::vector<EdgeBelief>> beliefs_;
  GivenModel start_;
};

}  // namespace deltadag

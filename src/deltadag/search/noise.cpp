#include "deltadag/search/noise.hpp"

#include <cmath>

#include "deltadag/base/distributions.hpp"

namespace deltadag {
namespace {

constexpr double kProposalDof = 8;

}  // namespace

void NoiseProposal::centre_on(NodeScore& score, const NodeModel& model) {
  centre_.assign(score.groups(), 0);
  information_.assign(score.groups(), 0);
  double mean = 0;
  for (int k = 0; k < score.groups(); ++k) {
    if (score.dof(k) == 0) continue;
    centre_[k] = std::log(score.dof(k) / score.group_rss(model, k));
    mean += centre_[k] * score.dof(k) / score.dof();
  }
  for (int k = 0; k < score.groups(); ++k) {
    if (score.dof(k) == 0) continue;
    // The t prior pulls like a normal one whose variance grows with the distance.
    const double distance = centre_[k] - mean;
    information_[k] = score.dof(k) / 2 + 4 / (3 * square(score.noise_scale()) + square(distance));
    centre_[k] = distance * score.dof(k) / 2 / information_[k];
  }
}

void NoiseProposal::draw(Random& random, std::vector<double>& log_precision) const {
  double uniforms = 1;
  for (int i = 0; i < kProposalDof / 2; ++i) uniforms *= random.uniform();
  const double spread = kProposalDof / (-2 * std::log(uniforms));
  for (int k = 0; k < count(centre_); ++k) {
    if (information_[k] > 0)
      log_precision[k] = centre_[k] + random.normal() * std::sqrt(spread / information_[k]);
  }
}

double NoiseProposal::log_density(const std::vector<double>& log_precision) const {
  // A shift of all log precisions changes nothing, so it is taken out.
  double total = 0;
  double sum = 0;
  double squares = 0;
  int active = 0;
  for (int k = 0; k < count(centre_); ++k) {
    const double distance = log_precision[k] - centre_[k];
    total += information_[k];
    sum += information_[k] * distance;
    squares += information_[k] * square(distance);
    active += information_[k] > 0;
  }
  return -(kProposalDof + active - 1) / 2 * std::log1p((squares - square(sum) / total) / kProposalDof);
}

}  // namespace deltadag

#pragma once

#include <span>
#include <string_view>

#include "deltadag/posterior/posterior.hpp"
#include "deltadag/posterior/slopes.hpp"

// How the groups differ on one edge, from its states and its slopes.
namespace deltadag {

/// The most probable kind of difference: "gained", "lost", "flipped" or "changed"; or "undecided", where the
/// edge is absent only in groups that lack the rows to show it.
std::string_view kind_of_difference(const EdgePosterior& edge, std::span<const Slope> slopes,
                                    GroupSet compared);

/// Whether each of these groups would see the edge's common slope at two standard errors, and has a slope
/// within three of the others'.
bool is_testable(std::span<const Slope> slopes, GroupSet groups);

/// Whether the noise of one end is clearly larger in some group, and that of the other clearly smaller.
/// That is how a change in slope looks when its edge is turned round.
bool hides_a_change(std::span<const Noise> parent, std::span<const Noise> child, GroupSet groups);

/// The largest probability, over the groups, that the slope is further than `size` from the baseline's.
double p_exceeds(const EdgePosterior& edge, std::span<const Slope> slopes, GroupSet compared, double size);

}  // namespace deltadag

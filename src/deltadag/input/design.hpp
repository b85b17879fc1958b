#pragma once

#include <string>
#include <vector>

#include "deltadag/data/dataset.hpp"
#include "deltadag/fit/options.hpp"
#include "deltadag/input/frame.hpp"

namespace deltadag {

struct RowPlace {
  int frame;
  int row;
};

/// A group, and where its rows are.
struct Membership {
  std::string name;
  std::vector<RowPlace> rows;
};

/// The groups to use, the baseline first. Without a group column a frame is a group, named by `names`.
/// Rows without a group, a covariate or any value are left out.
std::vector<Membership> find_groups(const std::vector<Frame>& frames, const Texts& names,
                                    const FitOptions& options, Notes& notes);

/// The places in `present` of the groups that the options select, in their order.
std::vector<int> select_groups(const Texts& present, const FitOptions& options);

/// One text a row of the group: a label column, or the sample names.
Texts gather(const std::vector<Texts>& by_frame, const Membership& group);

/// A label column as text, a frame at a time.
std::vector<Texts> labels_named(const std::vector<Frame>& frames, std::string_view name);

}  // namespace deltadag

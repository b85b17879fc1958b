#pragma once

#include <span>

#include "deltadag/posterior/robust.hpp"

namespace deltadag {

/// Lowers each difference to its support. With `relearn`, the prior then learns again from what is left.
void temper_differences(Inference& inference, std::span<const Support> support, bool relearn,
                        StatePrior& prior);

}  // namespace deltadag

#pragma once

#include "deltadag/data/knowledge.hpp"
#include "deltadag/data/note.hpp"
#include "deltadag/data/study.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

/// The order, prior and interventions of `input`, by the study's numbers. Names of unused columns are
/// skipped; unknown names and contradictions throw InputError. Tiers that order nothing come back free.
Knowledge resolve_knowledge(const FitInput& input, const Study& study, Notes& notes);

}  // namespace deltadag

#pragma once

#include "deltadag/fit/result.hpp"
#include "front/value.hpp"

namespace deltadag::front {

/// The tables by name, `groups`, and run.json both parsed (`run`) and as text (`run_json`). Being plain
/// data, it survives pickle and saveRDS.
Record result_value(Result&& result);

/// Throws InputError where the value is not one that `result_value` made.
Result result_in(Value value);

}  // namespace deltadag::front

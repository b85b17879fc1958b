#include "deltadag/fit/fit.hpp"

#include "deltadag/fit/stages.hpp"

namespace deltadag {

Result fit(FitInput input, const FitOptions& options, const Host& host) {
  Workers workers(options.threads, host);
  return conclude(pose_problem(std::move(input), options, host, workers), options, std::nullopt, workers);
}

}  // namespace deltadag

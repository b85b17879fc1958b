#include "deltadag/fit/fit.hpp"

#include <stdexcept>

#include "deltadag/fit/settings.hpp"
#include "deltadag/input/assemble.hpp"

namespace deltadag {

Result fit(FitInput input, const FitOptions& options, const Host& /*host*/) {
  validate(options);
  assemble(input, options);
  throw std::runtime_error("the input is valid, but this build has no engine to fit it");
}

}  // namespace deltadag

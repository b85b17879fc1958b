#include "deltadag/report/revise.hpp"

#include "deltadag/base/error.hpp"
#include "deltadag/fit/settings.hpp"
#include "deltadag/tables/calls.hpp"

namespace deltadag {

void Revision::set_fdr(const std::string& word) {
  FitOptions checked;
  set_option(checked, "fdr", word);
  fdr = checked.fdr;
}

void revise(Result& result, const Revision& revision) {
  if (revision.fdr && !result.run.calibrated) {
    throw InputError("This result was fitted by a method that gives no error rates. Leave out --fdr.");
  }
  if (revision.fdr && *revision.fdr != result.run.options.fdr) assign_calls(result, *revision.fdr);
  if (revision.no_values) {
    result.points = {};
    result.run.options.no_values = true;
  }
}

}  // namespace deltadag

#include "deltadag/input/values.hpp"

#include <fmt/core.h>

#include <cmath>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"

namespace deltadag {
namespace {

/// SPSS and many instruments write a missing value so.
bool is_missing_code(double value) { return value == -999 || value == -9999; }

/// A variable with other values below this may reach such a code honestly.
constexpr double kNearMissingCodes = -500;

}  // namespace

void check_values(const std::vector<Frame>& frames, const std::vector<Membership>& groups, Dataset& data) {
  Texts coded;
  for (int j = 0; j < count(data.variables); ++j) {
    bool has_code = false;
    bool comes_near = false;
    for (int k = 0; k < count(groups); ++k) {
      const auto values = data.groups[k].values.column(j);
      for (int i = 0; i < count(values); ++i) {
        if (std::isinf(values[i])) {
          const RowPlace place = groups[k].rows[i];
          throw InputError(
              "{}, column {}: the value is infinite. If it is the logarithm of 0, give the raw values with "
              "--transform log1p; if it is missing, leave the cell empty.",
              place_of(frames[place.frame].variables, place.row), quote(data.variables[j]));
        }
        if (values[i] < kNearMissingCodes) (is_missing_code(values[i]) ? has_code : comes_near) = true;
      }
    }
    if (has_code && !comes_near) coded.push_back(data.variables[j]);
  }
  if (coded.empty()) return;
  data.notes.push_back(
      {"missing_codes",
       fmt::format("-999 or -9999 is taken as a value in {}. If it means missing, leave those cells empty.",
                   name_some(coded)),
       coded, true});
}

}  // namespace deltadag

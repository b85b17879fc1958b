#include "deltadag/tables/rounding.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace deltadag {

double rounded(double value) {
  if (!std::isfinite(value)) return NAN;
  if (value == 0) return 0;
  // Powers of ten up to 1e22 are exact, so one division gives the double nearest to the decimal.
  static constexpr auto kPowers = [] {
    std::array<double, 23> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
    return powers;
  }();
  const double decimals = 5 - std::floor(std::log10(std::abs(value)));
  if (decimals >= 0 && decimals < kPowers.size()) {
    const double power = kPowers[static_cast<std::size_t>(decimals)];
    return std::rint(value * power) / power;
  }
  std::array<char, 32> text{};
  std::from_chars(text.begin(),
                  std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific, 5).ptr,
                  value);
  return value;
}

Numbers rounded(Numbers values) {
  for (double& value : values) value = rounded(value);
  return values;
}

}  // namespace deltadag

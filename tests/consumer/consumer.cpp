// Uses an installed deltadag as another project would.

#include <cstdio>
#include <random>

#include "deltadag/fit/fit.hpp"
#include "store/csv.hpp"

namespace {

deltadag::Table dose_and_response() {
  std::mt19937 engine(1);
  std::normal_distribution noise;
  deltadag::Numbers dose;
  deltadag::Numbers response;
  for (int row = 0; row < 50; ++row) {
    dose.push_back(noise(engine));
    response.push_back(2 * dose.back() + noise(engine));
  }
  deltadag::Table table;
  table.add("dose", dose);
  table.add("response", response);
  return table;
}

}  // namespace

int main() try {
  deltadag::FitInput input;
  input.data = {dose_and_response()};
  input.order.columns = true;

  const deltadag::Table edges = deltadag::fit(input, {}).edges;
  std::fputs(deltadag::to_csv(edges).c_str(), stdout);
  return edges.texts("from") == deltadag::Texts{"dose"} && edges.numbers("p_edge")[0] > 0.99 ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}

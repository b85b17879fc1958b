// Usage: core_time DATA REPEATS [OPTION=VALUE]...
// Prints the least wall-clock and CPU seconds that the core's `fit` takes on a table that is already in
// memory.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <exception>
#include <span>
#include <string>
#include <utility>

#include "deltadag/fit/fit.hpp"
#include "deltadag/fit/settings.hpp"
#include "read/read_table.hpp"

int main(int argc, char** argv) try {
  using namespace deltadag;
  const Texts words(argv + 1, argv + argc);
  FitInput input;
  input.data.push_back(cli::read_table(words.at(0), {}));
  const int repeats = std::stoi(words.at(1));
  FitOptions options;
  for (const std::string& word : std::span(words).subspan(2)) {
    const std::size_t equals = word.find('=');
    if (word == "order=columns") {
      input.order.columns = true;
    } else {
      set_option(options, word.substr(0, equals), word.substr(equals + 1));
    }
  }

  double wall = INFINITY;
  double cpu = INFINITY;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    FitInput copy = input;
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu_start = std::clock();
    fit(std::move(copy), options);
    wall = std::min(wall, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    cpu = std::min(cpu, static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
  }
  fmt::print("{} {}\n", wall, cpu);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}

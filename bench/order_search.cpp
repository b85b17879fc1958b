// Usage: order_search DATA KICKS
// The order search alone, on one thread. Prints its CPU seconds from the rows in memory, then its DAG.
#include <fmt/core.h>

#include <ctime>
#include <exception>
#include <string>

#include "deltadag/fit/problem.hpp"
#include "deltadag/search/order_search.hpp"
#include "read/read_table.hpp"

int main(int argc, char** argv) try {
  using namespace deltadag;
  const Texts words(argv + 1, argv + argc);
  FitInput input;
  input.data.push_back(cli::read_table(words.at(0), {}));

  const std::clock_t start = std::clock();
  Workers workers;
  const Problem problem = pose_problem(std::move(input), {}, {}, workers);
  const Gram gram(problem.study, workers);
  Random random(1);
  const FoundOrder found =
      OrderSearch(gram, problem.knowledge, workers).run(random, std::stod(words.at(1)), workers);
  fmt::print("{}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);

  const Texts& names = problem.study.variables;
  for (int child = 0; child < gram.size(); ++child) {
    for (const int parent : found.parents[child]) fmt::print("{},{}\n", names[parent], names[child]);
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}

#include "front/front.hpp"

#include <map>
#include <stdexcept>

#include "deltadag/base/error.hpp"
#include "front/console_host.hpp"
#include "front/messages.hpp"
#include "front/operations.hpp"

namespace deltadag::front {

Value call(std::string_view operation, Record arguments, const Console& console) {
  static const std::map<std::string_view, Operation*> kOperations{
      {"fit", run_fit},           {"compare", run_compare},   {"simulate", run_simulate},
      {"evaluate", run_evaluate}, {"graph", run_graph},       {"options", list_options},
      {"save", run_save},         {"load", run_load},         {"revise", run_revise},
      {"report", write_report},   {"summary", summarise},     {"svg", draw_svg},
      {"plot", draw_shapes},      {"edges", list_graph_edges}};
  Operation* const run = kOperations.at(operation);
  ConsoleHost host(console);
  try {
    Arguments named(std::move(arguments));
    Value answer = run(named, host.host());
    host.finish();
    return answer;
  } catch (const InputError& error) {
    host.finish();
    throw std::invalid_argument(flags_as_arguments(error.what()));
  } catch (...) {
    host.finish();
    throw;
  }
}

}  // namespace deltadag::front

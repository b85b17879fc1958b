#pragma once

#include "deltadag/base/workers.hpp"
#include "front/arguments.hpp"

namespace deltadag::front {

using Operation = Value(Arguments&, const Host&);

// The commands. Each takes its inputs and options under the names of the command line.
Operation run_fit;
Operation run_compare;
Operation run_simulate;
Operation run_evaluate;
Operation run_graph;
/// The settings of each command, for help pages and type stubs.
Operation list_options;

// On a `result`, as `run_fit` and `run_load` return it.
Operation run_save;
Operation run_load;
Operation run_revise;
Operation write_report;
Operation summarise;
Operation draw_svg;
Operation draw_shapes;
/// The edges with a call or, given a `group`, that group's DAG.
Operation list_graph_edges;

}  // namespace deltadag::front

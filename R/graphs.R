ask <- function(question, graph, groups, ...) {
  core("graph", list(question = question, graph = graph, groups = groups, ...))
}

essential_graph <- function(graph, groups = NULL) {
  ask("essential", graph, groups)
}

moral_graph <- function(graph, groups = NULL) {
  ask("moral", graph, groups)
}

d_separated <- function(graph, from, to, given = NULL, groups = NULL) {
  ask("separated", graph, groups, from = from, to = to, given = given)
}

markov_equivalent <- function(graph, other, groups = NULL) {
  ask("equivalent", graph, groups, other = other)
}

decomposable <- function(graph, groups = NULL) {
  ask("decomposable", graph, groups)
}

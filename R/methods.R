print.deltadag <- function(x, ...) {
  cat(core("summary", list(result = x)))
  invisible(x)
}

summary.deltadag <- function(object, ...) {
  parts <- list(text = core("summary", list(result = object)), edges = core("edges", list(result = object)))
  structure(parts, class = "summary.deltadag")
}

print.summary.deltadag <- function(x, digits = 3, ...) {
  cat(x$text)
  if (nrow(x$edges) > 0) {
    cat("\nEdges with a call:\n")
    shown <- intersect(c("from", "to", "call", "p_edge", "p_differs", "p_direction"), names(x$edges))
    edges <- x$edges[shown]
    edges[-(1:3)] <- round(edges[-(1:3)], digits)
    print(edges, row.names = FALSE, ...)
  }
  invisible(x)
}

coef.deltadag <- function(object, ...) {
  edges <- object$edges[!is.na(object$edges$call), ]
  slopes <- as.matrix(edges[paste0("slope_", object$groups)])
  dimnames(slopes) <- list(sprintf("%s -> %s", edges$from, edges$to), object$groups)
  slopes
}

as.data.frame.deltadag <- function(x, row.names = NULL, optional = FALSE, ...) { # nolint: object_name_linter.
  as.data.frame(x$edges, row.names = row.names, optional = optional, ...)
}

adjacency <- function(x, value = "p_edge") {
  numeric <- names(Filter(is.numeric, x$edges))
  if (length(value) != 1 || !value %in% numeric) {
    refuse("`value` must be one of ", toString(numeric), ".")
  }
  variables <- x$nodes$variable
  cells <- matrix(0, length(variables), length(variables), dimnames = list(from = variables, to = variables))
  cells[cbind(x$edges$from, x$edges$to)] <- x$edges[[value]]
  cells
}

as_igraph <- function(x, group = NULL, ...) {
  if (!requireNamespace("igraph", quietly = TRUE)) {
    refuse("This needs the package igraph: install.packages(\"igraph\")")
  }
  igraph::graph_from_data_frame(core("edges", list(result = x, group = group)), vertices = x$nodes)
}

as.igraph.deltadag <- as_igraph # nolint: object_name_linter.

# Reduces R's many classes to what src/r/from_r.cpp takes, with all text in UTF-8.
plain <- function(x) {
  if (inherits(x, "igraph")) {
    igraph_as_edges(x)
  } else if (is.data.frame(x)) {
    plain_frame(x)
  } else if (length(dim(x)) == 2) {
    plain_matrix(as.matrix(x))
  } else if (is.list(x)) {
    stats::setNames(lapply(unclass(x), plain), utf8(names(x)))
  } else if (is.numeric(x)) {
    as.double(x)
  } else if (is.null(x) || is.logical(x)) {
    as.vector(x)
  } else if (is.character(x) || is.factor(x)) {
    utf8(as.character(x))
  } else {
    refuse("deltadag cannot take an object of class ", class(x)[1], ". Give a data frame or a matrix.")
  }
}

utf8 <- function(text) {
  if (is.character(text)) enc2utf8(text) else text
}

plain_column <- function(x) {
  if (is.factor(x)) {
    structure(as.integer(x), levels = utf8(levels(x)), class = "factor")
  } else if (is.numeric(x)) {
    as.double(x)
  } else {
    utf8(as.character(x))
  }
}

plain_frame <- function(x) {
  columns <- as.list(x)
  ready <- vapply(columns, is.numeric, NA) & !vapply(columns, is.object, NA)
  columns[!ready] <- lapply(columns[!ready], plain_column)
  structure(columns, names = utf8(names(x)), row.names = utf8(.row_names_info(x, 0L)), class = "data.frame")
}

plain_matrix <- function(x) {
  if (is.character(x) || is.list(x)) {
    return(plain_frame(as.data.frame(x)))
  }
  if (is.logical(x)) {
    storage.mode(x) <- "integer"
  }
  # Setting the names would copy the matrix.
  if (any(Encoding(as.character(unlist(dimnames(x)))) == "latin1") || !l10n_info()[["UTF-8"]]) {
    dimnames(x) <- lapply(dimnames(x), utf8)
  }
  x
}

# `group`, `subject` and `covariates` may hold a value a sample, in place of the names of columns.
with_design_values <- function(arguments) {
  for (name in intersect(c("group", "subject", "covariates"), names(arguments))) {
    value <- arguments[[name]]
    if (is_long_vector(value) && !(name == "covariates" && is.character(value))) {
      arguments[[name]] <- unname(data.frame(unname(value)))
    }
  }
  arguments
}

is_long_vector <- function(x) {
  is.atomic(x) && is.null(dim(x)) && length(x) > 1
}

igraph_as_edges <- function(graph) {
  if (!igraph::is_directed(graph)) {
    refuse("The graph must be directed.")
  }
  edges <- igraph::as_data_frame(graph)
  nodes <- if (igraph::is_named(graph)) igraph::vertex_attr(graph, "name") else seq_len(igraph::vcount(graph))
  # A row with one name adds a node.
  alone <- setdiff(nodes, c(edges$from, edges$to))
  edges[nrow(edges) + seq_along(alone), "from"] <- alone
  plain_frame(edges)
}

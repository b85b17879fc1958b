# For the peers that regress each variable on those before it.

# `select(y, x)` returns a matrix with a row a parent and a named column a score.
each_child <- function(values, select) {
  found <- lapply(2:ncol(values), function(child) {
    select(values[, child], values[, seq_len(child - 1), drop = FALSE])
  })
  sapply(colnames(found[[1]]), simplify = FALSE, function(score) {
    cbind(0, sapply(found, function(parents) c(parents[, score], numeric(ncol(values) - nrow(parents)))))
  })
}

# `select(y, x)` gets three columns a parent: shared, in the first group only, and in the second only.
each_child_jointly <- function(groups, select, standardise = TRUE) {
  first <- rep(c(TRUE, FALSE), sapply(groups, nrow))
  values <- do.call(rbind, lapply(groups, scale, scale = FALSE))
  each_child(scale(values, scale = standardise), function(y, x) {
    select(y, cbind(x, x * first, x * !first))
  })
}

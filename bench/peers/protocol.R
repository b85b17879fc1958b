# What every R peer shares; bench/harness/peers.py describes the protocol.

# `method` takes a matrix a group, and returns named matrices of scores with a row a parent.
run_peer <- function(package, method) {
  if (!suppressMessages(requireNamespace(package, quietly = TRUE))) quit(status = 3)
  words <- commandArgs(trailingOnly = TRUE)
  table <- read.csv(words[1])
  group <- if (is.null(table$group)) "all" else table$group
  groups <- lapply(split(table[names(table) != "group"], group), as.matrix)
  set.seed(1)
  time <- system.time(scores <- method(groups))

  variables <- colnames(groups[[1]])
  pairs <- which(upper.tri(scores[[1]]), arr.ind = TRUE)
  columns <- lapply(scores, function(score) pmax(score, t(score))[pairs])
  ranked <- data.frame(from = variables[pairs[, 1]], to = variables[pairs[, 2]], columns)
  write.csv(ranked, words[2], row.names = FALSE)
  cat("\n", time[["user.self"]] + time[["sys.self"]], package, format(utils::packageVersion(package)))
}

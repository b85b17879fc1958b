source("protocol.R")

learn <- function(values) {
  fit <- BDgraph::bdgraph(scale(values), iter = 5000, cores = 1, verbose = FALSE)
  unclass(BDgraph::plinks(fit, round = 10))
}

run_peer("BDgraph", function(groups) {
  p <- lapply(groups, learn)
  list(p_in_g0 = p[[1]], p_in_g1 = p[[2]], p_differs = p[[1]] * (1 - p[[2]]) + p[[2]] * (1 - p[[1]]))
})

source("protocol.R")

run_peer("bnlearn", function(groups) {
  skeleton <- bnlearn::pc.stable(as.data.frame(groups[[1]]), test = "zf", alpha = 0.01, undirected = TRUE)
  list(p_edge = bnlearn::amat(skeleton))
})

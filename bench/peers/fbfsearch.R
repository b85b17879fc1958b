source("protocol.R")

run_peer("FBFsearch", function(groups) {
  values <- groups[[1]]
  empty <- matrix(0, ncol(values), ncol(values))
  list(p_edge = FBFsearch::FBF_LS(cor(values), nrow(values), empty, 0, 0.01, 1000))
})

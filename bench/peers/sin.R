source("protocol.R")

run_peer("SIN", function(groups) {
  values <- groups[[1]]
  p_values <- SIN::sinDAG(list(seq_len(ncol(values))), cor(values), nrow(values))
  list(p_edge = 1 * (p_values < 0.1))
})

source("protocol.R")
source("regressions.R")

# The slopes at the penalty of the best extended BIC. glmnet needs two columns, hence the one of zeros.
best_slopes <- function(y, x, weights) {
  if (all(weights == 0)) return(weights)
  path <- glmnet::glmnet(cbind(sweep(x, 2, weights, "*"), 0), y, standardize = FALSE, dfmax = nrow(x) / 4)
  criterion <- nrow(x) * log(deviance(path)) + path$df * (log(nrow(x)) + log(ncol(x)))
  path$beta[seq_along(weights), which.min(criterion)] * weights
}

run_peer("glmnet", function(groups) {
  each_child(scale(groups[[1]]), function(y, x) {
    slopes <- best_slopes(y, x, rep(1, ncol(x)))
    if ("adaptive" %in% commandArgs()) slopes <- best_slopes(y, x, abs(slopes))
    cbind(p_edge = as.numeric(slopes != 0))
  })
})

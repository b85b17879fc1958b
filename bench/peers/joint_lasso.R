source("protocol.R")
source("regressions.R")

# A column's score is the largest penalty at which the adaptive lasso keeps it, in units of the noise.
entry_penalties <- function(y, x) {
  first <- glmnet::cv.glmnet(x, y, nfolds = 5, standardize = FALSE)
  weights <- abs(coef(first, s = "lambda.min")[-1])
  if (all(weights == 0)) return(weights)
  path <- glmnet::glmnet(sweep(x, 2, weights, "*"), y, standardize = FALSE, lambda.min.ratio = 1e-5)
  apply(as.matrix(path$beta) != 0, 1, function(kept) max(0, path$lambda[kept])) / min(first$cvm)
}

select <- function(y, x) {
  terms <- matrix(entry_penalties(y, x), ncol = 3)
  either <- function(a, b) pmax(terms[, a], terms[, b])
  cbind(p_in_g0 = either(1, 2), p_in_g1 = either(1, 3), p_differs = either(2, 3))
}

run_peer("glmnet", function(groups) each_child_jointly(groups, select))

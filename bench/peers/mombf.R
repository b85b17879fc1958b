source("protocol.R")
source("regressions.R")

select <- function(y, x) {
  fit <- mombf::modelSelection(
    y, x,
    center = FALSE, scale = FALSE, enumerate = FALSE, niter = 1000, verbose = FALSE,
    priorCoef = mombf::momprior(tau = 0.348), priorDelta = mombf::modelbbprior(1, 1)
  )
  terms <- matrix(fit$margpp, ncol = 3)
  either <- function(a, b) 1 - (1 - terms[, a]) * (1 - terms[, b])
  cbind(p_in_g0 = either(1, 2), p_in_g1 = either(1, 3), p_differs = either(2, 3))
}

# Its default prior suits the simulations' units: standardised, it is slower and keeps more columns.
run_peer("mombf", function(groups) each_child_jointly(groups, select, standardise = FALSE))

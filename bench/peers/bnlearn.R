source("protocol.R")

# bnlearn has no joint fit: a user learns a graph a group, and then tests the slopes.
learn <- function(values) {
  blacklist <- if ("given" %in% commandArgs()) bnlearn::ordering2blacklist(colnames(values))
  penalty <- log(nrow(values))
  bnlearn::amat(bnlearn::tabu(as.data.frame(values), score = "bic-g", k = penalty, blacklist = blacklist))
}

# Each group's z, and that of the difference, for the parents that either graph has.
test_slopes <- function(groups) {
  either <- learn(groups[[1]]) + learn(groups[[2]])
  z <- list(p_in_g0 = 0 * either, p_in_g1 = 0 * either, p_differs = 0 * either)
  for (child in which(colSums(either) > 0)) {
    parents <- which(either[, child] > 0)
    fits <- lapply(groups, function(x) {
      fit <- lm(x[, child] ~ x[, parents])
      list(slope = coef(fit)[-1], variance = diag(vcov(fit))[-1])
    })
    z$p_in_g0[parents, child] <- fits[[1]]$slope / sqrt(fits[[1]]$variance)
    z$p_in_g1[parents, child] <- fits[[2]]$slope / sqrt(fits[[2]]$variance)
    z$p_differs[parents, child] <-
      (fits[[1]]$slope - fits[[2]]$slope) / sqrt(fits[[1]]$variance + fits[[2]]$variance)
  }
  lapply(z, function(score) ifelse(is.na(score), 0, abs(score)))
}

run_peer("bnlearn", test_slopes)

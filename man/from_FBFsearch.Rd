\name{from_FBFsearch}
\alias{from_FBFsearch}
\title{Coming from FBFsearch}
\description{
  The package \pkg{FBFsearch} runs the searches of Altomare, Consonni and La Rocca on a correlation matrix whose
  columns are in causal order. \code{\link{fit_dags}} runs the same searches, given
  \code{correlation = TRUE} and \code{order = "columns"}.
}
\details{
  \tabular{ll}{
    \code{FBF_LS} \tab \code{method = "local-search"} \cr
    \code{FBF_GS} \tab \code{method = "global-search"} \cr
    \code{FBF_RS} \tab \code{method = "local-search"}, with the last variable as \code{target} \cr
    \code{nobs}, \code{h}, \code{n_tot_mod} \tab \code{rows}, \code{moment}, \code{models} \cr
    \code{G_base} \tab \code{start}; leave it out for the empty graph \cr
    \code{C}, \code{n_hpp} \tab fixed, at 0.01 and 5 \cr
    \code{M_q} \tab \code{adjacency(fit)}; set \code{min_probability = 0} to keep the smallest \cr
    \code{M_G}, \code{M_P} \tab \code{fit$models}
  }
  Without \code{method}, the default sampler also gives false discovery rates, and needs no order.
}
\examples{
study <- simulate_dags(groups = 1, nodes = 6, rows = 50)
search <- function(...) {
  fit_dags(cor(study$data), correlation = TRUE, rows = 50, order = "columns",
           moment = 1, models = 1000, min_probability = 0, ...)
}
round(adjacency(search(method = "local-search")), 2)     # FBF_LS
search(method = "global-search")$models                  # FBF_GS
search(method = "local-search", target = "v6")$edges     # FBF_RS
}

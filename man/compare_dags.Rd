\name{compare_dags}
\alias{compare_dags}
\title{The Exact Bayes Factor of Two Given Models}
\description{The moment fractional Bayes factor of two DAG models of one or two groups, node by node.}
\usage{
compare_dags(data, a, b, group = NULL, ..., samples = NULL, variables = NULL,
             progress = interactive())
}
\arguments{
  \item{data, group, samples, variables, progress}{As for \code{\link{fit_dags}}.}
  \item{a, b}{The models, as \link[=essential_graph]{graphs}.}
  \item{\dots}{Options, by name: those below, and those of \code{\link{fit_dags}} that choose and prepare the
    data, from \code{groups} to \code{transform}.}
}
\section{Options}{
  \describe{
% Written by `make options`, from the core's tables of settings.
    \item{\code{moment = 1}}{Order of the moment prior.}
    \item{\code{g0 = NULL}}{The fraction of the first group's likelihood. Default: the least possible.}
    \item{\code{g1 = NULL}}{The same for the second group.}
    \item{\code{c = NULL}}{The second group's noise precision over the first's. Default: estimated.}
% End of the options.
  }
}
\value{
  A list, which prints its \code{summary}.
  \item{log_bf}{The natural logarithm of the Bayes factor of \code{a} against \code{b}.}
  \item{nodes}{Its terms: a row for each variable whose parents differ.}
}
\examples{
# Does the slope of petal width on petal length differ between two species?
changed <- data.frame(from = "Petal.Length", to = "Petal.Width", state = "changed")
shared <- transform(changed, state = "shared")
compare_dags(iris, changed, shared, group = "Species", groups = c("versicolor", "virginica"))
}

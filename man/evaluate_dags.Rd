\name{evaluate_dags}
\alias{evaluate_dags}
\title{Score a Result Against the True Graphs}
\description{
  Pairs that the estimate does not list have probability 0, so fit with \code{min_probability = 0} for a full
  ROC curve.
}
\usage{
evaluate_dags(estimate, truth, ...)
}
\arguments{
  \item{estimate}{A result, a \link[=essential_graph]{graph}, or a data frame of \code{from}, \code{to},
    \code{p_edge}.}
  \item{truth}{A simulation or a graph.}
  \item{\dots}{Options, by name; see below.}
}
\section{Options}{
  \describe{
% Written by `make options`, from the core's tables of settings.
    \item{\code{threshold = 0.5}}{Rates and distances count what is at least this probable.}
    \item{\code{effects = NULL}}{Also score the changed edges whose standardised effects are more than \code{effects} apart.}
    \item{\code{nodes = 0}}{The number of variables, where some appear in no table.}
% End of the options.
  }
}
\value{
  A list, which prints its \code{summary}.
  \item{scores}{For edges, differences and other targets: AUC, average precision, and rates at the threshold.}
  \item{curves}{The ROC and precision-recall curves.}
  \item{distances}{Each group's missing, extra and reversed edges, and structural Hamming distance.}
}
\examples{
study <- simulate_dags(nodes = 15, rows = 100, shared = 0.7)
fit <- fit_dags(study$data, group = "group", order = study$order, min_probability = 0)
evaluate_dags(fit, study)
}

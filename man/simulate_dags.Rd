\name{simulate_dags}
\alias{simulate_dags}
\title{Make Graphs, and Data from Them}
\description{Draws related random DAGs for several groups, or takes given ones, and samples Gaussian data.}
\usage{
simulate_dags(..., network = NULL, noise = NULL, progress = interactive())
}
\arguments{
  \item{\dots}{Options, by name; see below. Change \code{seed} for other data: \code{\link{set.seed}} has no
    effect.}
  \item{network}{Draw from this \link[=essential_graph]{graph}, which needs slopes, in place of a random one.}
  \item{noise}{For \code{network}: a data frame of \code{variable}, \code{noise} and \code{intercept}. The last
    two may end in \code{_<group>}.}
  \item{progress}{Show a bar, once the work has taken a second?}
}
\section{Options}{
  \describe{
% Written by `make options`, from the core's tables of settings.
    \item{\code{rows = 100}}{Rows for all groups, or for each.}
    \item{\code{groups = NULL}}{The number of groups, or their names. Default: 2.}
    \item{\code{inversions = 0}}{The share of pairs that the written order gets wrong.}
    \item{\code{shuffle = FALSE}}{Put the columns in random order, not the causal one.}
    \item{\code{seed = 1}}{Of the random numbers.}
    \item{\code{threads = 0}}{0 uses every core; never changes a result.}
    \item{\code{nodes = 20}}{The number of variables.}
    \item{\code{edges = NULL}}{Exactly \code{edges} edges in each group. Default: as many as nodes.}
    \item{\code{density = NULL}}{Instead: the probability that a pair is an edge.}
    \item{\code{shared = 0.9}}{The share of the first group's edges that each other keeps.}
    \item{\code{changed = NULL}}{The share of those whose slope changes. Default: 1 - shared.}
    \item{\code{weights = c(0.4, 0.8)}}{Slopes are drawn from these.}
    \item{\code{mixed = FALSE}}{Slopes of any sign and size, and means and noise that differ.}
    \item{\code{perfect = FALSE}}{Join the parents of every node, for decomposable skeletons.}
% End of the options.
  }
}
\value{
  A list, which prints its \code{summary}.
  \item{data}{The variables, after a column \code{group} where there are several.}
  \item{truth}{A row an edge, with its state and slopes.}
  \item{nodes}{Each variable's intercept and noise.}
  \item{order}{A causal order.}
}
\examples{
study <- simulate_dags(nodes = 6, rows = c(50, 80), groups = c("control", "treated"))
study$truth

chain <- data.frame(from = c("a", "b"), to = c("b", "c"), slope = 0.8)
cor(simulate_dags(network = chain, groups = 1, rows = 1000)$data)
}

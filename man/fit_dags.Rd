\name{fit_dags}
\alias{fit_dags}
\alias{deltadag}
\alias{deltadag-package}
\title{Learn the Graph of Each Group, and What Differs}
\description{
  Fits a Gaussian directed acyclic graph to each group, jointly, and calls each edge \code{shared},
  \code{gained}, \code{lost}, \code{changed}, \code{flipped} or \code{undecided} at a false discovery rate.
  With one group, an edge is \code{present} or has no call.
}
\usage{
fit_dags(data, group = NULL, ..., order = NULL, prior = NULL, interventions = NULL,
         start = NULL, samples = NULL, variables = NULL, progress = interactive())
}
\arguments{
  \item{data}{A data frame or matrix with a row a sample, or a named list with one for each group.}
  \item{group}{The name of the column of groups, or a vector with each sample's group. The baseline is the
    first level of a factor, and otherwise the group that comes first.}
  \item{\dots}{Options, by name; see below. Like \code{group}, \code{subject} may be a vector with a value a
    sample, and \code{covariates} a data frame with a row a sample.}
  \item{order}{The causal order, causes first: \code{"columns"}, a vector of names, or a list of tiers of
    names. By default it is unknown.}
  \item{prior}{A data frame of \code{from}, \code{to}, \code{probability}: 0 forbids an edge, and 1 requires it.}
  \item{interventions}{A data frame of \code{group}, \code{target}: the variables that a group sets from outside.}
  \item{start}{The base \link[=essential_graph]{graph} of a published search.}
  \item{samples}{Take the group and covariate columns from this data frame, by sample name.}
  \item{variables}{Use only these.}
  \item{progress}{Show a bar, once the fit has taken a second?}
}
\details{
  The result depends on the option \code{seed} only: \code{\link{set.seed}} has no effect.
  Bad input is an error of class \code{deltadag_error}, and doubtful data give warnings of class
  \code{deltadag_warning}.
}
\section{Options}{
  \describe{
% Written by `make options`, from the core's tables of settings.
    \item{\code{group = NULL}}{The column that names each row's group.}
    \item{\code{groups = NULL}}{Use these groups only; the first is the baseline.}
    \item{\code{covariates = NULL}}{Adjust every regression for these; text columns are factors.}
    \item{\code{subject = NULL}}{The column whose equal values mark rows that are not independent.}
    \item{\code{transpose = FALSE}}{Variables are in rows.}
    \item{\code{top = 0}}{Use the \code{top} most variable variables; 0 uses all.}
    \item{\code{correlation = FALSE}}{The data are correlation or covariance matrices.}
    \item{\code{rows = NULL}}{The number of observations behind each matrix.}
    \item{\code{transform = "none"}}{Applied to every variable: \code{"none"}, \code{"log"}, \code{"log1p"}, \code{"normal-scores"}.}
    \item{\code{method = "sampler"}}{The default sampler, or a search as published: \code{"sampler"}, \code{"local-search"}, \code{"global-search"}.}
    \item{\code{moment = 1}}{Order of the moment prior; higher drops null edges faster.}
    \item{\code{model_prior = "automatic"}}{The prior on graphs: \code{"automatic"}, \code{"learned"}, \code{"split"}, \code{"uniform"}.}
    \item{\code{models = 0}}{Models that a published search scores; 0 scales to the data.}
    \item{\code{separate = FALSE}}{Fit each group alone.}
    \item{\code{target = NULL}}{One regression only: select the variables that explain \code{target}.}
    \item{\code{fdr = 0.1}}{The false discovery rate of the calls.}
    \item{\code{min_difference = 0}}{Also give the probability that a slope differs by more than \code{min_difference} standard units.}
    \item{\code{min_probability = 0.01}}{List the pairs with p_edge >= \code{min_probability}; 0 lists every pair.}
    \item{\code{permutations = 0}}{Refit with the group labels shuffled, \code{permutations} times.}
    \item{\code{bootstrap = 0}}{Refit with the rows resampled within groups, \code{bootstrap} times.}
    \item{\code{no_values = FALSE}}{Keep no data values in the result; the report then has no scatter plots.}
    \item{\code{mc_error = 0.01}}{Sample until each probability has this standard error.}
    \item{\code{effort = 1}}{Multiplies the limit on sampling.}
    \item{\code{seed = 1}}{Of the random numbers.}
    \item{\code{threads = 0}}{0 uses every core; never changes a result.}
% End of the options.
  }
}
\value{
  A list of class \code{deltadag}, with \link[=plot.deltadag]{methods}. A table that does not apply is \code{NULL}.
  \item{edges}{A row a pair of variables, most interesting first: \code{from}, \code{to}, the \code{call},
    the probabilities of an edge (\code{p_edge}), of its direction (\code{p_direction}) and of a difference
    (\code{p_differs}), their q-values, and each group's slope with its 95\% interval.}
  \item{nodes}{A row a variable, with its changes in mean and in noise.}
  \item{states}{The probable states of each listed pair.}
  \item{graphs}{Each group's acyclic summary graph.}
  \item{points}{The data values behind the top edges.}
  \item{models}{The best models of a published search.}
  \item{groups}{The names of the groups, the baseline first.}
  \item{run, run_json}{Settings, notes on the data, learned priors and convergence, as a list and as saved.}
}
\seealso{\code{\link{report}}, \code{\link{save_result}}, and \link{from_FBFsearch} for the published searches.}
\examples{
flowers <- fit_dags(iris, group = "Species", groups = c("versicolor", "virginica"))
flowers

study <- simulate_dags(nodes = 10, rows = 200, shared = 0.7)
fit <- fit_dags(study$data, group = "group", order = study$order, fdr = 0.05)
subset(fit$edges, q_differs <= 0.05, c(from, to, call, slope_g0, slope_g1))
}

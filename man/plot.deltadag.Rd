\name{plot.deltadag}
\alias{plot.deltadag}
\alias{print.deltadag}
\alias{summary.deltadag}
\alias{coef.deltadag}
\alias{as.data.frame.deltadag}
\alias{as.igraph.deltadag}
\alias{as_igraph}
\alias{adjacency}
\title{Draw, Summarise and Convert a Result}
\description{
  \code{print} gives the answer in a screenful, and \code{summary} adds every edge with a call. \code{plot} draws
  the network of the report, with an arrowhead only where the direction is well supported.
}
\usage{
\method{plot}{deltadag}(x, group = NULL, main = NULL, ...)
\method{print}{deltadag}(x, ...)
\method{summary}{deltadag}(object, ...)
\method{coef}{deltadag}(object, ...)
\method{as.data.frame}{deltadag}(x, row.names = NULL, optional = FALSE, ...)
adjacency(x, value = "p_edge")
as_igraph(x, group = NULL, ...)
}
\arguments{
  \item{x, object}{A result of \code{\link{fit_dags}}.}
  \item{group}{Take this group's own graph, in place of the edges with a call.}
  \item{main}{A title in place of the usual one.}
  \item{value}{The name of a numeric column of \code{x$edges}.}
  \item{row.names, optional}{As for \code{\link{as.data.frame}}.}
  \item{\dots}{Not used.}
}
\value{
  \item{summary}{A list of the \code{text} and the \code{edges} with a call.}
  \item{coef}{A matrix of slopes, with a row for each edge with a call and a column a group.}
  \item{as.data.frame}{\code{x$edges}.}
  \item{adjacency}{A square matrix, from row to column, with 0 for a pair that is not listed.}
  \item{as_igraph}{A directed graph, with the tables' columns as attributes; \code{igraph::as.igraph} gives
    the same. An edge points the more probable way. That way is well supported only where \code{oriented} is
    \code{"yes"} or, in a group's graph, \code{essential} is \code{"directed"}.}
}
\examples{
study <- simulate_dags(nodes = 8, rows = 200, shared = 0.7)
fit <- fit_dags(study$data, group = "group")
summary(fit)
coef(fit)
adjacency(fit, "p_differs")
plot(fit)
plot(fit, group = "g1")
if (requireNamespace("igraph", quietly = TRUE)) igraph::degree(as_igraph(fit))
}

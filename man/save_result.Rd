\name{save_result}
\alias{save_result}
\alias{load_result}
\alias{report}
\alias{revise}
\title{Save, Open, Report and Revise a Result}
\description{
  \code{save_result} writes the folder that the command \command{deltadag fit} writes, and \code{load_result}
  opens one, whether R, Python or the command wrote it. \code{report} writes the self-contained page alone.
  \code{revise} changes what needs no new fit.
}
\usage{
save_result(x, path, force = FALSE, report = TRUE)
load_result(path)
report(x, path = tempfile("report", fileext = ".html"), force = FALSE,
       browse = interactive())
revise(x, fdr = NULL, no_values = NULL)
}
\arguments{
  \item{x}{A result of \code{\link{fit_dags}}.}
  \item{path}{The folder, or for \code{report} the file.}
  \item{force}{Replace an earlier result or file?}
  \item{report}{Also write the page, the figures and the exports?}
  \item{browse}{Open the page in a browser?}
  \item{fdr}{Call the edges at this false discovery rate.}
  \item{no_values}{If \code{TRUE}, drop the data values behind the scatter plots, as before sharing a report.}
}
\value{\code{load_result} and \code{revise} return a result, and the others \code{path}, invisibly.}
\examples{
fit <- fit_dags(iris, group = "Species")
folder <- save_result(revise(fit, fdr = 0.01), tempfile())
load_result(folder)$run$settings$fdr
report(fit, browse = FALSE)
}

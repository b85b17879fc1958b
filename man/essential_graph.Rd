\name{essential_graph}
\alias{essential_graph}
\alias{moral_graph}
\alias{d_separated}
\alias{markov_equivalent}
\alias{decomposable}
\title{Questions About DAGs}
\description{Essential and moral graphs, d-separation, Markov equivalence and decomposability, for each group.}
\usage{
essential_graph(graph, groups = NULL)
moral_graph(graph, groups = NULL)
d_separated(graph, from, to, given = NULL, groups = NULL)
markov_equivalent(graph, other, groups = NULL)
decomposable(graph, groups = NULL)
}
\arguments{
  \item{graph, other}{Graphs; see below.}
  \item{groups}{Ask about these only.}
  \item{from, to, given}{Names of nodes.}
}
\section{Graphs}{
  Wherever the package takes a graph, it takes a result, a simulation, a directed \pkg{igraph} graph, a square
  adjacency matrix with edges from row to column, or a data frame with a row an edge. That has the columns
  \code{from} and \code{to}, and may have one of:
  \describe{
    \item{\code{slope}, or \code{slope_<group>}}{The slopes. 0 or \code{NA} is no edge in that group.}
    \item{\code{state}}{For two groups: \code{"shared"}, \code{"changed"}, \code{"only0"} or \code{"only1"}.}
    \item{\code{group}}{The group that the row belongs to.}
  }
}
\value{
  A data frame with the column \code{group} and these:
  \item{essential_graph}{\code{from}, \code{to}, and \code{essential}: \code{"directed"} where all
    Markov-equivalent DAGs agree on the edge.}
  \item{moral_graph}{\code{from}, \code{to}, \code{added}.}
  \item{d_separated}{\code{separated} (\code{"yes"} or \code{"no"}), and a shortest \code{open_walk}.}
  \item{markov_equivalent}{\code{equivalent}, and the \code{reason} where not.}
  \item{decomposable}{\code{decomposable}, \code{perfect}, \code{cliques}.}
}
\examples{
collider <- data.frame(from = c("a", "b"), to = "c")
chain <- data.frame(from = c("a", "c"), to = c("c", "b"))
essential_graph(chain)
moral_graph(collider)
d_separated(collider, "a", "b", given = "c")
markov_equivalent(collider, chain)
decomposable(chain)
}

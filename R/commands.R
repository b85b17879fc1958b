fit_dags <- function(data, group = NULL, ..., order = NULL, prior = NULL, interventions = NULL,
                     start = NULL, samples = NULL, variables = NULL, progress = interactive()) {
  arguments <- list(
    data = data, group = group, ..., order = order, prior = prior, interventions = interventions,
    start = start, samples = samples, variables = variables
  )
  command("fit", with_design_values(arguments), "deltadag", progress)
}

compare_dags <- function(data, a, b, group = NULL, ..., samples = NULL, variables = NULL,
                         progress = interactive()) {
  arguments <- list(data = data, a = a, b = b, group = group, ..., samples = samples, variables = variables)
  command("compare", with_design_values(arguments), c("deltadag_comparison", "deltadag_answer"), progress)
}

simulate_dags <- function(..., network = NULL, noise = NULL, progress = interactive()) {
  arguments <- list(..., network = network, noise = noise)
  command("simulate", arguments, c("deltadag_simulation", "deltadag_answer"), progress)
}

evaluate_dags <- function(estimate, truth, ...) {
  arguments <- list(estimate = estimate, truth = truth, ...)
  command("evaluate", arguments, c("deltadag_evaluation", "deltadag_answer"))
}

print.deltadag_answer <- function(x, ...) {
  cat(x$summary)
  invisible(x)
}

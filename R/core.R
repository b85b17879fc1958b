# The one way into the core. Bad input becomes an error of class "deltadag_error".
core <- function(operation, arguments, progress = FALSE) {
  outcome <- .Call(C_call_core, operation, plain(arguments), isTRUE(progress)) # nolint: object_usage_linter.
  if (!is.null(outcome$refusal)) {
    refuse(outcome$refusal)
  }
  outcome$value
}

refuse <- function(...) {
  stop(errorCondition(paste0(...), class = "deltadag_error"))
}

# Runs a command, signals its warnings, and gives its answer a class.
command <- function(operation, arguments, class, progress = FALSE) {
  answer <- core(operation, arguments, progress)
  for (text in answer$warnings) {
    warning(warningCondition(text, class = "deltadag_warning"))
  }
  answer$warnings <- NULL
  structure(answer, class = class)
}

save_result <- function(x, path, force = FALSE, report = TRUE) {
  core("save", list(result = x, path = path.expand(path), force = force, report = report))
  invisible(path)
}

load_result <- function(path) {
  command("load", list(path = path.expand(path)), "deltadag")
}

report <- function(x, path = tempfile("report", fileext = ".html"), force = FALSE, browse = interactive()) {
  core("report", list(result = x, path = path.expand(path), force = force))
  if (browse) {
    utils::browseURL(normalizePath(path))
  }
  invisible(path)
}

revise <- function(x, fdr = NULL, no_values = NULL) {
  command("revise", list(result = x, fdr = fdr, no_values = no_values), "deltadag")
}

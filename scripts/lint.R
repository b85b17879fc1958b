# Runs lintr on the files named, and fails at any finding.
findings <- lapply(commandArgs(trailingOnly = TRUE), lintr::lint)
invisible(lapply(findings, print))
quit(status = as.integer(sum(lengths(findings)) > 0))

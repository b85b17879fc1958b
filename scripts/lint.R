# Runs lintr on the files named, and fails at any finding.
# The package's functions must be known, for a call of one from another file not to count as undefined.
for (file in Sys.glob("R/*.R")) source(file)

findings <- lapply(commandArgs(trailingOnly = TRUE), lintr::lint)
invisible(lapply(findings, print))
quit(status = as.integer(sum(lengths(findings)) > 0))

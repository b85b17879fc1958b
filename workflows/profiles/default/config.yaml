# Snakemake reads this folder on every run of the workflow.
keep-going: true
rerun-incomplete: true
show-failed-logs: true

# Needs snakemake-executor-plugin-slurm. Your site may also need slurm_account and slurm_partition among the resources.
executor: slurm
jobs: 100
latency-wait: 60
# A job that is killed for its memory or its time gets more of both.
retries: 2
default-resources:
  mem_mb: 8000 * attempt
  runtime: 60 * attempt

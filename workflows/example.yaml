# From the repository's root: snakemake -s workflows/Snakefile --configfile workflows/example.yaml --cores 2
data: examples/signalling.csv
options:
  group: group
  permutations: 199
out: build/example-run
shards: 4
threads: 1
deltadag: build/deltadag

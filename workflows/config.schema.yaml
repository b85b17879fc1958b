$schema: https://json-schema.org/draft/2020-12/schema
type: object
required: [data]
additionalProperties: false
properties:
  data:
    description: A file; a list of files, one a group; or a mapping from the groups' names to their files.
    type: [string, array, object]
    items: {type: string}
    additionalProperties: {type: string}
  options:
    description: Options of `deltadag fit`, without the hyphens in front. A switch is true or false.
    type: object
    default: {}
    propertyNames:
      description: The workflow sets these itself; see `out`, `shards`, `threads` and `report`.
      not: {enum: [out, force, shard, threads, no-report, no_report]}
    additionalProperties:
      type: [string, number, boolean, array]
      minLength: 1
      minItems: 1
  out:
    description: The workflow's folder. Snakemake would take braces in its name for wildcards.
    type: string
    pattern: "^[^{}]+$"
    default: deltadag-run
  shards: {type: integer, minimum: 1, default: 4}
  threads: {description: Of each job., type: integer, minimum: 1, default: 4}
  report: {type: boolean, default: true}
  deltadag: {description: The command., type: string, default: deltadag}

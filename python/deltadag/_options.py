"""The types of the options. Written by `make options`, from the core's settings."""

from collections.abc import Iterable
from typing import Any, Literal, TypedDict


class DataOptions(TypedDict, total=False):
    group: str | Iterable[Any] | None
    groups: str | int | Iterable[str | int] | None
    covariates: str | Iterable[Any] | None
    subject: str | Iterable[Any] | None
    transpose: bool
    top: int
    correlation: bool
    rows: float | Iterable[float] | None
    transform: Literal["none", "log", "log1p", "normal-scores"]


class FitOptions(DataOptions, total=False):
    method: Literal["sampler", "local-search", "global-search"]
    moment: int
    model_prior: Literal["automatic", "learned", "split", "uniform"]
    models: int
    separate: bool
    target: str | None
    fdr: float
    min_difference: float
    min_probability: float
    permutations: int
    bootstrap: int
    no_values: bool
    mc_error: float
    effort: float
    seed: int
    threads: int


class CompareOptions(DataOptions, total=False):
    moment: int
    g0: float | Iterable[float] | None
    g1: float | Iterable[float] | None
    c: float | Iterable[float] | None


class SimulateOptions(TypedDict, total=False):
    rows: float | Iterable[float] | None
    groups: str | int | Iterable[str | int] | None
    inversions: float
    shuffle: bool
    seed: int
    threads: int
    nodes: int
    edges: float | Iterable[float] | None
    density: float | Iterable[float] | None
    shared: float
    changed: float | Iterable[float] | None
    weights: float | Iterable[float] | None
    mixed: bool
    perfect: bool


class EvaluateOptions(TypedDict, total=False):
    threshold: float
    effects: float | Iterable[float] | None
    nodes: int

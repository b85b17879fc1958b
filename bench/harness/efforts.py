"""Finds how little effort deltadag needs to be as accurate as a peer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Effort:
    label: str
    options: tuple[object, ...]


DEFAULT = Effort("default", ())
EFFORTS = [
    DEFAULT,
    *(
        Effort(f"{effort:g}", ("--effort", effort, "--mc-error", error))
        for effort, error in [(0.1, 0.03), (0.03, 0.05), (0.01, 0.1), (0.001, 0.2)]
    ),
]


def least_effort(outcomes: Mapping[Effort, Outcome], matches: Callable[[Outcome], bool]) -> Effort | None:
    """It stops at the first effort that falls short, so that a lucky run further down does not count."""
    least = None
    for effort in EFFORTS:
        if not matches(outcomes[effort]):
            break
        least = effort
    return least

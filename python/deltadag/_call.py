"""The one way into the core."""

import sys
import warnings
from collections.abc import Mapping
from typing import Any

from deltadag._convert import from_core, to_core

try:
    from deltadag import _core
except ImportError as error:
    error.add_note(
        "deltadag needs the libraries Highway and fmt, in the versions that it was built with. Install "
        "libhwy-dev and libfmt-dev (Debian, Ubuntu), highway and fmt (Fedora, Homebrew) or libhwy and fmt "
        "(conda-forge), or build deltadag again on this machine."
    )
    raise

VERSION = _core.version


class DataWarning(UserWarning):
    """Something in the data to look at before trusting the result."""


def _write_progress(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


def _is_watched() -> bool:
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)


def call(operation: str, arguments: Mapping[str, object], progress: bool | None = False) -> Any:
    shown = _is_watched() if progress is None else progress
    converted = {name: to_core(value) for name, value in arguments.items()}
    answer = from_core(_core.call(operation, converted, _write_progress if shown else None))
    if isinstance(answer, dict):
        for text in answer.pop("warnings", []):
            warnings.warn(text, DataWarning, stacklevel=3)
    return answer

"""Between pandas and NumPy, and the few plain types that the extension takes and gives."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray


class Labels(NamedTuple):
    """A column of categories, dates or truth values. A code of -1 is missing."""

    levels: list[str]
    codes: NDArray[np.int64]
    categorical: bool


Block: TypeAlias = NDArray[np.float64] | Labels | list[object]

NUMERIC_KINDS = "fiu"
# From this length on, a copy of a column costs more than asking pandas for a view of it.
LONG_COLUMN = 2000


@dataclass
class Columns:
    """A table: blocks of numeric columns, which are views where pandas allows, and columns of text."""

    names: list[str]
    row_names: list[str]
    blocks: list[Block]


def _text(label: object) -> str:
    """1.0 is "1", as in the core."""
    return str(int(label)) if isinstance(label, float) and label.is_integer() else str(label)


def cell_text(cell: Any) -> str:
    """Called by the extension, for a cell of a text column that is no str."""
    return "" if pd.isna(cell) is True else _text(cell)


def _numbers(matrix: NDArray[Any]) -> NDArray[np.float64]:
    return np.require(matrix, dtype=np.float64, requirements="A")


def _texts(index: "pd.Index[Any]") -> list[str]:
    if isinstance(index, pd.MultiIndex):
        return ["_".join(map(_text, labels)) for labels in index]
    return [label if type(label) is str else _text(label) for label in index.tolist()]


def _column(column: "pd.Series[Any]") -> Block:
    if column.dtype.kind in NUMERIC_KINDS:
        return _numbers(column.to_numpy(dtype=np.float64))[:, np.newaxis]
    if isinstance(column.dtype, pd.CategoricalDtype):
        return Labels(_texts(column.cat.categories), np.asarray(column.cat.codes, dtype=np.int64), True)
    if column.dtype.kind == "O":
        return column.tolist()
    codes, levels = pd.factorize(column)
    return Labels(_texts(levels), np.asarray(codes, dtype=np.int64), False)


def _frame_columns(frame: pd.DataFrame) -> Columns:
    blocks: list[Block] = []
    first = 0
    for numeric, run in groupby(dtype.kind in NUMERIC_KINDS for dtype in frame.dtypes):
        end = first + len(list(run))
        if numeric and len(frame) < LONG_COLUMN:
            blocks.append(_numbers(frame.iloc[:, first:end].to_numpy(dtype=np.float64)))
        else:
            blocks.extend(_column(frame.iloc[:, place]) for place in range(first, end))
        first = end
    # Whole numbers without a name are only the places that the rows had before a filter or a concat.
    numbered = frame.index.name is None and frame.index.dtype.kind in "iu"
    return Columns(_texts(frame.columns), [] if numbered else _texts(frame.index), blocks)


def array_columns(array: NDArray[Any]) -> Columns:
    """A column for each of a matrix's, or one for a vector. Only a structured array names them."""
    if array.dtype.names:
        return _frame_columns(pd.DataFrame(array))
    if array.ndim not in (1, 2):
        raise ValueError(f"An array must have rows and columns, not {array.ndim} dimensions.")
    matrix = array[:, np.newaxis] if array.ndim == 1 else array
    if array.dtype.kind in "fiub":
        return Columns([], [], [_numbers(np.ma.filled(matrix.astype(np.float64, copy=False), np.nan))])
    return unnamed(pd.DataFrame(matrix).infer_objects())


def unnamed(frame: pd.DataFrame) -> Columns:
    return Columns([], [], _frame_columns(frame).blocks)


def to_core(value: object) -> object:
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, bool | int | float | str | bytes | Columns):
        return value
    if isinstance(value, pd.DataFrame):
        return _frame_columns(value)
    if isinstance(value, np.ndarray) and (value.ndim != 1 or value.dtype.names):
        return array_columns(value)
    if isinstance(value, os.PathLike):
        return os.fsencode(value)
    if isinstance(value, Mapping):
        return {_text(name): to_core(item) for name, item in value.items()}
    if isinstance(value, Iterable):
        return [to_core(item) for item in value]
    raise TypeError(f"deltadag cannot take an object of type {type(value).__name__}.")


def _frame(names: list[str], columns: list[NDArray[np.float64] | list[object]]) -> pd.DataFrame:
    arrays = (np.array(column, dtype=object) if isinstance(column, list) else column for column in columns)
    frame = pd.DataFrame(dict(enumerate(arrays)))
    frame.columns = pd.Index(names)
    return frame


def from_core(value: object) -> Any:
    if isinstance(value, tuple):
        return _frame(*value)
    if isinstance(value, dict):
        return {name: from_core(item) for name, item in value.items()}
    return value

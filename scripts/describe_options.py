"""Writes the core's options into the files that cannot ask for them when read: Python's types, R's help.

`make options` runs it after a change to a table of settings. A test fails while the files are stale.
"""

import re
from pathlib import Path
from typing import Any

from deltadag._signatures import SETTINGS

ROOT = Path(__file__).resolve().parents[1]
Setting = dict[str, Any]

TYPES_HEADER = '''"""The types of the options. Written by `make options`, from the core's settings."""

from collections.abc import Iterable
from typing import Any, Literal, TypedDict
'''
RD_START = "% Written by `make options`, from the core's tables of settings.\n"
RD_END = "% End of the options.\n"


def python_type(setting: Setting) -> str:
    default = setting["default"]
    if setting["name"] in ("group", "subject", "covariates"):
        return "str | Iterable[Any] | None"
    if setting["choices"]:
        return "Literal[" + ", ".join(f'"{choice}"' for choice in setting["choices"]) + "]"
    if setting["takes_names"]:
        return "str | int | Iterable[str | int] | None"
    if isinstance(default, list):
        return "float | Iterable[float] | None"
    return "str | None" if isinstance(default, str) else type(default).__name__


def python_types() -> str:
    def declare(name: str, base: str, settings: list[Setting]) -> str:
        fields = "".join(f"    {setting['name']}: {python_type(setting)}\n" for setting in settings)
        return f"\n\nclass {name}Options({base}, total=False):\n{fields}"

    return (
        TYPES_HEADER
        + declare("Data", "TypedDict", SETTINGS["data"])
        + declare("Fit", "DataOptions", [one for one in SETTINGS["fit"] if one not in SETTINGS["data"]])
        + declare("Compare", "DataOptions", SETTINGS["compare"])
        + declare("Simulate", "TypedDict", SETTINGS["simulate"])
        + declare("Evaluate", "TypedDict", SETTINGS["evaluate"])
    )


def r_literal(value: object) -> str:
    if value in ("", []):
        return "NULL"
    if isinstance(value, list):
        return r_literal(value[0]) if len(value) == 1 else f"c({', '.join(map(r_literal, value))})"
    if isinstance(value, bool):
        return str(value).upper()
    return f'"{value}"' if isinstance(value, str) else f"{value:g}"


def rd_item(setting: Setting) -> str:
    choices = ", ".join(f"`{r_literal(choice)}`" for choice in setting["choices"])
    text = re.sub(r"[\\%{}]", r"\\\g<0>", setting["help"] + (f": {choices}" if choices else ""))
    text = re.sub(r"`(.*?)`", r"\\code{\1}", text)
    return f"    \\item{{\\code{{{setting['name']} = {r_literal(setting['default'])}}}}}{{{text}.}}\n"


def described_files() -> dict[Path, str]:
    files = {ROOT / "python" / "deltadag" / "_options.py": python_types()}
    for command in ("fit", "compare", "simulate", "evaluate"):
        page = ROOT / "man" / f"{command}_dags.Rd"
        before, rest = page.read_text().split(RD_START)
        items = "".join(map(rd_item, SETTINGS[command]))
        files[page] = before + RD_START + items + rest[rest.index(RD_END) :]
    return files


if __name__ == "__main__":
    for path, text in described_files().items():
        path.write_text(text)

"""Shows the core's options, with their defaults, in help() and in a notebook's completions."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from deltadag._call import call

Function = TypeVar("Function", bound=Callable[..., Any])

SETTINGS: dict[str, list[dict[str, Any]]] = call("options", {})


def _default(setting: dict[str, Any]) -> object:
    return None if setting["default"] in ("", []) else setting["default"]


def _entry(setting: dict[str, Any]) -> str:
    choices = ", ".join(f'"{choice}"' for choice in setting["choices"])
    return f"{setting['name']}\n    {setting['help']}{': ' if choices else ''}{choices}."


def with_options(*tables: str) -> Callable[[Function], Function]:
    """Spells out `**options` in the function's signature and at the end of its docstring."""
    settings = [setting for table in tables for setting in SETTINGS[table]]

    def describe(function: Function) -> Function:
        signature = inspect.signature(function)
        *named, _ = signature.parameters.values()
        options = [
            inspect.Parameter(setting["name"], inspect.Parameter.KEYWORD_ONLY, default=_default(setting))
            for setting in settings
        ]
        # The annotations are unions too long to read there.
        shown = [parameter.replace(annotation=parameter.empty) for parameter in named]
        vars(function)["__signature__"] = signature.replace(parameters=shown + options)
        entries = "\n".join(map(_entry, settings))
        function.__doc__ = f"{inspect.getdoc(function)}\n{entries}"
        return function

    return describe

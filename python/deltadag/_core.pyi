from collections.abc import Callable
from typing import Any

version: str

def call(operation: str, arguments: dict[str, Any], show_progress: Callable[[str], object] | None) -> Any: ...

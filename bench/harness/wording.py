"""Numbers as the tables show them."""


def figure(value: float) -> str:
    """Two significant digits, or the whole number."""
    return f"{value:,.0f}" if value >= 9.95 else f"{value:#.2g}"


def times(ratio: float, least: float = 0) -> str:
    """In bold where it falls short."""
    return f"{figure(ratio)}×" if ratio >= least else f"**{figure(ratio)}×**"

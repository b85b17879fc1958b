import matplotlib
import pandas as pd
import pytest

import deltadag

matplotlib.use("Agg")


@pytest.fixture(scope="session")
def example(root):
    return lambda name: pd.read_csv(root / "examples" / f"signalling{name}.csv")


@pytest.fixture
def table(example):
    return example("")


@pytest.fixture(scope="session")
def order(root):
    return (root / "examples" / "signalling_order.txt").read_text().split()


@pytest.fixture(scope="session")
def result(example, order):
    return deltadag.fit(example(""), group="group", order=order)

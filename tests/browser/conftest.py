"""Fits made by the command, and a Chromium that fails a test at any console error or network request."""

import os
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("DELTADAG_BIN", ROOT / "build" / "deltadag")).resolve()
DEMO = ROOT / "examples" / "signalling.csv"


@pytest.fixture(scope="session")
def fit(tmp_path_factory):
    """Fits a file or a data frame, and returns the result's folder."""

    def run(data, *options):
        folder = tmp_path_factory.mktemp("fit")
        if isinstance(data, pd.DataFrame):
            data.to_csv(folder / "data.csv", index=False)
            data = folder / "data.csv"
        subprocess.run([BINARY, "fit", data, *map(str, options), "--out", folder / "result"], check=True)
        return folder / "result"

    return run


@pytest.fixture(scope="session")
def demo_data():
    return pd.read_csv(DEMO)


@pytest.fixture(scope="session")
def demo(fit):
    return fit(DEMO, "--group", "group")


@pytest.fixture(scope="session")
def odd_names():
    return {
        "EGFR": "<script>",
        "RAS": 'a"b',
        "PI3K": "x&y",
        "AKT": "</template><b>it's</b>",
        "ERK": "&lt;β\\n{0}",
        "p21": "a name so long that no figure has the room for all of it, by some way",
    }


@pytest.fixture(scope="session")
def odd(fit, demo_data, odd_names):
    """The demo, with names that mean something in HTML, XML or DOT."""
    data = demo_data.rename(columns=odd_names).replace({"healthy": "<i>well", "disease": "ill & 'sick'"})
    return fit(data, "--group", "group")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_report(browser):
    context = browser.new_context(offline=True)
    context.set_default_timeout(10_000)
    faults = []

    def open_page(folder, width=1366):
        address = (folder / "report.html").as_uri()
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.goto(address)
        return page

    yield open_page
    context.close()
    assert faults == []

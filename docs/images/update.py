"""Renews the pictures in this folder from a fit of examples/signalling.csv: update.py RESULT."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def update(result: Path, images: Path) -> None:
    shutil.copyfile(result / "figures" / "network.svg", images / "demo.svg")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1256, "height": 790}, device_scale_factor=1.5)
        page.goto((result / "report.html").as_uri())
        page.locator("#strongest li", has_text="flipped").click()
        page.screenshot(path=images / "report.png")


if __name__ == "__main__":
    update(Path(sys.argv[1]).resolve(), Path(__file__).parent)

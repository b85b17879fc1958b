"""No label overlaps another, is clipped or is too small, as Chromium draws it."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("DELTADAG_SHARED", Path(__file__).resolve().parents[3] / "shared")) / "data"

FAULTS = """() => {
  const faults = [];
  for (const svg of document.querySelectorAll("svg[role=img]")) {
    const frame = svg.getBoundingClientRect();
    const scale = frame.width / svg.viewBox.baseVal.width;
    const labels = [...svg.querySelectorAll("text")]
      .map((text) => ({ text, name: text.textContent, box: text.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    labels.forEach(({ text, name, box }, i) => {
      if (shared(box, frame, "left", "right") < box.width - 1) faults.push(`clipped: ${name}`);
      if (shared(box, frame, "top", "bottom") < box.height - 1) faults.push(`clipped: ${name}`);
      if (text.getAttribute("font-size") * scale < 10) faults.push(`small: ${name}`);
      for (const other of labels.slice(0, i)) {
        if (shared(box, other.box, "left", "right") > 1 && shared(box, other.box, "top", "bottom") > 1) {
          faults.push(`overlap: ${name} and ${other.name}`);
        }
      }
    });
  }
  for (const pane of document.querySelectorAll("html, .scroll, #card")) {
    if (pane.scrollWidth > pane.clientWidth + 1) faults.push(`too wide: ${pane.textContent.slice(0, 40)}`);
  }
  return faults;
}"""


def assert_legible(open_report, folder):
    for width in [1366, 390]:
        page = open_report(folder, width)
        assert page.evaluate(FAULTS) == [], width
        for control in [".tabs button:last-child", "#strongest .name", "#variables .variable"]:
            for button in page.locator(control).all()[:3]:
                button.dispatch_event("click")
                assert page.evaluate(FAULTS) == [], (width, control)


def test_the_check_sees_each_fault(open_report, demo):
    page = open_report(demo)
    page.locator(".node text").first.evaluate("""(text) => {
      for (const [name, value] of [["font-size", 8], ["x", 0]]) {
        text.after(text.cloneNode(true));
        text.nextSibling.setAttribute(name, value);
      }
    }""")
    assert {fault.split(":")[0] for fault in page.evaluate(FAULTS)} == {"small", "overlap", "clipped"}


def test_demo(open_report, demo):
    assert_legible(open_report, demo)


def test_odd_names(open_report, odd):
    assert_legible(open_report, odd)


def test_one_group(open_report, fit, demo_data):
    assert_legible(open_report, fit(demo_data, "--group", "group", "--groups", "healthy"))


def test_no_findings(open_report, fit, demo_data):
    healthy = demo_data[demo_data.group == "healthy"]
    folder = fit(healthy.assign(group=["odd", "even"] * (len(healthy) // 2)), "--group", "group")
    assert "No edge differs" in open_report(folder).inner_text("h1")
    assert_legible(open_report, folder)


@pytest.mark.skipif(not SHARED.is_dir(), reason=f"no public data in {SHARED}")
@pytest.mark.parametrize(
    ("data", "options"),
    [
        ("sachs/data.csv", ["--groups", "cd3cd28,u0126"]),
        ("sachs/data.csv", ["--transform", "log", "--order", "columns"]),
        ("tcga_brca/G450_microarray.csv", ["--order", "columns"]),
        ("colon_alon/data_log2_unique.csv", ["--order", "columns", "--top", 300]),
    ],
)
def test_public_data(open_report, fit, data, options):
    assert_legible(open_report, fit(SHARED / data, "--group", "group", "--mc-error", 0.05, *options))

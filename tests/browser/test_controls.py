"""The page's controls, checked against the tables beside it."""

from xml.etree import ElementTree

import pandas as pd
import pytest
from playwright.sync_api import expect

FIGURE = "#network .view:not([hidden]) .wide svg"
DIFFERENCES = ["gained", "lost", "changed", "flipped"]


@pytest.fixture
def page(open_report, demo):
    return open_report(demo)


@pytest.fixture
def edges(demo):
    return pd.read_csv(demo / "edges.csv")


def drawn_rows(page, condition=""):
    lines = page.locator(f"{FIGURE} .edge:not([display]){condition}")
    return set(lines.evaluate_all("lines => lines.map(line => Number(line.dataset.row))"))


def node(page, name):
    return page.locator(f"{FIGURE} .node", has=page.locator(f"text:text-is('{name}')"))


def test_first_screen_gives_the_answer(page, edges):
    differences = edges.call.isin(DIFFERENCES).sum()
    expect(page.locator("h1")).to_contain_text(f"{differences} edges differ between healthy and disease")
    for call in [*DIFFERENCES, "shared"]:
        tile = page.locator(".tiles li", has_text=call)
        expect(tile.locator("b")).to_have_text(str((edges.call == call).sum()))
    expect(page.locator("header")).to_contain_text("This page holds data values")
    expect(page.locator(FIGURE)).to_be_in_viewport(ratio=0.8)
    called = edges[edges.call.notna()]
    assert drawn_rows(page) == set(called.index)
    assert drawn_rows(page, ":has(polygon)") == set(called.index[called.p_direction >= 0.9])


def test_tabs_show_each_group_on_one_layout(page, edges):
    place = node(page, "AKT").locator("rect").get_attribute("x")
    for group in ["healthy", "disease"]:
        page.get_by_role("button", name=group, exact=True).click()
        assert drawn_rows(page) == set(edges.index[edges[f"p_in_{group}"] >= 0.5])
        assert node(page, "AKT").locator("rect").get_attribute("x") == place


def test_slider_reveals_weaker_edges_until_reset(open_report, fit, demo_data):
    folder = fit(demo_data.iloc[::8], "--group", "group", "--order", "columns")
    page, edges = open_report(folder), pd.read_csv(folder / "edges.csv")
    page.get_by_role("button", name="healthy", exact=True).click()
    called = drawn_rows(page)
    page.locator("#threshold").fill("0.1")
    assert drawn_rows(page) == set(edges.index[edges.p_in_healthy >= 0.1]) > called
    expect(page.locator(FIGURE)).to_contain_text("P(edge) ≥ 0.10 in healthy")
    page.click("#reset")
    assert drawn_rows(page) == called


@pytest.mark.parametrize("how", ["search", "click"])
def test_focus_shows_a_neighbourhood(page, edges, how):
    if how == "search":
        page.fill("#search", "akt")
    else:
        node(page, "AKT").click()
    own = edges[edges.call.notna() & ((edges["from"] == "AKT") | (edges["to"] == "AKT"))]
    assert drawn_rows(page, ":not([opacity])") == set(own.index)
    assert set(page.locator("#card .node text").all_text_contents()) == {*own["from"], *own["to"]}
    assert all("AKT" in name for name in page.locator("#edges tbody tr:visible .name").all_inner_texts())
    page.fill("#search", "no such name")
    expect(page.locator("#focus-text")).to_contain_text("No edge on this page matches")
    expect(page.locator("#card")).to_be_hidden()


def test_zoom_and_pan(page):
    before = node(page, "AKT").bounding_box()
    page.click("#zoom-in")
    zoomed = node(page, "AKT").bounding_box()
    assert zoomed["width"] == pytest.approx(1.5 * before["width"], rel=0.02)
    page.locator(FIGURE).drag_to(
        page.locator(FIGURE), source_position={"x": 300, "y": 150}, target_position={"x": 340, "y": 150}
    )
    assert node(page, "AKT").bounding_box()["x"] == pytest.approx(zoomed["x"] + 40, abs=1)
    page.click("#reset")
    assert node(page, "AKT").bounding_box() == before


def test_click_on_an_edge_shows_its_evidence(page, demo, edges):
    line = page.locator(f"{FIGURE} .edge[data-row='0']:not([display]) .target").bounding_box()
    page.mouse.click(line["x"] + line["width"] / 2, line["y"] + line["height"] / 2)
    card, edge = page.locator("#card"), edges.iloc[0]
    expect(card.locator("h2")).to_contain_text(edge["from"])
    for group in ["healthy", "disease"]:
        shown = card.locator("tr", has_text=group).locator("td").last.inner_text()
        numbers = [float(word.strip("(),")) for word in shown.split()]
        assert numbers == pytest.approx(
            [edge[f"slope_{group}{end}"] for end in ["", "_low", "_high"]], abs=0.006
        )
    expect(card.locator(".states li").first).to_be_visible()
    points = pd.read_csv(demo / "points.csv")
    own = (points["from"] == edge["from"]) & (points["to"] == edge["to"])
    expect(card.locator("circle:not(.ring)")).to_have_count(int(own.sum()))
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()


def test_ring_marks_the_outlier(fit, demo_data, open_report):
    data = demo_data[demo_data.group == "healthy"][["RAF", "MEK"]].copy()
    data.iloc[17] = data.mean() + data.std() * [4, -3]
    data.insert(0, "sample", [f"s{row}" for row in range(len(data))])
    page = open_report(fit(data))
    page.click("#strongest .name")
    outlier = page.locator("#card circle", has=page.locator("title:text-is('s17')"))
    for axis in ["cx", "cy"]:
        assert page.locator("#card .ring").get_attribute(axis) == outlier.get_attribute(axis)


def test_table_sorts_filters_and_grows(page, edges):
    table = page.locator("#edges")
    rows = table.locator("tbody tr:visible")
    table.get_by_role("button", name="Slope in disease").click()
    expect(rows.first).to_have_attribute("data-row", str(edges.slope_disease.idxmax()))
    table.get_by_role("button", name="Slope in disease").click()
    expect(rows.first).to_have_attribute("data-row", str(edges.slope_disease.idxmin()))
    table.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(min(60, len(edges)))
    table.locator("input").fill("PTEN")
    expect(rows).to_have_count(int((edges[["from", "to"]] == "PTEN").sum().sum()))


def test_saves_the_figure_as_it_looks(page):
    page.locator("#threshold").fill("0.1")
    with page.expect_download() as download:
        page.locator("#network .save:visible").click()
    saved = ElementTree.parse(download.value.path())
    assert {int(line.get("data-row")) for line in saved.iterfind(".//*[@class='edge']")} == drawn_rows(page)


def test_no_values_leaves_out_the_points(fit, demo_data, open_report):
    data = demo_data.copy()
    data.insert(0, "sample", [f"patient{row}" for row in range(len(data))])
    folder = fit(data, "--group", "group", "--no-values")
    page = open_report(folder)
    page.click("#strongest .name")
    expect(page.locator("#card table")).to_be_visible()
    expect(page.locator("#card circle")).to_have_count(0)
    assert "patient1" not in (folder / "report.html").read_text()


def test_odd_names_stay_text(open_report, odd, odd_names):
    page = open_report(odd)
    assert page.locator("script").count() == 1
    expect(page.locator("h1")).to_contain_text("between <i>well and ill & 'sick'")
    for name in odd_names.values():
        page.fill("#search", name)
        assert page.locator(f"{FIGURE} .focused title").text_content() == name
        assert page.locator("#card h2").text_content() == name

"""Each ordinary form of a table gives the result of the clean one."""

import csv
import datetime
import gzip
import io
import random
import unicodedata

import openpyxl
import pytest
from tables import (
    GROUPS,
    HEADER,
    ROWS,
    TABLE,
    VARIABLES,
    as_csv,
    transposed,
    with_cell,
    with_column,
    with_numbers,
)

CLEAN = as_csv(TABLE)
DECIMAL_COMMAS = with_numbers(lambda x: str(x).replace(".", ","))
ORDERED = ("--order", "columns")


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


FORMS = {
    "tabs": as_csv(TABLE, delimiter="\t"),
    "semicolons": as_csv(TABLE, delimiter=";"),
    "aligned": "".join("".join(f"{cell:>12}" for cell in row) + "\n" for row in TABLE),
    "markdown": "".join(f"| {' | '.join(map(str, row))} |\n" for row in [HEADER, ["---"] * 6, *ROWS]),
    "decimal commas": as_csv(DECIMAL_COMMAS, delimiter=";"),
    "quoted decimal commas": as_csv(DECIMAL_COMMAS),
    "thousands": with_numbers("{:,.4f}".format),
    "exponents": with_numbers("{:+.9E}".format),
    "typographic minus": CLEAN.replace("-", "\u2212"),
    "all quoted": as_csv(TABLE, quoting=csv.QUOTE_ALL),
    "padded": CLEAN.replace(",", " , "),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": as_csv(TABLE, delimiter="\t").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "windows-1252 far down": ("# remark\n" * 20_000 + CLEAN).encode("cp1252"),
    "a decomposed accent": with_cell(4, "group", unicodedata.normalize("NFD", "traité")),
    "gzip": gzip.compress(CLEAN.encode()),
    "xlsx": workbook(data=TABLE),
    "xlsx with margins": workbook(empty=[], data=[["Run 7"], [], *([None, *row] for row in TABLE)]),
    "blank rows": CLEAN.replace("\nS7", "\n\n,,,,,\nS7") + "\n\n",
    "title": "Signalling, March\n\n" + CLEAN,
    "padded title": "Signalling,,,,,\n,,,,,\n" + CLEAN,
    "comments": "# exported today\n# units: a, b, c, d, e, f\n" + CLEAN,
    "commented header": "# " + CLEAN,
    "excel's hint": "sep=;\n" + as_csv(TABLE, delimiter=";"),
    "repeated header": [*TABLE[:11], HEADER, *TABLE[11:]],
    "footnote": CLEAN + "\nMeasured by flow cytometry\n",
    "totals": [*TABLE, ["Total", "", 1.5, 60_000.5, 30.5, 150.5]],
    "unnamed samples": [["", *HEADER[1:]], *ROWS],
    "R's short header": as_csv([HEADER[1:], *ROWS], delimiter=" ", quoting=csv.QUOTE_NONNUMERIC),
    "no samples": [row[1:] for row in TABLE],
    "pandas index": with_column("", range(30), 0),
    "row numbers": with_column("n", range(1, 31), 0),
    "numeric id": with_column("PatientID", random.Random(1).sample(range(1000, 9000), 30)),
    "text column": with_column("operator", ["A", "B", "C"] * 10),
}


@pytest.mark.parametrize("form", FORMS)
def test_form_gives_the_clean_result(folder, form):
    result = folder.fit_groups(FORMS[form], *ORDERED)
    result.assert_holds_the_study()
    assert result.edges == folder.fit_groups(CLEAN, *ORDERED).edges


def test_standard_input(folder):
    folder.fit("-", "--group", "group", input=CLEAN).assert_holds_the_study()


def test_named_encoding(folder):
    assert (
        "体重"
        in folder.fit_groups(
            as_csv(with_cell(0, "Raf", "体重")).encode("gbk", "replace"), "--encoding", "gbk"
        ).nodes
    )


@pytest.mark.parametrize("spelling", ["NA", "NaN", "n/a", "#N/A", "#DIV/0!", "NULL", ".", "-"])
def test_spelling_of_missing(folder, spelling):
    empty = folder.fit_groups(with_cell(3, "Mek", ""), *ORDERED)
    assert folder.fit_groups(with_cell(3, "Mek", spelling), *ORDERED).edges == empty.edges
    assert empty.groups == dict.fromkeys(GROUPS, 15)


def test_file_a_group_matches_columns_by_name(folder):
    control = folder.write("control.csv", [VARIABLES, *(row[2:] for row in ROWS[::2])])
    header = ["größe", "P44/42", "MEK", "raf"]
    treated = folder.write("b.tsv", as_csv([header, *(row[:1:-1] for row in ROWS[1::2])], delimiter="\t"))
    folder.fit(control, f"traité={treated}").assert_holds_the_study()


def test_sheet_a_group(folder):
    sheets = {group: [VARIABLES, *(row[2:] for row in ROWS if row[1] == group)] for group in GROUPS}
    book = folder.write("book.xlsx", workbook(**sheets))
    folder.fit(*(f"{book}#{group}" for group in GROUPS)).assert_holds_the_study()
    assert "book.xlsx#NAME" in folder.fit(book).stderr


def test_dates_in_a_workbook_are_no_variable(folder):
    days = [datetime.date(2024, 3, 1 + 7 * i % 30) for i in range(30)]
    folder.fit_groups(workbook(data=with_column("taken", days))).assert_holds_the_study()


GENES_IN_ROWS = transposed([["gene", *VARIABLES], *([row[0], *row[2:]] for row in ROWS)])
SHEET = [row[:2] for row in TABLE]


@pytest.mark.parametrize(
    "content",
    [
        GENES_IN_ROWS,
        [
            [row[0], length, *row[1:]]
            for row, length in zip(GENES_IN_ROWS, ["Length", 9, 4, 7, 5], strict=True)
        ],
        '!Series_title\t"x"\n!series_matrix_table_begin\n'
        + as_csv(GENES_IN_ROWS, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
        + "!series_matrix_table_end\n",
    ],
    ids=["plain", "featureCounts", "GEO"],
)
def test_variables_in_rows_with_a_sample_sheet(folder, content):
    sheet = folder.write("sheet.csv", [SHEET[0], ["spare", "other"], *SHEET[:0:-1]])
    folder.fit_groups(content, "--transpose", "--samples", sheet).assert_holds_the_study()


def test_group_as_a_row(folder):
    folder.fit_groups(transposed(TABLE), "--transpose").assert_holds_the_study()


def test_transposed_table_gets_a_hint(folder):
    data = folder.write("data.csv", GENES_IN_ROWS)
    assert "--transpose" in folder.fit(data, *ORDERED, "--moment", 0).stderr
    assert "--transpose" in folder.refusal(
        data, "--samples", folder.write("sheet.csv", SHEET), "--group", "group"
    )


def test_sample_names_as_r_respells_them(folder):
    data = [["", *VARIABLES], *([f"X{i}.a", *row[2:]] for i, row in enumerate(ROWS))]
    sheet = folder.write("sheet.csv", [SHEET[0], *([f"{i}-a", row[1]] for i, row in enumerate(ROWS))])
    folder.fit_groups(data, "--samples", sheet).assert_holds_the_study()


@pytest.mark.parametrize(
    "content",
    ["Raf\nMek\n", "mek, raf", "gene\nRaf\nMek\n", "gene;logFC\nRaf;1,5\nMek;2\n", '"x"\n"Raf"\n"Mek"\n'],
)
def test_list_of_variables(folder, content):
    assert list(folder.fit_groups(TABLE, "--variables", folder.write("keep.txt", content)).nodes) == [
        "Raf",
        "Mek",
    ]


def test_cells_that_are_not_used_cannot_stop_the_run(folder):
    table = with_cell(1, "Größe", "high", with_cell(1, "p44/42", "-Inf"))
    assert len(folder.fit_groups(table, "--variables", folder.write("keep.txt", "Raf,Mek")).nodes) == 2


def test_top_keeps_the_most_variable(folder):
    table = with_column("wide", [100 * (7 * i % 11) + 0.5 for i in range(30)])
    assert list(folder.fit_groups(table, "--top", 2).nodes) == ["Mek", "wide"]


BACKWARDS = VARIABLES[::-1]
ORDERS = {
    "plain": "\n".join(BACKWARDS),
    "windows": "\r\n\r\n".join(BACKWARDS).encode("utf-16"),
    "decomposed accents": unicodedata.normalize("NFD", "\n".join(BACKWARDS)),
    "comments": "# causes first\n" + " # next\n".join(BACKWARDS),
    "heading": "\n".join(["variable", *BACKWARDS]),
    "numbered": "".join(f"{i + 1}. {name}\n" for i, name in enumerate(BACKWARDS)),
    "R": '"","x"\n' + "".join(f'"{i + 1}","{name}"\n' for i, name in enumerate(BACKWARDS)),
    "pandas": [["", "gene"], *enumerate(BACKWARDS)],
    "tier column": as_csv([["variable", "tier"], *zip(VARIABLES, [10, 9, 2, 1], strict=True)], delimiter=";"),
    "xlsx": workbook(order=[[name] for name in BACKWARDS]),
}


@pytest.mark.parametrize("form", ORDERS)
def test_form_of_an_order(folder, form):
    result = folder.fit_groups(
        TABLE, "--order", folder.write("order.txt", ORDERS[form]), "--min-probability", 0
    )
    assert result.run["order"] == "given"
    assert len(result.edges) == 6
    assert all(BACKWARDS.index(edge["from"]) < BACKWARDS.index(edge["to"]) for edge in result.edges)


@pytest.mark.parametrize(("group", "warned"), [("traite", True), ("unrelated", False)])
def test_mistyped_group_of_an_intervention_gets_a_warning(folder, group, warned):
    table = folder.write("set.csv", f"group,target\ncontrol,Raf\n{group},Mek\n")
    result = folder.fit_groups(TABLE, "--interventions", table)
    assert result.notes["unused_interventions"] == [group]
    assert ("no row for traité" in result.stderr) == warned


def test_prior_from_a_european_spreadsheet(folder):
    prior = folder.write("prior.csv", "From;To;Probability\nraf;Größe;1\nRaf;Mek;0,0\n".encode("cp1252"))
    edges = folder.fit_groups(TABLE, "--prior", prior, *ORDERED).edges
    found = {(edge["from"], edge["to"]): float(edge["p_edge"]) for edge in edges}
    assert found["Raf", "Größe"] == 1
    assert ("Raf", "Mek") not in found


@pytest.mark.parametrize(
    "content",
    [
        "a,b,c\n0,1,0\n0,0,1\n0,0,0\n",
        ",a,b,c\nb,0,0,0.5\na,0,2,0\nc,0,0,0\n",
        "Graph Nodes:\na;b;c\n\nGraph Edges:\n1. a --> b\n2. b --> c\n",
    ],
    ids=["adjacency", "named rows", "Tetrad"],
)
def test_form_of_a_graph(folder, deltadag, content):
    printed = deltadag("graph", "essential", folder.write("graph.txt", content)).stdout
    assert {(edge["from"], edge["to"]) for edge in csv.DictReader(io.StringIO(printed))} == {
        ("a", "b"),
        ("b", "c"),
    }


@pytest.mark.parametrize("name", ["007", "1e3", "TNF-\u03b1", "a,b", 'say "x"', "a;b", "#1", "NA", "e\u0301"])
def test_name_comes_back_as_typed(folder, name):
    order = folder.write("order.txt", as_csv([[name], ["Raf"], ["p44/42"], ["Größe"]], quoting=csv.QUOTE_ALL))
    result = folder.fit_groups(with_cell(0, "Mek", name), "--order", order)
    assert list(result.nodes) == ["Raf", name, "p44/42", "Größe"]
    assert (name, "Raf") in {(edge["from"], edge["to"]) for edge in result.edges}


@pytest.mark.parametrize(
    ("name", "cells", "topic", "fitted"),
    [
        ("Raf", [7 * i % 11 + 0.5 for i in range(30)], "repeated_names", ["Raf.2"]),
        ("copy", [row[2] for row in ROWS], "duplicate_columns", []),
        ("flat", [1.5] * 30, "constant_columns", []),
        ("subject_id", [7 * i % 11 for i in range(30)], "id_columns", []),
        ("dose", [f"{i / 4} mg" for i in range(30)], "text_among_numbers", []),
        ("age", [-999] + [7 * i % 11 for i in range(29)], "missing_codes", ["age"]),
        ("batch", [i % 3 for i in range(30)], "coded_columns", ["batch"]),
    ],
)
def test_odd_column_is_resolved_and_reported(folder, name, cells, topic, fitted):
    result = folder.fit_groups(with_column(name, cells), *ORDERED)
    assert list(result.nodes) == VARIABLES + fitted
    assert result.notes[topic] == (fitted or [name])
    assert name in result.stdout + result.stderr


def test_unnamed_id_is_not_fitted_unnoticed(folder):
    table = with_column("code", random.Random(2).sample(range(1000, 9000), 30), 0)
    assert "as IDs do" in folder.fit_groups(table, *ORDERED).stderr

"""Bad input ends with status 2, and a message that names the place and the remedy."""

import gzip
import resource

import pytest
from tables import HEADER, ROWS, TABLE, as_csv, with_cell, with_column

CLEAN = as_csv(TABLE)

BAD_DATA = {
    "word": (with_cell(3, "Mek", "high"), ["data.csv", "row 3", "'S3'", "'Mek'", "'high' is not a number"]),
    "below detection": (with_cell(3, "Mek", "<0.5"), ["row 3", "'<0.5'"]),
    "infinity": (with_cell(2, "Raf", "-Inf"), ["row 2", "'Raf'", "log1p"]),
    "open decimal mark": (with_cell(2, "Raf", "1,234"), ["line 3", "'1,234'", "--decimal"]),
    "short row": ([*TABLE[:5], ROWS[4][:-2], *TABLE[6:]], ["line 6 has 4 cells", "header has 6"]),
    "long row": ([*TABLE[:5], [*ROWS[4], 1], *TABLE[6:]], ["line 6 has 7 cells", "quotes"]),
    "open quote": (CLEAN.replace("S4", '"S4'), ["line 5", "quotes"]),
    "stray label": (with_cell(5, "group", "Control"), ["'Control' has too few rows", "row 5", "'control'"]),
    "too few rows": (TABLE[:7], ["'control' has too few rows: 3"]),
    "no group column": (with_cell(0, "group", "groups"), ["no column 'group'", "Did you mean 'groups'?"]),
    "two group columns": (with_column("group", ["a"] * 30), ["two different columns named 'group'"]),
    "no header": ([row[2:] for row in ROWS], ["no header"]),
    "only a header": ([HEADER], ["has no data"]),
    "empty": ("", ["is empty"]),
    "long table": ([row[:3] for row in TABLE], ["two variables", "reshape"]),
    "cut gzip": (gzip.compress(CLEAN.encode())[:-30], ["incomplete gzip"]),
    "cut workbook": (b"PK\x03\x04" + bytes(40), ["incomplete workbook"]),
    "old Excel": (b"\xd0\xcf\x11\xe0" + bytes(40), ["Excel", "xlsx"]),
    "web page": ("<!DOCTYPE html>\n<html></html>", ["web page"]),
    "binary": (bytes(range(256)), ["not plain text"]),
    "too wide": ("a," * 2_000_001 + "\n", ["2000000 columns, the limit"]),
}


def assert_says(message, words):
    assert message.startswith("error: ")
    assert [word for word in words if word not in message] == [], message


@pytest.mark.parametrize("case", BAD_DATA)
def test_bad_data(folder, case):
    content, words = BAD_DATA[case]
    assert_says(folder.refusal(folder.write("data.csv", content), "--group", "group"), words)


SHEET = [["sample", "group", "age"], *([*row[:2], 20.5 + i] for i, row in enumerate(ROWS))]


@pytest.mark.parametrize(
    ("option", "content", "words"),
    [
        ("--order", "Raf\nMak\n", ["no variable 'Mak'", "Did you mean 'Mek'?"]),
        ("--order", "Raf -> Mek\n", ["single tier"]),
        ("--order", "Raf\nMek\nRaf\n", ["'Raf' in two tiers"]),
        ("--order", "gene,score\nRaf,2\nMek,1\n", ["'tier'"]),
        ("--variables", "Raf\nMekk\n", ["Did you mean 'Mek'?"]),
        ("--prior", "from,to\nRaf,Mek\n", ["'probability'", "1 requires"]),
        ("--prior", "from,to,probability\nRaf,Mek,80\n", ["row 1", "from 0 to 1"]),
        ("--prior", "from,to,probability\nRaf,Mek,1\nMek,Raf,1\n", ["cycle: Raf -> Mek -> Raf"]),
        ("--interventions", "group,target\ncontrol,Rafa\n", ["row 1", "Did you mean 'Raf'?"]),
    ],
)
def test_bad_side_file(folder, option, content, words):
    data = folder.write("data.csv", TABLE)
    assert_says(folder.refusal(data, "--group", "group", option, folder.write("side.txt", content)), words)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (SHEET[:-2], ["no row for 2", "S29, S30"]),
        ([*SHEET, ["S1", "traité", 20.5]], ["'S1' twice"]),
        (with_cell(4, "age", "old", SHEET), ["sheet.csv, sample 'S4', column 'age'", "'old'"]),
    ],
)
def test_bad_sample_sheet(folder, sheet, words):
    data = folder.write("data.csv", [[row[0], *row[2:]] for row in TABLE])
    options = ["--samples", folder.write("sheet.csv", sheet), "--group", "group", "--covariates", "age"]
    assert_says(folder.refusal(data, *options), words)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("data.cvs", ["Did you mean 'data.csv'?"]),
        ("data.csv --gruop group", ["Did you mean '--group'?"]),
        ("data.csv --group group --groups control,traite", ["no group 'traite'", "'traité'"]),
        ("data.csv --order Raf,Mek", ["takes a file"]),
        ("data.csv --fdr 5", ["--fdr", "below 1"]),
        ("data.csv --top 2.5", ["--top", "whole number"]),
        ("data.csv --transform sqrt", ["none, log, log1p, normal-scores"]),
        ("data.csv --correlation", ["--rows"]),
        ("data.csv --encoding klingon", ["'klingon' is unknown"]),
        ("data.csv data.csv", ["Name the groups"]),
        ("", ["DATA is required"]),
    ],
)
def test_bad_usage(folder, arguments, words):
    folder.write("data.csv", TABLE)
    assert_says(folder.refusal(*arguments.split()), words)


def test_stated_decimal_mark_settles_an_open_one(folder):
    data = folder.write(
        "data.csv", "b\ta\n" + "".join(f"{i * i % 7 + 1},125\t{i},{i}50\n" for i in range(1, 10))
    )
    assert "--decimal" in folder.refusal(data)
    assert float(folder.fit(data, "--decimal", "comma").nodes["a"]["mean_all"]) == pytest.approx(5.55)
    assert float(folder.fit(data, "--decimal", "point").nodes["a"]["mean_all"]) == 5550


def test_fit_beyond_the_memory_is_refused_with_an_estimate(folder):
    columns = range(40_000)
    rows = [[pow(i + 2, j + 1, 100_003) / 8 for j in columns] for i in range(8)]
    data = folder.write("wide.csv", [[f"g{j}" for j in columns], *rows])

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))

    assert_says(folder.refusal(data, "--threads", 1, preexec_fn=limit), ["GB", "memory", "--top"])

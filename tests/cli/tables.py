"""A small study, and ways to write it and to read what the command made of it."""

import csv
import io
import json
import random
from pathlib import Path
from statistics import fmean

import pytest

ROOT = Path(__file__).resolve().parents[2]
VARIABLES = ["Raf", "Mek", "p44/42", "Größe"]
GROUPS = ["control", "traité"]
HEADER = ["sample", "group", *VARIABLES]


def draw_rows():
    rng = random.Random(1)
    rows = []
    for i in range(30):
        raf = rng.gauss(0, 1)
        mek = 2000 + 300 * raf + rng.gauss(0, 100)
        values = [raf, mek, mek / 1000 * (i % 2) + rng.gauss(0, 0.1), rng.gauss(5, 1)]
        rows.append([f"S{i + 1}", GROUPS[i % 2], *(round(value, 4) for value in values)])
    return rows


ROWS = draw_rows()
TABLE = [HEADER, *ROWS]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def with_numbers(spell):
    return [HEADER, *([*row[:2], *map(spell, row[2:])] for row in ROWS)]


def with_cell(row, name, cell, table=TABLE):
    changed = [list(line) for line in table]
    changed[row][table[0].index(name)] = cell
    return changed


def with_column(name, cells, place=None):
    place = len(HEADER) if place is None else place
    return [[*line[:place], cell, *line[place:]] for line, cell in zip(TABLE, [name, *cells], strict=True)]


def transposed(rows):
    return list(zip(*rows, strict=True))


def read_csv(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


class Result:
    def __init__(self, folder, done):
        self.edges = read_csv(folder / "edges.csv")
        self.nodes = {row["variable"]: row for row in read_csv(folder / "nodes.csv")}
        self.run = json.loads((folder / "run.json").read_text(encoding="utf-8"))
        self.groups = {group["name"]: group["rows"] for group in self.run["groups"]}
        self.notes = {note["topic"]: note["names"] for note in self.run["notes"]}
        self.stdout = done.stdout
        self.stderr = done.stderr

    def assert_holds_the_study(self):
        assert list(self.nodes) == VARIABLES
        assert self.groups == dict.fromkeys(GROUPS, 15)
        for group in GROUPS:
            for j, name in enumerate(VARIABLES):
                mean = fmean(row[2 + j] for row in ROWS if row[1] == group)
                assert float(self.nodes[name][f"mean_{group}"]) == pytest.approx(mean, rel=1e-5)


class Folder:
    """Where a test writes its files and fits them."""

    def __init__(self, path, deltadag):
        self.path = path
        self.deltadag = deltadag

    def write(self, name, content):
        content = content if isinstance(content, str | bytes) else as_csv(content)
        (self.path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def fit(self, *arguments, **options):
        done = self.deltadag("fit", *arguments, "--out", "out", "--force", "--no-report", **options)
        return Result(self.path / "out", done)

    def fit_groups(self, content, *arguments):
        return self.fit(self.write("data.csv", content), "--group", "group", *arguments)

    def refusal(self, *arguments, **options):
        done = self.deltadag("fit", *arguments, "--out", "refused", status=2, **options)
        assert not (self.path / "refused").exists()
        assert not done.stdout
        return done.stderr

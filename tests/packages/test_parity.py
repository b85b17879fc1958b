"""The command, Python and R give the same files, byte for byte, and open each other's results."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import deltadag

pytestmark = pytest.mark.filterwarnings("ignore::deltadag.DataWarning")

NAMES = ["v1", "β 2", "v3", "v4", "v5", "v6"]
TIERS = [NAMES[:2], NAMES[2:3], NAMES[3:]]
TWO = {"group": "group", "groups": ["b", "a"]}
ORDERED = {**TWO, "order": "columns"}

# A Path stands for a table in that file.
FITS = {
    "three groups": {"group": "group"},
    "one group": {"variables": NAMES[:4], "seed": 2**53 - 1},
    "tiers": {**TWO, "order": TIERS, "fdr": 0.05, "min_probability": 0, "min_difference": 0.2, "threads": 1},
    "design": {**ORDERED, "covariates": ["age", "site"], "subject": "donor", "transform": "normal-scores"},
    "knowledge": {"group": "group", "prior": Path("prior.csv"), "interventions": Path("interventions.csv")},
    "resampling": {**ORDERED, "permutations": 3, "bootstrap": 3, "top": 5, "seed": 7, "no_values": True},
    "target": {**TWO, "target": "v6", "moment": 2, "mc_error": 0.02, "effort": 0.5},
    "separate": {**ORDERED, "separate": True},
    "local search": {**ORDERED, "method": "local-search", "models": 200, "start": Path("start.csv")},
    "global search": {**ORDERED, "method": "global-search", "model_prior": "split"},
    "sheet": {"data": Path("genes.csv"), "transpose": True, "samples": Path("sheet.csv"), **ORDERED},
    "correlation": {"data": Path("correlation.csv"), "correlation": True, "rows": 120, "order": "columns"},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parity")
    data = deltadag.simulate(nodes=6, rows=40, groups=["a", "b", "c"], shared=0.6).data
    # Multiples of a power of two, which every reader takes exactly.
    values = ((data.drop(columns="group") * 256).round() / 256).set_axis(NAMES, axis=1)
    rows = np.arange(len(data))
    sheet = pd.DataFrame({"sample": [f"s{row}" for row in rows], "group": data.group})
    design = sheet.assign(site=np.where(rows % 3, "north", "south"), donor=[f"d{row // 2}" for row in rows])
    tables = {
        "data": pd.concat([design, values.mask(np.eye(*values.shape, dtype=bool))], axis=1),
        "genes": values.set_axis(sheet["sample"]).T.rename_axis("gene").reset_index(),
        "sheet": sheet[::-1],
        "correlation": (values.corr() * 1024).round() / 1024,
        "prior": pd.DataFrame({"from": ["v1", "v3"], "to": ["v6", "v4"], "probability": [0.75, 0]}),
        "interventions": pd.DataFrame({"group": ["c"], "target": ["v4"]}),
        "start": pd.DataFrame({"from": ["v1"], "to": ["v3"], "state": ["changed"]}),
        "rival": pd.DataFrame({"from": ["v1", "v3"], "to": ["v3", "v4"], "state": ["shared", "only1"]}),
    }
    tables["data"]["age"] = 30 + rows * 7 % 11 / 4
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False)
    return folder


def flags(options, folder):
    for name, value in options.items():
        yield "--" + name.replace("_", "-")
        if isinstance(value, list) and name in ("order", "variables"):
            lines = [item if isinstance(item, str) else ",".join(item) for item in value]
            (folder / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
            yield f"{name}.txt"
        elif value is not True:
            yield ",".join(map(str, value)) if isinstance(value, list) else str(value)


def in_python(options, folder):
    return {
        name: read(folder / value) if isinstance(value, Path) else value for name, value in options.items()
    }


def in_r(value):
    if isinstance(value, dict):
        return ", ".join(f"{name} = {in_r(item)}" for name, item in value.items())
    if isinstance(value, list):
        return f"{'list' if isinstance(value[0], list) else 'c'}({', '.join(map(in_r, value))})"
    if isinstance(value, Path):
        return f'read.csv("{value}", check.names = FALSE, encoding = "UTF-8")'
    return "TRUE" if value is True else json.dumps(value)


def read(path):
    return pd.read_csv(path, float_precision="round_trip")


def contents(result):
    """The tables, and run.json without what depends on the input being a file."""
    files = {path.name: path.read_bytes() for path in result.glob("*.csv")}
    run = json.loads((result / "run.json").read_text(encoding="utf-8"))
    notes = [(note["topic"], note["names"]) for note in run.pop("notes")]
    return files, run | {"inputs": None}, notes


@pytest.fixture(scope="module")
def run(binary, folder):
    return lambda *words: subprocess.check_output([binary, *words], cwd=folder, encoding="utf-8")


@pytest.mark.parametrize("case", FITS)
def test_fit(case, folder, run, rscript):
    options = {"data": Path("data.csv"), **FITS[case]}
    others = {name: value for name, value in options.items() if name != "data"}
    run("fit", options["data"], *flags(others, folder), "--no-report", "--out", f"{case}/command")
    deltadag.fit(**in_python(options, folder)).save(folder / case / "python", report=False)
    rscript(f'deltadag::save_result(deltadag::fit_dags({in_r(options)}), "{case}/r", report = FALSE)', folder)

    expected = contents(folder / case / "command")
    assert expected[0]["edges.csv"].count(b"\n") > 2
    assert contents(folder / case / "python") == expected
    assert contents(folder / case / "r") == expected


def test_a_result_passes_through_all_three_unchanged(folder, run, rscript):
    run("fit", "data.csv", "--group", "group", "--out", "first")
    deltadag.load(folder / "first").save(folder / "second")
    rscript('library(deltadag); save_result(load_result("second"), "third")', folder)
    deltadag.load(folder / "third").save(folder / "fourth", report=False)
    run("report", "fourth")

    def files(name):
        paths = (path for path in (folder / name).rglob("[!.]*") if path.is_file())
        return {path.relative_to(folder / name): path.read_bytes() for path in paths}

    assert Path("report.html") in files("first")
    assert files("second") == files("third") == files("fourth") == files("first")


def test_the_other_commands(folder, run, rscript):
    study = {"nodes": 8, "rows": [30, 50], "mixed": True, "seed": 3}
    comparison = {**TWO, "moment": 2}
    models = {"data": Path("data.csv"), "a": Path("start.csv"), "b": Path("rival.csv")}
    run("simulate", *flags(study, folder), "--out", "study")
    run("fit", "study/data.csv", "--group", "group", "--no-report", "--out", "fitted")
    run("evaluate", "fitted", "study", "--threshold", "0.8", "--out", "scored")
    run("compare", *models.values(), *flags(comparison, folder), "--out", "compared.csv")
    (folder / "essential.csv").write_text(run("graph", "essential", "fitted"))

    simulation = deltadag.simulate(**study)
    fitted = deltadag.fit(simulation.data, group="group")
    assert (
        deltadag.evaluate(
            read(folder / "study/truth.csv")[["from", "to", "state"]], simulation
        ).distances.shd.sum()
        == 0
    )
    from_python = {
        "study/data": simulation.data,
        "study/truth": simulation.truth,
        "scored/scores": deltadag.evaluate(fitted, simulation, threshold=0.8).scores,
        "compared": deltadag.compare(**in_python(models, folder), **comparison).nodes,
        "essential": deltadag.essential_graph(fitted),
    }
    rscript(
        f"""library(deltadag)
        study <- simulate_dags({in_r(study)})
        fitted <- fit_dags(study$data, group = "group")
        tables <- list(study$data, study$truth, evaluate_dags(fitted, study, threshold = 0.8)$scores,
                       compare_dags({in_r(models | comparison)})$nodes, essential_graph(fitted))
        every_digit <- function(x) if (is.numeric(x)) sprintf("%.17g", x) else x
        for (i in seq_along(tables)) {{
          write.csv(lapply(tables[[i]], every_digit), paste0(i, ".csv"), row.names = FALSE)
        }}
        """,
        folder,
    )
    for place, (name, table) in enumerate(from_python.items(), 1):
        expected = read(folder / f"{name}.csv").replace("^'", "", regex=True)
        for other in (table, read(folder / f"{place}.csv")):
            pd.testing.assert_frame_equal(other, expected, check_dtype=False, check_exact=True)

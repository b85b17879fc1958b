"""A split fit gives what one process gives, and merge takes nothing but the shards of one fit."""

import gzip
import random
import shutil

import pytest
from tables import TABLE, VARIABLES, with_cell, with_column

GROUPED = ["data.csv", "--group", "group"]
ORDERED = [*GROUPED, "--order", "columns"]
REPLICATES = ["--permutations", 7, "--bootstrap", 5]


@pytest.fixture(autouse=True)
def _study(folder):
    folder.write("data.csv", TABLE)


@pytest.fixture
def split(deltadag):
    def run(total, *arguments):
        names = [f"shards/{number}" for number in range(1, total + 1)]
        for number, name in enumerate(names, 1):
            deltadag("fit", *arguments, "--shard", f"{number}/{total}", "--out", name, "--threads", number)
        return names

    return run


@pytest.fixture
def assert_same(deltadag, split, tmp_path):
    """Every file, the report too, and the summary. Returns the merge's warnings."""

    def contents(name):
        root = tmp_path / name
        return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}

    def check(total, *arguments):
        whole = deltadag("fit", *arguments, "--out", "whole")
        names = split(total, *arguments)
        for path in tmp_path.glob("*.csv"):
            path.unlink()
        merged = deltadag("merge", *reversed(names), "--out", "merged")
        assert (tmp_path / "whole/edges.csv").read_text().count("\n") > 1
        assert contents("merged") == contents("whole")
        assert merged.stdout.replace("merged", "whole") == whole.stdout
        assert set(whole.stderr.splitlines()) <= set(merged.stderr.splitlines())
        return merged.stderr

    return check


@pytest.fixture
def refusal(deltadag, tmp_path):
    def run(*names):
        done = deltadag("merge", *names, "--out", "refused", status=2)
        assert not (tmp_path / "refused").exists()
        return done.stderr

    return run


@pytest.mark.parametrize("total", [1, 3])
@pytest.mark.parametrize("order", [[], ["--order", "columns"]], ids=["unknown", "given"])
@pytest.mark.parametrize("options", [[], ["--separate"], REPLICATES], ids=["plain", "separate", "replicates"])
def test_shards_give_the_files_of_one_process(assert_same, total, order, options):
    assert_same(total, *GROUPED, *order, *options)


@pytest.mark.parametrize("order", [[], ["--order", "columns"]], ids=["unknown", "given"])
def test_so_do_those_of_a_fit_too_large_to_enumerate(deltadag, assert_same, order):
    deltadag("simulate", "--nodes", 25, "--groups", 3, "--rows", 40, "--mixed", "--out", "study")
    assert_same(4, "study/data.csv", "--group", "group", "--effort", 0.3, "--min-probability", 0, *order)


def test_shards_keep_gaps_covariates_subjects_and_knowledge(folder, assert_same):
    table = with_cell(3, "Mek", "NA", with_column("batch", "xyz" * 10))
    folder.write(
        "data.csv", [[*row, f"mouse{(i + 3) // 4}" if i else "mouse"] for i, row in enumerate(table)]
    )
    folder.write("prior.csv", "from,to,probability\nRaf,Größe,0.9\n")
    folder.write("drugs.csv", "group,target\ntraité,Mek\n")
    folder.write("tiers.csv", "Raf\nMek,Größe\n")
    knowledge = ["--prior", "prior.csv", "--interventions", "drugs.csv", "--order", "tiers.csv"]
    assert_same(2, *GROUPED, "--covariates", "batch", "--subject", "mouse", *knowledge, *REPLICATES)


def test_a_published_search_keeps_its_start(folder, assert_same):
    folder.write("start.csv", "from,to,state\nRaf,Mek,shared\n")
    assert_same(2, *ORDERED, "--method", "local-search", "--start", "start.csv", "--bootstrap", 3)


def test_covariance_input(folder, assert_same):
    folder.write("matrix.csv", ",a,b,c\na,1,0.6,0.3\nb,0.6,1,0.5\nc,0.3,0.5,1\n")
    assert_same(2, "matrix.csv", "--correlation", "--rows", 50)


def test_more_shards_than_work(deltadag, assert_same):
    assert_same(3, *GROUPED, "--target", "Mek")
    deltadag("simulate", "--nodes", 3, "--out", "study")
    arguments = [
        "study/data.csv",
        "--group",
        "group",
        "--order",
        "columns",
        "--shard",
        "9/9",
        "--out",
        "idle",
    ]
    assert "no work" in deltadag("fit", *arguments).stderr


def test_a_linear_relation_that_only_the_search_finds(folder, assert_same):
    rng = random.Random(1)
    rows = [[rng.randrange(1000) for _ in range(29)] for _ in range(20)]
    folder.write("wide.csv", [[f"v{j}" for j in range(30)], *([*row, row[0] + row[1]] for row in rows)])
    assert "whole fit again" in assert_same(2, "wide.csv", "--order", "columns", "--bootstrap", 2)


def test_only_the_first_shard_holds_the_data(deltadag, split, tmp_path):
    deltadag("simulate", "--nodes", 5, "--rows", 2000, "--out", "study")
    sizes = [(tmp_path / name).stat().st_size for name in split(3, "study/data.csv", *ORDERED[1:])]
    assert max(sizes[1:]) < 5000 < 2 * 2000 * 5 * 8 < sizes[0]


def test_the_data_may_lie_elsewhere_and_shards_may_be_compressed(deltadag, split, tmp_path):
    first, _ = split(2, *ORDERED)
    shutil.copy(tmp_path / "data.csv", tmp_path / "scratch.csv")
    deltadag("fit", "scratch.csv", *ORDERED[1:], "--shard", "2/2", "--out", "second")
    (tmp_path / "second.gz").write_bytes(gzip.compress((tmp_path / "second").read_bytes()))
    deltadag("merge", "second.gz", first, "--out", "merged", "--no-report")
    assert "scratch.csv" not in (tmp_path / "merged/run.json").read_text()
    assert not (tmp_path / "merged/report.html").exists()


def test_missing_and_repeated_shards_are_named(split, refusal, tmp_path):
    names = split(4, *ORDERED)
    assert "missing: 1, 3." in refusal(names[1], names[3])
    shutil.copy(tmp_path / names[1], tmp_path / "copy")
    assert "shards/2 and copy are both shard 2/4" in refusal(*names, "copy")
    assert "Cannot read shards/5" in refusal(*names, "shards/5")


@pytest.mark.parametrize(
    ("other", "difference"),
    [
        (["edited.csv", *ORDERED[1:], "--shard", "2/2"], "data"),
        ([*GROUPED, "--shard", "2/2"], "--order"),
        ([*GROUPED, "--order", "order.txt", "--shard", "2/2"], "--order"),
        ([*ORDERED, "--prior", "prior.csv", "--shard", "2/2"], "--prior"),
        ([*ORDERED, "--seed", 2, "--fdr", 0.05, "--shard", "2/2"], "--fdr, --seed"),
        ([*ORDERED, "--shard", "2/3"], "the number of shards (2 and 3)"),
    ],
)
def test_shards_of_another_fit_are_named_with_what_differs(
    folder, deltadag, split, refusal, other, difference
):
    folder.write("edited.csv", with_cell(5, "Raf", 0.5))
    folder.write("order.txt", "\n".join(reversed(VARIABLES)))
    folder.write("prior.csv", "from,to,probability\nRaf,Mek,0\n")
    first, _ = split(2, *ORDERED)
    deltadag("fit", *other, "--out", "other")
    assert f"shards/1 and other are shards of different fits: they differ in {difference}." in refusal(
        first, "other"
    )


def test_damage_anywhere_is_named(folder, split, refusal, tmp_path):
    first, second = split(2, *ORDERED)
    whole = (tmp_path / first).read_bytes()
    for place in [0, 5, 16, 35, *random.Random(1).sample(range(len(whole)), 10), len(whole) - 1]:
        flipped = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]
        for damaged in (flipped, whole[:place]):
            assert "error: damaged is " in refusal(folder.write("damaged", damaged), second)
    assert "data.csv is no shard" in refusal("data.csv", second)


def test_another_version_is_named(folder, split, refusal, tmp_path):
    first, second = split(2, *ORDERED)
    signature, _, rest = (tmp_path / second).read_bytes().split(b"\n", 2)
    folder.write("old", b"\n".join([signature, b"0.0.1, format 1", rest]))
    assert "old is from version '0.0.1, format 1'" in refusal(first, "old")


@pytest.mark.parametrize("text", ["0/4", "5/4", "1", "1/", "/4", "-1/4", "1/4/5", "1.5/4", "1/99999999999"])
def test_a_bad_shard_number(folder, text):
    assert "--shard takes I/N" in folder.refusal(*GROUPED, f"--shard={text}")


def test_a_shard_replaces_only_a_shard_and_only_by_force(deltadag, tmp_path):
    def fit(*arguments, **options):
        return deltadag("fit", *ORDERED, "--shard", "1/2", "--out", *arguments, **options).stderr

    fit("one")
    assert "Add --force" in fit("one", status=2)
    fit("one", "--force")
    assert "no shard" in fit("data.csv", "--force", status=2)
    assert "names a file" in fit(".", "--force", status=2)
    assert "Cannot write data.csv/one" in fit("data.csv/one", status=2)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data.csv", "one"]

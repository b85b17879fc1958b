"""What editors, notebooks and the keyboard see."""

import doctest
import inspect
import runpy
import signal
import subprocess
import sys

import pytest

import deltadag

# Hours of work, so that only an interrupt ends it.
LONG_FIT = "deltadag.fit(deltadag.simulate(nodes=30).data, group='group', permutations=10**6, progress=True)"


def test_ctrl_c_stops_a_fit_that_shows_progress():
    code = (
        f"import deltadag\ntry: {LONG_FIT}\nexcept KeyboardInterrupt: print(deltadag.simulate(nodes=2).order)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        try:
            assert child.stderr.read(2) == b"\r["
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == b"['v1', 'v2']\n"
        finally:
            child.kill()


def test_other_threads_run_during_a_fit():
    code = f"""
import io, os, sys, threading, time, deltadag
class Console(io.StringIO):
    bars = 0
    def write(self, text): Console.bars += text.startswith("\\r[")
sys.stderr = Console()
fit = threading.Thread(target=lambda: {LONG_FIT})
fit.start()
while fit.is_alive() and not Console.bars: time.sleep(0.01)
# Were the lock held, this thread would run only while a bar is drawn.
seen = Console.bars
for _ in range(1000): time.sleep(0)
os._exit(not fit.is_alive() or Console.bars - seen > 100)
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=300, check=False).returncode == 0


def test_the_signature_shows_the_defaults_in_use(table, order):
    used = deltadag.fit(table, group="group", order=order).run["settings"]
    shown = inspect.signature(deltadag.fit).parameters
    assert {name: shown[name].default for name in used} == {
        name: None if value in ("", []) or name == "group" else value for name, value in used.items()
    }
    assert all(f"\n{name}\n" in deltadag.fit.__doc__ for name in used)


def test_types_and_help_pages_list_the_cores_options(root):
    files = runpy.run_path(root / "scripts" / "describe_options.py")["described_files"]()
    assert [path.name for path, text in files.items() if path.read_text() != text] == [], (
        "Run `make options`."
    )


def test_the_packages_share_one_version(root, binary):
    assert f"\nVersion: {deltadag.__version__}\n" in (root / "DESCRIPTION").read_text()
    assert subprocess.check_output([binary, "--version"], text=True).split()[-1] == deltadag.__version__


def test_the_docstrings_example():
    assert doctest.testmod(deltadag).failed == 0


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "deltadag._core", None)
    monkeypatch.delattr(deltadag, "_core")
    with pytest.raises(ImportError, match="libhwy-dev"):
        runpy.run_path(deltadag._call.__file__)

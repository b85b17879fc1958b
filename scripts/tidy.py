"""Runs clang-tidy on all C++ code, or on the folders named, with each folder as one unit."""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nanobind

ROOT = Path(__file__).resolve().parents[1]
CLANG_TIDY = os.environ.get("CLANG_TIDY", "clang-tidy")
# Highway includes such a file again for each instruction set, and a unit has room for one main().
STANDS_ALONE = re.compile(r"hwy/foreach_target\.h|\bint main\(|BENCHMARK_MAIN")


def output_of(*command: str) -> list[str]:
    return subprocess.check_output(command, cwd=ROOT, text=True).split()


def compiler_flags() -> list[str]:
    r_headers = output_of(
        "Rscript", "-e", 'cat(R.home("include"), system.file("include", package = "cpp11"))'
    )
    eigen = output_of("pkg-config", "--cflags-only-I", "eigen3")[0].removeprefix("-I")
    system = [eigen, nanobind.include_dir(), sysconfig.get_path("include"), *r_headers]
    return [
        "-std=c++20",
        '-DDELTADAG_TESTS_DIR=""',
        *(f"-I{ROOT / folder}" for folder in ("src", "cli", "tests")),
        # After the system's own, since cpp11 carries an older fmt.
        *(f"-idirafter{folder}" for folder in system),
    ]


def units_of(folders: list[str], scratch: Path) -> list[Path]:
    units = []
    united = defaultdict(list)
    for name in output_of("git", "ls-files", "--cached", "--others", "--exclude-standard", *folders):
        source = ROOT / name
        if source.suffix != ".cpp":
            continue
        if STANDS_ALONE.search(source.read_text()):
            units.append(source)
        else:
            united["_".join(Path(name).parent.parts)].append(source)
    for folder, sources in united.items():
        units.append(scratch / f"{folder}.cpp")
        units[-1].write_text("".join(f'#include "{source}"\n' for source in sources))
    return units


def main() -> int:
    flags = compiler_flags()

    def passes(unit: Path) -> bool:
        command = [CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", *flags]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            print(done.stdout or done.stderr, flush=True)
        return done.returncode == 0

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(passes, units_of(sys.argv[1:], Path(scratch))))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} units pass")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())

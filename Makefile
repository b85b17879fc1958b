# make        builds build/deltadag
# make demo   fits the example
# make test   runs every test
# make lint, make sanitize and make fuzz are the other checks that .ci/run makes; make format mends the layout.
# All but plain `make` first install what they need, on Debian and Ubuntu; `make setup` does so for it.

PYTHON ?= python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
VENV := .venv/bin

CONFIGURE := cmake -S . -G Ninja -C cmake/defaults.cmake --log-level=WARNING
CTEST := ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir
SOURCES := git ls-files --cached --others --exclude-standard
# The checks yield to the tests, whose steps wait for each other.
YIELD := nice -n 19

.PHONY: all setup demo test test-cpp test-pytest lint lint-cpp lint-python lint-r format sanitize fuzz \
        setup-tests setup-fronts setup-checks build-tests build-sanitized clean

all:
	$(CONFIGURE) -B build
	cmake --build build -j $(JOBS) --target deltadag

demo: setup
	$(MAKE) all
	build/deltadag fit examples/signalling.csv --group group --out build/demo --force
	@echo "Open the report in a browser: $(CURDIR)/build/demo/report.html"

clean:
	rm -rf build build-*/ .venv

# Set-up, in steps, so that compiling starts while the rest installs.

setup:
	@scripts/install-packages core command

setup-tests:
	@scripts/install-packages core command tests python

setup-fronts: setup-tests
	@scripts/install-packages r browser

setup-checks: setup-tests
	@scripts/install-packages r checks

.venv/ready: tests/requirements.txt | setup-tests
	$(PYTHON) -m venv .venv
	$(VENV)/pip install --quiet --no-compile --disable-pip-version-check -r $<
	touch $@

# Tests

test: test-cpp test-pytest

build-tests: setup-tests
	$(CONFIGURE) -B build -DDELTADAG_TESTS=ON
	cmake --build build -j $(JOBS)

test-cpp: build-tests
	$(CTEST) build

test-pytest: build-tests setup-fronts .venv/ready
	PATH="$(CURDIR)/$(VENV):$$PATH" pytest -n $(JOBS) --dist loadfile

# Checks

lint: lint-cpp lint-python lint-r

lint-cpp: setup-checks .venv/ready
	$(SOURCES) '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror
	$(YIELD) $(VENV)/python scripts/tidy.py

lint-python: .venv/ready
	$(VENV)/ruff check
	$(VENV)/ruff format --diff --quiet
	$(YIELD) $(VENV)/mypy

lint-r: setup-checks
	$(SOURCES) '*.R' | $(YIELD) xargs Rscript scripts/lint.R

format: setup-checks .venv/ready
	$(SOURCES) '*.cpp' '*.hpp' | xargs clang-format -i
	$(VENV)/ruff format

SANITIZE := -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all

build-sanitized: setup-checks
	$(CONFIGURE) -B $@ -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Sanitized \
	    -DCMAKE_CXX_FLAGS_SANITIZED="$(SANITIZE)" -DDELTADAG_TESTS=ON -DDELTADAG_FUZZ=ON -DDELTADAG_INSTALL=OFF
	$(YIELD) cmake --build $@ -j $(JOBS) --target test_programs fuzz_readers

sanitize: build-sanitized
	$(YIELD) $(CTEST) $<

fuzz: build-sanitized
	cmake --build $< --target fuzz

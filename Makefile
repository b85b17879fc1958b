# make        builds build/deltadag
# make demo   fits the example
# make test   runs every test
# make lint, make sanitize and make fuzz are the other checks that .ci/run makes; make format mends the layout.
# All but plain `make` first install what they need, on Debian and Ubuntu; `make setup` does so for it.

PYTHON ?= python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
VENV := .venv/bin
# One name for the compiler, so that the builds by pip and R find the core in ccache.
export CXX

PIP := $(VENV)/pip install --quiet --no-compile --disable-pip-version-check
R_CHECKED := build/r/deltadag.Rcheck
CONFIGURE := cmake -S . -G Ninja -C cmake/defaults.cmake --log-level=WARNING
CTEST := ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir
SOURCES := git ls-files --cached --others --exclude-standard
# The checks yield to the tests, whose steps wait for each other.
YIELD := nice -n 19

.PHONY: all demo clean setup setup-tests setup-fronts setup-checks test build-tests test-cpp test-r test-pytest \
        python-package options lint lint-layout lint-cpp lint-python lint-r format build-sanitized sanitize fuzz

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
	$(PIP) -r $<
	touch $@

# Tests

test: test-cpp test-r test-pytest

build-tests: setup-tests
	$(CONFIGURE) -B build -DDELTADAG_TESTS=ON
	cmake --build build -j $(JOBS) --target all deltadag_front

test-cpp: build-tests
	$(CTEST) build

# A wheel, by way of an sdist, installed in .venv.
python-package: build-tests .venv/ready
	rm -rf build/dist
	$(VENV)/python -m build --quiet --outdir build/dist
	$(PIP) --force-reinstall --no-deps build/dist/*.whl

# From a copy of the sources, since R would first copy the build folders too. The check installs the package.
test-r: build-tests setup-fronts
	rm -rf build/r && mkdir -p build/r/deltadag
	tar -cf - --exclude='./build*' --exclude=./.venv --exclude=./.git . | tar -xf - -C build/r/deltadag
	cd build/r && R CMD build deltadag && R CMD check --no-manual deltadag_*.tar.gz
	! grep WARNING $(R_CHECKED)/00check.log

test-pytest: python-package test-r
	PATH="$(CURDIR)/$(VENV):$$PATH" R_LIBS="$(CURDIR)/$(R_CHECKED)" pytest -n $(JOBS) --dist loadfile

# After a change to a table of settings.
options: python-package
	$(VENV)/python scripts/describe_options.py

# Checks

lint: lint-layout lint-cpp lint-python lint-r

lint-layout: setup-checks
	$(SOURCES) '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror

lint-cpp: setup-checks .venv/ready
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

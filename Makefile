PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal
NUMPY = $$($(BIN)/python -c 'import numpy; print(*numpy.__path__)')
COMMA := ,
PLATFORMS := $(foreach system,linux darwin win32,$(system)-x86_64 $(system)-arm64) emscripten-wasm32

.PHONY: run test test-all lint site wheels wheel-check clean

run: $(VENV)/run.stamp  ## solve a game; pass options as ARGS="--hard"
	@$(BIN)/wordsieve $(ARGS)

test: $(VENV)/dev.stamp
	$(PYTEST) -m "not thorough" $(ARGS)

test-all: test  ## and then the other CPUs' builds, the static site and most of the cluster
	$(PYTEST) -m thorough $(ARGS)

lint: $(VENV)/dev.stamp
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

site: $(VENV)/dev.stamp  ## the page as plain files, in site/; ARGS=--prove proves today's openers
	$(BIN)/python tools/build_site.py $(ARGS)

wheels: $(VENV)/dev.stamp  ## a wheel for each platform, and the sdist, in dist/
	$(BIN)/hatchling build -t sdist
	for platform in $(PLATFORMS); do WORDSIEVE_PLATFORM=$$platform $(BIN)/hatchling build -t wheel || exit; done

wheel-check: $(VENV)/dev.stamp  ## build the wheel, and run it from outside the checkout
	$(BIN)/python tools/check_wheel.py

clean:
	rm -rf $(VENV) build dist site

$(VENV)/venv.stamp:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "wordsieve needs Python 3.11 or later: try make PYTHON=python3.11"; exit 2; }
	@$(PYTHON) -m venv $(VENV)
	@touch $@

# The engine's compilers stay in the environment, so that an edit to a kernel can rebuild it.
$(VENV)/build.stamp: pyproject.toml $(VENV)/venv.stamp
	@echo "Installing wordsieve into $(VENV) and compiling its engine (once, about a minute)..."
	@$(PIP) install --no-compile editables $$($(BIN)/python -c \
		'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"])')
	@touch $@

# Install with the extras in $(1), while the engine compiles on another core.
define install
$(BIN)/python tools/build_engine.py best >/dev/null & \
HATCH_BUILD_NO_HOOKS=true $(PIP) install --no-build-isolation --editable ".[$(1)]" && \
$(BIN)/python -m compileall -q -x tests src $(NUMPY) && wait $$!
endef

$(VENV)/run.stamp: $(VENV)/build.stamp
	@$(call install,images$(COMMA)web)
	@touch $@

$(VENV)/dev.stamp: $(VENV)/build.stamp
	@$(call install,dev)
	@touch $@ $(VENV)/run.stamp

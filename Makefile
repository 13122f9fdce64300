PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test lint wheel-check clean

run: $(VENV)/run.stamp  ## solve a game; pass options as ARGS="--hard"
	@$(BIN)/wordsieve $(ARGS)

test: $(VENV)/dev.stamp
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: $(VENV)/dev.stamp  ## build the wheel, and run it from outside the checkout
	$(BIN)/python tools/check_wheel.py

clean:
	rm -rf $(VENV)

$(VENV)/venv.stamp:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "wordsieve needs Python 3.11 or later: try make PYTHON=python3.11"; exit 2; }
	@$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/run.stamp: pyproject.toml $(VENV)/venv.stamp
	@echo "Installing wordsieve into $(VENV) (once)..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[images,web]"
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/dev.stamp: pyproject.toml $(VENV)/venv.stamp
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@$(BIN)/python -m compileall -q src
	@touch $@ $(VENV)/run.stamp

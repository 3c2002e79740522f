PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.11

# Some containers set this. Each kernel would then compile the package again, and each pytest its plugins.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: book lab test check lint format test-release refresh bench

book: .venv/has-book ## Build the site and serve it on 127.0.0.1
	$(BIN)/comet book $(ARGS)

lab: .venv/has-book ## Open the notebooks in JupyterLab
	$(BIN)/comet lab book $(ARGS)

test: lint ## Everything: lint, types, unit tests, notebooks, the build and the browser
	$(BIN)/pytest -n 2 --dist loadscope --no-loadscope-reorder $(ARGS)

check: lint ## The quick part
	$(BIN)/pytest -n 2 -m "not slow and not release" tests README.md $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIOME) ci --error-on-warnings

format: .venv/has-dev ## Lay out the Python, JavaScript and CSS
	$(BIN)/ruff format .
	$(BIOME) check --write

test-release: .venv/has-dev .venv/has-release ## Full installs, Binder's recipe, the workflow, and every notebook in the browser
	$(BIN)/pytest -m release tests $(ARGS)

refresh: .venv/has-book ## Rerun the notebooks and rewrite the rules page
	$(BIN)/python book/_ext/refresh.py

bench: .venv/has-dev .venv/has-bench ## Measure the engine, the solver and the pages' start
	$(BIN)/python -m tests.benchmarks.engine
	$(BIN)/python -m tests.benchmarks.solver
	PYTHONPATH=book/_ext $(BIN)/python -m tests.benchmarks.browser
	PYTHONPATH=book/_ext $(BIN)/python -m tests.benchmarks.notebooks
	$(BIN)/python -m tests.benchmarks.moves

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Comet needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-book: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/has-%: .venv/has-book
	$(BIN)/pip install --quiet -e ".[$*]"
	touch $@

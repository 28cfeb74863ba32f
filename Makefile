PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play test lint docs browser test-browser lint-page

play: .venv/.play
	@$(BIN)/solo $(ARGS)

# Many tests start solo afresh, which is much quicker with its bytecode written.
test: .venv/.dev
	@$(BIN)/python -m compileall -q solo
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict solo
	$(BIN)/lint-imports

test-browser: browser
	$(BIN)/python -m pytest -q -n auto tests/browser $(ARGS)

lint-page: node_modules/.installed
	npm run --silent lint

# All that the page's tests need. Node.js must be there already.
browser: .venv/.browser node_modules/.installed
	@$(BIN)/python -m tests.browser.install

docs: .venv/.dev
	$(BIN)/python -m solo.tools.check.reference docs/reference.md
	$(BIN)/python -m tests.docs.generated

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | .venv/pyvenv.cfg
	@echo "Setting up (first run only)..."
	@$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@$(BIN)/python -m compileall -q solo
	@touch $@

.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[dev]"
	@touch $@ .venv/.play

.venv/.browser: .venv/.dev
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[browser]"
	@touch $@

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

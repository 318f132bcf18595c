# Every target sets up .venv by itself. Without make, see docs/guides/running.md.
#
#   make run RULES=alley,farm PORT=9000 ARGS="--lang it"

VENV ?= .venv
BIN := $(VENV)/bin
RECENT := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c '$(RECENT)' 2>/dev/null && echo $$python && break; done)

# Installing copies the template to Jupyter's path, so a change to it calls for a new install.
INSTALLED_FROM := pyproject.toml $(shell find cardgames/hosts/jupyter/share -type f)
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --quiet --prefer-binary --editable
# A file's tests share its pages and servers. Reordering would leave the longest files until last.
PYTEST := $(BIN)/python -m pytest --numprocesses 2 --dist loadscope --no-loadscope-reorder

.PHONY: run lab site test quick hub-test network-test site-test wheels-test lint soak bench pictures lessons essays links

run: $(VENV)/.run
	@$(BIN)/python -m cardgames serve $(if $(RULES),--rules "$(RULES)") $(if $(PORT),--port "$(PORT)") $(ARGS)

lab: $(VENV)/.run
	$(BIN)/jupyter lab $(if $(PORT),--port "$(PORT)") $(ARGS)

site: $(VENV)/.run
	@$(BIN)/python -m cardgames site --out "$(or $(OUT),site)" $(if $(RULES),--rules "$(RULES)") $(ARGS)

# Notebooks first, since Playwright keeps an event loop running once it has started.
test: $(VENV)/.test
	$(BIN)/python -m compileall -q cardgames
	$(PYTEST) --nbval --nbval-current-env lessons tests $(ARGS)

quick: $(VENV)/.test
	$(BIN)/python -m compileall -q cardgames
	$(PYTEST) --ignore tests/browser -m "not slow" $(ARGS)

hub-test: $(VENV)/.hub hub/node_modules/.installed
	$(BIN)/python -m pytest tests/browser/on_a_hub.py $(ARGS)

# In a network of its own, so that the class that it starts is open to nobody else.
network-test: $(VENV)/.test
	unshare --net $$([ "$$(id -u)" = 0 ] || echo --map-root-user) \
		$(BIN)/python -m pytest tests/browser/on_a_network.py $(ARGS)

site-test: $(VENV)/.test
	$(BIN)/python -m pytest tests/site/in_*.py $(ARGS)

wheels-test: $(VENV)/.test
	$(BIN)/python -m pytest tests/app/on_other_laptops.py $(ARGS)

lint: $(VENV)/.test node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.screen_types build/screens.d.ts
	npm run --silent lint

soak: $(VENV)/.test
	$(BIN)/python -m tests.soak $(ARGS)

bench: $(VENV)/.test $(VENV)/.bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

pictures: $(VENV)/.test
	$(BIN)/python -m scripts.pictures $(ARGS)

lessons: $(VENV)/.test
	$(BIN)/python -m scripts.refresh_lessons $(ARGS)

essays: $(VENV)/.test
	$(BIN)/python -m scripts.refresh_essays $(ARGS)

links: $(VENV)/.run
	@$(BIN)/python -m scripts.readme_links $(ARGS)

# pip comes last, so a half-made environment does not pass for a whole one.
$(BIN)/pip:
	@$(or $(PYTHON),python3) -c '$(RECENT)' 2>/dev/null || { \
		echo "cardgames needs Python 3.11 or newer, and found: $$($(or $(PYTHON),python3) -V 2>&1)"; \
		echo "Install one, or name it: make PYTHON=/path/to/python"; exit 1; } >&2
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: $(INSTALLED_FROM) | $(BIN)/pip
	@echo "Installing into $(VENV). The first time takes a minute or two."
	@$(INSTALL) .
	@touch $@

$(VENV)/.test $(VENV)/.bench: $(VENV)/.%: $(INSTALLED_FROM) | $(BIN)/pip
	@echo "Installing the $* tools into $(VENV)."
	@$(INSTALL) '.[$*]'
	@touch $@ $(VENV)/.run

$(VENV)/.hub: hub/requirements.txt $(VENV)/.test
	@echo "Installing JupyterHub into $(VENV)."
	@$(BIN)/python -m pip install --disable-pip-version-check --quiet --requirement $<
	@touch $@

node_modules/.installed: package.json
hub/node_modules/.installed: hub/package.json
node_modules/.installed hub/node_modules/.installed:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || { \
		echo "This target needs Node.js 20 or newer, with npm." >&2; exit 1; }
	npm install --prefix $(dir $(@D)) --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

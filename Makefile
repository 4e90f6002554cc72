PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo bugs record-demo test test-slow lint lint-python lint-go real-bugs tools bench bench-memory

demo: .venv/demo.installed
	$(BIN)/pytest --tfacc examples/demo

bugs: .venv/demo.installed
	$(BIN)/pytest --tfacc examples/demo -m bug -q -rP

record-demo: .venv/demo.installed
	$(BIN)/pytest --tfacc --tfacc-mode=record examples/demo

test: .venv/test.installed
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m "not slow"

test-slow: .venv/test.installed tools
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m slow

lint: lint-python lint-go

lint-python: .venv/test.installed .venv/lint.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-go:
	@for module in $$(find * -name go.mod -not -path '*/.*' -exec dirname {} +); do \
		(cd $$module && ! gofmt -l . | grep . && go vet ./...) || exit 1; \
	done

real-bugs: .venv/test.installed tools
	scripts/install-tools tests/large_tools.txt
	$(BIN)/pytest tests/end_to_end/test_real_bugs.py tests/end_to_end/real_bugs_aws.py \
		tests/explore/test_vault.py tests/explore/real_bugs_kubernetes.py

tools:
	scripts/install-tools

# These compare times, so they need a quiet machine. Each runs even if one before it misses its target.
bench: .venv/test.installed
	@status=0; for script in side_by_side.py probes.py "footprint.py --row cold --row unused" \
		planning_scale.py cassettes.py go_tests.py; do \
		echo "== $$script"; $(BIN)/python benchmarks/$$script || status=1; \
	done; exit $$status

bench-memory: .venv/test.installed
	$(BIN)/python benchmarks/footprint.py --row aws --row growth

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	@$(BIN)/python -m compileall -q pytest_tfacc examples/demo/provider
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

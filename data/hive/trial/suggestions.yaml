# What "gavel init" suggests under checks:, by the first kind of project whose file is there.
- files: [Cargo.toml]
  checks:
    test: cargo test --offline --no-fail-fast
    lint: cargo clippy --offline --all-targets -- -D warnings
- files: [go.mod]
  checks:
    test: go test -v ./...
    lint: go vet ./...
- files: [package.json]
  checks:
    test: npm test
- files: [pytest.ini, conftest.py, tests/conftest.py, pyproject.toml, setup.py, setup.cfg, tox.ini, requirements.txt]
  checks:
    test: python3 -m pytest -p no:cacheprovider

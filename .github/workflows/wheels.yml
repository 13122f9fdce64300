name: Build the wheels

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  wheels:
    runs-on: ubuntu-latest # one machine compiles the engine for every platform
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: make wheel-check wheels
      - name: Check that the tag names the package's version
        run: test "v$(.venv/bin/hatchling version)" = "$GITHUB_REF_NAME"
      - name: Attach the wheels to a release
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

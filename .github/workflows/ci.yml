name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # .ci/run installs Debian's browsers, as root
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # Ubuntu's Chromium is a snap, and the runner has Chrome with its driver.
      CHROME: google-chrome
      FIREFOX: firefox
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/morris-tools
      - run: scripts/test

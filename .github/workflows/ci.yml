name: CI

on:
  push:
  pull_request:

defaults:
  run:
    shell: bash

env:
  # The code is formatted and linted by this version.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - if: runner.os == 'Linux'
        run: scripts/test
      # Reference pictures hold only on Mesa's software adapter, which Linux alone has.
      - if: runner.os != 'Linux'
        run: "cargo test --locked -- --skip regression:: --skip pixels:: --skip film:: --skip effects:: --skip render::"

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/build-template macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/rushlight-macos

  package:
    needs: macos
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: macos
          path: target
      - run: scripts/package
      - run: scripts/test-windows
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: target/package
      - run: unzip target/package/rushlight-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./rushlight-*
        env:
          GH_TOKEN: ${{ github.token }}

  # In the repository's settings, Pages must take its source from Actions, and the environment must allow tags.
  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, package]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4

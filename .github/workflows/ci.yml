name: CI

on:
  push:
  pull_request:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      # The code is formatted and linted by this version.
      - run: rustup toolchain install 1.95 --profile minimal --component rustfmt,clippy && rustup default 1.95
      - if: runner.os == 'Linux'
        run: scripts/test
      # Reference pictures hold only on Mesa's software adapter, which Linux alone has.
      - if: runner.os != 'Linux'
        run: "cargo test --locked -- --skip regression:: --skip pixels:: --skip film:: --skip effects:: --skip render::"
      - run: scripts/package
      - if: runner.os == 'Linux'
        run: scripts/test-web && scripts/run pack --target web -o target/package/rushlight-web.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            target/package/*.tar.gz
            target/package/*.zip

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./rushlight-*
        env:
          GH_TOKEN: ${{ github.token }}

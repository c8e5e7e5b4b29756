# Checks the game, and compares its screenshots, on each push to GitHub.
name: test
on: [push, pull_request]
env:
  # Set these to where you got Rushlight, and the commit that you use.
  RUSHLIGHT_URL: https://example.com/rushlight.git
  RUSHLIGHT_COMMIT: 0123abc
jobs:
  screenshots:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true # Without it, pictures in Git LFS are only pointers, and their shots are BROKEN.
      - run: sudo apt-get update && sudo apt-get install -y libegl1 libegl-mesa0 libgl1-mesa-dri
      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/rushlight
          key: rushlight-${{ env.RUSHLIGHT_COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: rustup update stable && cargo install --locked --git "$RUSHLIGHT_URL" --rev "$RUSHLIGHT_COMMIT" rushlight
      - run: rushlight check .
      - run: rushlight test . --deny-orphans --junit junit.xml
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failed-screenshots
          path: failures/

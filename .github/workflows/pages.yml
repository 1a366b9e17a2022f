# Runs the tests, then publishes dist/embed/, with the single file beside it, to GitHub Pages.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/evil-hangman
            ~/.cache/.wasm-pack
            ~/.cargo/registry
            target
          key: pages-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
      - run: scripts/test
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: cp dist/hangman.html dist/embed/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/embed

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

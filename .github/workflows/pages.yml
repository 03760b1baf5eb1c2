# Tests the site, and publishes it to GitHub Pages. In the repository's settings, set Pages' source to
# "GitHub Actions". The address is the one in those settings, and each run shows it.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # With this on the PATH, xtask installs its tools in seconds.
      - uses: mamba-org/setup-micromamba@v3
      # The tests leave the site that they have tried in dist/.
      - run: cargo xtask test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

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

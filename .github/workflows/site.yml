# Publishes the tutor as a static site. Once, in Settings > Pages, set Source to "GitHub Actions".
name: Site

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install .
      - name: Build the site
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          RULES: ${{ vars.CARDGAMES_RULES }}
          START_IN: ${{ vars.CARDGAMES_LANG }}
        run: |
          flags=(--url "$URL" --rules "$RULES")
          if [ -n "$START_IN" ]; then flags+=(--lang "$START_IN"); fi
          if [ -d my-lessons ]; then flags+=(--lessons my-lessons); fi
          cardgames site --out site "${flags[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5

name: Publish the site

on:
  push:
    branches: [main]
  schedule:
    - cron: "20 12 * * *" # just after yesterday has ended in the last time zone
  workflow_dispatch:

permissions:
  actions: write
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      WORDSIEVE_HOME: ${{ github.workspace }}/.history
    steps:
      # GitHub ends a schedule after 60 days without activity. It does not promise that this renews it.
      - name: Try to keep the schedule on
        continue-on-error: true
        run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/site.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Keep past answers from run to run
        uses: actions/cache@v5
        with:
          path: .history
          key: history-${{ github.run_id }}
          restore-keys: history-
      - name: Fetch the missing days
        id: fetch
        run: make run ARGS="history update"
        # With yesterday's history the site is still worth building. Without it, the last one is better.
        continue-on-error: ${{ hashFiles('.history/history.csv') != '' }}
      - run: make site ARGS="--prove 2" # before the next build, tomorrow begins for most visitors
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Fail if the answers are going stale
        if: steps.fetch.outcome == 'failure'
        run: exit 1

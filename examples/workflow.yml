name: Fair deals
on: [push, pull_request]
permissions:
  contents: read
jobs:
  deals:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: node examples/dealer.mjs > deals.jsonl
      # Replace OWNER and COMMIT with where you keep dealproof, and the commit that you reviewed.
      - uses: OWNER/dealproof@COMMIT
        with:
          files: deals.jsonl
          scheme: poker/chacha20
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: dealproof
          path: dealproof-junit.xml

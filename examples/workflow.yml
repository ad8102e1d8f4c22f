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
      # Replace OWNER and COMMIT with where you keep dealproof, and the commit that you reviewed.
      - uses: OWNER/dealproof@COMMIT
        with:
          scheme: duel/mines
          run: python3 examples/dealer.py
          payouts: true
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: dealproof
          path: dealproof-junit.xml

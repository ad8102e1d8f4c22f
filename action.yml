name: dealproof
description: Checks a log of dealt hands or bets against its seeds, and fails on any verdict but match.

inputs:
  files:
    description: The logs, hand histories or folders to check, one a line.
    required: true
  scheme:
    description: A built-in scheme's name or a scheme file, for records that name none.
  seeds:
    description: Files of seeds revealed later, one a line.
  commitments:
    description: Files of the hashes saved before play, one a line.
  set:
    description: Fields that the records lack, one name=value a line.
  column:
    description: Where a field stands in the files, one field=header a line.
  from:
    description: The files' format, if it is not to be told from their content.
  max-steps:
    description: The most hashes to spend on chains.
  strict:
    description: Whether a serious warning, such as a nonce used twice, fails the job.
    default: "false"
  own-anchors:
    description: Whether a hash chain may end at a hash that no built-in scheme knows.
    default: "false"
  junit:
    description: Where to write the JUnit report.
    default: dealproof-junit.xml

runs:
  using: composite
  steps:
    - name: Build dealproof
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        node scripts/build.js --no-types
    - name: Check the records
      shell: bash
      # An input must never be written into the script itself, where the shell would read it as code.
      env:
        DEALPROOF_INPUTS: ${{ toJSON(inputs) }}
      run: node "$GITHUB_ACTION_PATH/action/run.js"

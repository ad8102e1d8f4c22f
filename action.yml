name: dealproof
description: Tests a dealer with vectors, or checks a log of hands or bets against its seeds, and fails on any verdict but match.

inputs:
  files:
    description: The logs, hand histories or folders to check, one a line. Give either this or run.
  run:
    description: A shell command for your dealer, which is sent the scheme's vectors as by `dealproof vectors --run`.
  scheme:
    description: A built-in scheme's name or a scheme file, for run and for records that name none.
  seeds:
    description: Files of seeds revealed later, one a line.
  commitments:
    description: Files of the hashes saved before play, one a line.
  set:
    description: Fields that the records lack, one name=value a line.
  column:
    description: Where a field stands in the files, one field=header a line.
  map:
    description: A file that says how to read the logs, as for the flag --map.
  from:
    description: The files' format, if it is not to be told from their content.
  max-steps:
    description: The most hashes to spend on chains. With run, the most rounds to try for a rare path.
  strict:
    description: Whether the verdict SUSPECT gives the exit code 1 instead of 4. It fails the job either way.
    default: "false"
  own-anchors:
    description: Whether a hash chain may end at a hash that no built-in scheme knows.
    default: "false"
  payouts:
    description: Leave it out to check the payouts that the records give. With true, every record must give one. With false, none counts. With run, true adds a stake to each vector.
  junit:
    description: Where to write the JUnit report.
    default: dealproof-junit.xml

outputs:
  verdict:
    description: The result of the whole run, which is match, MISMATCH, SUSPECT, unverified or no verdict.
    value: ${{ steps.check.outputs.verdict }}
  exit-code:
    description: The exit code of the run, from 0 to 4.
    value: ${{ steps.check.outputs.exit-code }}
  match:
    description: How many records match.
    value: ${{ steps.check.outputs.match }}
  mismatch:
    description: How many records are a MISMATCH.
    value: ${{ steps.check.outputs.mismatch }}
  unverified:
    description: How many records are unverified.
    value: ${{ steps.check.outputs.unverified }}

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
      id: check
      shell: bash
      # An input must never be written into the script itself, where the shell would read it as code.
      env:
        DEALPROOF_INPUTS: ${{ toJSON(inputs) }}
      run: node "$GITHUB_ACTION_PATH/action/run.js"

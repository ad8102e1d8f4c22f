// Stake's newer games against its calculator's results and real bets, which are read in place.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../test/core/support.js";
import { parseLines, ROOT } from "../test/support.js";

const rows = parseLines(readFileSync(join(ROOT, "../shared/next/stake-more.jsonl"), "utf8"));
const SCHEMES = [...new Set(rows.map(({ scheme }) => scheme))];
const verdict = (record) => check(record, undefined, { ownAnchors: true }).verdict;

/** The result with one value replaced, once for each value and each other value that the game was seen to give. */
function spoiled(result, values) {
  if (!Array.isArray(result)) return values.filter((value) => value !== result);
  return result.slice(0, 30).flatMap((part, n) => spoiled(part, values).map((other) => result.with(n, other)));
}

test("there are vectors of 19 games", () => expect(SCHEMES).toHaveLength(19));

test.each(SCHEMES)("every vector of %s matches, and none does with one value spoiled", (scheme) => {
  const own = rows.filter((row) => row.scheme === scheme);
  const values = [...new Set(own.flatMap(({ result }) => [result].flat(3)))].slice(0, 4);
  // One vector shows only the first spins of its bet, and a short result is not a match.
  expect(own.map(verdict)).toEqual(
    own.map(({ note }) => (/^the first \d+ spins/.test(note) && /tome/.test(scheme) ? "unverified" : "match")),
  );
  const verdicts = own.flatMap((row) => spoiled(row.result, values).map((result) => verdict({ ...row, result })));
  expect(verdicts).toContain("mismatch");
  expect(verdicts).not.toContain("match");
});

const paidRows = parseLines(readFileSync(join(ROOT, "../shared/next/payouts.jsonl"), "utf8"));
const paid = (record) => check(record, undefined, { ownAnchors: true, payouts: true });

test.each(SCHEMES.filter((scheme) => paidRows.some((row) => row.scheme === scheme)))(
  "every bet of %s is paid right, and none is with another multiplier",
  (scheme) => {
    for (const row of paidRows.filter((one) => one.scheme === scheme)) {
      expect(paid(row), JSON.stringify(row)).toMatchObject({ verdict: "match" });
      expect(paid({ ...row, payoutMultiplier: row.payoutMultiplier * 1.01 + 0.1 }).reason).toBe("payout-differs");
    }
  },
);

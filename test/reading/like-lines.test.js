// Sound lines are read in a quicker way than others. A line's finding must not depend on which way its neighbours allow.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { vectors } from "../support.js";

const [mines] = vectors("generic").filter(({ scheme }) => scheme === "hmac/mines");
const [deck] = vectors("generic").filter(({ scheme }) => scheme === "sha256-counter/deck");
const LINES = [
  JSON.stringify({ id: 7, ...mines, amount: 1.5, won: true, note: null }),
  JSON.stringify({ ...deck, result: deck.result.slice(0, 5) }, null, 1)
    .replace(/(?<=,)\n */g, " ")
    .replace(/\n */g, ""),
];
const TYPED = [...'"\\,:[]{} \t019-.ex', "", "\\u0031", "true", "[]", ',"nonce":3', "9007199254740993"];

async function findingsOf(lines) {
  const findings = [];
  for await (const { hints: _, ...finding } of check(lines.join("\n"))) findings.push(finding);
  return findings;
}

const slipsOf = (line) =>
  fc.sample(
    fc
      .tuple(fc.integer({ min: 1, max: line.length }), fc.nat(2), fc.constantFrom(...TYPED))
      .map(([at, lost, typed]) => line.slice(0, at) + typed + line.slice(at + lost)),
    { seed: 1, numRuns: 600 },
  );

// A line that is spelled like the one before is read without JSON.parse. A leading space sends it to JSON.parse instead.
test.for(LINES)("a line with a slip has the same finding after a sound line as on its own", async (line) => {
  const lines = [line, line, line, ...slipsOf(line).flatMap((one) => [line, one])];
  const findings = await findingsOf(lines);
  expect(findings).toEqual(await findingsOf(lines.map((one) => ` ${one}`)));
  expect(new Set(findings.map(({ verdict }) => verdict))).toEqual(new Set(["match", "mismatch", "unverified"]));
});

test("a line is over the limit even if it is spelled like the one before", async () => {
  const lines = [0, 2_000_000, 0, 1_100_000, 0].map((length) => JSON.stringify({ ...mines, note: "x".repeat(length) }));
  const reasons = (await findingsOf(lines)).map(({ reason }) => reason);
  expect(reasons).toEqual([undefined, "over-limit", undefined, "over-limit", undefined]);
});

test.for([" ", "\t", "x", '"', ",", ' ,""'])(
  "a row that ends in %j has one finding, whatever follows it",
  async (end) => {
    const { result, ...rest } = mines;
    const [header, row] = [[...Object.keys(rest), "result"].join(), `${Object.values(rest)},"${result}"`];
    const [alone] = await findingsOf([header, row + end]);
    for (const next of [row, row.slice(0, -2)]) expect((await findingsOf([header, row + end, next]))[0]).toEqual(alone);
    if (end.trim() === "") expect(alone.verdict).toBe("match");
  },
);

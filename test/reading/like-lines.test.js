// A line that is spelled like the one before is read without JSON.parse. A leading space sends it to JSON.parse instead.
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

test.for(LINES)("a line with a slip has the same finding after a sound line as on its own", async (line) => {
  const slip = fc
    .tuple(fc.integer({ min: 1, max: line.length - 1 }), fc.nat(2), fc.constantFrom(...TYPED))
    .map(([at, lost, typed]) => line.slice(0, at) + typed + line.slice(at + lost));
  const lines = [line, line, line, ...fc.sample(slip, { seed: 1, numRuns: 600 }).flatMap((one) => [line, one])];
  const findings = await findingsOf(lines);
  expect(findings).toEqual(await findingsOf(lines.map((one) => ` ${one}`)));
  expect(new Set(findings.map(({ verdict }) => verdict))).toEqual(new Set(["match", "mismatch", "unverified"]));
});

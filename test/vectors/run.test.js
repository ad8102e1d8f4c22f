import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { conclude, seriousWarnings } from "../../src/batch/summary.js";
import { reference } from "../../src/core/hashes.js";
import { allBuiltins } from "../../src/schemes/catalog.js";
import { judgeAnswers } from "../../src/vectors/answers.js";
import { PathSearch } from "../../src/vectors/dealer.js";
import { makeVectors } from "../../src/vectors/vectors.js";
import { withWager } from "../../src/vectors/wagers.js";
import { check } from "../in-memory.js";
import { dealproof, folder, parseLines, ROOT, toLines } from "../support.js";

const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

function run(scheme, file, source, command, ...flags) {
  const cwd = folder({ [file]: source });
  const done = dealproof(["vectors", scheme, "--run", command, "--format", "jsonl", ...flags], { cwd });
  return { ...done, failed: parseLines(done.stdout).filter(({ verdict }) => verdict !== "match") };
}
const python = (from, to) =>
  run("duel/mines", "d.py", example("dealer.py").replace(from, to), "python3 d.py", "--payouts");
const node = (from, to, pipe = "") =>
  run("poker/chacha20", "d.mjs", example("dealer.mjs").replace(from, to), `node d.mjs --vectors ${pipe}`);

test("both example dealers pass", () => {
  for (const { status, failed, stdout } of [python("", ""), node("", "")]) {
    expect([status, failed]).toEqual([0, []]);
    expect(stdout).toContain("a rejected draw");
  }
});

test.each([
  ["a changed shuffle", () => node("below(i + 1)", "below(i)"), "result-mismatch", "an ordinary round"],
  ["a missing rejection step", () => python(" if word < limit", ""), "result-mismatch", "a rejected draw"],
  ["a wrong payout", () => python("0.999", "0.99"), "payout-differs", "an ordinary round"],
  ["a wrong hash", () => node("sha256(serverSeed).", "sha256(clientSeed)."), "commitment-mismatch", "an ordinary"],
  [
    "inputs of the dealer's own",
    () => node("? sentHands()", "? [...newHands()].slice(0, 3)"),
    "commitment-mismatch",
    "",
  ],
])("%s is a MISMATCH", (_name, spoiled, reason, note) => {
  const { status, failed } = spoiled();
  expect([status, failed[0].reason]).toEqual([1, reason]);
  expect(failed[0].message).toContain(note);
});

test.each([
  ["no answer to the last vector", () => node("", "", "| sed '$d'"), "empty-result"],
  ["vectors that come back as they were sent", () => run("stake/dice", "none", "", "cat"), "empty-result"],
  ["a dealer that reads nothing", () => run("stake/dice", "none", "", "true"), "empty-result"],
  ["the top of each deck", () => node("return deck", "return deck.slice(0, 51)"), "incomplete-result"],
  ["a stake that is not paid", () => python('"amount" in bet', "False"), "payout-unchecked"],
])("%s is no pass", (_name, spoiled, reason) => {
  const { status, failed } = spoiled();
  expect([status, failed.at(-1).reason]).toEqual([3, reason]);
});

test.each([
  [["--run", "exit 7"], "exit code 7 after 0 answers"],
  [["--run", "echo starting"], "one JSON record a line"],
  [["--run", `echo '{"id":"99"}'`], "belongs to no vector"],
  [["--run", "sed p"], "a second one for vector 1"],
  [["--run", "cat", "--payouts"], "needs a pay rule"],
  [["--payouts"], "only with --run"],
])("%j gives no verdict", (flags, message) => {
  const { status, stderr } = dealproof(["vectors", "hmac/mines", ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe("the vectors of every built-in scheme", () => {
  const searcher = async (job, steps) => new PathSearch(job, reference).firstIn([0, Math.min(steps, 20)]);
  const dealing = allBuiltins().filter(({ definition }) => definition.source.kind !== "salted-deck");

  test.each(dealing.map((scheme) => [scheme.name, scheme]))(
    "%s passes as answers and as a history, and has stakes that show a wrong payout",
    async (_name, scheme) => {
      const { records } = await makeVectors(scheme, {}, 20, searcher);
      expect(judgeAnswers(records, records, scheme).summary.counts).toEqual({
        match: records.length,
        mismatch: 0,
        unverified: 0,
      });
      const asHistory = await check(toLines(records), { ownAnchors: true });
      expect([conclude(asHistory).word, seriousWarnings(asHistory)]).toEqual(["match", []]);
      if (!scheme.game.pays) return;
      const staked = records.map((record, n) => withWager(record, n, scheme));
      const overpaid = staked.map((record) => ({ ...record, payout: "123456789.12" }));
      expect(judgeAnswers(staked, overpaid, scheme, true).summary.payouts.wrong).toBeGreaterThanOrEqual(3);
    },
  );
});

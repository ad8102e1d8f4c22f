import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Walker } from "../../src/core/commitments/walker.js";
import { reference } from "../../src/core/hashes.js";
import { allBuiltins } from "../../src/schemes/catalog.js";
import { PathSearch } from "../../src/vectors/dealer.js";
import { makeVectors } from "../../src/vectors/vectors.js";
import { DIFFERS, definitionOf, edited, MATCH, verdictOf } from "../core/support.js";
import { dealproof, folder, parseLines } from "../support.js";

const REJECTED = "a rejected draw";
const OWN = { ownAnchors: true, walker: new Walker(reference) };
const searcher = async (job, steps) => new PathSearch(job, reference).firstIn([0, Math.min(steps, 200)]);

describe.each(allBuiltins().filter(({ name }) => name !== "coinpoker/deck"))("$name", (scheme) => {
  test("has vectors that match, and that catch a plain modulo in place of a rejection", async () => {
    const { records } = await makeVectors(scheme, {}, 200, searcher);
    expect(records.length).toBeGreaterThanOrEqual(5);
    expect(records.map((record) => verdictOf(record, scheme, OWN))).toEqual(records.map(() => MATCH));

    const { source } = scheme.definition;
    if (source.draw?.kind === "java") expect(records.at(-1).note).toBe(REJECTED);
    if (source.draw?.bits !== 32 || !source.draw.kind.startsWith("reject")) return;
    const careless = edited(scheme.name, { source: { ...source, draw: { ...source.draw, kind: "mod" } } });
    const caught = records.filter((record) => verdictOf(record, careless) === DIFFERS);
    expect(caught.map(({ note }) => note)).toEqual([REJECTED]);
  });
});

describe("the command", () => {
  // 2^32 leaves a remainder of 17,296 in this range, so about one roll in 250,000 is rejected.
  const RANGE = 50_000;
  const dice = () => {
    const { source, commitment } = definitionOf("stake/dice");
    source.draw.kind = "reject";
    const file = { version: 1, commitment, source, game: { kind: "roll", range: RANGE, decimals: 0 } };
    return { cwd: folder({ "dice.json": JSON.stringify(file) }) };
  };

  test("searches a scheme file for a rejected word, and finds the same one on any number of threads", () => {
    const options = dice();
    const run = dealproof(["vectors", "dice.json", "--jobs", "2"], options);
    expect(dealproof(["vectors", "dice.json", "--jobs", "1"], options)).toEqual(run);
    const { serverSeed, clientSeed, nonce, result } = parseLines(run.stdout).find(({ note }) => note === REJECTED);
    const digest = createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
    expect(digest.readUInt32BE(0)).toBeGreaterThanOrEqual(2 ** 32 - (2 ** 32 % RANGE));
    expect(result).toBe(digest.readUInt32BE(4) % RANGE);
    expect(Number(nonce)).toBeGreaterThan(10_000);
    expect(dealproof(["batch", "-", "--scheme", "dice.json"], { ...options, input: run.stdout }).status).toBe(0);
  });

  test("stops at --max-steps and names the path that it did not reach", () => {
    const run = dealproof(["vectors", "dice.json", "--max-steps", "10"], dice());
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining(`not reached: ${REJECTED}; none of 10 `) });
    expect(parseLines(run.stdout).map(({ note }) => note)).not.toContain(REJECTED);
  });

  test("keeps what --set gives, and names each path", () => {
    const records = parseLines(dealproof(["vectors", "stake/mines", "--set", "mines=12"]).stdout);
    expect(new Set(records.map(({ result }) => result.length))).toEqual(new Set([12]));
    expect(Object.fromEntries(records.map((record) => [record.note, record]))).toMatchObject({
      "an empty client seed": { clientSeed: "" },
      "a non-ASCII client seed": { clientSeed: expect.stringMatching(/[^ -~]/) },
      "the largest nonce": { nonce: "18446744073709551615" },
      "a second block of the stream": {},
    });
  });

  test.each([
    [["coinpoker/deck"], "does not deal from seeds"],
    [["stake/mines", "--set", "mines=25"], "from 1 to 24"],
    [["stake/dice", "--set", "nonce=1"], "cannot be set"],
  ])("refuses %j", (args, message) => {
    expect(dealproof(["vectors", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

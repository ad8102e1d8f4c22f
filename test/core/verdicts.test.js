import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { idOf } from "../../src/core/finding.js";
import { check as checkHistory, verify } from "../../src/index.js";
import { builtin } from "../../src/schemes/catalog.js";
import { fixture, parseLines, sha256, vectors } from "../support.js";
import { BROKEN, brief, check, DIFFERS, fresh, MATCH, replay, SEEDS, verdictOf } from "./support.js";

const ROWS = parseLines(readFileSync(fixture("verdicts.jsonl"), "utf8"));
const MINES = ROWS[0].record;
const OTHER = sha256("other");

async function findingsOf(run) {
  const findings = [];
  for await (const finding of run) findings.push(finding);
  return findings;
}

describe("the rules of a verdict", () => {
  test.each(ROWS.map((row) => [row.rule, row.defect, row]))("rule %i: %s", async (_rule, _defect, row) => {
    const { record, options: { settings, commitments, ...options } = {} } = row;
    const [finding] = await findingsOf(
      checkHistory([record], { ...options, set: settings, commitments, maxSteps: 50 }),
    );
    if (!settings && !commitments) expect(brief(verify(record, { ...options, maxSteps: 50 }))).toBe(brief(row));
    expect(brief(finding)).toBe(brief(row));
    expect(finding.message).toMatch(/\w/);
    expect(Boolean(finding.trust)).toBe(row.verdict === "match");
  });
});

describe("a finding", () => {
  test("on a match says what it covered and what it trusted, and no more", () => {
    expect(check(MINES, builtin("hmac/mines"))).toEqual({
      verdict: "match",
      message: "both checks passed, covering 5 of 5 mines",
      scheme: "hmac/mines",
      id: "1",
      checked: 5,
      trust: "that the hash was shown before play, and that the player chose the client seed",
    });
    const saved = () => ({ status: "passed", message: "saved", trust: "the notebook" });
    expect(check(MINES, fresh("hmac/mines"), { saved }).trust).toBe("the notebook");
    const lone = vectors("generic").find((row) => row.scheme === "sha256-counter/deck");
    expect(check(lone).trust).toContain("the one seed");
  });

  test("on a MISMATCH says when no real hand confirms the scheme", () => {
    const notes = (name, record) => check({ ...MINES, result: [0], ...record }, builtin(name)).notes;
    expect(notes("hmac/mines")).toEqual([expect.stringContaining("another method")]);
    expect(notes("stake/mines", { serverSeedHash: OTHER })).toEqual([expect.stringMatching(/^unconfirmed: /)]);
    expect(notes("stake/dice", { serverSeedHash: OTHER })).toBeUndefined();
    expect(notes("hmac/mines", { result: [23] })).toBeUndefined();
  });

  test("counts nothing when nothing was compared", () => {
    expect(check({ ...MINES, serverSeed: "hidden" })).toMatchObject({ checked: 0, expected: undefined });
    expect(check({ ...MINES, serverSeedHash: undefined }).checked).toBe(5);
  });

  test("is labelled by its id, else its hand id or nonce", () => {
    const records = [{ id: 0, handId: "h", nonce: 2 }, { id: "", handId: "007", nonce: 2 }, { id: {}, nonce: 2 }, {}];
    expect(records.map(idOf)).toEqual(["0", "007", "2", undefined]);
  });
});

describe("a server seed", () => {
  const dice = (seed, written) => {
    const record = { ...SEEDS, scheme: "stake/dice", serverSeed: seed, serverSeedHash: sha256(seed) };
    return check({ ...record, result: replay(record), serverSeed: written });
  };

  test("is respelled only to open its hash, with a note", () => {
    expect(dice("Seed", " Seed\t")).toMatchObject({
      verdict: "match",
      notes: [expect.stringContaining("white space")],
    });
    expect(dice("SEED", " seed")).toMatchObject({ verdict: "match", notes: [expect.stringContaining("letter case")] });
    expect(dice(" Seed", " Seed")).toMatchObject({ verdict: "match", notes: undefined });
    expect(dice("hidden", "hidden").verdict).toBe("match");
    expect(brief(dice("Seed", "seed"))).toBe(BROKEN);
  });

  test("that is its own hash gets the advice to rotate it", () => {
    expect(dice("seed", sha256("seed")).message).toContain("rotate your seed pair");
  });

  test("that opens the hash is the one that the result must follow from", () => {
    const written = { ...SEEDS, scheme: "stake/dice", serverSeed: "SEED" };
    expect(verdictOf({ ...written, result: replay(written) })).toBe(DIFFERS);
  });
});

describe("a match", () => {
  test("needs every check to say that it passed", () => {
    expect(check(MINES, fresh("hmac/mines"), { saved: () => ({}) }).verdict).toBe("unverified");
  });
});

describe("a client seed", () => {
  test("that looks like a placeholder excuses nothing where it is not hashed", () => {
    const record = { ...SEEDS, scheme: "sha256-counter/deck", clientSeed: "N/A" };
    expect(verdictOf({ ...record, result: replay(record).slice(1) })).toBe(DIFFERS);
  });
});

describe("an error that is not the record's fault", () => {
  test("is never turned into a verdict", () => {
    const hashes = { hex: () => JSON.parse("{") };
    expect(() => check(MINES, fresh("hmac/mines"), { hashes })).toThrow(SyntaxError);
  });
});

describe("any value in any field", () => {
  test("gives a verdict, and a match only if it means the same", () => {
    const scheme = fresh("hmac/mines");
    const field = fc.constantFrom("serverSeed", "serverSeedHash", "clientSeed", "nonce", "mines", "result");
    const harmless = (name, value) => Number(value) === Number(MINES[name]);
    const property = fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
      expect(verdictOf({ ...MINES, [name]: value }, scheme) !== MATCH || harmless(name, value)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
  });
});

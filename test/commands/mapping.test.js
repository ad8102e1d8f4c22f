// An operator's own dump, checked with one mapping and no script.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { mappingSchema } from "../../scripts/schemas.js";
import * as library from "../../src/index.js";
import { loadMapping } from "../../src/mapping/file.js";
import { builtin } from "../../src/schemes/catalog.js";
import { count, diceBet, HAND, minesBet, moved, without } from "../bets.js";
import { check } from "../in-memory.js";
import { dealproof, folder, parseLines, ROOT, sha256, toLines } from "../support.js";

const secretOf = (pair) => `secret ${pair}`;
const OWN_SCHEME = { ...builtin("stake/dice").definition, name: "our-dice" };

/** Three sessions of three games each. One mine is moved, one roll is changed, and one seed is forged. */
const SESSIONS = count(3, (pair) => {
  const serverSeed = secretOf(pair);
  const mines = minesBet(0, { serverSeed });
  const rounds = [
    { game_code: "MN", params: { bombs: 8 }, outcome: { tiles: (pair === 0 ? moved(mines) : mines).result } },
    { game_code: "DC", params: {}, outcome: { roll: pair === 1 ? 0.01 : diceBet(1, serverSeed).result } },
    ...(pair === 2 ? [] : [{ game_code: 7, params: {}, outcome: { roll: diceBet(2, serverSeed).result } }]),
  ];
  return {
    pair_id: `p${pair}`,
    fair: { commit: sha256(serverSeed) },
    rounds: rounds.map((round, round_no) => ({ round_no, ...round })).slice(0, pair === 2 ? 1 : 3),
  };
});
const ROWS = SESSIONS.flatMap(({ rounds, ...session }) => rounds.map((round) => ({ ...session, ...round })));
const asCell = (value) => (typeof value === "object" ? JSON.stringify(value) : value);
const toCsv = (rows) => Papa.unparse([Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(asCell))]);
const SEEDS = toCsv(count(3, (n) => ({ pair: `p${n}`, secret: n === 2 ? "forged" : secretOf(n), seed: "lucky" })));
const MAPPING = {
  version: 1,
  records: "sessions.rounds",
  fields: {
    nonce: "round_no",
    serverSeedHash: "fair.commit",
    mines: "params.bombs",
    result: ["outcome.tiles", "outcome.roll"],
  },
  scheme: { field: "game_code", values: { MN: "hmac/mines", DC: "our-dice.scheme.json", 7: "stake/dice" } },
  seeds: { join: ["pair_id", "pair"], fields: { serverSeed: "secret", clientSeed: "seed" } },
};
const DUMP = JSON.stringify({ exported: "Monday", sessions: SESSIONS }, null, 1);
const REASONS = ["result-mismatch", "match", "match", "match", "result-mismatch", "match", "commitment-mismatch"];

const files = (mapping = MAPPING) =>
  folder({
    "dump.json": DUMP,
    "dump.csv": toCsv(ROWS),
    "seeds.csv": SEEDS,
    "maps/map.json": JSON.stringify(mapping),
    "maps/our-dice.scheme.json": JSON.stringify(OWN_SCHEME),
  });
const FLAGS = ["--map", "maps/map.json", "--seeds", "seeds.csv"];

/** The same in this process, where the user's own scheme file stands for the built-in one. */
async function mapped(content, mapping, options) {
  const find = (name) => builtin(name.endsWith(".json") ? "stake/dice" : name);
  return check(content, { ...(await loadMapping({ version: 1, ...mapping }, "map", find)), ...options });
}

describe("three planted faults are found by their place", () => {
  test("in nested JSON, from a file or a pipe", () => {
    const cwd = files();
    for (const path of ["dump.json", "-"]) {
      const { status, stdout } = dealproof(["batch", path, ...FLAGS, "--format", "jsonl"], { cwd, input: DUMP });
      const findings = parseLines(stdout);
      expect([status, findings.map(({ reason }) => reason ?? "match")]).toEqual([1, REASONS]);
      expect(findings.slice(0, 3).map(({ scheme }) => scheme)).toEqual(["hmac/mines", "our-dice", "stake/dice"]);
      const starts = DUMP.split("\n").flatMap((line, n) => (line.includes("round_no") ? [n] : []));
      expect(findings.map(({ line }) => line)).toEqual(starts);
    }
  });

  test("in a table with JSON cells, and in a folder that holds the mapping too", () => {
    const { findings, summary } = JSON.parse(
      dealproof(["batch", ".", ...FLAGS, "--format", "json"], { cwd: files() }).stdout,
    );
    expect(summary).toEqual({ match: 8, mismatch: 6, unverified: 0 });
    expect(findings.filter(({ file }) => file === "dump.csv").map(({ line }) => line)).toEqual([2, 6, 8]);
  });
});

test("the library takes the mapping, and its scheme files by name", async () => {
  const schemes = { "our-dice.scheme.json": library.loadScheme(OWN_SCHEME) };
  const reasons = [];
  for await (const { reason } of library.check(DUMP, { mapping: MAPPING, schemes, seeds: SEEDS }))
    reasons.push(reason ?? "match");
  expect(reasons).toEqual(REASONS);
  await expect(library.check(DUMP, { mapping: MAPPING }).summary()).rejects.toMatchObject({ code: "bad-scheme" });
});

test("every command that reads a history takes the mapping", () => {
  const cwd = files();
  const run = (...args) => dealproof([...args, ...FLAGS], { cwd });
  const hash = ["--hash", sha256(secretOf(1))];
  expect(run("verify", "--file", "dump.json", "--nonce", "0", ...hash).status).toBe(0);
  expect(JSON.parse(run("statement", "dump.json", "--format", "json").stdout).summary.mismatch).toBe(3);
  expect(run("audit", "dump.csv").stdout).toContain("our-dice");
  const found = JSON.parse(
    run("identify", "dump.csv", "--like", "maps/our-dice.scheme.json", "--format", "json").stdout,
  );
  expect(found).toMatchObject({ records: ROWS.length, commitment: { status: "opened" } });
  expect(run("digest", "dump.json", "--hash", sha256(DUMP), "--contains", "dump.csv").stderr).toBe("");
  expect(run("batch", "dump.json", "--output", "maps/our-dice.scheme.json").stderr).toContain("overwrite an input");
});

test("a flag wins over the mapping", () => {
  const bet = minesBet(1);
  const mapping = { version: 1, scheme: "stake/dice", fields: { nonce: "other" }, set: { mines: 3 } };
  const cwd = folder({
    "log.jsonl": toLines([{ ...without(bet, "scheme", "mines", "nonce"), other: 2, n: 1 }]),
    "map.json": JSON.stringify(mapping),
  });
  const flags = "--scheme hmac/mines --column nonce=n --set mines=8".split(" ");
  expect(dealproof(["batch", "log.jsonl", "--map", "map.json", ...flags], { cwd }).status).toBe(0);
});

describe("the records", () => {
  test("a code that is not in the table, or a path in its place, is unverified", async () => {
    const rows = ["KN", "our-dice.scheme.json", "stake/dice", "constructor", "", " mn"].map((game_code) => ({
      ...ROWS[3],
      game_code,
    }));
    const { reasons } = await mapped(toCsv(rows), MAPPING, { seeds: SEEDS });
    expect(reasons).toEqual([...Array(4).fill("unknown-scheme"), "no-scheme", "match"]);
  });

  test("the nearest object wins, but the operator's hash must be the same everywhere", async () => {
    const { nonce, serverSeedHash, ...bet } = diceBet(1);
    const fields = { nonce: "n", serverSeedHash: "lock" };
    const rounds = [{ ...bet, n: nonce }, bet, { ...bet, n: nonce, lock: sha256("other") }];
    const text = JSON.stringify({ n: 5, lock: serverSeedHash, rounds });
    expect((await mapped(text, { records: "rounds", fields })).reasons).toEqual([
      "match",
      "result-mismatch",
      "conflicting-fields",
    ]);
  });

  test("a result in parts, through text that holds JSON", async () => {
    const { result, ...hand } = HAND;
    const row = { ...hand, table: JSON.stringify({ cards: result.board }), me: "2h 4d", you: "9c 3s" };
    const fields = { "result.board": "table.cards", "result.holeCards.5": "me", "result.holeCards.1": "you" };
    for (const write of [toLines, toCsv]) {
      const { findings } = await mapped(write([row, { ...row, you: "9c 4s" }]), { fields });
      expect(findings).toMatchObject([{ verdict: "match", checked: 9 }, { verdict: "mismatch" }]);
    }
  });

  test("a bare number in a cell's JSON keeps its digits", async () => {
    const { nonce, ...bet } = minesBet("18446744073709551615");
    const text = toCsv([{ ...bet, params: `{"n":${nonce}}` }]);
    expect((await mapped(text, { fields: { nonce: "params.n" } })).reasons).toEqual(["match"]);
  });

  test("a joined row only fills in", async () => {
    const rows = [{ ...ROWS[3], clientSeed: "mine" }, { ...ROWS[3], pair_id: "p0" }, ROWS[3]];
    const { reasons } = await mapped(toLines([{ sessions: [{ rounds: rows }] }]), MAPPING, { seeds: SEEDS });
    expect(reasons).toEqual(["result-mismatch", "commitment-mismatch", "match"]);
  });

  test("bets that the path does not reach are not lost", async () => {
    const text = JSON.stringify({ sessions: [{ rounds: [diceBet(1)] }, { rounds: null }, { Spins: [diceBet(2)] }] });
    expect((await mapped(text, { records: "sessions.rounds" })).reasons).toEqual(["match", "unreadable-record"]);
  });
});

describe("a mistake in the mapping is named", () => {
  const withField = (change) => ({ ...MAPPING, fields: { ...MAPPING.fields, ...change } });

  test.each([
    [{ version: 2 }, "version must be 1"],
    [{ field: {} }, '"field" is not a key'],
    [{ seeds: { on: "x" } }, '"seeds.on" is not a key'],
    [{ scheme: { field: "x", values: {}, default: "y" } }, '"scheme.default" is not a key'],
    [{ scheme: "stake/dise" }, "stake/dice"],
    [{ fields: { bombs: "x" } }, 'fields names "bombs"'],
    [{ fields: { nonce: 1 } }, "fields.nonce must be"],
    [{ set: { result: "1" } }, "must come from the records"],
    [withField({ mines: "params.boms" }), /"params.boms".*paths found.*params\.bombs/],
    [withField({ result: ["a", "b"] }), /"a" or "b".*outcome\.tiles/],
    [{ ...MAPPING, seeds: { ...MAPPING.seeds, join: "pair" } }, /"pair" \(seeds.join\).*pair_id/],
    [{ ...MAPPING, seeds: { fields: { serverSeed: "key" } } }, /seeds: .*"key".*secret|could mean/],
  ])("%j", async (mapping, message) => {
    for (const text of [DUMP, toCsv(ROWS)])
      await expect(mapped(text, mapping, { seeds: mapping.records ? SEEDS : undefined })).rejects.toThrow(message);
  });

  test("a path to the records that leads nowhere", async () => {
    await expect(mapped(DUMP, { records: "sessions.bets" })).rejects.toThrow(/"sessions.bets".*sessions\.rounds/);
  });

  test("a path that only a later file has is no mistake", async () => {
    const { reasons } = await mapped([toCsv([without(ROWS[2], "params")]), toCsv([ROWS[3]])], MAPPING, {
      seeds: SEEDS,
    });
    expect(reasons).toEqual(["match", "match"]);
  });
});

test.each([
  ["a table", toCsv],
  ["JSON", (rows) => JSON.stringify({ data: { items: rows } })],
])("for %s with unknown names, the error holds a mapping that works", async (_, write) => {
  const rows = count(2, diceBet).map((bet) => ({
    round_no: bet.nonce,
    fair: { commit: bet.serverSeedHash, secret: bet.serverSeed },
    client: bet.clientSeed,
    roll: bet.result,
    site: "a",
  }));
  const { errors, findings } = await check(write(rows));
  expect(findings).toEqual([]);
  expect(errors[0].message).toContain("round_no, fair.commit, fair.secret, client, roll, site");
  const starter = JSON.parse(/\{.*/.exec(errors[0].message)[0]);
  expect((await mapped(write(rows), { ...starter, scheme: "stake/dice" })).reasons).toEqual(["match", "match"]);
});

test("the JSON Schema is current, and agrees with the loader", async () => {
  const schema = JSON.parse(readFileSync(join(ROOT, "schemas/mapping.schema.json"), "utf8"));
  expect(schema).toEqual(await mappingSchema());
  const isValid = new Ajv().compile(schema);
  expect([MAPPING, {}, { ...MAPPING, field: {} }].map((one) => isValid(one))).toEqual([true, false, false]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { schemeSchema } from "../../scripts/schemas.js";
import { MISMATCH_REASONS, UNVERIFIED_REASONS } from "../../src/core/problem.js";
import { BET_LABELS } from "../../src/core/wager.js";
import { WARNING_CODES } from "../../src/history/warnings.js";
import { builtinFields, CATALOG } from "../../src/schemes/catalog.js";
import { dealproof, fixture, folder, parseLines, ROOT, sha256, toLines, vectors } from "../support.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const schemas = Object.fromEntries(
  ["record", "scheme", "finding", "report"].map((name) => [name, JSON.parse(read(`schemas/${name}.schema.json`))]),
);
const ajv = new Ajv({ schemas: Object.values(schemas), strictTypes: true });
const isValid = (name, value) => ajv.validate(`${name}.schema.json`, value);
const expectValid = (name, value) =>
  expect(isValid(name, value), `${ajv.errorsText()} in ${JSON.stringify(value)}`).toBe(true);

// A type leaves nothing to import.
const HINT_CODES = /interface Hint {\s+code:([^;]+);/.exec(read("src/core/finding.ts"))[1].match(/[a-z-]+/g);
const RECORDS = ["generic", "poker", "known-answers", "stake-more"].flatMap(vectors);
const [HAND] = vectors("poker");

describe("the scheme file's schema", () => {
  test("is current (`npm run schemas` renews it)", async () => {
    expect(schemas.scheme).toEqual(await schemeSchema());
  });

  test("takes every built-in, and what `schemes` prints", () => {
    for (const { definition } of CATALOG) expectValid("scheme", definition);
    expectValid("scheme", JSON.parse(dealproof(["schemes", "poker/chacha20", "--format", "json"]).stdout));
  });

  test.each([{ version: 2 }, { colour: "red" }, { game: { kind: "mines" } }])("refuses %j", (change) => {
    expect(isValid("scheme", { ...CATALOG[0].definition, ...change })).toBe(false);
  });
});

describe("the record's schema", () => {
  test("names every field that is read", () => {
    expect(Object.keys(schemas.record.properties).sort()).toEqual(
      [...builtinFields(), ...BET_LABELS].map(({ name }) => name).sort(),
    );
  });

  test("takes every vector, and what `replay` writes", () => {
    const replay = "replay hmac/mines --server-seed s --client-seed c --nonce 0..2 --mines 3 --format jsonl";
    const replayed = parseLines(dealproof(replay.split(" ")).stdout);
    expect(replayed).toHaveLength(3);
    for (const record of [...RECORDS, ...replayed]) expectValid("record", record);
  });

  test.each([{ nonce: "1e3" }, { handId: 7 }, { serverSeedHash: "abc" }, { result: { board: ["1x"] } }])(
    "refuses %j",
    (change) => expect(isValid("record", { ...HAND, ...change })).toBe(false),
  );
});

describe("the reports' schemas", () => {
  const spoiled = [
    { ...HAND, handId: "1002" },
    { ...HAND, handId: "1002" },
    { ...HAND, serverSeed: "", player: "Ann", time: "2026-03-04 17:20:05" },
    { ...HAND, serverSeed: ` ${HAND.serverSeed}` },
    { ...HAND, scheme: undefined },
    { ...RECORDS.find(({ scheme }) => scheme === "stake/limbo"), target: 1e7, amount: 1, payout: 2 },
    ...vectors("rooms"),
    ...RECORDS.map((record) => ({ ...record, clientSeed: "another" })).filter((record) => record.mines),
  ];
  const run = (format, ...flags) => {
    const cwd = folder({
      "logs/a.jsonl": `${toLines([...RECORDS, ...spoiled])}{broken\n`,
      "logs/b.json": JSON.stringify({ hands: [{ ...HAND, handId: "1003" }] }),
      "logs/notes.txt": "nothing here\n",
      "empty.jsonl": "",
    });
    return dealproof(["batch", "logs", "empty.jsonl", "--max-steps", "100000", "--format", format, ...flags], { cwd })
      .stdout;
  };

  test("hold for a jsonl report that uses every field", () => {
    const bet = "verify hmac/mines --server-seed s --client-seed c --nonce 1 --mines 1 --trace --format json";
    const findings = [
      ...parseLines(run("jsonl") + run("jsonl", "--no-payouts", "--by", "player")),
      JSON.parse(dealproof([...bet.split(" "), "--hash", "0".repeat(64)]).stdout),
    ];
    for (const finding of findings) expectValid("finding", finding);
    expect(new Set(findings.flatMap(Object.keys))).toEqual(new Set(Object.keys(schemas.finding.properties)));
  });

  test("hold for a json report that fills every list, and allow no other field at any depth", () => {
    const report = JSON.parse(run("json", "--by", "player,day"));
    expectValid("report", report);
    const lists = Object.entries(report).filter(([, value]) => Array.isArray(value));
    expect(lists.filter(([, list]) => list.length === 0)).toEqual([]);

    const firsts = lists.map(([, list]) => list[0]).filter((item) => typeof item === "object");
    for (const object of [report, report.summary, ...firsts, report.findings.find(({ hints }) => hints).hints[0]]) {
      object.undocumented = 1;
      expect(isValid("report", report)).toBe(false);
      delete object.undocumented;
    }
  });

  test("hold for a hand history, and for `digest`", () => {
    const history = [fixture("histories/pokerstars-rigged.txt"), "--seeds", fixture("histories/seeds.csv")];
    const report = dealproof(["batch", ...history, "--scheme", "poker/chacha20", "--format", "json"]);
    expectValid("report", JSON.parse(report.stdout));

    const cwd = folder({ "log.jsonl": toLines([HAND]), "own.jsonl": toLines([HAND, ...spoiled.slice(0, 3)]) });
    const digest = ["digest", "log.jsonl", "--hash", sha256("other"), "--contains", "own.jsonl", "--format"];
    expectValid("report", JSON.parse(dealproof([...digest, "json"], { cwd }).stdout));
    const findings = parseLines(dealproof([...digest, "jsonl"], { cwd }).stdout);
    expect(findings).toHaveLength(5);
    for (const finding of findings) expectValid("finding", finding);
  });

  test.each([
    { verdict: "match", checked: 0 },
    { verdict: "match", reason: "no-seed" },
    { verdict: "mismatch", reason: "no-seed" },
    { verdict: "unverified" },
  ])("refuse %j", (finding) => expect(isValid("finding", { message: "", checked: 1, ...finding })).toBe(false));
});

describe("the schemas", () => {
  const { finding, report } = schemas;

  test.each([
    ["Reasons for a MISMATCH", MISMATCH_REASONS, finding.definitions.mismatchReason],
    ["Reasons for unverified", UNVERIFIED_REASONS, finding.definitions.unverifiedReason],
    ["Warnings", WARNING_CODES, report.definitions.warning.properties.code],
    ["Hints", HINT_CODES, finding.definitions.hint.properties.code],
  ])("list every code of %s", (_, codes, schema) => {
    expect(schema.enum).toEqual(codes);
  });
});

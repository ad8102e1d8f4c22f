// The poker rooms and the further casinos, against their vectors and the scheme files on their pages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Walker } from "../src/core/commitments/walker.js";
import { native } from "../src/fast/native.js";
import { builtin, findBuiltin } from "../src/schemes/catalog.js";
import { loadDefinition } from "../src/schemes/load.js";
import { spoilings } from "../test/core/spoil.js";
import { check, MATCH, verdictOf } from "../test/core/support.js";
import { dealproof, parseLines, ROOT, sha256, toLines } from "../test/support.js";

const read = (path) => readFileSync(join(ROOT, "../shared", path), "utf8");
const rooms = parseLines(read("next/rooms.jsonl"));
const casinos = parseLines(read("next/operators-more.jsonl"));
// Their commitment is a guess, and a wrong one would accuse an honest site.
const LEFT_OUT = ["wolfbet/dice", "wolfbet/limbo", "bitsler/dice", "bitsler/limbo"];
const builtIn = casinos.filter(({ scheme }) => !LEFT_OUT.includes(scheme));
const hasHash = (row) => "serverSeedHash" in row || row.scheme === "oss/cardpack";
const OWN = { ownAnchors: true, walker: new Walker(native) };

const stillMatching = (rows, namesOf) =>
  rows.flatMap((row) => {
    const scheme = builtin(row.scheme);
    const spoiled = spoilings(row, namesOf(scheme), scheme.definition.game.decimals);
    expect(spoiled.length).toBeGreaterThan(0);
    return spoiled
      .filter(([, record]) => verdictOf(record, scheme, OWN) === MATCH)
      .map(([path]) => `${row.scheme} ${path}`);
  });

test("every vector matches, but one with no hash is unverified", () => {
  const rows = [...rooms, ...builtIn];
  const run = dealproof(["batch", "-", "--own-anchors", "--format", "jsonl"], { input: toLines(rows) });
  expect(rows).toHaveLength(125 + 72);
  expect(parseLines(run.stdout).map(({ reason }) => reason)).toEqual(
    rows.map((row) => (hasHash(row) ? undefined : "no-hash")),
  );
});

test("no vector of a room matches with any one value spoiled", () => {
  // Another button or list of seats can leave the cards shown where they were.
  const namesOf = ({ fields }) => fields.filter(({ role }) => role !== "choice").map(({ name }) => name);
  expect(stillMatching(rooms, namesOf)).toEqual([]);
});

test("no vector of a casino matches with one value of its result spoiled", () => {
  const rows = builtIn.map((row) => ({ serverSeedHash: sha256(row.serverSeed), ...row }));
  expect(rows.map((row) => verdictOf(row, undefined, OWN))).toEqual(rows.map(() => MATCH));
  expect(stillMatching(rows, () => ["result"])).toEqual([]);
});

test("a real round's hash alone finds its place in the chain", () => {
  const walks = builtIn.filter(({ note }) => note?.startsWith("full walk"));
  expect(walks).toHaveLength(3);
  for (const { scheme, serverSeed, result, nonce } of walks) {
    expect(check({ scheme, serverSeed, result }, undefined, { walker: new Walker(native) })).toMatchObject({
      verdict: "match",
      message: expect.stringContaining(`round ${nonce}`),
    });
  }
});

describe.each([
  ["rooms", rooms],
  ["operators-more", casinos],
])("a scheme file from %s.md", (page, rows) => {
  const blocks = [...read(`schemes/${page}.md`).matchAll(/```json (\S+)\n([^`]*)```/g)];

  test.for(blocks.map(([, name, json]) => [name, JSON.parse(json)]))("%s gives its vectors", ([name, block]) => {
    const scheme = loadDefinition({ version: 1, ...block }, "mine.json");
    const own = rows.filter((row) => row.scheme === name);
    expect(own.map((row) => verdictOf(row, scheme, OWN))).toEqual(
      own.map((row) => (hasHash(row) ? MATCH : "unverified no-hash")),
    );
    expect(own.length).toBeGreaterThan(0);
    expect(findBuiltin(name)?.definition ?? "left out").toMatchObject(LEFT_OUT.includes(name) ? "left out" : block);
  });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLike } from "../../src/identify/like.js";
import { builtin } from "../../src/schemes/catalog.js";
import { dealproof, fixture, folder, toLines, vectors } from "../support.js";
import { harbourHand } from "./rooms.js";
import { randomFrom } from "./sites.js";
import { search, verdictsUnder, withGaps } from "./support.js";

const PAGE = JSON.parse(readFileSync(fixture("room/page.json"), "utf8"));
const random = randomFrom("harbour, more hands");
const HANDS = [1, 2, 3, 4, 1, 2].map((button, n) => harbourHand(random, String(n), button));

function identifyLike(page, records, ...flags) {
  const cwd = folder({ "page.json": JSON.stringify(page), "hands.jsonl": toLines(records) });
  return { cwd, ...dealproof(["identify", "hands.jsonl", "--like", "page.json", ...flags], { cwd }) };
}

test("--save writes the whole scheme, under the file's name, and it predicts further hands", () => {
  const { cwd, status } = identifyLike({ ...PAGE, name: "harbour/holdem" }, HANDS.slice(0, 3), "--save", "room.json");
  expect([status, JSON.parse(readFileSync(join(cwd, "room.json"), "utf8"))]).toMatchObject([
    0,
    {
      name: "harbour/holdem",
      source: { draw: { bits: 32, byteOrder: "big" }, shuffle: { kind: "down", top: "end" } },
      game: { deck: { order: "suit-major", ranks: "A23456789TJQK", suits: "sdch" }, dealing: { burns: true } },
    },
  ]);
  const run = dealproof(["batch", "-", "--scheme", "room.json"], { cwd, input: toLines(HANDS.slice(3)) });
  expect(run.lastLine).toBe("match");
});

test("a key that the file gives is kept, even when it is wrong", async () => {
  const page = { ...PAGE, source: { ...PAGE.source, shuffle: { kind: "up" } } };
  expect(await search(HANDS, { like: readLike(page, "page") })).toMatchObject({ status: "no-fit", fits: [] });
});

test("the file's commitment is the only one tried", async () => {
  const page = { ...PAGE, commitment: { kind: "sha256", message: "{serverSeed:hex}" } };
  const found = await search(HANDS, { like: readLike(page, "page") });
  expect([found.status, found.commitment.message]).toEqual([
    "commitment-unopened",
    expect.stringContaining("the commitment given"),
  ]);
});

test("a field that the file hashes and the records lack is named", () => {
  const hands = HANDS.map(({ tableId: _tableId, ...hand }) => hand);
  expect(identifyLike(PAGE, hands)).toMatchObject({ status: 3, stdout: expect.stringContaining("tableId is missing") });
  expect(identifyLike(PAGE, hands, "--set", "tableId=t7").status).toBe(0);
});

test.each(["hmac/mines", "hmac/deck"])("%s is completed", async (name) => {
  const rows = vectors("generic").filter(({ scheme }) => scheme === name);
  const found = await search(rows.slice(0, 6), { like: readLike(withGaps(builtin(name).definition), "page") });
  expect(found.status).toBe("identified");
  expect(new Set(verdictsUnder(found, rows))).toEqual(new Set(["match"]));
});

test.each([
  [{}, "version is missing"],
  [{ ...PAGE, game: {} }, "game.kind"],
  [{ ...PAGE, game: { kind: "poker", deck: 52 } }, "game.deck must be"],
  [{ ...PAGE, commitment: undefined }, "commitment is missing"],
  [{ ...PAGE, source: { kind: "stream" } }, "source.stream is missing"],
])("a bad file is a wrong call: case %#", (page, words) => {
  expect(identifyLike(page, HANDS)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

test("--save does not write over the file given with --like", () => {
  const run = identifyLike(PAGE, HANDS, "--save", "page.json");
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("would overwrite an input") });
});

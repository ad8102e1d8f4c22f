// `identify` on the rooms' vectors, with those rooms taken out of the built-in schemes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLike } from "../src/identify/like.js";
import { allBuiltins, builtin } from "../src/schemes/catalog.js";
import { randomFrom } from "../test/identify/sites.js";
import { search, verdictsUnder, withGaps } from "../test/identify/support.js";
import { parseLines, ROOT } from "../test/support.js";

const rows = parseLines(readFileSync(join(ROOT, "../shared/next/rooms.jsonl"), "utf8"));
const names = [...new Set(rows.map(({ scheme }) => scheme))];
const builtins = allBuiltins().filter(({ name }) => !names.includes(name));
const rowsOf = (name) => rows.filter(({ scheme }) => scheme === name);
const isList = ({ result }) => Array.isArray(result);

// The one other scheme with no label is bcgame/mines, whose list of tiles no search can guess.
test.each([
  "onetouch/deck",
  "betbtc/deck",
  "roatpkz/deck",
  "roatpkz/mines",
  "oss/rayanjainn",
  "oss/cleardeck",
  "oss/holholhol",
  "oss/teenpatti",
  "oss/nft-proxy-gamble",
  "oss/node-shuffle",
  "oss/kbve",
  "oss/sugalan-mines",
])("%s is recovered from three rounds", async (name) => {
  const rounds = rowsOf(name).filter(isList);
  const found = await search(rounds.slice(0, 3), { builtins });
  expect([found.status, ...verdictsUnder(found, rounds)]).toEqual(["identified", ...rounds.map(() => "match")]);
});

test.each(names)("%s is completed with --like", async (name) => {
  const rounds = rowsOf(name);
  const shown = rounds.filter((row, n) => n < 3 || !isList(row));
  const found = await search(shown, { like: readLike(withGaps(builtin(name).definition), "page") });
  expect([found.status, ...verdictsUnder(found, rounds)]).toEqual(["identified", ...rounds.map(() => "match")]);
});

test("the whole search finds nothing for random decks", async () => {
  const random = randomFrom("decks");
  const decks = rowsOf("oss/holholhol").map((row) => ({ ...row, result: random.mixed(row.result) }));
  expect(await search(decks.slice(0, 3))).toMatchObject({ status: "no-fit", fits: [] });
});

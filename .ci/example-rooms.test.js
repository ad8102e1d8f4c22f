// The scheme files in examples/schemes, against the records of their rooms.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readLike } from "../src/identify/like.js";
import { loadDefinition } from "../src/schemes/load.js";
import { spoilings } from "../test/core/spoil.js";
import { MATCH, verdictOf } from "../test/core/support.js";
import { search, verdictsUnder, withGaps } from "../test/identify/support.js";
import { dealproof, parseLines, ROOT, toLines } from "../test/support.js";

const rows = parseLines(readFileSync(join(ROOT, "../shared/next/rooms-more.jsonl"), "utf8"));
const rowsOf = (site) => rows.filter((row) => row.site === site);
const pathOf = (site) => join(ROOT, "examples/schemes", `${site}.json`);
const fileOf = (site) => JSON.parse(readFileSync(pathOf(site), "utf8"));
const sites = [...new Set(rows.map(({ site }) => site))];

test("there is one file for each room", () => {
  expect(
    readdirSync(join(ROOT, "examples/schemes"))
      .filter((name) => name.endsWith(".json"))
      .sort(),
  ).toEqual(sites.map((site) => `${site}.json`).sort());
});

describe.each(sites)("%s", (site) => {
  const scheme = loadDefinition(fileOf(site), site);

  test("every record matches", () => {
    const run = dealproof(["batch", "-", "--scheme", pathOf(site), "--format", "jsonl"], {
      input: toLines(rowsOf(site)),
    });
    expect(parseLines(run.stdout).map(({ verdict }) => verdict)).toEqual(rowsOf(site).map(() => MATCH));
  });

  test("none matches with a value changed or an opening left out", () => {
    // Another button or list of seats can leave the cards shown where they were.
    const names = scheme.fields.filter(({ role }) => role !== "choice").map(({ name }) => name);
    const spoiled = rowsOf(site).flatMap((row) => [
      ...spoilings(row, names),
      ...(row.proofs ?? []).map((_, n) => [`without opening ${n}`, { ...row, proofs: row.proofs.toSpliced(n, 1) }]),
    ]);
    expect(spoiled.length).toBeGreaterThan(20);
    expect(spoiled.filter(([, record]) => verdictOf(record, scheme) === MATCH).map(([path]) => path)).toEqual([]);
  });
});

test.each(["open-poker", "lnpoker", "apex", "daintree", "cakebet"])("identify recovers %s", async (site) => {
  const found = await search(rowsOf(site));
  expect([found.status, ...verdictsUnder(found, rowsOf(site))]).toEqual([
    "identified",
    ...rowsOf(site).map(() => MATCH),
  ]);
});

test("a scheme learned from open-poker's larger tables does not accuse its heads-up hands", async () => {
  const [headsUp, larger] = [true, false].map((two) =>
    rowsOf("open-poker").filter((row) => (row.seats.length === 2) === two),
  );
  expect(verdictsUnder(await search(larger), headsUp)).toEqual(["unverified", "unverified", "unverified"]);
});

test("--like gives lnpoker's exact draw from three ordinary decks", async () => {
  const found = await search(rowsOf("lnpoker").slice(0, 3), { like: readLike(withGaps(fileOf("lnpoker")), "page") });
  expect(found.fits[0].definition.source.draw.kind).toBe("python-float");
  expect(verdictsUnder(found, rowsOf("lnpoker"))).toEqual(rowsOf("lnpoker").map(() => MATCH));
});

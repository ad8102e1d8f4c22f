import { expect, test } from "vitest";
import { UNPAINTED } from "../../src/reports/paint.js";
import { picture } from "../../src/reports/picture.js";
import { drawPanels } from "../../src/reports/text.js";
import { builtin } from "../../src/schemes/catalog.js";
import { vectors } from "../support.js";

const KNOWN = vectors("known-answers");
const cellsOf = (record) =>
  picture(builtin(record.scheme), record).flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
const itemsOf = (result) => (typeof result === "object" ? Object.values(result).flatMap(itemsOf) : [result]);

test.each(KNOWN)("$scheme shows all of an honest result, and marks nothing", (record) => {
  const cells = cellsOf(record);
  const shown = cells.map(({ text }) => (/\d$|×$/.test(text) ? Number(text.replace(/[*×]/g, "")) : text));
  expect(shown).toEqual(
    expect.arrayContaining(
      itemsOf(record.result).map((item) => (typeof item === "number" ? expect.closeTo(item, 1) : item)),
    ),
  );
  expect(cells.filter(({ wrong }) => wrong)).toEqual([]);
});

test.each(KNOWN)("$scheme marks a result of other seeds", (record) => {
  // A beacon's game hashes no client seed.
  const other = (text) =>
    /duel\/(crash|castle)/.test(record.scheme) ? { serverSeed: text.repeat(64) } : { clientSeed: text };
  const marked = ["a", "b", "c"].map((text) =>
    cellsOf({ ...record, ...other(text), held: undefined }).some(({ wrong }) => wrong),
  );
  expect(marked).toContain(true);
});

test("a plinko ball falls along its path", () => {
  const bet = {
    serverSeed: "e8df2cc3b9ccb583ce5ea92336842387",
    clientSeed: "83e27f682128eb1852b048203dfd6931",
    nonce: 1,
    rows: 8,
  };
  expect(drawPanels(picture(builtin("stake/plinko"), bet), UNPAINTED).slice(1)).toEqual([
    "      R          \\",
    "      R         . \\",
    "      L        . . /",
    "      R       . . \\ .",
    "      R      . . . \\ .",
    "      R     . . . . \\ .",
    "      R    . . . . . \\ .",
    "      R   . . . . . . \\ .",
    "slot  7",
  ]);
});

// From a table's header to its rows: no row is lost, and none is read under the wrong columns.
import { describe, expect, test } from "vitest";
import { detect } from "../../src/readers/detect.js";
import { findTable, guessTable } from "../../src/readers/formats/csv-header.js";
import { sha256 } from "../support.js";
import { entriesOf, namesWith, told } from "./split-support.js";

const names = namesWith({});
const HASH = sha256("seed");
const ROW = { nonce: "1", result: "2" };
const saying = (words) => expect.stringMatching(words);
const entriesIn = (text) => entriesOf(text, detect(Buffer.from(text), names, { from: "csv" }, false));
const rowsOf = (text) => entriesIn(text).map(told);

describe("the header", () => {
  test.each([",", ";", "\t", "|"])("may be separated by %j", (delimiter) => {
    expect(rowsOf("nonce,result\n1,2".replaceAll(",", delimiter))).toEqual([ROW]);
  });

  test("may have 99 lines above it, and no more", () => {
    const lineOf = (above) => findTable(`${"Title\n".repeat(above)}nonce,result\n1,2`, names, 2)?.line;
    expect([99, 100].map(lineOf)).toEqual([99, undefined]);
  });

  test("may have a cell that spans lines, even if its separator comes only on the second", () => {
    expect(findTable('"client\nseed";nonce\nc;1\nd;2', names, 2)).toMatchObject({
      header: ["client\nseed", "nonce"],
      skip: 2,
    });
  });

  test.each([
    ["nonce, result, clientSeed\n1, 2, c", "c"],
    ["Title\nnonce, result, clientSeed\n \n\n1, 2, c", "c"],
    ["nonce, result, clientSeed\n\n1,2,c\n1,2, d", " d"],
    ["My, title\nnonce, result, clientSeed\n1,2,c\n1,2, d", " d"],
  ])("and the first row of %j decide that the last seed is %j", (text, clientSeed) => {
    expect(rowsOf(text).at(-1)).toEqual({ ...ROW, clientSeed });
  });

  test("is passed over where it comes again with other spaces", () => {
    expect(rowsOf("nonce ,result\n1,2\nnonce,result\n1,2")).toEqual([ROW, ROW]);
  });

  test.each(["nonce", "serverSeedHash"])("of a second table stops the reading, if a name stands under %s", (name) => {
    const rows = rowsOf(`serverSeed,result,${name}\na,2,1\nsha256,roll 1,clientSeed,nonce\n1,2,3`);
    expect(rows.slice(1)).toEqual([saying(/second header/)]);
  });

  test("is not seen in a row whose seeds happen to be the names of fields", () => {
    expect(rowsOf("serverSeed,clientSeed,nonce\nseed,hash,1")).toEqual([
      { serverSeed: "seed", clientSeed: "hash", nonce: "1" },
    ]);
  });
});

describe("a line above the header", () => {
  test.each(["Mines: x3", "Mines: 3x"])("gives no setting if it is %j", (title) => {
    expect(rowsOf(`${title}\nnonce,result\n1,2`)).toEqual([ROW]);
  });

  test("is still a row if it only shares a word with a title", () => {
    const row = `1,2,lucky ${HASH}`;
    expect(entriesIn(`Client seed: lucky\n${row}\nnonce,result,note\n${row}`).map(({ line }) => line)).toEqual([2, 4]);
  });
});

describe("a row", () => {
  test.each([
    ["1,2,3", /3 cells and the header 2/],
    ["nonce,result,note", /3 cells and the header 2/],
    ['1,"2', /quote in this row is not closed/],
  ])("is refused with its cause if it is %s", (row, words) => {
    expect(rowsOf(`nonce,result\n${row}`)).toEqual([saying(words)]);
  });

  test("keeps its line among blank ones", () => {
    expect(entriesIn("nonce,result\n\n1,2\n \t\n\n1,2\n").map(({ line }) => line)).toEqual([3, 6]);
  });

  test("keeps a blank line inside a quoted seed", () => {
    expect(rowsOf('nonce,result,clientSeed\n1,2,"a\n\nb"')).toEqual([{ ...ROW, clientSeed: "a\n\nb" }]);
  });

  test("of a single cell may span lines", () => {
    expect(rowsOf('clientSeed\n"a\nb"')).toEqual([{ clientSeed: "a\nb" }]);
  });

  test("is not swallowed by a stray quote that follows a quoted separator", () => {
    expect(rowsOf('nonce,place,result,note\n7,"Rome, Italy",8,"big\n1,Oslo,2,5"')).toEqual([saying(/quote/), ROW]);
  });
});

describe("a table of unknown names", () => {
  test.each(["b".repeat(40), " one  two three four five "])("may have a column called %j", (name) => {
    expect(guessTable(`a,${name}\n1,2`).header).toEqual(["a", name]);
  });

  test("is judged by its first three rows, and sampled in its first 200", () => {
    const { rows } = guessTable(`a,b\n,\n${"1,2\n".repeat(3)}${"1,2,3\n".repeat(300)}`);
    expect([rows[0], rows.length]).toEqual([["1", "2"], 200]);
  });
});

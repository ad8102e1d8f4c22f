// Files whose start shows signs of two formats, and headers that cannot be used.
import { describe, expect, test } from "vitest";
import { detect, HEAD_BYTES } from "../../src/readers/detect.js";
import { MAX_RECORD } from "../../src/readers/format.js";
import { thrown } from "../core/support.js";
import { namesWith } from "./split-support.js";

const layoutOf = (text, { names = namesWith({}), goesOn = false, ...options } = {}) =>
  detect(Buffer.from(text), names, options, goesOn);
const refusalOf = (...args) => thrown(() => layoutOf(...args)).message;
const BET = '{"nonce":1}';

test.each([
  ["csv", "nonce,result,note\n1,2,<b>"],
  ["csv", "*** My bets ***\nserverSeed,nonce,result"],
  ["csv", 'nonce,result,{note}\n1,2,"a\n*** b"'],
  ["csv", "My bets [\nnonce,result"],
  ["csv", 'Filter {"game":1}\nnonce,result'],
  ["csv", "Seat #1 is the button today\nnonce,result"],
  ["csv", "Bets[]\nnonce,result"],
  ["text", "\n\nPokerStars Hand #1: Hold'em No Limit"],
  ["text", "*** HOLE CARDS ***\nnonce,result"],
  ["text", "*** nonce,serverSeed,result ***\nSeat #1 is the button"],
  ["text", "*** notes,nonce,result"],
  ["phh", "variant = 'NT'\n# a,serverSeed,nonce,result"],
  ["json", `My bets\n[\n${BET}]`],
  ["json", 'My bets\n{\n"nonce":1}'],
  ["json", `\n ${BET}\n { \n"nonce":1}`],
  ["json", `{"bets":[\n"a",${BET}\n${BET}]}`],
  ["jsonl", `My bets\n${BET}`],
  ["jsonl", `My bets\n{a,nonce,result\n${BET}`],
  ["jsonl", `My bets\n  [a,nonce,result\n${BET}`],
  ["jsonl", '{"nonce":1,"old":{"ohh":1}}'],
  ["jsonl", `{"nonce":1,"picks":[{"a":1\n${BET}`],
  ["jsonl", '{"nonce":1'],
])("a file is %s if it is %j", (format, text) => {
  expect(layoutOf(text).format).toBe(format);
});

test("a list that stops at its bracket is JSON, and a mapping's path makes any JSON worth reading", () => {
  expect(layoutOf(" [", { names: namesWith({ records: "rounds" }) }).format).toBe("json");
});

test("JSON in a folder is read if it has the first key of the mapping's path", () => {
  expect(layoutOf('{"days":1}', { inFolder: true, names: namesWith({ records: "days.all" }) }).format).toBe("jsonl");
});

test("a file is not empty just because it starts with much white space", () => {
  expect(refusalOf(" ".repeat(HEAD_BYTES))).toContain("empty");
  expect(layoutOf(`${" ".repeat(HEAD_BYTES)}${BET}`, { from: "json" }).format).toBe("json");
});

test("JSON in a folder is read, not skipped, if its first 16 MiB do not settle what it holds", () => {
  const start = Buffer.alloc(16 << 20, "x").fill('{"note":"', 0, 9);
  expect(layoutOf(start, { inFolder: true, goesOn: true })).toEqual({ format: "json" });
});

test("text of no known format is answered with the flags that could help", () => {
  expect(refusalOf("Dear Ann")).toMatch(/needs a header.*--column.*--map.*--from/);
});

test("a table of other things gets a starting mapping only if the user named it", () => {
  expect(refusalOf("city,size\nRome,3")).toContain('{"version":1');
  expect(refusalOf("city,size\nRome,3", { inFolder: true })).not.toContain('{"version":1');
});

describe("a header", () => {
  test("needs no more of the file if it lies in a short start", () => {
    expect(layoutOf("nonce,result\n1,2\n", { goesOn: true }).format).toBe("csv");
  });

  test("is waited for if the first line goes on", () => {
    expect(layoutOf("x".repeat(HEAD_BYTES + 1), { goesOn: true })).toBeUndefined();
  });

  test("may have 16,384 columns, and no more", () => {
    const header = (columns) => `nonce,result${",".repeat(columns - 2)}\n`;
    expect(layoutOf(header(16_384)).table.header).toHaveLength(16_384);
    expect(refusalOf(header(16_385))).toContain("16,384 columns");
  });

  test("must end within 1 MiB, however long the file goes on", () => {
    const long = "x".repeat(MAX_RECORD);
    expect(layoutOf(`nonce,result\n${long}`, { goesOn: true }).table.header).toEqual(["nonce", "result"]);
    expect(refusalOf(`nonce,result,${long}`, { goesOn: true })).toContain("1 MiB");
  });

  test("needs only one known name if the user mapped it", () => {
    expect(layoutOf("n,x\n1,2", { names: namesWith({}, { nonce: "n" }) }).table.header).toEqual(["n", "x"]);
  });

  test("that is ambiguous comes with a starting mapping, except in a list of seeds", () => {
    const text = "seed,nonce,result\na,1,2";
    expect(refusalOf(text)).toMatch(/"seed".*--map: \{"version":1/);
    expect(refusalOf(text).startsWith(`${refusalOf(text, { listOf: "serverSeed" })}. `)).toBe(true);
  });

  test("must have each column that a flag names, and its first 100 columns are listed if not", () => {
    const names = namesWith({}, { nonce: "n", clientSeed: "mine" });
    expect(refusalOf("n,clientSeed,result", { names })).toMatch(/--column clientSeed=mine.* n, clientSeed, result$/);
    expect(refusalOf(`n${",x".repeat(99)},last`, { names })).not.toContain("last");
  });

  test("may give a flag's column for a part of the result", () => {
    expect(layoutOf("nonce,b\n1,2", { names: namesWith({}, { "result.board": "b" }) }).format).toBe("csv");
  });
});

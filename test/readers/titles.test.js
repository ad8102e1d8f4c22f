// What stands above a table's header, and rows that do not fill it.
import { expect, test } from "vitest";
import { readAll, sha256 } from "../support.js";

const HASH = sha256("seed");
const read = async (text) =>
  (await readAll(text)).map(({ line, record, problem }) => (problem ? `${line} ${problem.code}` : { line, ...record }));
const ROW = { nonce: "1", result: "2" };

test.each([
  ["Server seed: abc", { serverSeed: "abc" }],
  ["Server seed=a b", { serverSeed: "a b" }],
  [`Seed hash, ${HASH}, `, { serverSeedHash: HASH }],
  [`Server seed: ${HASH},,`, { serverSeed: HASH }],
  ["Client seed,lucky", { clientSeed: "lucky" }],
  ["Salt: x", { salt: "x" }],
  ["Mines: 12", { mines: 12 }],
  ["Mines: 3 or 5", {}],
  ["Mines: up to 5", {}],
  ["Rows: 12", {}],
  ["Nonce: 7", {}],
  ["Total: 7", {}],
  ["Server seed: nonce", {}],
  ["Server seed: abc,and,more", {}],
])("the title %j gives each row %j", async (title, fields) => {
  expect(await read(`${title}\nnonce,result,a\n1,2,3`)).toEqual([{ line: 3, ...ROW, ...fields }]);
});

test.each([
  ["nonce|result\n1|2", [{ line: 2, ...ROW }]],
  ["nonce, result, clientSeed\n\n1, 2, c", [{ line: 3, ...ROW, clientSeed: "c" }]],
  [
    "nonce, result, clientSeed\n\n1,2,c\n1,2, d",
    [3, 4].map((line) => ({ line, ...ROW, clientSeed: line > 3 ? " d" : "c" })),
  ],
  ["nonce,result,clientSeed\n1,2, c", [{ line: 2, ...ROW, clientSeed: " c" }]],
  ['"client\nseed",nonce,result\nc,1,2', [{ line: 3, ...ROW, clientSeed: "c" }]],
  ["nonce,result\n \n\n , \n1,2\n\t\n1,2", [5, 7].map((line) => ({ line, ...ROW }))],
  [
    "nonce,result,note\n1,2\n1\n1,2,3,\n1,2,3,4",
    [{ line: 2, ...ROW }, "3 unreadable-record", { line: 4, ...ROW }, "5 unreadable-record"],
  ],
  ["nonce,a,board\n1,2", ["2 unreadable-record"]],
  ["nonce,result\n nonce , result\n1,2", [{ line: 3, ...ROW }]],
  [
    "nonce,result\n1,2\nhand,x",
    [
      { line: 2, ...ROW },
      { line: 3, nonce: "hand", result: "x" },
    ],
  ],
  [`1,2,${HASH}\nTitle ${HASH}\na,b,c\nnonce,result,note\n1,2,3`, [1, 5].map((line) => ({ line, ...ROW }))],
  ['nonce,result\n1,"2\n1,2', ["2 unreadable-record", { line: 3, ...ROW }]],
  ['nonce,result\n1,"2"x', ["2 unreadable-record"]],
  ['nonce,result,clientSeed\r\n1,2,"a\r\nb\rc"', [{ line: 2, ...ROW, clientSeed: "a\r\nb\rc" }]],
  ["```csv\nnonce,result\n1,2\n```", [{ line: 3, ...ROW }]],
  ["nonce,result,clientSeed\n1,2,a```", [{ line: 2, ...ROW, clientSeed: "a```" }]],
  [`nonce,result\n1,${"2".repeat(1 << 20)}\n`, ["2 over-limit"]],
])("%#: the rows of a table", async (text, rows) => {
  expect(await read(text)).toEqual(rows);
});

test("a stray quote takes no row into the header", async () => {
  const rows = await read(`nonce,result,"note\n1,2,${HASH}\n1,2,x"`);
  expect(rows.length).toBe(2);
});

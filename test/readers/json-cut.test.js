// Where a piece of JSON ends, and what the next piece must know of the lists and objects that it starts in.
import { describe, expect, test } from "vitest";
import { MAX_NESTING, MAX_RECORD, PIECE_BYTES } from "../../src/readers/format.js";
import { cutJson, lookAheadFor } from "../../src/readers/formats/json-cut.js";
import { count } from "../bets.js";
import { namesWith, openOf } from "./split-support.js";

/** The piece that is cut from the start of a text, and the levels that it leaves open. */
function cut(text, { levels = [], lookAhead, records } = {}) {
  const layout = { format: "json", open: openOf(levels), lookAhead };
  const { at, next } = cutJson(Buffer.from(text), layout, namesWith({ records }));
  const left = [];
  for (let open = next.open; open; open = open.outer) left.unshift([open.text, open.items]);
  expect(next).toEqual({ ...layout, open: openOf(left) });
  return { piece: text.slice(0, at), left };
}

const inRounds = (items) => [
  ['{"serverSeed":"s",', 0],
  ['"rounds":[', items],
];

test.each([
  ["after its last whole item", '{"a":1},{"a":2}', ',{"a"', inRounds(9)],
  ["nowhere, if no item is whole", "", ',{"a":1', inRounds(7)],
  ["after a bracket that is only text", '"]",{"a":1}', "", inRounds(8)],
  ["after blank lines", " \n\n", '{"a"', inRounds(7)],
  ["before the fields that follow it", '{"a":1}', '],\n"tags":[1],"sums":{"n":1},"no', inRounds(8)],
  ["after the object around it", '],"note":"}"}', ' {"a"', []],
])("a list that an earlier piece opened is cut %s", (_where, piece, rest, left) => {
  expect(cut(piece + rest, { levels: inRounds(7) })).toEqual({ piece, left });
});

test("each list inside another counts its own items", () => {
  expect(cut('[[{"a":1}],[],[{"a":2},{"a"').left).toEqual([
    ["[", 2],
    ["[", 1],
  ]);
});

test("a bracket that closes nothing does not stop the cutting", () => {
  expect(cut(']{"a":1}')).toEqual({ piece: ']{"a":1}', left: [] });
});

test("a list past the limit of nesting is one item, and is not entered", () => {
  const { left } = cut(`${"[".repeat(MAX_NESTING)}[{"a":1},{"a":2}],[{"a":3},`);
  expect(left).toEqual(count(MAX_NESTING, (n) => ["[", n === MAX_NESTING - 1 ? 1 : 0]));
});

test("a piece ends with the item that fills it", () => {
  const item = `${'{"note":"'.padEnd(PIECE_BYTES / 4 - 2, "x")}"}`;
  expect(cut(item.repeat(6)).piece.length).toBe(PIECE_BYTES);
});

test("a field may follow its records by 64 MiB, or by 24 MiB under a mapping", () => {
  expect([{}, { records: "rounds" }].map((options) => lookAheadFor(namesWith(options)) / 2 ** 20)).toEqual([64, 24]);
});

describe("a value of more than 1 MiB", () => {
  // Escapes are passed over two bytes at a time, which makes this the quickest text to scan.
  const textOf = (length) => `"${"\\n".repeat(length / 2 - 1)}"`;
  const LONG = textOf(MAX_RECORD);
  const WHOLE = { piece: Number.POSITIVE_INFINITY, left: [] };
  const UNCUT = { piece: 0, left: [] };
  /** The same as `cut`, but with the piece's length, which is infinite if it takes the whole text. */
  function measured(text, options) {
    const { piece, left } = cut(text, options);
    return { piece: piece === text ? WHOLE.piece : piece.length, left };
  }
  /** The members that every later piece of an object starts with. */
  const sharedIn = ({ left }) => JSON.parse(`${left.at(-1)[0].slice(0, -1)}}`);

  test("is left open with the fields that its records share, from before and after them", () => {
    const before = `"serverSeed":"s","total":9,"tags":[1],"seeds":[],"help":{"text":${textOf(PIECE_BYTES / 4)}}`;
    const found = measured(`[{${before},"result":[${LONG}],"meta":{\n"clientSeed":"c"\n},"nonce":1}]`);
    expect(found.piece).toBe("[{".length);
    expect(sharedIn(found)).toEqual({ serverSeed: "s", seeds: [], meta: { clientSeed: "c" }, nonce: 1 });
    // A line end in it would move the line of every record.
    expect(found.left.join()).not.toContain("\n");
  });

  test("is left open under its key if it is a list, without waiting for its end", () => {
    expect(cut(`"total":9,"rounds" : [${LONG}`, { levels: [["{"]] })).toEqual({
      piece: '"total":9,"rounds" : [',
      left: [
        ["{", 0],
        ['"rounds":[', 0],
      ],
    });
  });

  test("is not cut before its end if it is an object, since a seed may still follow", () => {
    expect(measured(`{"rounds":[${LONG}`)).toEqual(UNCUT);
  });

  test("is cut once the search for later fields is over, and shares no field that is cut short", () => {
    const found = measured(`{"seeds":[],"nonce":1,"bets":[${LONG}],"clientSeed":"luc`, { lookAhead: MAX_RECORD });
    expect([found.piece, sharedIn(found)]).toEqual([1, { seeds: [], nonce: 1 }]);
  });

  test("is left open if its long list lies further in", () => {
    expect(measured(`{"bets":1,"data":{"page":1,"rounds":[${LONG}]}}`)).toEqual({ piece: 1, left: [["{", 0]] });
  });

  test("stays whole if it is a capture, whose bets need its list of seeds", () => {
    expect(measured(`{"bets":[${LONG}],"seeds":[]}`)).toEqual(WHOLE);
  });

  test("is no capture if a mapping says where its records are", () => {
    expect(measured(`{"bets":[${LONG}],"seeds":[]}`, { records: "bets" }).piece).toBe(1);
  });

  test.each(['{"tags":[1],"note":LONG}', '{"data":{"note":LONG,"tags":[1]}}'])(
    "stays whole if it holds only short lists, as in %s",
    (text) => {
      expect(measured(text.replace("LONG", LONG))).toEqual(WHOLE);
    },
  );

  test("is not one of exactly 1 MiB, wherever that stands", () => {
    expect(measured(`"rounds":[${textOf(MAX_RECORD - 2)}]}`, { levels: [["{"]] })).toEqual(WHOLE);
  });
});

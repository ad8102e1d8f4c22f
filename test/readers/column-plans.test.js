// Which column of a row is taken for which field, and which columns add cards to its result.
import { expect, test } from "vitest";
import { NONCE, RESULT, SERVER_SEED } from "../../src/core/fields.js";
import { wagerField } from "../../src/core/wager.js";
import { FieldNames } from "../../src/readers/field-names.js";
import { toSeedList } from "../../src/readers/seed-lists.js";
import { cards, conflicting, expectAll, expectRows } from "./rows.js";

function rowOf(row, ...vocabulary) {
  const names = new FieldNames(...vocabulary);
  return names.fromRow(names.plan(Object.keys(row)), Object.values(row));
}

test("two columns for one field must agree, down to the items of a list", () => {
  expectRows(rowOf, [
    [{ result: '{"board": ["As"]}', Result: { board: ["As"] } }, { result: { board: ["As"] } }],
    [{ result: '{"board": ["As"]}', Result: { board: ["Kd"] } }, conflicting("choose one with --column")],
    [{ id: "a", ID: "b" }, conflicting("both give id")],
  ]);
});

test("a dotted header is a part only of a list, and only with no empty step", () => {
  expectRows(rowOf, [
    [{ " result.board ": "As" }, { result: { board: "As" } }],
    [{ "result.1.2": 4, "result.12": 9 }, { result: { 1: { 2: 4 }, 12: 9 } }],
    [{ "result.whole.0": 4 }, { result: { whole: [4] } }],
    [{ "result.": 4 }, { result: 4 }],
    [{ "nonce.a": 4 }, {}],
  ]);
  expect(new FieldNames().partOf("result")).toBeUndefined();
});

test("a bare seed is the server's under a scheme with no client seed, and in doubt under any other", () => {
  const noClientSeed = [[SERVER_SEED, NONCE, RESULT], { scheme: "mine" }];
  expectRows(rowOf, [
    [{ seed: "abc" }, {}, ...noClientSeed, { serverSeed: "abc" }],
    [{ seed: "abc", serverSeed: "def" }, conflicting("--column clientSeed=seed")],
  ]);
});

const board = cards("As Kd Qh");
const resultOf = (row, columns) => rowOf(row, columns).result;

test("a column that the user gave to another field adds no cards", () => {
  expectRows(resultOf, [
    [{ board, seat3: "2c 3c" }, { clientSeed: "seat3" }, { holeCards: {}, board }],
    [
      { board, seat3: "2c 3c" },
      { result: "board", clientSeed: "seat3" },
      { holeCards: {}, board },
    ],
    [{ shuffledDeck: board }, {}, board],
  ]);
});

test("a result that the user mapped takes cards from other columns only if it is the board", () => {
  const row = { shown: "Ah Kh Qh", board, seat3: "2c 3c" };
  expectRows(resultOf, [
    [row, { result: "board" }, { holeCards: { 3: "2c 3c" }, board }],
    [row, { result: "shown" }, "Ah Kh Qh"],
    [row, { result: "shown", clientSeed: "board" }, "Ah Kh Qh"],
    [row, { "result.board": "board" }, { board }],
    [{ dump: { cards: board }, board, seat3: "2c 3c" }, { result: "dump.cards" }, board],
  ]);
});

test("a header of signs alone is no field's name, even if the user mapped one", () => {
  const names = new FieldNames({ nonce: "#" });
  expectAll((name) => names.knows(name), ["", "---"], false);
});

test("a wager never takes a name that belongs to the deal or to an earlier wager", () => {
  const own = [
    wagerField("bonus", { names: ["commitment", "outcome", "extra"] }),
    wagerField("tip", { names: ["extra"] }),
  ];
  const row = { commitment: "abc", outcome: 1, extra: 2 };
  expect(rowOf(row, {}, own)).toEqual({ serverSeedHash: "abc", result: 1, bonus: 2 });
});

test("wagers that disagree spoil only the payout", () => {
  expect(rowOf({ nonce: 1, stake: "1", wager: "2" })).toEqual({
    nonce: 1,
    wagerFault: expect.stringContaining("disagree"),
  });
});

test("a time of day is joined to the date of another column, and a whole time is not", () => {
  expectRows(
    (time) => rowOf({ date: "2026-01-02", time }).time,
    [
      [" 9:05", "2026-01-02 9:05"],
      ["2026-01-03T09:05", "2026-01-03T09:05"],
    ],
  );
});

test("a date is joined only to a time of day, and only if both are text", () => {
  expectRows(
    (row) => rowOf(row).time,
    [
      [{ time: "9:05", created: "yesterday", date: " 2026-01-02 " }, "2026-01-02 9:05"],
      [{ time: "9:05", date: 20260102 }, "9:05"],
      [{ time: ["9:05"], date: "2026-01-02" }, ["9:05"]],
    ],
  );
});

test("each row's wager is read by its own names, and a wager's own name wins over another's synonym", () => {
  const names = new FieldNames({}, [wagerField("bonus", { names: ["tip"] }), wagerField("tip")]);
  expectRows(
    (row) => names.toRecord(row),
    [
      [
        { Nonce: 1, stake: 2 },
        { nonce: 1, amount: 2 },
      ],
      [
        { Nonce: 1, stake: 2, paid: 3 },
        { nonce: 1, amount: 2, payout: 3 },
      ],
      [
        { Mines: 1, paid: 2, Tip: 3 },
        { mines: 1, payout: 2, tip: 3 },
      ],
    ],
  );
});

test("two columns for a choice agree if they mean the same", () => {
  expectRows(
    (other) => rowOf({ risk: "low", Risk: other }).risk,
    [
      ["LOW", "low"],
      ["high", undefined],
    ],
  );
});

test("a player's own id counts before any other name for them", () => {
  expect(toSeedList([{ seat: 3, id: "p1", seed: "a" }])).toEqual([{ id: "p1", seed: "a" }]);
});

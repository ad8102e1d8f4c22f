// The usual ways to miscopy a round, which hints try in turn.
import { expect, test } from "vitest";
import { gameOf } from "./support.js";

const mines = (tiles, firstTile) => ({ kind: "mines", tiles, firstTile, columns: 3 });
const mistakes = (game, record, rebuilt) => gameOf(game).mistakes(record, () => rebuilt);

test("tiles counted from 1 may have been counted from 0, or down the columns", () => {
  // The board is 1 2 3 above 4 5 6. Down the columns it reads 1 4 2 5 3 6.
  expect(mistakes(mines(6, 1), { result: [1, 2] })).toMatchObject([
    { cause: expect.stringMatching(/counted from 0, .* from 1/), record: { result: [2, 3] } },
    { cause: expect.stringMatching(/columns from 0/), record: { result: [4, 2] } },
    { cause: expect.stringMatching(/columns from 1/), record: { result: [1, 4] } },
  ]);
});

test("a board whose last row is short is not tried by columns", () => {
  expect(mistakes(mines(7, 0), { result: [1] })).toHaveLength(1);
});

test("limbo is tried under each older formula, which the hint names", () => {
  const causes = mistakes("stake/limbo", { result: 2 }).map(({ cause }) => cause);
  expect(causes).toEqual([expect.stringMatching(/documentation/), expect.stringMatching(/calculator/)]);
});

test("a multiplier that was shown with two decimals is given in full", () => {
  expect(mistakes("duel/limbo", { result: 2.5 }, 2.504321)).toMatchObject([
    { detail: expect.stringContaining("2.504321"), record: { result: 2.504321 } },
  ]);
});

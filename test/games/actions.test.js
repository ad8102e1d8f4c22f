// Whether the actions that a blackjack record lists take just the cards that its hands show.
import { expect, test } from "vitest";
import { actionsFit, readActions } from "../../src/games/blackjack/game.js";
import { thrown, words } from "../core/support.js";

test("answers to insurance and marks on a hand take no card", () => {
  expect(readActions("deal noInsurance hit full hit bust")).toEqual(["hit", "hit"]);
});

test("an unknown action is refused, and the known ones are listed", () => {
  expect(thrown(() => readActions("surrender")).message).toMatch(/hit, stand, double, split/);
  expect(thrown(() => readActions({})).message).toMatch(/^actions/);
});

test.each([
  ["a double", "split double stand", ["8c 2d 5h", "8d Kh"], true],
  ["21", "split hit hit", ["8c 3d Kh", "8d 2h 4h"], true],
  ["20, with no stand", "split hit hit", ["8c 2d Kh", "8d 2h 4h"], false],
  ["a stand, and the other hand's last stand is left out", "split hit stand", ["8c 2d 5h", "8d Kh"], true],
])("after a split, the first hand ends with %s", (_how, actions, hands, fits) => {
  expect(actionsFit(words(actions), hands.map(words))).toBe(fits);
});

// A bet that its record does not settle has an unchecked payout, and the message says what is lacking.
import { expect, test } from "vitest";
import { checkPayout } from "../../src/core/payout.js";
import { builtin } from "../../src/schemes/catalog.js";
import { upTo, words } from "../core/support.js";

const blackjack = (player, dealer, more) => ({ result: { player: player.map(words), dealer: words(dealer) }, ...more });
const hilo = (guesses, more) => ({ startCard: "As", guesses, result: "Kd", ...more });

test.each([
  ["stake/blackjack", blackjack(["Ks Kd"], "9c 9d", { insured: true }), "the dealer shows no ace"],
  ["stake/blackjack", blackjack(["Ks Kd"], "9c 9d", { doubled: [0] }), "a doubled hand must have three cards"],
  [
    "stake/blackjack",
    blackjack(["8s 3d Kd", "8d Ks"], "9c 9d", { actions: words("split double stand") }),
    "of which hand",
  ],
  ["stake/hilo", hilo("higher", { startCard: undefined }), "startCard is missing"],
  ["stake/hilo", hilo("higher lower"), "fewer cards than there are guesses"],
  ["stake/hilo", hilo("skip"), "every guess is a skip"],
  ["stake/dice", { condition: "above", result: 50 }, "target is missing"],
  ["stake/prime-dice", { condition: "rollBetween", targets: [75, 25], result: 50 }, "2 targets, from low to high"],
  ["stake/prime-dice", { condition: "rollBetween", targets: [25], result: 50 }, "2 targets, from low to high"],
  ["stake/mines", { mines: 1, result: [5] }, "picks is missing"],
  ["stake/mines", { mines: 1, picks: [], result: [5] }, "picks is empty"],
  ["stake/keno", { risk: "classic", picks: [1], result: [1, 2] }, "every number drawn"],
  ["stake/roulette", { result: 0 }, "bets is missing"],
  ["stake/roulette", { bets: { colorRed: 0 }, result: 0 }, "bets holds no stake"],
  ["stake/diamonds", { result: "red red" }, "every symbol"],
  ["stake/dragon-tower", { difficulty: "medium", picks: [1], result: upTo(9).map(() => [0]) }, "all of row 1"],
  ["stake/video-poker", { result: { final: words("As Ad") } }, "the whole final hand"],
])("%s is not settled by %j", (name, record, cause) => {
  const check = checkPayout({ amount: 1, payout: 0, ...record }, builtin(name).game.pays);
  expect(check).toMatchObject({ status: "skipped", message: expect.stringContaining(cause) });
});

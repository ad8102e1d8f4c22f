import { describe, expect, test } from "vitest";
import { blackjackTotal } from "../../src/games/blackjack/rules.js";
import { BAD_RESULT, DIFFERS, definitionOf, edited, MATCH, SHORT, stacked, thrown, words } from "../core/support.js";

/** `8s 3d / 8h Kd vs 6c Td`. */
function round(text) {
  const [player, dealer] = text.split("vs");
  return { player: player.split("/").map(words), dealer: words(dealer) };
}
const table = (site, shoe) => stacked(`${site}/blackjack`, `${shoe} 2c 2c 2c 2c 2c 2c 2c 2c`);

describe("blackjack", () => {
  test("a hole in place of a split hand is no hand", () => {
    const result = round("8s 3s / 8d 4s vs 9c 9h");
    delete result.player[1];
    expect(table("stake", "8s 8d 9c 9h 3s 4s").verdict(result)).toBe(BAD_RESULT);
  });

  test("counts one ace as 11 where it fits", () => {
    const hands = ["As Kd", "As Ad", "As 5d 5c", "As 5d 6c", "Ts Jd Qc", "9s 2d", "As Ad 9c", "7s 8d 4c 3h"];
    expect(hands.map((hand) => blackjackTotal(words(hand)))).toEqual([21, 12, 21, 12, 30, 11, 21, 22]);
  });

  test.each([
    ["duel", "a stand", "Ts 6c 9d Th 5d", "stand", "Ts 9d vs 6c Th 5d"],
    ["duel", "the dealer's soft 17", "Ts 6c 9d Ah", "stand", "Ts 9d vs 6c Ah"],
    ["duel", "the player's natural", "As 6c Kd 5h", "", "As Kd vs 6c 5h"],
    ["duel", "the dealer's natural", "5s Ac 6d Kh", "no_insurance", "5s 6d vs Ac Kh"],
    ["liqd", "the player's natural", "As 6c Kd 5h", "", "As Kd vs 6c 5h"],
    ["duel", "hits", "2s 9c 3d 9h 4s 5s", "no-ins hit HIT stand", "2s 3d 4s 5s vs 9c 9h"],
    ["duel", "a hit to 21", "5s 9c 6d 7h Ts 3d", "insurance hit", "5s 6d Ts vs 9c 7h 3d"],
    ["duel", "a double", "5s 9c 4d 9h 3s", "ins double", "5s 4d 3s vs 9c 9h"],
    ["duel", "a bust", "Ts 9c 6d 3h Ks 7d", "hit", "Ts 6d Ks vs 9c 3h"],
    ["liqd", "a bust", "Ts 9c 6d 3h Ks 7d", "hit", "Ts 6d Ks vs 9c 3h 7d"],
    ["duel", "a pair left whole", "8s 9c 8d 9h", "stand", "8s 8d vs 9c 9h"],
    ["duel", "a split", "8s 9c 8d 9h 3s 4s 5s 6s", "split hit stand double", "8s 3s 5s / 8d 4s 6s vs 9c 9h"],
    ["liqd", "a split", "8s 9c 8d 9h 3s 4s 5s 6s", "split hit stand double", "8s 3s 6s / 8d 4s 5s vs 9c 9h"],
    ["duel", "split aces", "As 9c Ad 7h Ks 4s 5s", "split", "As Ks / Ad 4s vs 9c 7h 5s"],
    ["duel", "a split 21", "Ks 9c Kd 9h As 9s", "split stand", "Ks As / Kd 9s vs 9c 9h"],
    ["liqd", "a split 21", "Ks 9c Kd 9h As 9s", "split stand stand", "Ks As / Kd 9s vs 9c 9h"],
    ["liqd", "a split of equal values", "Ks 9c Td 9h 8s 9s", "split stand stand", "Ks 8s / Td 9s vs 9c 9h"],
    ["duel", "one split hand bust", "8s 9c 8d 7h 7s 9s Ks 4d", "split hit stand", "8s 7s Ks / 8d 9s vs 9c 7h 4d"],
  ])("at %s plays %s, with and without its actions", (site, _, shoe, listed, shown) => {
    const game = table(site, shoe);
    const actions = words(listed);
    const cards = words(shown.replace(/\/|vs/g, "")).length;
    expect(game.replay({ actions })).toEqual(round(shown));
    expect(game.finding(round(shown), { actions }).message).toContain(`${cards} of ${cards} cards`);
    expect(game.verdict(round(shown))).toBe(MATCH);
  });

  test.each([
    ["duel", "a card after 21", "5s 9c 6d 9h Ts 3d", "5s 6d Ts 3d vs 9c 9h", DIFFERS],
    ["duel", "a card after a natural", "As 9c Kd 9h 3d", "As Kd 3d vs 9c 9h", DIFFERS],
    ["duel", "a card after the dealer's natural", "5s Ac 6d Kh 3d", "5s 6d 3d vs Ac Kh", DIFFERS],
    ["duel", "a dealer who hits 17", "Ts 6c 9d Ah 4d", "Ts 9d vs 6c Ah 4d", DIFFERS],
    ["duel", "a dealer's short hand", "Ts 6c 9d Th 5d", "Ts 9d vs 6c Th", SHORT],
    ["duel", "a split of unequal ranks", "Ks 9c Td 9h 8s 9s", "Ks 8s / Td 9s vs 9c 9h", DIFFERS],
    ["liqd", "a split of unequal values", "Ks 9c 9d 9h 8s 9s", "Ks 8s / 9d 9s vs 9c 9h", DIFFERS],
    ["duel", "a second hand from nowhere", "Ks 9c 9d 9h", "Ks 9d / 2c 2c vs 9c 9h", DIFFERS],
    ["duel", "a hit on split aces", "As 9c Ad 9h 3s 4s 5s", "As 3s 5s / Ad 4s vs 9c 9h", DIFFERS],
    ["duel", "a hit on a split 21", "Ks 9c Kd 9h As 9s 5s", "Ks As 5s / Kd 9s vs 9c 9h", DIFFERS],
    ["liqd", "a hit on a split 21", "Ks 9c Kd 9h As 9s 5s", "Ks As 5s / Kd 9s vs 9c 9h", MATCH],
    ["duel", "a hand of one card", "Ts 9c 9d 9h", "Ts vs 9c 9h", BAD_RESULT],
    ["duel", "a split hand of one card", "8s 9c 8d 9h 3s", "8s 3s / 8d vs 9c 9h", BAD_RESULT],
    ["duel", "three hands", "8s 9c 8d 9h", "8s 2c / 8d 2c / 2c 2c vs 9c 9h", "unverified unsupported-game"],
    ["stake", "two cards each in turn", "Ts 9d 6c Th 5d", "Ts 9d vs 6c Th 5d", MATCH],
    ["stake", "an alternating deal", "Ts 9c 9d 9h", "Ts 9d vs 9c 9h", DIFFERS],
    ["stake", "a natural", "As Kd 6c 5h", "As Kd vs 6c 5h", MATCH],
    ["stake", "a three-card 21", "5s 6d 9c 7h Ts 3d", "5s 6d Ts vs 9c 7h 3d", MATCH],
    ["stake", "a bust", "Ts 6d 9c 3h Ks", "Ts 6d Ks vs 9c 3h", MATCH],
    ["stake", "a skipped card", "2s 3d 9c 9h 4s 5s", "2s 3d 5s vs 9c 9h", DIFFERS],
    ["stake", "a split", "8s 8d 9c 7h 3s 4s 5s 6s", "8s 3s 5s / 8d 4s vs 9c 7h 6s", MATCH],
    ["stake", "a split listed the other way", "8s 8d 9c 9h 3s 4s 5s", "8d 4s 5s / 8s 3s vs 9c 9h", MATCH],
    ["stake", "a split that needs a second try", "8s 8d 9c 9h 3s 4s 3s 5s", "8s 3s 5s / 8d 3s 4s vs 9c 9h", MATCH],
    ["stake", "a split out of order", "8s 8d 9c 9h 3s 4s 5s", "8s 5s 3s / 8d 4s vs 9c 9h", DIFFERS],
    ["stake", "a split with a card used twice", "8s 8d 9c 9h 3s 4s", "8s 3s / 8d 3s vs 9c 9h", DIFFERS],
    ["stake", "a split with a first card used twice", "8s 8d 9c 9h 3s 4s", "8s 3s / 8s 4s vs 9c 9h", DIFFERS],
    ["stake", "a split with a wrong left card", "8s 8d 9c 9h 3s 4s", "8s Ks / 8d 4s vs 9c 9h", DIFFERS],
    ["stake", "a split with a wrong right card", "8s 8d 9c 9h 3s 4s", "8s 3s / 8d Ks vs 9c 9h", DIFFERS],
  ])("at %s judges %s", (site, _, shoe, shown, verdict) => {
    expect(table(site, shoe).verdict(round(shown))).toBe(verdict);
  });

  test("shows the plain division of a split that fits none", () => {
    const { expected, message } = table("stake", "8s 8d 9c 9h 3s 4s 5s").finding(round("8s 3s 4s / 8d Ks vs 9c 9h"));
    expect(expected).toEqual(round("8s 3s 4s / 8d 5s vs 9c 9h"));
    expect(message).toBe("hand 2's card 2 is Ks; the seeds give 5s");
  });

  test("holds the result to the actions", () => {
    const game = table("duel", "8s 9c 8d 9h 3s 4s");
    expect(game.replay()).toEqual(round("8s 8d vs 9c 9h"));
    expect(game.finding(round("8s 8d 3s vs 9c 9h"), { actions: "stand" }).message).toMatch(/^the player's card 3/);
    expect(game.verdict(round("8s 8d vs 9c 9h"), { actions: "double" })).toBe(SHORT);
    expect(game.verdict(round("8s 3s vs 9c 9h"), { actions: "split stand stand" })).toBe(SHORT);
    expect(game.verdict({ player: "8s 8d", dealer: "9c 9h" })).toBe(MATCH);
    expect(game.verdict({ player: ["8s", "8d"], dealer: "9c 9h" })).toBe(MATCH);
    expect(game.verdict({ player: [["8s", "3s"], "8d 4s"], dealer: "9c 9h" })).toBe(MATCH);
  });

  test.each([
    ["2s 3d vs 9c 9h", ["stand", "no-ins stand", []], ["hit", "double", "split", "stand stand", "surrender"]],
    ["2s 3d 4s vs 9c 9h", ["hit stand", "hit", "double", "deal hit stand"], ["stand", "stand hit", "hit hit", []]],
    ["2s 3d 4s 5s vs 9c 9h", ["hit hit stand", "hit double"], ["double hit", "hit stand hit", "double double"]],
    ["As Kd vs 9c 9h", [[], "deal blackjack"], ["hit"]],
    [
      "8s 3s 5s / 8d 4s vs 9c 9h",
      ["split hit stand stand", "split stand double", [words("split hit stand"), words("split stand")]],
      ["hit stand stand", "split stand stand", "split hit", "hit split stand stand", "split split split double"],
    ],
    ["8s 7s Ks / 8d 9s 2s vs 9c 9h", ["split hit hit stand"], ["split hit stand stand"]],
    ["As 3s / Ad 4s vs 9c 9h", ["split"], ["split hit", "stand"]],
  ])("at stake holds %s to its actions", (shown, fitting, others) => {
    const { player, dealer } = round(shown);
    const opening = player.length > 1 ? player.map((hand) => hand[0]) : player[0].slice(0, 2);
    const further = player.flatMap((hand) => hand.slice(3 - player.length));
    const game = table("stake", [...opening, ...dealer, ...further].join(" "));
    for (const actions of fitting) expect(game.verdict(round(shown), { actions }), String(actions)).toBe(MATCH);
    for (const actions of others) {
      expect(game.verdict(round(shown), { actions }), String(actions)).toBe(SHORT);
      expect(game.verdict(round(shown.replace("9h", "9d")), { actions }), String(actions)).toBe(DIFFERS);
    }
  });

  test("takes actions that make no whole round as a gap, and still compares the cards", () => {
    const game = table("duel", "8s 9c 8d 9h 3s 4s");
    for (const actions of [[], "hit", "stand stand", "hit split", "fold", "hit fold", "split split stand"]) {
      expect(game.verdict(round("8s 8d 3s vs 9c 9h"), { actions }), String(actions)).toBe(SHORT);
      expect(game.verdict(round("8s 8d 5s vs 9c 9h"), { actions }), String(actions)).toBe(DIFFERS);
      expect(thrown(() => game.replay({ actions })).code).toBe("bad-field");
    }
  });

  test("refuses a repeated card from one deck, and more cards than the shoe holds", () => {
    const { source, game } = definitionOf("stake/blackjack");
    const dealt = { source: { ...source, shuffle: { kind: "pick" } } };
    const single = stacked(edited("stake/blackjack", dealt), "Ts 9d 6c Th 5d");
    expect(single.verdict(round("Ts 9d vs 6c Ts"))).toBe(BAD_RESULT);
    expect(single.verdict(round("Ts 9d vs 6c Th 5d"))).toBe(MATCH);
    const small = edited("stake/blackjack", { ...dealt, game: { ...game, deck: { cards: ["Ts", "9d"], copies: 10 } } });
    const shoe = stacked(small, "Ts Ts 9d 9d Ts Ts Ts Ts");
    expect(shoe.verdict(round("Ts Ts Ts / Ts Ts Ts vs 9d 9d"))).toBe(MATCH);
    expect(shoe.verdict(round("Ts Ts Ts / Ts Ts Ts As vs 9d 9d"))).toBe(BAD_RESULT);
  });
});

import { describe, expect, test } from "vitest";
import { readCards } from "../../src/games/shared/cards.js";
import {
  BAD_FIELD,
  BAD_RESULT,
  DECK,
  DIFFERS,
  EMPTY,
  MATCH,
  SHORT,
  stacked,
  thrown,
  upTo,
  words,
} from "../core/support.js";

describe("cards", () => {
  test("are read as people type them", () => {
    for (const typed of [
      "As Th",
      "AsTh",
      "as,10H",
      "A♠ 10♥",
      "A♤; T♡",
      "A♠\uFE0F|T♥\uFE0E",
      ["A s", "Th"],
      "['As', 'Th']",
    ]) {
      expect(readCards(typed, "hand", 2), String(typed)).toEqual(["As", "Th"]);
    }
    expect(readCards("2♣ 2♦ 3♧ 3♢", "hand", 4)).toEqual(["2c", "2d", "3c", "3d"]);
  });

  test("that are unknown or too many are refused", () => {
    for (const typed of ["1s", "Ax", "A", "AsK", [""], [7], 7, [null], [["As"]], {}, true, "As Ks Qs"]) {
      expect(thrown(() => readCards(typed, "hand", 2)).code, String(typed)).toBe("bad-result");
    }
  });
});

describe("a run of cards", () => {
  test("is compared from the top of the deck", () => {
    const game = stacked("hmac/deck", DECK.join(" "));
    expect(game.replay()).toEqual(DECK);
    expect(game.finding("2c 2d 2h").message).toContain("covering 3 of 52 cards");
    expect(game.finding("2c 2h 2d")).toMatchObject({
      message: "card 2 is 2h; the seeds give 2d",
      expected: ["2c", "2d", "2h"],
      observed: ["2c", "2h", "2d"],
    });
    expect(["2d", "2c 2c", [...DECK, "2c"], []].map((result) => game.verdict(result))).toEqual([
      DIFFERS,
      BAD_RESULT,
      BAD_RESULT,
      EMPTY,
    ]);
  });

  test("may repeat and has no end in hilo", () => {
    const game = stacked("stake/hilo", "As ".repeat(70));
    expect(game.replay()).toEqual(Array(10).fill("As"));
    expect(game.finding("As ".repeat(60)).message).toContain("60 of 60 cards");
    expect(game.verdict("As Ks As")).toBe(DIFFERS);
  });
});

describe("baccarat", () => {
  const worth = (n) => `${"KA23456789"[n]}c`;
  // A row for each banker's total, a column for the worth of the player's third card.
  const TABLE = words("DDDDDDDDDD DDDDDDDDDD DDDDDDDDDD DDDDDDDD-D --DDDDDD-- ----DDDD-- ------DD-- ----------");

  test("follows the whole drawing table", () => {
    const wrong = [];
    for (const n of upTo(1000)) {
      const [p, b, third] = [n % 10, Math.floor(n / 10) % 10, Math.floor(n / 100)];
      if (p > 5 && third > 0) continue;
      const player = ["7d", worth((p + 3) % 10)];
      const banker = [worth(b), `${"TJQK"[n % 4]}h`];
      const rest = [worth(third), "5s"];
      const game = stacked("stake/baccarat", [...player, ...banker, ...rest].join(" "));
      if (p < 8 && b < 8) {
        if (p <= 5) player.push(rest.shift());
        if (p <= 5 ? TABLE[b][third] === "D" : b <= 5) banker.push(rest.shift());
      }
      if (JSON.stringify(game.replay()) !== JSON.stringify({ player, banker })) wrong.push({ p, b, third });
    }
    expect(wrong).toEqual([]);
  });

  test("needs both hands in order and in full", () => {
    const game = stacked("housebets/baccarat", "2c Kd 3c 7d 2c 9s");
    const verdict = (player, banker) => game.verdict({ player, banker });
    expect(game.finding({ Player: "2c 3c 2c", banker: "Kd 7d" }).message).toContain("5 of 5 cards");
    expect(verdict("2c 3c", "Kd 7d")).toBe(SHORT);
    expect(verdict("2c 3c 2c", undefined)).toBe(SHORT);
    expect(verdict("3c 2c", "Kd 7d")).toBe(DIFFERS);
    expect(verdict("2c 3c 2c 9s", "Kd 7d")).toBe(BAD_RESULT);
    expect(game.finding({ player: "2c 3c 2d", banker: "Kd 7d 9s" })).toMatchObject({
      message: "the player's card 3 is 2d; the seeds give 2c. Also, the banker's card 3 is 9s; the seeds give none",
      observed: { player: ["2c", "3c", "2d"], banker: ["Kd", "7d", "9s"] },
    });
    expect(game.verdict({ player: "2c 3c 2c", banker: "Kd 7d", bonus: "As" })).toBe(BAD_RESULT);
    for (const result of [[], 5, true]) expect(game.verdict(result)).toBe(BAD_RESULT);
    expect(game.verdict({ PLAYER: "As", player: "2c 3c 2c", banker: "Kd 7d" })).toBe("unverified conflicting-fields");
  });
});

describe("video poker", () => {
  const initial = "2c 3c 4c 5c 6c";
  const game = () => stacked("stake/video-poker", `${initial} 7d 8d 9d Td Jd`);

  test("keeps held cards in place and fills the rest from the left, for every hold", () => {
    const table = game();
    for (const mask of upTo(32)) {
      const held = words(initial).filter((_, n) => mask & (1 << n));
      const draws = words("7d 8d 9d Td Jd");
      const final = words(initial).map((card) => (held.includes(card) ? card : draws.shift()));
      expect(table.replay({ held })).toEqual({ initial: words(initial), final });
      expect([table.verdict({ initial, final }, { held }), table.verdict({ initial, final })]).toEqual([MATCH, MATCH]);
    }
  });

  test.each([
    ["a hold that was not honoured", initial, "7d 8d 9d Td Jd", "2c", DIFFERS],
    ["a card kept without a hold", initial, "2c 7d 8d 9d Td", [], DIFFERS],
    ["a held card that moved", initial, "7d 2c 8d 9d Td", undefined, DIFFERS],
    ["a held card that was shown but not dealt", "As 3c 4c 5c 6c", "As 7d 8d 9d Td", "As", DIFFERS],
    ["a held card that was never shown", initial, "7d 8d 9d Td Jd", "7d", BAD_FIELD],
    ["a held card beyond a short hand", "2c 3c", "7d 8d 9d Td 6c", "6c", SHORT],
    ["no final hand", initial, undefined, undefined, SHORT],
    ["a repeat in the initial hand", "2c 2c 4c 5c 6c", "7d 8d 9d Td Jd", undefined, BAD_RESULT],
    ["a repeat in the final hand", initial, "7d 7d 9d Td Jd", undefined, BAD_RESULT],
  ])("judges %s", (_, first, final, held, verdict) => {
    expect(game().verdict({ initial: first, final }, { held })).toBe(verdict);
  });

  test("shows both hands beside a difference", () => {
    expect(game().finding({ initial: "As", final: "Ks" }).observed).toEqual({ initial: ["As"], final: ["Ks"] });
  });

  test("replays no hold of a card that is not in the hand", () => {
    expect(thrown(() => game().replay({ held: "7d" })).code).toBe("bad-field");
  });
});

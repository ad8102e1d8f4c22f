import { expect, test } from "vitest";
import { HAND } from "../bets.js";
import { sha256 } from "../support.js";
import { act, ohhHand, outcomesOf } from "./histories.js";

/** `change` gets the hand, and the object around it. */
function written(change, indent) {
  const item = { ohh: ohhHand() };
  change(item.ohh, item);
  return `${JSON.stringify(item, null, indent)}\n`;
}

const set = (object, fields) => Object.assign(object, fields);
const sitter = (hand, fields, ...actions) => {
  hand.players.push({ id: 17, seat: 7, is_sitting_out: true, ...fields });
  hand.rounds[0].actions.unshift(...actions);
};

test.each([
  ["players[].cards", (hand, card) => set(hand.players[1], { cards: [card, "??"] })],
  ["players[].hole_cards as text", (hand, card) => set(hand.players[1], { hole_cards: `${card}??` })],
  ["players[].holeCards", (hand, card) => set(hand.players[1], { holeCards: [card, null] })],
  ["players[].hand", (hand, card) => set(hand.players[1], { hand: [card] })],
  ["a fold", (hand, card) => set(hand.rounds[0].actions[4], { cards: [card] })],
  ["an action with its own name", (hand, card) => hand.rounds[4].actions.push(act(2, "Reveals", [card]))],
  ["a pot's winner", (hand, card) => set(hand, { pots: [{ player_wins: [{ player_id: 12, cards: [card] }] }] })],
  ["a list beside the hand", (_, card, item) => set(item, { shown: [{ player_id: 12, cards: [card] }] })],
])("a hole card in %s is checked", async (_, put) => {
  const hands = ["3h", "Qs"].map((card) => written((hand, item) => put(hand, card, item)));
  expect(await outcomesOf(hands.join("\n"))).toEqual(["match", "result-mismatch"]);
});

test.each([
  ["adds chips with no cards", {}, act(7, "Added Chips", [])],
  ["adds chips with empty text for cards", {}, act(7, "Added Chips", "")],
  ["sits down with null for cards", {}, act(7, "Sits Down", null)],
  ["stands up with hidden cards", {}, act(7, "Stands Up", ["??", "??"])],
  ["has an empty list of cards", { cards: [] }],
  ["has hidden cards", { cards: ["XX", "XX"] }],
  ["is marked with text", { is_sitting_out: "True" }],
])("a player who sits out and %s is not dealt in", async (_, fields, ...actions) => {
  expect(await outcomesOf(written((hand) => sitter(hand, fields, ...actions)))).toEqual(["match"]);
});

test.each([
  ["the same board again", (hand) => set(hand, { board: HAND.result.board }), "match"],
  ["another board", (hand) => set(hand, { board: HAND.result.board.with(4, "Qs") }), "inconsistent-hand"],
  ["another board beside it", (_, item) => set(item, { community_cards: "9d 7h Qs" }), "inconsistent-hand"],
  ["other cards for the hero", (hand) => set(hand, { hero_cards: ["2h", "Qs"] }), "bad-result"],
  ["cards with no place", (hand) => set(hand, { burnt: ["Qs", "Qd"] }), "incomplete-result"],
  ["cards for a seat", (hand) => set(hand, { shown: [{ seat: 2, cards: ["2h", "4d"] }] }), "bad-result"],
  [
    "a sitter who is dealt cards and never acts",
    (hand) => sitter(hand, {}, act(7, "Dealt Cards", [])),
    "inconsistent-hand",
  ],
  ["a turn with the whole board", (hand) => hand.rounds[2].cards.unshift("9d", "7h", "6s"), "match"],
  ["an unknown turn", (hand) => set(hand.rounds[2], { cards: ["??"] }), "match"],
  ["cards before the flop", (hand) => set(hand.rounds[0], { cards: ["Qs"] }), "unreadable-record"],
  [
    "a flop in two rounds",
    (hand) => hand.rounds.splice(1, 1, ...["9d", "7h 6s"].map((cards) => ({ street: "Flop", cards }))),
    "match",
  ],
  [
    "a street in two rounds of betting",
    (hand) => hand.rounds.splice(2, 0, { street: "Flop", cards: [], actions: [] }),
    "match",
  ],
  ["two rivers", (hand) => hand.rounds.splice(4, 0, { street: "River", cards: ["6c"] }), "unsupported-game"],
  ["a card with a rank and a suit", (hand) => set(hand, { burn: { rank: "Q", suit: "s" } }), "unreadable-record"],
  ["a name that looks like cards", (hand) => set(hand.players[0], { name: "AsKd" }), "match"],
  ["a length of time", (hand) => set(hand, { timer: "5s" }), "match"],
  ["short deck in its flags", (hand) => set(hand, { flags: ["Short_Deck"] }), "unsupported-game"],
  ["its own seed", (hand) => set(hand, { fairness: { server_seed: HAND.serverSeed } }), "match"],
  ["another seed", (hand) => set(hand, { fairness: { server: { seed: "other" } } }), "commitment-mismatch"],
  ["another hash beside it", (_, item) => set(item, { serverSeedHash: sha256("other") }), "commitment-mismatch"],
  ["another client seed beside it", (_, item) => set(item, { client_seed: "other" }), "result-mismatch"],
  [
    "two client seeds",
    (hand, item) => [set(hand, { clientSeed: "lucky" }), set(item, { clientSeed: "b" })],
    "conflicting-fields",
  ],
  ["the next hand's hash", (hand) => set(hand, { next_hand: { server_seed_hash: sha256("other") } }), "match"],
  ["a seed of no clear kind", (hand) => set(hand, { seed: sha256("other") }), "conflicting-fields"],
  ["the same id beside it", (_, item) => set(item, { handId: 1001 }), "match"],
  ["its only id beside it", (hand, item) => [set(hand, { game_number: "" }), set(item, { hand_id: "1001" })], "match"],
  ["another id beside it", (_, item) => set(item, { handId: "1002" }), "conflicting-fields"],
  ["a database's id beside it", (_, item) => set(item, { id: "row-7" }), "match"],
  ["another scheme beside it", (_, item) => set(item, { scheme: "hmac/deck" }), "scheme-conflict"],
  ["the same button beside it", (_, item) => set(item, { button: "4" }), "match"],
  ["another button beside it", (_, item) => set(item, { button: 3 }), "conflicting-fields"],
  ["other seats beside it", (_, item) => set(item, { seats: [1, 2, 3] }), "conflicting-fields"],
  ["another game beside it", (_, item) => set(item, { game: "omaha" }), "conflicting-fields"],
  ["a table's size and a room's name for the game", (_, item) => set(item, { seats: 9, game: "NLH" }), "match"],
])("a hand with %s", async (_, change, reason) => {
  for (const indent of [0, 2]) expect(await outcomesOf(written(change, indent))).toEqual([reason]);
});

test.each([
  ["id", (_, item) => set(item, { id: "1001" })],
  ["meta.key", (_, item) => set(item, { meta: { key: 1001 } })],
  ["ohh.internal_id", (hand) => set(hand, { internal_id: "1001" })],
  ["internal_id", (hand) => set(hand, { internal_id: "1001" })],
])("--column handId=%s reads the id from there", async (path, change) => {
  for (const number of ["", "7"]) {
    const text = written((hand, item) => change(set(hand, { game_number: number }), item));
    expect(await outcomesOf(text, { columns: { handId: path } })).toEqual(["match"]);
  }
});

test("a hand that ends before the flop is checked by its players' cards", async () => {
  const text = written((hand) => {
    hand.rounds = [{ street: "Preflop", actions: hand.rounds[0].actions.toSpliced(2, 1) }];
    hand.players[0].cards = ["9c", "3s"];
  });
  expect(await outcomesOf(text + text.replace("3s", "Qs"))).toEqual(["match", "result-mismatch"]);
});

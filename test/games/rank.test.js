import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARDS } from "../../src/core/cards.js";
import {
  bestHigh,
  bestLow,
  categoryOf,
  highInWords,
  highOf,
  lowInWords,
  lowOf,
  singleCards,
} from "../../src/games/poker/rank.js";
import { fixture } from "../support.js";

const cards = (text) => text.match(/\S\S/g);
const high = (hole, board) => bestHigh(cards(hole), cards(board));
const low = (hole, board) => bestLow(cards(hole), cards(board));

/** How many of the 2,598,960 five-card hands have each rank. */
function census(rankOf) {
  const deck = singleCards(CARDS);
  const counts = new Map();
  const take = (left, from, hand) => {
    if (left > 0) for (let i = from; i < 52; i++) take(left - 1, i + 1, hand + deck[i]);
    else counts.set(rankOf(hand), (counts.get(rankOf(hand)) ?? 0) + 1);
  };
  take(5, 0, 0);
  return counts;
}
const highs = census(highOf);
const bestFirst = [...highs.keys()].sort((a, b) => b - a);
const recorded = readFileSync(fixture("libraries/phe.txt"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));

test("five-card hands fall into the published 7,462 ranks and counts, in the right order", () => {
  const counts = {};
  for (const rank of bestFirst) counts[categoryOf(rank)] = (counts[categoryOf(rank)] ?? 0) + highs.get(rank);
  expect(highs.size).toBe(7462);
  expect(Object.entries(counts)).toEqual([
    ["straightFlush", 40],
    ["fourOfAKind", 624],
    ["fullHouse", 3744],
    ["flush", 5108],
    ["straight", 10200],
    ["threeOfAKind", 54912],
    ["twoPair", 123552],
    ["pair", 1098240],
    ["highCard", 1302540],
  ]);
});

test("random hold'em and Omaha hands have the place that phe gives them", () => {
  const places = recorded.map(([hole, board]) => bestFirst.indexOf(high(hole, board)) + 1);
  expect(places).toEqual(recorded.map(([, , place]) => Number(place)));
});

test("the best low is the one found by trying every five cards", () => {
  const choose = (from, k) =>
    k === 0 ? [[]] : from.flatMap((one, i) => choose(from.slice(i + 1), k - 1).map((rest) => [one, ...rest]));
  const lowest = (hands) =>
    hands
      .map((hand) => [...new Set(hand.map(([rank]) => (rank === "A" ? "1" : rank)))].sort().reverse().join("-"))
      .filter((ranks) => /^[5-8](-\d){4}$/.test(ranks))
      .sort()[0];
  const lows = recorded.map(([hole, board]) => {
    const omaha = choose(cards(hole), 2).flatMap((two) => choose(cards(board), 3).map((three) => [...two, ...three]));
    const due = lowest(hole.length > 4 ? omaha : choose(cards(hole + board), 5));
    expect(lowInWords(low(hole, board))).toBe(due ? `${due.replace("1", "A")} low` : "no low");
    return { due, rank: low(hole, board) };
  });
  const ranked = lows.filter(({ rank }) => rank).sort((a, b) => b.rank - a.rank);
  expect(ranked.length).toBeGreaterThan(100);
  expect(ranked.map(({ due }) => due)).toEqual(ranked.map(({ due }) => due).sort());
  // There are 56 ways to choose five of eight ranks, and one more rank for no low.
  expect(census(lowOf).size).toBe(57);
});

test.each([
  ["As Ks", "Qs Js Ts 2d 2c", "royal flush"],
  ["As 2s", "3s 4s 5s 6d Kc", "five-high straight flush"],
  ["6s 6d", "6h 6c Ks Kd Kc", "four sixes"],
  ["Ks Kd", "Kh 4c 4s 4d 2c", "full house, kings full of fours"],
  ["As 2d", "3h 4c 5s Kd Kc", "five-high straight"],
  ["Qs Kd", "Ah 2c 3s", "ace high"],
  ["Ks Kd", "4h 4c 2s 2d 3c", "two pair, kings and fours"],
  ["As 9d 9c 2h", "Ks Qs Js Ts 3d", "pair of nines"],
  ["As Ad Ac Ah", "Ks Kd 2c 7h 9s", "two pair, aces and kings"],
  ["2s 3d 4c 9h", "Ks Kd Kc Kh Qs", "three kings"],
])("%s on %s is %s", (hole, board, words) => expect(highInWords(high(hole, board))).toBe(words));

test("hands that read the same are told apart by the card that decides", () => {
  const apart = (board, ...holes) => {
    const [one, other] = holes.map((hole) => high(hole, board));
    return [highInWords(one, other), highInWords(other, one)];
  };
  expect(apart("Qs 7d 4c 2h Ks", "Qd Ac", "Qh Jc")).toEqual([
    "pair of queens with an ace kicker",
    "pair of queens with a king kicker",
  ]);
  expect(apart("As 7s 4s 2h Kd", "Qs 2s", "8s 3s")).toEqual([
    "ace-high flush with a queen",
    "ace-high flush with an eight",
  ]);
});

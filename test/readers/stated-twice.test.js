// Whatever a file states about a seed, a hash, a setting or a card is used or compared. None of it is dropped.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HAND, minesBet, without } from "../bets.js";
import { proof } from "../core/proof.js";
import { DECK } from "../core/support.js";
import { check } from "../in-memory.js";
import { sha256, toLines } from "../support.js";
import { coinPokerText, ohhHand, PHH, TEXT } from "./histories.js";
import { bcRecord, duelCapture, known, stakeItem } from "./samples.js";

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 60), seed: Number(process.env.FUZZ_SEED ?? 14) };
const BET = minesBet(12);
const PLINKO = known("duel/plinko");
const SEEDS = ["serverSeed", "serverSeedHash", "clientSeed"];
const json = JSON.stringify;
const only = (record, fields) => Object.fromEntries(fields.map((field) => [field, record[field]]));
const cell = (value) => `"${(typeof value === "object" ? json(value) : String(value)).replaceAll('"', '""')}"`;
const csv = (pairs) => [0, 1].map((side) => `${pairs.map((pair) => cell(pair[side])).join()}\n`).join("");
/** Unlike JSON.stringify, this can write a key twice. */
const object = (pairs) => `{${pairs.map(([name, value]) => `${json(name)}:${json(value)}`).join()}}`;
const seedsOf = (record, fields = SEEDS) => csv(Object.entries(only(record, fields)));
const withHandSeeds = (log) => ({ log, scheme: HAND.scheme, seeds: seedsOf(HAND, ["handId", ...SEEDS]) });

async function matches({ log, ...options }) {
  const run = await check(log, options).catch((error) => {
    // A seeds or commitments file that cannot be read stops the run. A crash is no such answer.
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    return { reasons: [] };
  });
  return run.reasons.includes("match");
}

/** Another value of the same kind. `n` chooses among them. */
function another(value, n) {
  const pick = (items) => items.filter((item) => item !== value).at(n % (items.length - 1));
  if (DECK.includes(value)) return pick(DECK);
  if (Array.isArray(value)) {
    const spare = typeof value[0] === "number" ? [...Array(25).keys()] : DECK;
    return value.with(n % value.length, spare.filter((item) => !value.includes(item))[n % 17]);
  }
  if (typeof value === "number") return value + 1 + (n % 2);
  if (/^[0-9a-f]{64}$/.test(value)) return sha256(String(n));
  return /^\d+$/.test(value) ? String(Number(value) + 1 + (n % 9)) : `${value}${n}`;
}

describe("a value that is changed in one of its places never matches", () => {
  const CARD = /(?<=[\s"'[]|[2-9TJQKA][cdhs])[2-9TJQKA][cdhs](?=[\s"'\]]|[2-9TJQKA][cdhs])/;
  const HASH = /\b[0-9a-f]{64}/;
  const NAMED = /(?<=(?:seed|nonce|mines|minesCount|rows|slot|handId|game_number|button|dealer_seat)":"?)[\w -]+/i;
  const CELL = /(?<=")(?:a test seed|lucky|\d+)(?=")/;
  const TILE = /(?<=[[,])\d+(?=[,\]])/;
  const RANK = /(?<="rank":")[2-9](?=")/;
  const stake = (game) => ({ log: json([stakeItem(game)]), seeds: `${known(`stake/${game}`).serverSeed}\n` });
  const alone = (log) => ({ log, scheme: HAND.scheme });
  const ownSeeds = (line) => SEEDS.map((name) => `${line(name, HAND[name])}\n`).join("");
  const text = (hand) => [withHandSeeds(hand), CARD, HASH, CELL, /(?<=#)\d+/];

  test.each([
    ["JSON Lines", { log: toLines([BET]) }, HASH, NAMED, TILE],
    ["a JSON array", { log: json([HAND]) }, HASH, NAMED, CARD],
    ["a JSON wrapper", { log: json({ ...without(BET, "result"), bets: [BET] }) }, HASH, NAMED, TILE],
    ["CSV", { log: csv(Object.entries(BET)) }, HASH, CELL, TILE],
    ["a log and its commitments", { log: toLines([BET]), commitments: seedsOf(BET, SEEDS.slice(1)) }, HASH, CELL],
    ["a text hand", ...text(TEXT)],
    ["a text hand without brackets", ...text(TEXT.replace(/(shows|showed|Board) \[(.*?)\]/g, "$1 $2"))],
    ["a text hand with its seeds", alone(TEXT + ownSeeds((name, value) => `${name}: ${value}`)), CARD, HASH, /lucky/],
    ["OHH", alone(json({ ...only(HAND, SEEDS), ohh: ohhHand() })), CARD, HASH, NAMED],
    [
      "PHH",
      alone(`${PHH}_flop = '9d7h6s'\n${ownSeeds((name, value) => `_${name} = '${value}'`)}`),
      CARD,
      HASH,
      /1001|lucky/,
    ],
    ["CoinPoker", { log: coinPokerText(proof()) }, CARD, HASH],
    ["Stake's mines", stake("mines"), HASH, NAMED, TILE],
    ["Stake's blackjack", stake("blackjack"), HASH, NAMED, RANK],
    ["Duel", { log: duelCapture([[PLINKO.serverSeedHash, PLINKO.serverSeed]]) }, /(?<=hashed": "|Seed": ")\w{64}/],
    ["BC.Game", { log: json(bcRecord("video-poker")) }, HASH, NAMED],
  ])("in %s", async (_, files, ...patterns) => {
    expect(await matches(files)).toBe(true);
    const spotsOf = (pattern) =>
      ["log", "seeds", "commitments"].flatMap((file) =>
        [...(files[file] ?? "").matchAll(new RegExp(pattern, `${pattern.flags}g`))].map((found) => [file, found]),
      );
    const spots = patterns.map(spotsOf);
    expect(spots.map((some) => some.length)).not.toContain(0);
    const changed = fc.tuple(fc.constantFrom(...spots.flat()), fc.nat(999)).map(([[file, found], n]) => {
      const [before, after] = [files[file].slice(0, found.index), files[file].slice(found.index + found[0].length)];
      return { ...files, [file]: before + another(found[0], n) + after };
    });
    await fc.assert(
      fc.asyncProperty(changed, async (spoiled) => !(await matches(spoiled))),
      RUNS,
    );
  });
});

describe("a value that is stated again matches only if it is the same", () => {
  const words = (name) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const SPELLINGS = [(name) => name, words, (name) => words(name).toUpperCase().replaceAll(" ", "_")];
  const BET_FACTS = without(BET, "scheme");
  const HAND_FACTS = { ...only(HAND, ["handId", ...SEEDS]), board: HAND.result.board };
  const inserted = (items, item, at) => items.toSpliced(at % (items.length + 1), 0, item);
  const betWith = (pair, at) => inserted(Object.entries(BET), pair, at);
  const stake = known("stake/mines");
  const bc = known("bcgame/video-poker");

  function textWith([name, value], at) {
    const [header, table, ...rest] = TEXT.trimEnd().split("\n");
    const line = Array.isArray(value) ? `${name} [${value.join(" ")}]` : `${name}: ${value}`;
    // Only the summary repeats the board.
    const lines = Array.isArray(value) ? [...rest, line] : inserted(rest, line, at);
    return withHandSeeds(`${[header, table, ...lines].join("\n")}\n`);
  }

  test.each([
    ["JSON Lines", BET_FACTS, (pair, at) => ({ log: `${object(betWith(pair, at))}\n` })],
    ["a JSON array", BET_FACTS, (pair, at) => ({ log: `[${object(betWith(pair, at))}]` })],
    [
      "a JSON wrapper",
      without(BET_FACTS, "result"),
      (pair, at) => ({ log: object(inserted([["bets", [BET]]], pair, at)) }),
    ],
    ["CSV", BET_FACTS, (pair, at) => ({ log: csv(betWith(pair, at)) })],
    [
      "a seeds file",
      only(HAND, SEEDS),
      (pair, at) => ({
        log: toLines([without(HAND, ...SEEDS)]),
        seeds: csv(inserted(Object.entries(only(HAND, ["handId", ...SEEDS])), pair, at)),
      }),
    ],
    [
      "a commitments file",
      only(BET, SEEDS.slice(1)),
      (pair, at) => ({
        log: toLines([BET]),
        commitments: csv(inserted([["serverSeedHash", BET.serverSeedHash]], pair, at)),
      }),
    ],
    ["a text hand", HAND_FACTS, textWith],
    ["an OHH hand", HAND_FACTS, ([name, value]) => withHandSeeds(json({ ohh: { ...ohhHand(), [name]: value } }))],
    [
      "the object around an OHH hand",
      HAND_FACTS,
      (pair, at) => withHandSeeds(object(inserted([["ohh", ohhHand()]], pair, at))),
    ],
    [
      "a wrapper of OHH hands",
      only(HAND, SEEDS),
      (pair, at) => withHandSeeds(object(inserted([["hands", [{ ohh: ohhHand() }]]], pair, at))),
    ],
    ["a PHH hand", HAND_FACTS, ([name, value]) => withHandSeeds(`${PHH}"_${name}" = ${json(value)}\n`)],
    [
      "a PHH hand's own table",
      without(HAND_FACTS, "handId"),
      ([name, value]) => withHandSeeds(`${PHH}[_fair]\n"${name}" = ${json(value)}\n`),
    ],
    [
      "Stake's archive",
      only(stake, [...SEEDS, "nonce"]),
      ([name, value]) => ({ log: json([stakeItem("mines", { [name]: value })]), seeds: `${stake.serverSeed}\n` }),
    ],
    [
      "a Duel capture",
      only(PLINKO, SEEDS),
      ([name, value]) => ({ log: duelCapture([[PLINKO.serverSeedHash, PLINKO.serverSeed]], { [name]: value }) }),
    ],
    [
      "BC.Game's record",
      only(bc, SEEDS),
      ([name, value]) => {
        const { data } = bcRecord("video-poker");
        return { log: json({ data: { ...data, betLog: { ...data.betLog, [name]: value } } }) };
      },
    ],
  ])("in %s", async (_, facts, write) => {
    const choices = [fc.constantFrom(...Object.keys(facts)), fc.constantFrom(...SPELLINGS), fc.nat(99), fc.nat(999)];
    await fc.assert(
      fc.asyncProperty(...choices, async (field, spell, at, n) => {
        const [same, other] = [facts[field], another(facts[field], n)].map((value) => write([spell(field), value], at));
        expect(await matches(same), json(same)).toBe(true);
        expect(await matches(other), json(other)).toBe(false);
      }),
      RUNS,
    );
  });
});

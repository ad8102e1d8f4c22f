// Games that a scheme file may not define, and their neighbours that it may. The error names the field and the rule.
import { expect, test } from "vitest";
import { definitionOf, edited, thrown, upTo } from "../core/support.js";
import { listOf, MULTIPLIER, REELS, STICKY, series } from "./support.js";

const load = (game) => edited("hmac/deck", { game });
const like = (name, changes) => ({ ...definitionOf(name).game, ...changes });
const paying = (name, changes) => like(name, { pays: { ...definitionOf(name).game.pays, ...changes } });
const FULL = { order: "rank-major", ranks: "23456789TJQKA", suits: "cdhs" };
const deck = (changes) => ({ kind: "deck", deck: { ...FULL, ...changes } });
const TABLE = definitionOf("stake/video-poker").game.pays.tables.standard;
const tables = (...names) =>
  paying("stake/video-poker", { tables: Object.fromEntries(names.map((name) => [name, TABLE])) });
const symbols = (names, count, groups) => ({ kind: "symbols", symbols: [...names], count, pays: { groups } });
/** Two symbols split `count` draws into two groups. */
const splits = (count) =>
  Object.fromEntries(upTo(Math.floor(count / 2) + 1).map((n) => [n < 2 ? count - n : `${count - n}+${n}`, 1]));
const keno = (picks, prizes) => ({
  kind: "keno",
  tiles: 3,
  firstTile: 1,
  drawn: 1,
  pays: { prizes: { low: { [picks]: prizes } } },
});
const dartboard = (...rings) => series({ kind: "dartboard", bits: 8, rings });
const twoLevels = { easy: [listOf(1, 2)], hard: [listOf(1, 2), listOf(1, 3)] };

test.each([
  ...["2234", "23432", "3242", "x23", "23x"].map((ranks) => [/game.deck.*ranks.*each at most once/, deck({ ranks })]),
  ...["ccd", "cdhsh", "dchsc", "xcd", "cdx"].map((suits) => [/game.deck.*suits.*each at most once/, deck({ suits })]),
  [/cards like As/, { kind: "deck", deck: { cards: ["As", "1x"] } }],
  ...["1deck", "my deck"].map((field) => [/field name/, { kind: "deck", deck: { field, separator: "," } }]),
  [/game.deck must be .*"cards"/, { kind: "deck", deck: 52 }],
  [/game.deck must have 2 to 10000 cards/, deck({ copies: 193 })],
  [/game.deck must have 20/, like("stake/blackjack", { deck: { ...FULL, suits: "c" } })],
  [/each card once/, like("stake/video-poker", { deck: { ...FULL, copies: 2 } })],
  [/burns must be true, false/, like("oss/rsdp", { dealing: { ...like("oss/rsdp").dealing, burns: "yes" } })],
  [/tables must hold at least one/, tables()],
  [/leading 0/, tables("96", "098")],
  [/usual must name one/, paying("stake/video-poker", { usual: "99" })],
  ...["10", "01"].map((margin) => [/margin from 1 to 9/, paying("stake/baccarat", { margins: { [margin]: 1 } })]),
  [/returns must be a number/, paying("stake/mines", { returns: "most" })],
  [/returns must not be negative/, paying("stake/mines", { returns: -1 })],
  [/slackShare must be from 0 to 1/, paying("stake/mines", { slackShare: 2 })],
  [/edge.known must list from 1 to 10/, paying("stake/mines", { edge: { known: [], most: 0.1 } })],
  ...[0.4, 1.1].flatMap((share) => [
    [/resultShare must be from 0.5 to 1/, paying("stake/limbo", { resultShare: share })],
    [/payout must be from 0.5 to 1/, like("stake/limbo", { formula: { kind: "reciprocal", payout: share } })],
  ]),
  [/max must be above 1/, like("stake/limbo", { max: 1 })],
  ...[-1, 2].map((bustResult) => [/bustResult must be from 0 to 1/, like("blaze/crash", { bustResult })]),
  ...["Rows", "my rows"].map((field) => [/field name/, like("bcgame/plinko", { rows: { field, min: 8, max: 9 } })]),
  [/rows must be a whole number from 1 to 100, or/, like("bcgame/plinko", { rows: "many" })],
  ...["01", "1x"].map((picks) => [/whole number from 1/, keno(picks, [0, 3])]),
  [/size that the game does not have/, keno(4, [0, 1])],
  [/size that the game does not have/, paying("stake/wheel", { prizes: { low: { 11: upTo(11) } } })],
  [/size that the game does not have/, paying("stake/plinko", { prizes: { low: { 17: upTo(18) } } })],
  [/pockets 0 to 36/, like("stake/roulette", { range: 38 })],
  [/every tile once/, { kind: "mines", tiles: 4, firstTile: 0, order: [2, 0, 1] }],
  [/at least one level/, like("stake/dragon-tower", { difficulties: {} })],
  [/each symbol listed once/, symbols("aab", 2, { none: 0, 2: 2 })],
  [/at most 12/, symbols("ab", 13, splits(13))],
  ...["x2", "2x"].map((key) => [/groups like 3\+2/, symbols("ab", 2, { none: 0, [key]: 2 })]),
  ...["Big", "big!"].map((unit) => [/unit must be one word/, series(listOf(1, 2), { unit })]),
  ...["Big wins", "big wins!"].map((label) => [/label must be a few words/, series(listOf(1, 2), { label })]),
  [/must be a number, or one word/, series(listOf(1, null))],
  [/payout must be a number from 0.5 to 1/, series({ ...MULTIPLIER, payout: 2 })],
  [/must be a pair/, series({ kind: "table", bits: 8, rows: [1, 2] })],
  [/radii that rise to 0.5/, dartboard([0.2, 1], [0.4, 2])],
  [/prize or a list/, dartboard([0.2, "big"], [0.5, 2])],
  [/either items or difficulties/, { kind: "series", unit: "prize", count: 1, difficulties: {} }],
  [/fixed list of prizes/, series([listOf(1, 2), MULTIPLIER], { count: 2, dividedBy: 2 })],
  [
    /sum does not suit/,
    { kind: "series", unit: "prize", count: 2, difficulties: twoLevels, pays: { kind: "sum", prizes: [[3, 1]] } },
  ],
])("game %# is refused with %s", (rule, game) => {
  expect(thrown(() => load(game)).message).toMatch(rule);
});

test.each([
  ["a shoe of just 10,000 cards", deck({ ranks: "23456789TJ", suits: "c", copies: 1000 })],
  ["video poker that has no pay rule", like("stake/video-poker", { pays: undefined })],
  ["tables whose names only hold a 0", tables("100", "0", "01b")],
  ["keno in which every tile may be picked", keno(3, [0, 1])],
  ["twelve symbols paid by their groups", symbols("ab", 12, splits(12))],
  ["a series that has no pay rule", series(listOf(1, 2))],
  ["a dartboard", dartboard([0.2, 1], [0.5, [2, 3]])],
  ["a prize for a symbol that only one reel has", { ...REELS, pays: { ...REELS.pays, prizes: { pear: [0, 1] } } }],
  ["a tower that shows all its rows", like("stake/dragon-tower", { shows: "all" })],
  ["a site's changing edge", like("duel/mines")],
  ["poker dealt from the left of the button", like("oss/rsdp")],
  ["poker dealt from the button", like("oss/rsdp", { dealing: { ...like("oss/rsdp").dealing, firstCard: "button" } })],
])("a scheme file may define %s", (_what, game) => {
  expect(load(game).definition.game).toEqual(game);
});

const endless = (game) =>
  edited("hmac/deck", { game, source: { ...definitionOf("hmac/deck").source, shuffle: { kind: "replace" } } });

test.each(["oss/rsdp", "stake/video-poker", "stake/keno", "stake/dragon-tower", "stake/pump"])(
  "the game of %s cannot be drawn with replacement",
  (name) => expect(() => endless(like(name))).toThrow(/replace can repeat an item/),
);

test("a game that shuffles nothing loads beside a source that puts items back", () => {
  const games = ["stake/dice", "stake/limbo", "bcgame/plinko", "stake/zoo"].map((name) => like(name));
  for (const game of [...games, REELS, STICKY]) expect(endless(game).definition.game).toEqual(game);
});

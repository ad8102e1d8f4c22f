// The scheme file, version 1. docs/scheme-files.md describes each field. The core imports only its types.
import * as v from "valibot";
import { CARDS } from "../games/cards.js";
import { MAX_ITEMS } from "../games/claims.js";

const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};
const pattern = (regex: RegExp, message: string) => v.pipe(v.string(message), v.regex(regex, message));
const list = <Item extends v.GenericSchema>(item: Item, min: number, max: number) => {
  const message = `must list from ${min} to ${max} items`;
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
};
const tagged = <const Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.strictObject({ kind: v.literal(kind), ...entries });
const width = (max: number) => v.pipe(whole(4, max), v.multipleOf(4, "must be a multiple of 4: whole hex digits"));

const template = v.pipe(v.string(), v.maxLength(1000, "must be at most 1000 characters"));
const DIGESTS = [
  tagged("sha256", { message: template }),
  tagged("sha512", { message: template }),
  tagged("hmac-sha256", { key: template, message: template }),
  tagged("hmac-sha512", { key: template, message: template }),
] as const;
const digest = v.variant("kind", DIGESTS);

const round = whole(0, Number.MAX_SAFE_INTEGER);
const chain = v.strictObject({
  firstRound: round,
  lastRound: v.optional(round),
  base: round,
  step: v.picklist(["text", "hex"]),
  hash: pattern(/^[0-9a-f]{64}$/, "must be 64 hex digits in lower case"),
  salt: v.string(),
});
const commitment = v.variant("kind", [
  ...DIGESTS,
  tagged("chain", { chains: list(chain, 1, 100) }),
  tagged("card-hashes", {}),
]);

const key = v.strictObject({ digest, as: v.picklist(["bytes", "hex", "hex32"]) });
const firstCounter = v.optional(whole(0, 1_000_000));
const stream = v.variant("kind", [
  tagged("counter", { digest, firstCounter }),
  tagged("per-draw", { digest, counter: v.picklist(["step", "position"]), firstCounter }),
  tagged("chacha", { rounds: v.picklist([8, 12, 20]), key: template, firstCounter }),
]);
const byteOrder = v.picklist(["big", "little"]);
const word = { bits: width(512), byteOrder };
const draw = v.variant("kind", [
  tagged("float", word),
  tagged("multiply", word),
  tagged("mod", word),
  tagged("reject", { ...word, limit: v.optional(whole(2, 2 ** 52)) }),
  tagged("reject-max", word),
  tagged("mask", { byteOrder }),
  tagged("rand08", { byteOrder }),
  tagged("rand09", { byteOrder }),
  tagged("go", { byteOrder }),
]);
const shuffle = v.strictObject({
  kind: v.picklist(["down", "up", "grow", "grouped", "pick", "replace"]),
  top: v.optional(v.picklist(["start", "end"])),
});
const source = v.variant("kind", [
  tagged("stream", { key: v.optional(key), stream, draw, shuffle: v.optional(shuffle) }),
  tagged("digest", { digest }),
  tagged("rotation-sort", { digest, rehash: v.picklist(["sha256", "sha512"]) }),
  tagged("salted-deck", {}),
]);

const field = pattern(/^[a-z][A-Za-z0-9]*$/, "must be a field name like rows");
const amount = (min: number, max: number) =>
  v.union(
    [
      whole(min, max),
      v.strictObject({ field, min: whole(min, max), max: whole(min, max) }),
      v.strictObject({ field, values: list(whole(min, max), 1, 100) }),
    ],
    `must be a whole number from ${min} to ${max}, or {"field","min","max"} or {"field","values"} with such numbers`,
  );
const copies = v.optional(whole(1, 1000));
const deck = v.union(
  [
    v.strictObject({
      order: v.picklist(["rank-major", "suit-major"]),
      ranks: pattern(/^(?!.*(.).*\1)[2-9TJQKA]+$/, "must be ranks out of 23456789TJQKA, each at most once"),
      suits: pattern(/^(?!.*(.).*\1)[cdhs]+$/, "must be suits out of cdhs, each at most once"),
      copies,
    }),
    v.strictObject({ cards: list(v.picklist(CARDS, "must be a card like As or Td"), 2, MAX_ITEMS), copies }),
  ],
  'must be {"order","ranks","suits"}, with order rank-major or suit-major, or {"cards"} with cards like As or Td',
);
const board = { tiles: amount(2, MAX_ITEMS), firstTile: whole(0, 1), columns: v.optional(whole(1, 100)) };
const deal = v.picklist(["alternate", "player-first"]);
const payout = v.pipe(v.number(), v.minValue(0.5, "must be from 0.5 to 1"), v.maxValue(1, "must be from 0.5 to 1"));
const formula = v.variant("kind", [
  tagged("reciprocal", { payout }),
  tagged("reciprocal-exact", {}),
  tagged("complement", { numerator: whole(1, 1e8) }),
  tagged("ratio", { divisor: whole(2, 1e6) }),
  tagged("float-reciprocal", { payout }),
  tagged("floored-reciprocal", { payout }),
]);
const decimals = whole(0, 8);
const symbol = pattern(/^[a-z0-9_-]{1,40}$/, "must be one word in lower case");
const game = v.variant("kind", [
  tagged("mines", board),
  tagged("keno", { ...board, drawn: whole(1, MAX_ITEMS) }),
  tagged("deck", { deck }),
  tagged("poker", {
    deck,
    dealing: v.strictObject({
      firstCard: v.picklist(["left-of-button", "button", "lowest-seat"]),
      holeCards: v.picklist(["one-at-a-time", "together"]),
      burns: v.boolean(),
    }),
  }),
  tagged("opened-poker", {}),
  tagged("video-poker", { deck }),
  tagged("baccarat", { deck, deal }),
  tagged("blackjack", {
    deck,
    deal,
    play: v.picklist(["by-rules", "as-shown"]),
    splitOn: v.picklist(["rank", "value"]),
    firstAfterSplit: v.picklist([0, 1]),
    splitTwentyOneStands: v.boolean(),
    dealerDrawsAfterBust: v.boolean(),
  }),
  tagged("roll", { range: amount(2, 1e15), first: v.optional(whole(0, 1e9)), decimals }),
  tagged("multiplier", { formula, bits: width(52), decimals, bustEvery: v.optional(whole(2, 1e6)) }),
  tagged("plinko", { rows: amount(1, 100), shows: v.picklist(["path", "slot"]) }),
  tagged("symbols", { symbols: list(symbol, 2, MAX_ITEMS), count: whole(1, MAX_ITEMS) }),
  tagged("tower", {
    rows: whole(1, 100),
    difficulties: v.record(symbol, v.strictObject({ columns: whole(2, 100), eggs: whole(1, 99) })),
  }),
]);

export const schemeFile = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  name: v.optional(pattern(/^[a-z0-9][a-z0-9./_-]{0,79}$/, "must be a name in lower case, like mysite/dice")),
  description: v.optional(v.string()),
  commitment,
  source,
  game,
});

export type SchemeDefinition = v.InferOutput<typeof schemeFile>;
export type DigestDefinition = v.InferOutput<typeof digest>;
export type ChainDefinition = v.InferOutput<typeof chain>;
export type SourceDefinition = v.InferOutput<typeof source>;
export type KeyDefinition = v.InferOutput<typeof key>;
export type StreamDefinition = v.InferOutput<typeof stream>;
export type DrawDefinition = v.InferOutput<typeof draw>;
export type ShuffleDefinition = v.InferOutput<typeof shuffle>;
export type DeckDefinition = v.InferOutput<typeof deck>;
export type GameDefinition = v.InferOutput<typeof game>;
export type GameOf<Kind> = Extract<GameDefinition, { kind: Kind }>;
export type Amount = v.InferOutput<ReturnType<typeof amount>>;

// The commitments and sources that a scheme file can choose from. docs/scheme-files.md describes each field.
import * as v from "valibot";
import { list, MAX_ITEMS, pattern, tagged, whole, width } from "./shapes.js";

const template = v.pipe(v.string(), v.maxLength(1000, "must be at most 1000 characters"));
const DIGESTS = [
  tagged("sha256", { message: template }),
  tagged("sha512", { message: template }),
  tagged("keccak256", { message: template }),
  tagged("hmac-sha256", { key: template, message: template }),
  tagged("hmac-sha512", { key: template, message: template }),
] as const;
const digest = v.variant("kind", DIGESTS);

const name = pattern(/^[A-Za-z]\w*$/, "must be a name of letters and digits, like clientSeeds");
const separator = v.pipe(v.string(), v.maxLength(100, "must be at most 100 characters"));
const sort = v.picklist(["none", "seed", "id", "number"]);
const value = v.variant("kind", [
  tagged("text", { template }),
  tagged("digest", { digest, as: v.picklist(["bytes", "hex"]) }),
  tagged("join", {
    field: name,
    sort,
    item: template,
    hash: v.optional(v.picklist(["sha256", "sha512", "keccak256"])),
    separator,
    max: v.optional(whole(1, MAX_ITEMS)),
  }),
  tagged("count", { field: name }),
  tagged("split", { field: name, separator, parts: whole(2, 100), take: whole(0, 99) }),
]);
export const values = v.record(name, value);

const round = whole(0, Number.MAX_SAFE_INTEGER);
const chain = v.strictObject({
  firstRound: round,
  lastRound: v.optional(round),
  base: round,
  step: v.picklist(["text", "hex"]),
  digest: v.optional(v.picklist(["sha256", "sha512"])),
  hash: v.optional(pattern(/^([0-9a-f]{64}){1,2}$/, "must be 64 hex digits in lower case, or 128 for sha512")),
  salt: v.optional(v.string()),
  countsSteps: v.optional(v.boolean()),
});
const entryKey = v.pipe(v.string(), v.minLength(1, "must not be empty"));
const openedCards = tagged("opened-cards", {
  openings: v.strictObject({
    field: name,
    place: entryKey,
    card: entryKey,
    salt: v.optional(entryKey),
    firstPlace: v.optional(whole(0, 1)),
    firstNumber: v.optional(whole(0, 1)),
  }),
  leaves: whole(2, MAX_ITEMS),
  leaf: digest,
  root: v.variant("kind", [
    tagged("tree", {
      digest,
      siblings: entryKey,
      hash: v.optional(entryKey),
      side: v.optional(entryKey),
      lastNode: v.optional(v.picklist(["paired", "promoted"])),
    }),
    tagged("join", { digest, field: name, separator }),
  ]),
  rootField: v.optional(name),
  outer: v.optional(digest),
  hashField: v.optional(name),
});
export const commitment = v.variant("kind", [
  ...DIGESTS,
  tagged("chain", { chains: list(chain, 1, 100) }),
  tagged("each", { field: name, digest }),
  tagged("card-hashes", {}),
  openedCards,
]);

const key = v.strictObject({ digest, as: v.picklist(["bytes", "hex", "hex32"]) });
const firstCounter = v.optional(whole(0, 1_000_000));
const next = v.optional(digest);
const counter = v.picklist(["step", "position", "nonce"]);
const seed = v.strictObject({ template, first: v.optional(whole(1, 4096)), last: v.optional(whole(1, 4096)) });
const constant = whole(0, Number.MAX_SAFE_INTEGER);
const stream = v.variant("kind", [
  tagged("counter", { digest, next, firstCounter }),
  tagged("per-draw", { digest, next, counter, firstCounter }),
  tagged("chacha", { rounds: v.picklist([8, 12, 20]), key: template, firstCounter }),
  tagged("mt19937", { seed, init: v.picklist(["word", "array"]) }),
  tagged("splitmix64", { seed }),
  tagged("mulberry32", { seed }),
  tagged("lcg", { seed, multiplier: constant, increment: constant, bits: whole(1, 48), xor: v.optional(constant) }),
  tagged("arc4", { key: template }),
]);
const byteOrder = v.picklist(["big", "little"]);
const word = { bits: width(512), byteOrder };
const draw = v.variant("kind", [
  tagged("float", word),
  tagged("multiply", word),
  tagged("mod", word),
  tagged("reject", { ...word, limit: v.optional(whole(2, 2 ** 52)) }),
  tagged("reject-max", word),
  tagged("float-mod", word),
  tagged("mask", { bits: v.optional(word.bits), byteOrder }),
  tagged("rand08", { byteOrder }),
  tagged("rand09", { byteOrder }),
  tagged("go", { byteOrder }),
  tagged("java", { byteOrder }),
  tagged("python", { byteOrder }),
  tagged("python-float", { byteOrder }),
  tagged("seedrandom", {}),
  tagged("window", {}),
]);
const shuffle = v.strictObject({
  kind: v.picklist(["down", "up", "grow", "grouped", "pick", "distinct", "replace", "sort"]),
  top: v.optional(v.picklist(["start", "end"])),
});
export const source = v.variant("kind", [
  tagged("stream", { key: v.optional(key), stream, draw, shuffle: v.optional(shuffle) }),
  tagged("digest", { digest }),
  tagged("rotation-sort", { digest, rehash: v.picklist(["sha256", "sha512"]), passes: v.optional(whole(1, 100)) }),
  tagged("salted-deck", {}),
  tagged("opened-cards", {}),
]);

export type DigestDefinition = v.InferOutput<typeof digest>;
export type OpenedCardsDefinition = v.InferOutput<typeof openedCards>;
export type ChainDefinition = v.InferOutput<typeof chain>;
export type SourceDefinition = v.InferOutput<typeof source>;
export type KeyDefinition = v.InferOutput<typeof key>;
export type StreamDefinition = v.InferOutput<typeof stream>;
export type DrawDefinition = v.InferOutput<typeof draw>;
export type ShuffleDefinition = v.InferOutput<typeof shuffle>;
export type ValueDefinition = v.InferOutput<typeof value>;
export type ValueOf<Kind> = Extract<ValueDefinition, { kind: Kind }>;
export type StreamOf<Kind> = Extract<StreamDefinition, { kind: Kind }>;
export type SourceOf<Kind> = Extract<SourceDefinition, { kind: Kind }>;

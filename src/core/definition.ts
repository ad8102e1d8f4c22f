// The commitments and sources that a scheme file can choose from. docs/scheme-files.md describes each field.
import * as v from "valibot";
import { list, pattern, tagged, whole, width } from "./shapes.js";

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
export const commitment = v.variant("kind", [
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
export const source = v.variant("kind", [
  tagged("stream", { key: v.optional(key), stream, draw, shuffle: v.optional(shuffle) }),
  tagged("digest", { digest }),
  tagged("rotation-sort", { digest, rehash: v.picklist(["sha256", "sha512"]) }),
  tagged("salted-deck", {}),
]);

export type CommitmentDefinition = v.InferOutput<typeof commitment>;
export type DigestDefinition = v.InferOutput<typeof digest>;
export type ChainDefinition = v.InferOutput<typeof chain>;
export type SourceDefinition = v.InferOutput<typeof source>;
export type KeyDefinition = v.InferOutput<typeof key>;
export type StreamDefinition = v.InferOutput<typeof stream>;
export type DrawDefinition = v.InferOutput<typeof draw>;
export type ShuffleDefinition = v.InferOutput<typeof shuffle>;
export type SourceOf<Kind> = Extract<SourceDefinition, { kind: Kind }>;

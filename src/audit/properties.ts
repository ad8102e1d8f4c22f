// The properties of a scheme that follow from its definition. Only a harmful bias of the draw changes the finding.

import type { DrawDefinition, SourceDefinition } from "../core/definition.js";
import { toBytes } from "../core/encodings.js";
import { withRole } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { range } from "../core/sources/shuffle.js";
import type { Outcomes } from "../games/shared/outcomes.js";
import { shortfallOf } from "../schemes/catalog.js";
import { generatorBits } from "../schemes/limits.js";
import { hashLeak, respellable } from "./leaks.js";
import type { Sample } from "./sample.js";
import { readRound } from "./sampler.js";
import { sum } from "./tables.js";

// The bias of a scheme's draw, worked out from its definition.

export interface DrawBias {
  /** The range in which it is worst. */
  range: number;
  /** By what share the likeliest number beats the least likely. */
  excess: number;
  /** False if the rounding of doubles also plays a part, because that is not calculated. */
  exact: boolean;
}

const DOUBLE_BITS = 53;

/** How many equally likely words are shared out among the numbers; undefined if the spare ones are thrown away. */
function wordsOf(draw: DrawDefinition): bigint | undefined {
  if (draw.kind === "window" || draw.kind === "seedrandom") return 1n << BigInt(DOUBLE_BITS);
  if (draw.kind === "float" || draw.kind === "float-mod") return 1n << BigInt(Math.min(draw.bits, DOUBLE_BITS));
  if (draw.kind === "multiply" || draw.kind === "mod") return 1n << BigInt(draw.bits);
  if (draw.kind === "reject" && draw.limit !== undefined) return BigInt(draw.limit);
  return draw.kind === "rand09" ? 1n << 64n : undefined;
}

export function drawBias(draw: DrawDefinition, range: number): DrawBias {
  const lostBits = draw.kind === "float-mod" ? draw.bits - DOUBLE_BITS : 0;
  // A word that is rounded to a double is nearly always even.
  if (lostBits > 0 && range % 2 === 0) return { range, excess: 2 ** lostBits, exact: false };
  const words = wordsOf(draw);
  // Some numbers get one word more than the rest.
  const excess = words === undefined || words % BigInt(range) === 0n ? 0 : 1 / Number(words / BigInt(range));
  const floatBits = draw.kind === "float" ? draw.bits : "byteOrder" in draw ? 0 : DOUBLE_BITS;
  const rounds = lostBits > 0 || floatBits + Math.log2(range) > DOUBLE_BITS;
  return { range, excess, exact: !rounds };
}

/** The worst over the ranges that a round asks for; undefined if it draws no number. */
function worstDrawBias({ scheme, subject, seeds }: Sample, context: Context): DrawBias | undefined {
  const { source } = scheme.definition;
  if (source.kind !== "stream") return undefined;
  const biases: DrawBias[] = [];
  const draw = (range: number) => void biases.push(drawBias(source.draw, range));
  readRound(scheme, subject, seeds.weakest, { ...context, watch: { draw } });
  return biases.sort((a, b) => b.excess - a.excess)[0];
}

export interface Property {
  code: "draw-bias" | "seed-reach" | "client-seed" | "hash-leak" | "seed-case" | "return";
  /** A note is a weakness too small to use, or something to know. A warning is one that someone could profit from. */
  status: "ok" | "note" | "warning";
  message: string;
  /** For `draw-bias`: by what share the likeliest number beats the least likely. */
  excess?: number;
  /** For `seed-reach`. */
  bitsNeeded?: number;
  bitsAvailable?: number;
}

/** A tenth of a usual house edge. */
const HARMFUL_EXCESS = 0.001;
/** All seeds of this size can be tried against the published hash. */
const SEARCHABLE_BITS = 64;
const ALPHABETS = [
  [/^\d*$/, 10],
  [/^[\da-f]*$|^[\dA-F]*$/, 16],
  [/^[\da-z]*$/i, 62],
  [/^[ -~]*$/, 95],
] as const;

export const propertiesOf = (sample: Sample, context: Context): Property[] =>
  [
    biasOfDraw(sample, context),
    sample.asShown ? undefined : reachOfSeed(sample),
    useOfClientSeed(sample),
    sample.asShown ? undefined : leakOfHash(sample),
    caseOfSeed(sample),
    shortfall(sample),
  ].filter((property) => property !== undefined);

/** The most that a seed of this length and alphabet can hold. */
export const seedBits = (seed: string): number =>
  Math.floor(toBytes(seed).length * Math.log2(ALPHABETS.find(([letters]) => letters.test(seed))?.[1] ?? 256));

function biasOfDraw(sample: Sample, context: Context): Property | undefined {
  const code = "draw-bias";
  if (sample.scheme.definition.source.kind === "rotation-sort") {
    return {
      code,
      status: "note",
      message: "the deck is sorted by keys that overlap, so not all orders are as likely",
    };
  }
  const bias = worstDrawBias(sample, context);
  if (!bias) return undefined;
  const { excess, exact } = bias;
  if (excess === 0) return { code, status: "ok", message: "the draw makes every number equally likely", excess };
  const parts = Math.round(1 / excess);
  const share =
    exact && parts < 1e12 ? `1 part in ${parts.toLocaleString("en")}` : `about 1 part in ${parts.toPrecision(2)}`;
  const size = parts > 1 ? share : `${Math.round(100 * excess)}%`;
  const message = `at worst, in a draw among ${bias.range.toLocaleString("en")}, some numbers are likelier than others by ${size}`;
  return { code, status: excess >= HARMFUL_EXCESS ? "warning" : "note", message, excess };
}

/** The narrowest value that all of a round's randomness passes through. */
function keyBits(source: SourceDefinition): number {
  const bitsOf = ({ kind }: { kind: string }) => (kind.endsWith("sha512") ? 512 : 256);
  if (source.kind !== "stream") return "digest" in source ? bitsOf(source.digest) : Infinity;
  const { key, stream } = source;
  const derived = !key || JSON.stringify(stream).includes("{serverSeed") ? Infinity : bitsOf(key.digest);
  const shortened = derived < Infinity && key?.as === "hex32" ? 128 : derived;
  return Math.min(shortened, stream.kind === "chacha" ? 256 : Infinity);
}

/** The bits that it takes to tell all orders apart. Copies of one card count as the same. */
function orderBits({ size, classes }: Outcomes): number {
  const log2Propertyorial = (n: number) => sum(range(n).map((k) => Math.log2(k + 1)));
  const copies = classes.filter(({ from, to }) => from === to).map(({ share }) => Math.round(share * size));
  return Math.ceil(log2Propertyorial(size) - sum(copies.map(log2Propertyorial)));
}

function reachOfSeed({ scheme, subject, seeds }: Sample): Property | undefined {
  const code = "seed-reach";
  const bitsNeeded = subject.shuffled ? orderBits(subject) : undefined;
  const generator = generatorBits(scheme.definition);
  if (generator !== undefined && generator <= SEARCHABLE_BITS) {
    const message = `the generator's seed has ${generator} bits, few enough to search from a part of a round`;
    return { code, status: "warning", message, bitsNeeded, bitsAvailable: generator };
  }
  if (withRole(scheme.fields, "secret").length === 0) return undefined;
  const seed = String(seeds.weakest.serverSeed);
  const own = seedBits(seed);
  const bitsAvailable = Math.min(own, keyBits(scheme.definition.source), generator ?? Infinity);
  const holds = `a server seed of ${seed.length} such characters holds at most ${own} bits`;
  const bits = { bitsNeeded, bitsAvailable };
  if (own <= SEARCHABLE_BITS) {
    return { code, status: "warning", message: `${holds}, few enough to search for it before play`, ...bits };
  }
  if (bitsNeeded === undefined) return undefined;
  const needs = `every order of ${subject.size} ${subject.unit}s needs ${bitsNeeded} bits`;
  const has = bitsAvailable < own ? `the key made from the seeds holds ${bitsAvailable}` : holds;
  if (bitsAvailable >= bitsNeeded) return { code, status: "ok", message: `${needs}, and ${has}`, ...bits };
  const message = `${needs}, but ${has}: most orders are out of reach, though nobody can tell which`;
  return { code, status: "note", message, ...bits };
}

function useOfClientSeed({ scheme }: Sample): Property {
  const code = "client-seed";
  if (withRole(scheme.source.fields, "player").length === 0) {
    const message = "the result uses no client seed, so whoever picks the server seed can pick the result";
    return { code, status: "warning", message };
  }
  if (scheme.definition.commitment.kind === "chain") {
    return { code, status: "note", message: "the client seed is one public salt for the whole chain, not a player's" };
  }
  return { code, status: "ok", message: "the result depends on the client seed" };
}

function leakOfHash({ scheme, seeds }: Sample): Property {
  const code = "hash-leak";
  const leak = hashLeak(scheme.definition, seeds.longest);
  if (!leak) {
    return { code, status: "ok", message: "with seeds of this length, the published hash does not give the result" };
  }
  return { code, status: "warning", message: `the result follows from the published hash, with no seed: ${leak}` };
}

function caseOfSeed({ scheme }: Sample): Property | undefined {
  if (!respellable(scheme.definition)) return undefined;
  const message =
    "the commitment covers the seed's hex bytes but the result its text, so the operator can re-roll by changing letter case";
  return { code: "seed-case", status: "warning", message };
}

function shortfall({ scheme }: Sample): Property | undefined {
  const message = shortfallOf(scheme.name);
  return message ? { code: "return", status: "warning", message } : undefined;
}

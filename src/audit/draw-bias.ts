// The bias of a scheme's draw, worked out from its definition.

import type { DrawDefinition } from "../core/definition.js";
import type { Context } from "../core/parts.js";
import type { Sample } from "./sample.js";
import { readRound } from "./sampler.js";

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
export function worstDrawBias({ scheme, subject, seeds }: Sample, context: Context): DrawBias | undefined {
  const { source } = scheme.definition;
  if (source.kind !== "stream") return undefined;
  const biases: DrawBias[] = [];
  const draw = (range: number) => void biases.push(drawBias(source.draw, range));
  readRound(scheme, subject, seeds.weakest, { ...context, watch: { draw } });
  return biases.sort((a, b) => b.excess - a.excess)[0];
}

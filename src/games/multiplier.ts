import { bytesToHex } from "@noble/hashes/utils.js";
import type { Game, Source } from "../core/parts.js";
import { lacks } from "../core/sources/source.js";
import type { GameOf } from "../schemes/definition.js";
import { badResult, readDecimal } from "./claims.js";
import { compareNumber } from "./compare.js";

type Definition = GameOf<"multiplier">;

/**
 * The multiplier in its smallest units, before the floor of 1, from the digest's leading `bits`. Each formula keeps its
 * operator's order of operations in doubles: an equal formula in another order is a cent off now and then.
 */
export function multiplierUnits({ formula, bits, decimals }: Definition, word: number): number {
  const span = 2 ** bits;
  const scale = 10 ** decimals;
  switch (formula.kind) {
    case "reciprocal":
      return Math.floor((span / (word + 1)) * formula.payout * scale);
    case "reciprocal-exact":
      return Number((BigInt(span) * BigInt(scale)) / BigInt(word + 1));
    case "complement":
      return Math.floor(formula.numerator / (1 - word / span));
    case "ratio":
      return Math.floor(((span - word / formula.divisor) / (span - word)) * scale);
    case "float-reciprocal":
      return Math.floor((1e8 / ((word / span) * 1e8)) * formula.payout * scale);
    case "floored-reciprocal":
      return Math.floor((1e8 / (Math.floor((word / span) * 1e8) + 1)) * formula.payout * scale);
  }
}

/** Limbo and crash. */
export function multiplierGame(definition: Definition): Game {
  const { formula, bits, decimals, bustEvery } = definition;
  const scale = 10 ** decimals;

  function rebuild(source: Source): number {
    const digest = bytesToHex(source.block() ?? lacks("digest"));
    if (bustEvery && BigInt(`0x${digest}`) % BigInt(bustEvery) === 0n) return 1;
    return Math.max(scale, multiplierUnits(definition, Number.parseInt(digest.slice(0, bits / 4), 16))) / scale;
  }

  return {
    settings: [],
    choices: [],
    rebuild,
    compare(source, record) {
      const claim = readDecimal(record.result);
      // A claim with more decimals than the game shows is the unrounded value, which starts at the payout share.
      const unrounded = Math.round(claim * scale) / scale !== claim;
      const lowest = unrounded && "payout" in formula ? formula.payout : 1;
      if (claim < lowest) throw badResult(`result is ${claim}, and a multiplier is at least 1; is this the payout?`);
      return compareNumber(rebuild(source), unrounded ? Math.max(scale, Math.floor(claim * scale)) / scale : claim);
    },
  };
}

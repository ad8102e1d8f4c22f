// What a match cannot show, as far as a scheme's definition tells.
import { RecordDeck } from "../games/shared/record-deck.js";
import type { SchemeDefinition } from "./definition.js";

/** How many bits of seed reach the stream, where a generator takes fewer than a digest has. */
export function generatorBits({ source }: SchemeDefinition): number | undefined {
  if (source.kind !== "stream" || !("seed" in source.stream)) return undefined;
  const { stream } = source;
  const isOneWord = stream.kind === "mulberry32" || (stream.kind === "mt19937" && stream.init === "word");
  const kept = stream.kind === "lcg" ? stream.bits : stream.kind === "splitmix64" ? 64 : isOneWord ? 32 : 256;
  const bits = Math.min(kept, 8 * (stream.seed.first ?? stream.seed.last ?? Infinity));
  return bits < 256 ? bits : undefined;
}

export function limitsOf(definition: SchemeDefinition): string[] {
  const limits: string[] = [];
  if (RecordDeck.of(definition.game)) {
    limits.push(
      "the operator chose the starting deck, so the deal is fair only if it could not foresee the client seed",
    );
  }
  if (definition.commitment.kind === "opened-cards") {
    limits.push(
      "this proves that the cards shown were fixed before play, and not that they were shuffled fairly: the operator could have chosen the deck",
    );
  }
  const bits = generatorBits(definition);
  if (bits !== undefined) {
    const few = bits <= 32 ? ", few enough to search from the part of a round that has been shown" : "";
    limits.push(`the generator's seed has ${bits} bits, so it reaches at most 2^${bits} outcomes${few}`);
  }
  return limits;
}

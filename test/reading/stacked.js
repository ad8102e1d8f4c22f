// A poker scheme whose deck is given outright, so that a hand can be written by hand and still be checked card by card.
import { createHash } from "node:crypto";

const CARDS = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** `top` lists the first cards of the deck. The generator gives only zeros, so the shuffle moves nothing. */
export function stacked(top) {
  const first = top.split(" ");
  const definition = {
    version: 1,
    commitment: { kind: "sha256", message: "{serverSeed}" },
    source: {
      kind: "stream",
      stream: { kind: "lcg", seed: { template: "{serverSeed}" }, multiplier: 0, increment: 0, bits: 32 },
      draw: { kind: "mod", bits: 32, byteOrder: "big" },
      shuffle: { kind: "up" },
    },
    game: {
      kind: "poker",
      deck: { cards: [...first, ...CARDS.filter((card) => !first.includes(card))] },
      dealing: { firstCard: "left-of-button", holeCards: "one-at-a-time", burns: true },
    },
  };
  return { definition, set: { serverSeed: "seed", serverSeedHash: createHash("sha256").update("seed").digest("hex") } };
}

// CoinPoker's commitment: a salted hash for each card. It holds when no part of the proof contradicts another.
import { CARDS } from "../cards.js";
import { reference } from "../hashes.js";
import type { Commitment } from "../parts.js";
import { type DealRecord, hashField, isAbsent } from "../record.js";
import { hexList, proofField, readProof, saltedDeck } from "../sources/salted-deck.js";

const TRUST = "that the card hashes and seeds were fixed before the deal; the proof does not show their timing";

export const cardHashes: Commitment = {
  kind: "card-hashes",
  fields: [...saltedDeck.fields, { ...proofField("combinedSeed"), type: "hash" }, proofField("shuffledDeck")],
  open(record) {
    const proof = readProof(record, reference);
    const message = findContradiction(record, proof);
    if (message) return { status: "failed", reason: "commitment-mismatch", message };
    return { status: "passed", message: `${proof.openings.length} card hashes open`, trust: TRUST };
  },
};

function findContradiction(
  record: DealRecord,
  { combined, deck, openings }: ReturnType<typeof readProof>,
): string | undefined {
  if (new Set(deck).size < deck.length) return "a hash appears twice in the initial deck";
  if (!isAbsent(record.combinedSeed) && hashField(record.combinedSeed, "combinedSeed", 64) !== combined) {
    return `the seeds combine to ${combined}, not to the printed seed`;
  }
  const printed = isAbsent(record.shuffledDeck) ? [] : hexList(record, "shuffledDeck", 64, 0, 52);
  const moved = printed.findIndex((hash, place) => hash !== deck[place]);
  if (moved >= 0) return `the seeds put another hash at place ${moved + 1} of the shuffled deck`;
  const foreign = openings.find(({ hash }) => !deck.includes(hash));
  if (foreign) return `the proof of ${CARDS[foreign.card]} fits none of the hashes in the deck`;
  const twice = openings.find(({ card, hash }) => openings.some((other) => other.card === card && other.hash !== hash));
  return twice && `${CARDS[twice.card]} is revealed twice`;
}

// CoinPoker's proof: 52 salted card hashes, reordered by everyone's seeds, some of them opened afterwards.
import { keccak_256 } from "@noble/hashes/sha3.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { CARDS } from "../../games/cards.js";
import type { Commitment, SourcePart, Watcher } from "../parts.js";
import { quote, Unverifiable } from "../reasons.js";
import { type DealRecord, hashField, isAbsent, missing } from "../record.js";
import { sfmt } from "./sfmt.js";
import { NO_SOURCE } from "./source.js";

const FIELDS = ["initialDeck", "seeds", "openings"];
const TRUST = "that the card hashes and seeds were fixed before the deal; the proof does not show their timing";

export const cardHashes: Commitment = {
  fields: [...FIELDS, "combinedSeed", "shuffledDeck"],
  open(record) {
    const proof = readProof(record);
    const message = findFlaw(record, proof);
    if (message) return { status: "failed", reason: "commitment-mismatch", message };
    return { status: "passed", message: `${proof.openings.length} card hashes open`, trust: TRUST };
  },
};

export const saltedDeck: SourcePart = {
  fields: FIELDS,
  start(record, { watch }) {
    const { deck, openings } = readProof(record, watch);
    const cards = deck.map((hash) => openings.find((opening) => opening.hash === hash)?.card ?? -1);
    return { ...NO_SOURCE, order: () => cards };
  },
};

function findFlaw(record: DealRecord, { combined, deck, openings }: ReturnType<typeof readProof>): string | undefined {
  if (new Set(deck).size < deck.length) return "a hash stands twice in the initial deck";
  if (!isAbsent(record.combinedSeed) && hashField(record.combinedSeed, "combinedSeed", 64) !== combined) {
    return `the seeds combine to ${combined}, not to the printed seed`;
  }
  const printed = isAbsent(record.shuffledDeck) ? [] : hexList(record, "shuffledDeck", 64, 0, 52);
  const moved = printed.findIndex((hash, place) => hash !== deck[place]);
  if (moved >= 0) return `the seeds put another hash at place ${moved + 1} of the shuffled deck`;
  const foreign = openings.find(({ hash }) => !deck.includes(hash));
  if (foreign) return `the opening of ${CARDS[foreign.card]} hashes to nothing in the deck`;
  const twice = openings.find(({ card, hash }) => openings.some((other) => other.card === card && other.hash !== hash));
  return twice && `${CARDS[twice.card]} is opened twice`;
}

function readProof(record: DealRecord, watch?: Watcher) {
  const keccak = (hex: string) => {
    const digest = bytesToHex(keccak_256(hexToBytes(hex)));
    watch?.keccak(hex, digest);
    return digest;
  };
  const combined = keccak(hexList(record, "seeds", 64, 1, 32).join(""));
  const deck = hexList(record, "initialDeck", 64, 52, 52);
  const key = new DataView(hexToBytes(combined).buffer);
  reorder(deck, sfmt(Array.from({ length: 8 }, (_, n) => key.getUint32(4 * n, true))), watch);
  const listed = hexList(record, "openings", 70, 1, 52);
  if (new Set(listed).size < listed.length) throw new Unverifiable("bad-field", "openings lists one opening twice");
  const openings = listed.map((opening) => {
    const card = CARDS.findIndex((name) => `\0${name}` === String.fromCharCode(...hexToBytes(opening.slice(64))));
    if (card < 0) throw new Unverifiable("bad-field", `the opening ${quote(opening)} does not end in a card`);
    return { hash: keccak(opening), card };
  });
  return { combined, deck, openings };
}

/** The partner is always below `i` (Sattolo's variant). That looks wrong, and is what the operator does. */
export function reorder(deck: string[], next: () => number, watch?: Watcher): void {
  for (let i = deck.length - 1; i > 0; i--) {
    const share = Math.floor((2 ** 32 - 1) / i);
    let word = next();
    while (word >= share * i) word = next();
    const j = Math.floor(word / share);
    [deck[i], deck[j]] = [deck[j] as string, deck[i] as string];
    watch?.word(word, 32);
    watch?.draw(i, j);
    watch?.swap(i, j);
  }
}

function hexList(record: DealRecord, field: string, digits: number, min: number, max: number): string[] {
  const list = record[field];
  if (isAbsent(list)) throw missing(field);
  if (!Array.isArray(list) || list.length < min || list.length > max) {
    const wanted = min === max ? min : `${min} to ${max}`;
    throw new Unverifiable("bad-field", `${field} must list ${wanted} values; is the proof cut short?`);
  }
  return [...list].map((value) => hashField(value, `a value of ${field}`, digits));
}

// CoinPoker's deck: 52 salted card hashes, reordered by everyone's seeds. Some of them are opened after the hand.

import { hexToBytes } from "@noble/hashes/utils.js";
import { CARDS } from "../cards.js";
import { type Field, labelFor } from "../fields.js";
import type { Hashes } from "../hashes.js";
import type { SourcePart, Watcher } from "../parts.js";
import { fieldProblem, quote, Unverifiable } from "../problem.js";
import { type DealRecord, hashField, isAbsent, missing } from "../record.js";
import { sfmt } from "./sfmt.js";
import { NO_SOURCE } from "./source.js";

export const proofField = (name: string): Field => ({ name, role: "proof", type: "json", label: labelFor(name) });

export const saltedDeck: SourcePart = {
  fields: ["initialDeck", "seeds", "openings"].map(proofField),
  start(record, { hashes, watch }) {
    const { deck, openings } = readProof(record, hashes, watch);
    const cards = deck.map((hash) => openings.find((opening) => opening.hash === hash)?.card ?? -1);
    return { ...NO_SOURCE, order: () => cards };
  },
};

export function readProof(record: DealRecord, hashes: Hashes, watch?: Watcher) {
  const keccak = (hex: string) => hashes.hex("keccak256", undefined, hexToBytes(hex));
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
    watch?.word?.(word, 32);
    watch?.draw?.(i, j);
    watch?.swap?.(i, j);
  }
}

export function hexList(record: DealRecord, field: string, digits: number, min: number, max: number): string[] {
  const list = record[field];
  if (isAbsent(list)) throw missing(field);
  if (!Array.isArray(list) || list.length < min || list.length > max) {
    const wanted = min === max ? min : `${min} to ${max}`;
    throw fieldProblem("bad-field", field, `must list ${wanted} values; is the proof cut short?`);
  }
  return [...list].map((value) => hashField(value, `a value of ${field}`, digits));
}

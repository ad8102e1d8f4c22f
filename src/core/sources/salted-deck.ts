// CoinPoker's deck: 52 salted card hashes, reordered by everyone's seeds. Some of them are opened after the hand.

import { hexToBytes } from "@noble/hashes/utils.js";
import { CARDS } from "../cards.js";
import { type Field, labelFor } from "../fields.js";
import type { Hashes } from "../hashes.js";
import type { SourcePart, Watcher } from "../parts.js";
import { fieldProblem, quote, Unverifiable } from "../problem.js";
import { type DealRecord, hashField, isAbsent, missing } from "../record.js";
import { NO_SOURCE } from "./source.js";

// SFMT-19937 (Saito and Matsumoto, version 1.5.1), the generator that CoinPoker's shuffle draws from.
const N = 624;
const MASK = [0xdfffffef, 0xddfecb7f, 0xbffaffff, 0xbffffff6];

/** Returns the generator's next-word function for a key of 32-bit words. */
export function sfmt(key: readonly number[]): () => number {
  const state = new Uint32Array(N).fill(0x8b8b8b8b);
  const get = (i: number) => state[(i + N) % N] as number;
  const set = (i: number, word: number) => {
    state[i % N] = word;
  };
  const mix = (x: number, factor: number) => Math.imul(x ^ (x >>> 27), factor);

  for (let t = 0; t < N; t++) {
    const r = mix(get(t) ^ get(t + 306) ^ get(t - 1), 1664525);
    const added = r + t + (t === 0 ? key.length : (key[t - 1] ?? 0));
    set(t + 306, get(t + 306) + r);
    set(t + 317, get(t + 317) + added);
    set(t, added);
  }
  for (let t = 0; t < N; t++) {
    const r = mix(get(t) + get(t + 306) + get(t - 1), 1566083941);
    set(t + 306, get(t + 306) ^ r);
    set(t + 317, get(t + 317) ^ (r - t));
    set(t, r - t);
  }
  const ones = ((get(0) & 1) ^ (get(3) & 0x13c9e684)).toString(2).replaceAll("0", "").length;
  if (ones % 2 === 0) set(0, get(0) ^ 1);

  function refill(): void {
    for (let t = 0; t < N; t += 4) {
      // From the top word down, so that the 128-bit left shift still sees the old lower word.
      for (let k = 3; k >= 0; k--) {
        const left = (get(t + k) << 8) | (k > 0 ? get(t + k - 1) >>> 24 : 0);
        const right = (get(t + k - 8) >>> 8) | (k < 3 ? get(t + k - 7) << 24 : 0);
        const masked = (get(t + k + 488) >>> 11) & (MASK[k] as number);
        set(t + k, get(t + k) ^ left ^ masked ^ right ^ (get(t + k - 4) << 18));
      }
    }
  }

  let read = 0;
  return () => {
    if (read % N === 0) refill();
    return get(read++);
  };
}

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

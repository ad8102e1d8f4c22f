// Which round a record belongs to. Every check that spans records, and the statement, knows rounds by this one key.

import type { SeedPair } from "../core/bet.js";
import { CLIENT_SEED, type Field, HAND_ID, hashFieldIn, NONCE, named, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import type { Opening } from "../core/parts.js";
import { attempt } from "../core/problem.js";
import { asText, type DealRecord, hashedText, hasSeed, isAbsent, plainNumber, tidyHash } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";

export const ROUND_KINDS = {
  /** One player's bet, which a nonce counts within its seed pair. */
  counted: 0,
  /** A poker hand, which has a seed of its own. */
  hand: 1,
  /** A round that many can bet on, with its number in a hash chain. */
  chained: 2,
  /** Any other round that many can bet on. */
  shared: 3,
  /** A record that names no round. Only its id can tell that it stands in the history twice. */
  unknown: 4,
} as const;

export interface RoundKey {
  kind: (typeof ROUND_KINDS)[keyof typeof ROUND_KINDS];
  /** A fingerprint of what the round is one of: a seed pair, a chain, or a hand's seed. It is NaN if nothing is known. */
  series: number;
  /** Its number in that series, or a fingerprint of a hand's id and its players' seeds. */
  round: number;
  /** A second fingerprint, of the seed alone, which rules out a chance likeness of two series. It is NaN if unknown. */
  seed: number;
  /** The other fingerprint of the seed alone. */
  ofSeed: number;
}

/** A fingerprint of 53 bits. It is quick and not cryptographic, so it serves warnings and never a record's verdict. */
export function fingerprint(text: string, start = 0, from = 0, to = text.length): number {
  let one = 0x2545f491 ^ start;
  let other = 0x6c078965 ^ (start / 2 ** 32);
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    one = Math.imul(one ^ code, 0x9e3779b1);
    one ^= one >>> 15;
    other = Math.imul(other ^ code, 0x85ebca6b);
    other ^= other >>> 13;
  }
  return (Math.imul(other + one, 0xc2b2ae35) >>> 11) * 2 ** 32 + (one >>> 0);
}

/** What a scheme hashes besides the server seed and the nonce. */
export const inputsOf = (scheme: Scheme): Field[] =>
  withRole(scheme.needs, "player", "extra", "proof", "round").filter(({ name }) => name !== NONCE.name);

/** Whether a scheme's hash holds more than the seed, so that one seed can have many hashes. */
export function hasSaltedHash(scheme: Scheme | undefined): boolean {
  const fields = scheme?.commitment.fields ?? [];
  return fields.length > 2 && withRole(fields, "secret").length > 0;
}

/** A hash names a seed even before it is revealed. A salted one does so only until then, and a chain's names none. */
export function seedNames(scheme: Scheme | undefined, hashes: Hashes): (record: DealRecord) => string {
  const { kind, fields = [], hashOf } = scheme?.commitment ?? {};
  const [{ name }, isSalted] = [hashFieldIn(fields), hasSaltedHash(scheme)];
  return (record) => {
    const hash = kind === "chain" ? "" : tidyHash(record[name]);
    if (hash.length >= 32 && !(isSalted && hasSeed(record))) return hash;
    if (!hasSeed(record)) return "";
    const computed = !isSalted && hashOf && attempt(() => hashOf(record, hashes));
    return typeof computed === "string" ? computed : asText(record.serverSeed);
  };
}

/** The fingerprints of a hash or a seed: one for `series`, and one for `seed`. */
export function printsOf(name: string): [number, number] {
  const half = name.length >= 64 ? name.length >> 1 : 0;
  return [fingerprint(name, 0, half), fingerprint(name, 1, 0, half || name.length)];
}

function numberIn(record: DealRecord, nonce: Field): number {
  const digits = isAbsent(record.nonce) ? undefined : attempt(() => hashedText(record, nonce));
  if (typeof digits !== "string") return Number.NaN;
  // A nonce that is text, or that a double cannot hold, is known by its fingerprint. That is negative, so that no gap is counted.
  return digits.length < 16 && nonce.type === "count" ? plainNumber(digits) : -1 - Math.floor(fingerprint(digits) / 2);
}

/** `replay` deals many hands from one seed. They were never played, and a report says that their hash was never shown. */
const isReplayed = (record: DealRecord) =>
  record.hashComputed === true &&
  [record.id, record.time, record.timeAsWritten, record.player, record.tableId].every(isAbsent);

/** Gives the keys of one scheme's records. The fingerprints of a seed pair are worked out once for all its bets. */
export function roundKeys(
  scheme: Scheme | undefined,
  hashes: Hashes,
): (record: DealRecord, pair: SeedPair, opening: Opening) => RoundKey {
  // A bet on a game that is not supported still takes a nonce of its pair.
  const inputs = (scheme ? inputsOf(scheme) : [CLIENT_SEED]).map(({ name }) => name);
  const isCounted = !scheme || named(scheme.needs, NONCE.name) !== undefined;
  const nonce = named(scheme?.needs ?? [], NONCE.name) ?? NONCE;
  const nameOf = seedNames(scheme, hashes);
  const isChain = scheme?.commitment.kind === "chain";
  const isHand =
    scheme && (named(scheme.needs, HAND_ID.name) ?? (isCounted ? undefined : named(scheme.fields, "seats")));
  const hasServerSeed = !scheme || withRole(scheme.fields, "secret", "commitment").length > 0;
  let last: { pair: SeedPair; seed: number; ofSeed: number; ofPair: number } | undefined;

  function printsOfPair(record: DealRecord, pair: SeedPair) {
    const others = inputs.map((name) => asText(record[name]));
    const name = hasServerSeed ? nameOf(record) : others.join("");
    const [ofSeed, seed] = name === "" ? [Number.NaN, Number.NaN] : printsOf(name);
    return { pair, seed, ofSeed, ofPair: others.reduce((print, text) => fingerprint(text, print), ofSeed) };
  }

  return (record, pair, { round: found, steps }) => {
    if (last?.pair !== pair) last = printsOfPair(record, pair);
    const { seed, ofSeed, ofPair } = last;
    const round = isHand ? ofPair : (found ?? numberIn(record, nonce));
    const isNumbered = !Number.isNaN(round);
    const key = (kind: RoundKey["kind"], series: number, round: number) => ({ kind, series, round, seed, ofSeed });
    if (isChain && isNumbered) return key(ROUND_KINDS.chained, fingerprint(scheme.name), round);
    if (steps !== undefined) return key(ROUND_KINDS.chained, fingerprint(tidyHash(record.serverSeedHash)), steps);
    if (Number.isNaN(seed) || (isHand && isReplayed(record)) || (isCounted && !isChain && !isNumbered)) {
      const ids = [record.id, record.handId].map(asText);
      const series = ids.join("")
        ? fingerprint([...ids, asText(record.player), asText(record.result)].join("\n"))
        : Number.NaN;
      return { kind: ROUND_KINDS.unknown, series, round: 0, seed: Number.NaN, ofSeed };
    }
    if (isHand) return key(ROUND_KINDS.hand, ofSeed, round);
    return isCounted && !isChain ? key(ROUND_KINDS.counted, ofPair, round) : key(ROUND_KINDS.shared, ofPair, 0);
  };
}

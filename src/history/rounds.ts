// What the ledger needs to know of each record, packed as numbers so that it crosses between threads cheaply.
import type { Hashes } from "../core/hashes.js";
import type { Scheme } from "../core/parts.js";
import { attempt } from "../core/reasons.js";
import { type DealRecord, hashedText, tidyHash } from "../core/record.js";
import { hasSeed } from "./seeds.js";

/** A round is these numbers: its line, the seed's fingerprint, the fingerprint of all its seeds, and its nonce. */
export const ROUND = 6;
/** In place of a nonce: a poker hand, another round known by a label, or one with neither. */
export const HAND = -1;
export const LABELLED = -2;
export const UNNUMBERED = -3;

export interface Rounds {
  numbers: Float64Array;
  /** The label of each hand and labelled round, in order. */
  labels: string[];
}

export type Print = [high: number, low: number];

export function fingerprint(text: string, hashes: Hashes): Print {
  const hex = hashes.hex("sha256", undefined, text);
  return [Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(8, 16), 16)];
}

export class RoundList {
  private numbers: number[] = [];
  private labels: string[] = [];
  // Consecutive bets mostly share their seeds.
  private last = {
    key: undefined as unknown,
    clientSeed: undefined as unknown,
    seed: [0, 0] as Print,
    pair: [0, 0] as Print,
  };

  constructor(private readonly hashes: Hashes) {}

  add(line: number, record: DealRecord, scheme: Scheme): void {
    // A plain hash names a seed even before it is revealed. A salted one or a chain's does not.
    const byHash = scheme.commitment.fields.length === 2 && record.serverSeedHash;
    const key = byHash || (hasSeed(record) && record.serverSeed);
    if (!key || typeof key === "object") return;
    const field = scheme.needs.includes("handId") ? "handId" : "nonce";
    const label = scheme.fields.includes(field) ? attempt(() => hashedText(record, field)) : undefined;
    const { clientSeed } = record;
    const seedText = () => (byHash ? tidyHash(key) : String(key));
    const print = (...more: unknown[]) => fingerprint(`${seedText()} ${JSON.stringify(more.map(String))}`, this.hashes);
    const counted = typeof label === "string" && field === "nonce" && label.length < 16 && scheme.needs.includes(field);

    if (key !== this.last.key || clientSeed !== this.last.clientSeed || (counted && !this.last.pair[0])) {
      const pair: Print = counted ? print(typeof clientSeed === "object" ? "" : clientSeed) : [0, 0];
      this.last = { key, clientSeed, seed: fingerprint(seedText(), this.hashes), pair };
    }
    const { seed, pair } = this.last;
    if (counted) this.numbers.push(line, seed[0], seed[1], pair[0], pair[1], Number(label));
    else if (typeof label !== "string") this.numbers.push(line, seed[0], seed[1], 0, 0, UNNUMBERED);
    else {
      const round = print(typeof clientSeed === "object" ? "" : clientSeed, label);
      this.numbers.push(line, seed[0], seed[1], round[0], round[1], field === "handId" ? HAND : LABELLED);
      this.labels.push(label);
    }
  }

  take(): Rounds {
    const rounds = { numbers: Float64Array.from(this.numbers), labels: this.labels };
    this.numbers = [];
    this.labels = [];
    return rounds;
  }
}

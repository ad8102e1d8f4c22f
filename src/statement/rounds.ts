// Tells which round a record belongs to, so that bets can be put in order and a repeated bet can be recognised.
import { hasSeed } from "../check/seeds.js";
import { CLIENT_SEED, type Field, NONCE, named, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { attempt, quoteWhole } from "../core/reasons.js";
import { type DealRecord, hashedText, isAbsent, tidyHash } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";

export const NO_NONCE = -1;

export interface Round {
  /** A fingerprint of the seed pair or chain, or of a round that stands alone. It is 0 if the record names none. */
  pair: number;
  nonce: number;
  /** Whether the seeds are one player's own, and the nonce counts the bets made with them. */
  isPrivate: boolean;
}

export const textOf = (value: unknown): string =>
  isAbsent(value) ? "" : typeof value === "object" ? quoteWhole(value) : String(value);

export function oncePerScheme(find: (scheme: Scheme) => Field[]): (scheme: Scheme) => Field[] {
  const found = new WeakMap<Scheme, Field[]>();
  return (scheme) => found.get(scheme) ?? (found.set(scheme, find(scheme)).get(scheme) as Field[]);
}

/** What a scheme hashes besides the server seed and the nonce. */
export const inputsOf = oncePerScheme((scheme) =>
  withRole(scheme.needs, "player", "extra", "round").filter(({ name }) => name !== NONCE.name),
);

export class RoundFinder {
  /** Consecutive bets mostly share their seeds. */
  private last = { text: "", print: 0 };

  constructor(private readonly hashes: Hashes) {}

  find(record: DealRecord, scheme: Scheme | undefined): Round {
    const nonce = nonceOf(record);
    if (scheme?.commitment.walkFor && nonce !== NO_NONCE)
      return { pair: this.pairPrint(scheme.name), nonce, isPrivate: false };

    const seed = this.seedOf(record, scheme);
    const isCounted = !scheme || named(scheme.needs, NONCE.name) !== undefined;
    if (seed === "" || (isCounted && nonce === NO_NONCE)) {
      const details = [record.id, record.handId, record.player, record.result].map(textOf);
      return { pair: details[0] || details[1] ? this.print(details.join("\n")) : 0, nonce: NO_NONCE, isPrivate: false };
    }
    let text = seed;
    // A bet on a game that is not supported still takes a nonce of its pair.
    for (const { name } of scheme ? inputsOf(scheme) : [CLIENT_SEED]) text += `\n${textOf(record[name])}`;
    return { pair: this.pairPrint(text), nonce: isCounted ? nonce : NO_NONCE, isPrivate: isCounted };
  }

  /** A hash names a seed even before it is revealed. The hash at the end of a chain is shared, and names none. */
  seedOf(record: DealRecord, scheme: Scheme | undefined): string {
    const { walkFor, hashOf } = scheme?.commitment ?? {};
    const hash = walkFor ? "" : tidyHash(record.serverSeedHash);
    if (hash.length >= 32 || !hasSeed(record)) return hash.length >= 32 ? hash : "";
    const computed = hashOf && attempt(() => hashOf(record, this.hashes));
    return typeof computed === "string" ? computed : textOf(record.serverSeed);
  }

  /** A positive number of 52 bits. */
  print(text: string): number {
    return Number.parseInt(this.hashes.hex("sha256", undefined, text).slice(0, 13), 16) + 1;
  }

  private pairPrint(text: string): number {
    if (text !== this.last.text) this.last = { text, print: this.print(text) };
    return this.last.print;
  }
}

function nonceOf(record: DealRecord): number {
  if (isAbsent(record.nonce)) return NO_NONCE;
  const digits = attempt(() => hashedText(record, NONCE));
  return typeof digits === "string" && digits.length < 16 ? Number(digits) : NO_NONCE;
}

// What the search for repeats needs to know of each record, packed as numbers so that it crosses threads cheaply.
import { hasSeed } from "../check/seeds.js";
import { NONCE, named, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { statesPayout } from "../core/payout.js";
import { attempt, quoteWhole } from "../core/reasons.js";
import { type DealRecord, hashedText, isAbsent, tidyHash } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";

/**
 * A round is these numbers: its line, two for the seed's fingerprint, two for that of all its seeds, its nonce, and
 * a checksum of its id, scheme and settings.
 */
export const ROUND = 7;
/** In place of a nonce: a poker hand, another round known by a label, or one with neither. */
export const HAND = -1;
export const LABELLED = -2;
export const UNNUMBERED = -3;
/** A series of hands that share a server seed by design, such as a tournament. It goes before each of those hands. */
export const SERIES = -4;

export interface Rounds {
  numbers: Float64Array;
  /** The label of each hand, series and labelled round, in order. */
  labels: string[];
}

export type Print = [high: number, low: number];

const printOf = (hex: string): Print => [Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(-8), 16)];

export const fingerprint = (text: string, hashes: Hashes): Print => printOf(hashes.hex("sha256", undefined, text));

/** A commitment is a hash already, and serves as its own fingerprint. */
export function commitmentPrint(hash: string, hashes: Hashes): Print {
  const print = printOf(hash);
  return hash.length >= 64 && print[0] + print[1] >= 0 ? print : fingerprint(hash, hashes);
}

/** A quick checksum. It only ever chooses between warnings, so it need not be strong. */
function scatter(text: string, start = 1): number {
  let sum = start;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum;
}

/** Which field tells a scheme's rounds apart, and which other inputs make up a seed pair. */
function numberingOf(scheme: Scheme) {
  const handId = withRole(scheme.needs, "round").find(({ type }) => type === "text");
  return {
    scheme,
    field: handId ?? named(scheme.fields, NONCE.name),
    isHand: handId !== undefined,
    /** Whether the field counts the bets under one seed pair. */
    counts: !handId && named(scheme.needs, NONCE.name) !== undefined,
    inputs: withRole(scheme.needs, "player", "extra").map(({ name }) => name),
    nameSum: scatter(scheme.name),
    details: ["id", ...withRole(scheme.needs, "setting").map(({ name }) => name)],
  };
}

const textOf = (value: unknown) => (typeof value === "object" ? quoteWhole(value) : String(value));

/** Everyone bets on the same rounds of a chain, so two such bets are no sign that a round was played twice. */
const isBetOnSharedRound = (record: DealRecord, { commitment }: Scheme) =>
  commitment.walkFor !== undefined && (statesPayout(record) || !isAbsent(record.amount) || !isAbsent(record.player));

export class RoundList {
  private numbers = new Float64Array(ROUND);
  private length = 0;
  private labels: string[] = [];
  // Consecutive bets mostly share their scheme and seeds.
  private numbering: ReturnType<typeof numberingOf> | undefined;
  private last = { key: "", inputs: "", seedText: "", seed: [0, 0] as Print, pair: undefined as Print | undefined };

  constructor(private readonly hashes: Hashes) {}

  add(line: number, record: DealRecord, scheme: Scheme): void {
    // A plain hash names a seed even before it is revealed. A salted one or a chain's does not.
    const byHash = scheme.commitment.fields.length === 2 && record.serverSeedHash;
    const key = byHash || (hasSeed(record) && record.serverSeed);
    if (typeof key !== "string") return;
    if (this.numbering?.scheme !== scheme) this.numbering = numberingOf(scheme);
    const { field, isHand, counts } = this.numbering;
    let inputs = "";
    for (const name of this.numbering.inputs) inputs += inputs ? `\n${textOf(record[name])}` : textOf(record[name]);
    if (key !== this.last.key || inputs !== this.last.inputs) {
      const seedText = byHash ? tidyHash(key) : key;
      this.last = {
        key,
        inputs,
        seedText,
        seed: (byHash ? commitmentPrint : fingerprint)(seedText, this.hashes),
        pair: undefined,
      };
    }
    const { last } = this;
    let sum = this.numbering.nameSum;
    for (const name of this.numbering.details) sum = scatter(textOf(record[name] ?? ""), sum + 1);
    const label = field && attempt(() => hashedText(record, field));
    const { oneSeedPer } = scheme.definition;

    if (typeof label !== "string" || isBetOnSharedRound(record, scheme)) this.push(line, last.seed, UNNUMBERED, sum);
    else if (counts && label.length < 16) {
      last.pair ??= this.print([last.seedText, inputs]);
      this.push(line, last.pair, Number(label), sum);
    } else {
      const [high, low] = last.seed;
      if (isHand && oneSeedPer) {
        this.push(line, this.print([last.seedText, textOf(record[oneSeedPer])]), SERIES, sum);
        this.labels.push(label);
      }
      if (isHand && !oneSeedPer)
        this.push(line, [(high ^ scatter(label)) >>> 0, (low ^ scatter(inputs)) >>> 0], HAND, sum);
      else this.push(line, this.print([last.seedText, inputs, label]), LABELLED, sum);
      this.labels.push(label);
    }
  }

  private print(parts: string[]): Print {
    return fingerprint(JSON.stringify(parts), this.hashes);
  }

  private push(line: number, round: Print, nonce: number, sum: number): void {
    if (this.length === this.numbers.length) {
      const full = this.numbers;
      this.numbers = new Float64Array(2 * full.length);
      this.numbers.set(full);
    }
    const { numbers, length: at } = this;
    numbers[at] = line;
    numbers[at + 1] = this.last.seed[0];
    numbers[at + 2] = this.last.seed[1];
    numbers[at + 3] = round[0];
    numbers[at + 4] = round[1];
    numbers[at + 5] = nonce;
    numbers[at + 6] = sum;
    this.length += ROUND;
  }

  take(): Rounds {
    const rounds = { numbers: this.numbers.slice(0, this.length), labels: this.labels };
    this.length = 0;
    this.labels = [];
    return rounds;
  }
}

// Checks that a user's own hands stand in an operator's published log.

import type { Read } from "../core/bet.js";
import { NONCE } from "../core/fields.js";
import { type Finding, idOf, loneFinding } from "../core/finding.js";
import { skipped } from "../core/judge.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, hashedText, tidyHash } from "../core/record.js";
import type { Located } from "../mapping/reader.js";
import type { Scheme } from "../schemes/compile.js";
import { compareWithLog, type LogCheck, showsLess } from "./log-row.js";

export type OwnHand = Located & { scheme?: Scheme | undefined };

const SEVERITY = { passed: 0, skipped: 1, failed: 2 };

/** What a record is looked up by. A nonce counts only within its seed pair. */
function keyOf(record: DealRecord): string | undefined {
  const id = idOf({ id: record.handId, handId: record.id });
  const nonce = attempt(() => hashedText(record, NONCE));
  return id ?? (typeof nonce === "string" ? `${tidyHash(record.serverSeedHash)}:${nonce}` : undefined);
}

/** Splits an id into its series and its number: `RC17` is number 17 of the series `RC`. */
function splitId(key: string): [series: string, number: bigint] | undefined {
  const digits = /\d{1,40}$/.exec(key.slice(-40))?.[0];
  return digits === undefined ? undefined : [key.slice(0, -digits.length), BigInt(digits)];
}

export class LogSearch {
  private readonly hands = new Map<string, OwnHand[]>();
  private readonly checks = new Map<OwnHand, LogCheck>();
  /** The lowest and highest id in the log, for each series that the user's hands are in. */
  private readonly spans = new Map<string, { lowest?: bigint; highest?: bigint }>();
  /** How the log writes each of the user's ids. The keys have no leading zeros, since a spreadsheet drops those. */
  private readonly spellings = new Map<string, string | undefined>();
  private unreadableRows = 0;

  constructor(private readonly own: OwnHand[]) {
    for (const hand of own) {
      const key = keyOf(hand.record);
      if (key === undefined) continue;
      this.hands.set(key, [...(this.hands.get(key) ?? []), hand]);
      this.spans.set(splitId(key)?.[0] ?? key, {});
      this.spellings.set(splitId(key)?.join("") ?? key, undefined);
    }
  }

  /** Takes one record of the log. If an id stands in the log twice, the worse comparison counts. */
  meet(logged: Read, scheme: Scheme | undefined): void {
    const { record, problem } = logged;
    const key = keyOf(record);
    if (key === undefined) this.unreadableRows++;
    const [series, number] = splitId(key ?? "") ?? [];
    const span = series === undefined ? undefined : this.spans.get(series);
    if (span && number !== undefined) {
      if (span.lowest === undefined || number < span.lowest) span.lowest = number;
      if (span.highest === undefined || number > span.highest) span.highest = number;
      if (this.spellings.has(`${series}${number}`)) this.spellings.set(`${series}${number}`, key);
    }
    for (const hand of this.hands.get(key ?? "") ?? []) {
      const compared = problem ?? attempt(() => compareWithLog(hand, logged, hand.scheme ?? scheme));
      const check = compared instanceof Unverifiable ? skipped(compared) : compared;
      if (SEVERITY[check.status] >= SEVERITY[this.checks.get(hand)?.status ?? "passed"]) this.checks.set(hand, check);
    }
  }

  findings(): Finding[] {
    return this.own.map((hand) => {
      const { record, problem, scheme, file, line } = hand;
      const check: LogCheck = problem ? skipped(problem) : (this.checks.get(hand) ?? this.notFound(record));
      return loneFinding(check, { scheme: scheme?.name, id: idOf(record), file, line, checked: check.checked ?? 0 });
    });
  }

  private notFound(record: DealRecord): LogCheck {
    const key = keyOf(record);
    if (key === undefined)
      return { status: "skipped", reason: "missing-field", message: "the hand has no id to look for" };
    const [series = key, number] = splitId(key) ?? [];
    const { lowest, highest } = this.spans.get(series) ?? {};
    if (number === undefined || lowest === undefined || highest === undefined || number < lowest || number > highest) {
      const message = "the id lies outside the log's range, so the hand may be another day's";
      return { status: "skipped", reason: "outside-log", message };
    }
    const spelling = this.spellings.get(`${series}${number}`);
    if (spelling) return showsLess(`this id, but it has ${quote(spelling)}; write the ids alike in both files`);
    if (this.unreadableRows > 0) return showsLess(`this hand, but ${this.unreadableRows} of its rows cannot be read`);
    const message = `the hand is not in the log, whose ids run from ${lowest} to ${highest}`;
    return { status: "failed", reason: "absent-from-log", message };
  }
}

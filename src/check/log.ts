// Whether a user's own hands stand in an operator's published log, with the same seeds and every card that they saw.
import { type Finding, idOf } from "../core/finding.js";
import type { Scheme } from "../core/parts.js";
import { attempt, quote, type Reason, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText, isAbsent, plainName, tidyHash, toWhole } from "../core/record.js";
import { readTable } from "../games/table.js";
import type { Entry } from "../readers/read.js";
import { placesShown } from "./places.js";
import { hasSeed } from "./seeds.js";

type Answer = { verdict: Finding["verdict"]; reason?: Reason; message: string; checked?: number };
export type OwnHand = Entry & { file: string; scheme?: Scheme | undefined };

const RANK = { match: 0, unverified: 1, mismatch: 2 };
const differs = (message: string): Answer => ({ verdict: "mismatch", reason: "differs-from-log", message });
const showsLess = (what: string): Answer => ({
  verdict: "unverified",
  reason: "log-shows-less",
  message: `the log does not show ${what}`,
});
const unverified = ({ reason, message }: Unverifiable): Answer => ({ verdict: "unverified", reason, message });

const spelled = (value: unknown) => toWhole(value) ?? plainName(quote(value));

/** A nonce counts only within its seed pair. */
function keyOf(record: DealRecord): string | undefined {
  const id = idOf({ id: record.handId, handId: record.id });
  const nonce = attempt(() => hashedText(record, "nonce"));
  return id ?? (typeof nonce === "string" ? `${tidyHash(record.serverSeedHash)}:${nonce}` : undefined);
}

/** An id as a series and a number in it: `RC17` is 17 of the series `RC`. */
function placeOf(key: string): [series: string, number: bigint] | undefined {
  const digits = /\d{1,40}$/.exec(key.slice(-40))?.[0];
  return digits === undefined ? undefined : [key.slice(0, -digits.length), BigInt(digits)];
}

export class LogSearch {
  private readonly hands = new Map<string, OwnHand[]>();
  private readonly answers = new Map<OwnHand, Answer>();
  /** The lowest and highest id in the log, for the series that the user's hands are in. */
  private readonly spans = new Map<string, { lowest?: bigint; highest?: bigint }>();
  private unreadableRows = 0;

  constructor(private readonly own: OwnHand[]) {
    for (const hand of own) {
      const key = keyOf(hand.record);
      if (key === undefined) continue;
      this.hands.set(key, [...(this.hands.get(key) ?? []), hand]);
      this.spans.set(placeOf(key)?.[0] ?? key, {});
    }
  }

  /** Takes one record of the log. Where an id stands twice, the worse answer counts. */
  meet({ record, problem }: Entry, scheme: Scheme | undefined): void {
    const key = keyOf(record);
    if (key === undefined) this.unreadableRows++;
    const [series, number] = placeOf(key ?? "") ?? [];
    const span = series === undefined ? undefined : this.spans.get(series);
    if (span && number !== undefined) {
      if (span.lowest === undefined || number < span.lowest) span.lowest = number;
      if (span.highest === undefined || number > span.highest) span.highest = number;
    }
    for (const hand of this.hands.get(key ?? "") ?? []) {
      const compared = problem ?? attempt(() => compare(hand.record, record, hand.scheme ?? scheme));
      const answer = compared instanceof Unverifiable ? unverified(compared) : compared;
      if (RANK[answer.verdict] >= RANK[this.answers.get(hand)?.verdict ?? "match"]) this.answers.set(hand, answer);
    }
  }

  findings(): Finding[] {
    return this.own.map((hand) => {
      const {
        verdict,
        reason,
        message,
        checked = 0,
      } = hand.problem ? unverified(hand.problem) : (this.answers.get(hand) ?? this.absent(hand));
      return {
        verdict,
        reason,
        message,
        scheme: hand.scheme?.name,
        id: idOf(hand.record),
        file: hand.file,
        line: hand.line,
        checked,
      };
    });
  }

  private absent({ record }: OwnHand): Answer {
    const key = keyOf(record);
    if (key === undefined)
      return { verdict: "unverified", reason: "missing-field", message: "the hand has no id to look for" };
    const [series = key, number] = placeOf(key) ?? [];
    const { lowest, highest } = this.spans.get(series) ?? {};
    if (number === undefined || lowest === undefined || highest === undefined || number < lowest || number > highest) {
      return {
        verdict: "unverified",
        reason: "outside-log",
        message: "the id lies outside the log's range, so the hand may be another day's",
      };
    }
    if (this.unreadableRows > 0) return showsLess(`this hand, but ${this.unreadableRows} of its rows cannot be read`);
    return {
      verdict: "mismatch",
      reason: "absent-from-log",
      message: `the hand is not in the log, whose ids run from ${lowest} to ${highest}`,
    };
  }
}

function compare(own: DealRecord, logged: DealRecord, scheme: Scheme | undefined): Answer {
  const gaps: string[] = [];
  const facts: [name: string, read: (record: DealRecord) => string | undefined][] = [
    ["the server seed", (record) => (hasSeed(record) ? hashedText(record, "serverSeed") : undefined)],
    ["the hash", (record) => tidyHash(record.serverSeedHash) || undefined],
    ["the client seed", (record) => (record.clientSeed == null ? undefined : hashedText(record, "clientSeed"))],
    ["the nonce", (record) => (isAbsent(record.nonce) ? undefined : hashedText(record, "nonce"))],
  ];
  for (const [name, read] of facts) {
    const [mine, theirs] = [read(own), read(logged)];
    if (mine !== undefined && theirs === undefined) gaps.push(name);
    else if (mine !== undefined && mine !== theirs)
      return differs(`${name} is ${quote(mine)}, and in the log ${quote(theirs)}`);
  }
  const setting = ["scheme", "mines", "grid", "rows", "segments", "difficulty"].find(
    (field) => !isAbsent(own[field]) && !isAbsent(logged[field]) && spelled(own[field]) !== spelled(logged[field]),
  );
  if (setting) return differs(`${setting} is ${quote(own[setting])}, and in the log ${quote(logged[setting])}`);
  if (
    !isAbsent(own.seats) &&
    !isAbsent(logged.seats) &&
    JSON.stringify(readTable(own)) !== JSON.stringify(readTable(logged))
  ) {
    return differs("the log has another button, other seats or another game");
  }

  const theirs = placesShown(logged, scheme, own);
  let checked = 0;
  for (const [place, { items, room }] of placesShown(own, scheme, logged)) {
    const inLog = theirs.get(place)?.items ?? [];
    const lacking = items.filter((item) => !inLog.includes(item));
    if (inLog.length + lacking.length > room)
      return differs(`${place} is ${items.join(" ")}, and in the log ${inLog.join(" ")}`);
    if (lacking.length > 0) gaps.push(place);
    checked += items.length - lacking.length;
  }
  if (gaps.length > 0) return { ...showsLess(gaps.slice(0, 8).join(", ")), checked };
  if (checked === 0)
    return {
      verdict: "unverified",
      reason: "empty-result",
      message: "the hand is in the log, but shows nothing to compare",
    };
  return { verdict: "match", message: "the hand is in the log as it was seen", checked };
}

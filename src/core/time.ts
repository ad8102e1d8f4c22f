// The time of a bet, in the spellings that exports use. `Date.parse` alone would guess, and read local time.
import { attempt, quote, Unverifiable } from "./problem.js";
import { asText, type DealRecord, isAbsent, isObject, partOf } from "./record.js";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/** Most logs write this, and `Date.parse` reads its ISO form quickly. It would roll 30 February over into March. */
const USUAL = /^20\d\d([-/])(0[1-9]|1[0-2])\1(0[1-9]|1\d|2[0-8])[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{3})?Z?$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const YEAR_FIRST = /^(?<year>(?:19|2\d)\d\d)(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?<rest>$|\D.*)/;
const COMPACT = /^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)(?<rest>$|t.*)/;
const DAY_THEN_NAME = /^(?<day>\d\d?)[ -](?<month>[a-z]{3})[a-z]*[ -](?<year>\d{4})(?<rest>$|\D.*)/;
const NAME_THEN_DAY = /^(?<month>[a-z]{3})[a-z]* (?<day>\d\d?),? (?<year>\d{4})(?<rest>$|\D.*)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})($|\D.*)/;
const CLOCK =
  /^(?:t|,? )(\d\d?):?(\d\d)(?::?(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(z|utc|gmt)? ?(?:([-+])(\d\d?):?(\d\d)?(?: \(.*\))?)?$/;
const ZONE_IN_BRACKETS = /(?<=[\dm]) ?\(((?:utc|gmt)(?: ?[-+][\d:]+)?)\)$/;
/** A date and a time of day in one run of digits, such as `202603041720`. As Unix time it would lie in 1976. */
const ONLY_DIGITS = /^(20\d{6})(\d{4}|\d{6})$/;

/** Each rewrites what some program prints into a spelling that is read below. */
const RESPELLINGS: [RegExp, string][] = [
  [WEEKDAY, ""],
  [ONLY_DIGITS, "$1t$2"],
  [ZONE_IN_BRACKETS, " $1"],
  // After the offset Go names the zone and may add a reading of its own clock. Java names the place.
  [/( [-+]\d{4}) (?:[a-z]+|[-+]\d+)(?: m=[-+][\d.]+)?$/, "$1"],
  [/(?<=z|[-+]\d\d:\d\d)\[[\w/+:-]+\]$/, ""],
  // C, `date`, Java and git put the year after the time of day.
  [/^([a-z]{3} \d\d?) (\d\d?:[\d:.]+(?: [ap]m)?(?: [a-z]+| (?:gmt)?[-+][\d:]+)?) (\d{4})/, "$1 $3 $2"],
  // A web server's log, and a browser's long form.
  [/^(\d\d)\/([a-z]{3})\/(\d{4}):/, "$1 $2 $3 "],
  [/ at (?=\d)/, " "],
];
/** Unix time in seconds, or in thousandths, millionths or billionths of one. */
const UNIX = /^(?:\/date\()?(1\d{9})((?:\d{3}){0,3})(?:\.(\d+))?(?:(?:[-+]\d{4})?\)\/)?$/;

export interface Time {
  /** Milliseconds since 1970. A time with no zone is taken as UTC. */
  at: number;
  hasZone: boolean;
}

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
/** How far a time that names no zone may lie from UTC. */
export const WIDEST_ZONE = 14 * 60 * MINUTE;

/** A bare date stands for any moment of its day. */
export const isBareDate = (time: Time | undefined): boolean => time?.hasZone === false && time.at % DAY === 0;

export function readTime(value: unknown): Time {
  if (typeof value === "string" && USUAL.test(value)) {
    const hasZone = value.endsWith("Z");
    const iso = value[4] === "-" && value[10] === "T" ? value : value.replaceAll("/", "-").replace(" ", "T");
    return { at: Date.parse(hasZone ? iso : `${iso}Z`), hasZone };
  }
  // MongoDB's exports wrap a time in an object.
  const plain = isObject(value) ? (partOf(value.$date).$numberLong ?? value.$date ?? value) : value;
  const text = typeof plain === "object" ? "" : String(plain).trim().toLowerCase().replace(/\s+/g, " ");
  const [, seconds, parts, fraction = ""] = UNIX.exec(text) ?? [];
  if (seconds) return { at: Number(`${seconds}.${parts}${fraction}e3`), hasZone: true };
  const bare = RESPELLINGS.reduce((time, [spelling, usual]) => time.replace(spelling, usual), text);
  const found = YEAR_FIRST.exec(bare) ?? COMPACT.exec(bare) ?? DAY_THEN_NAME.exec(bare) ?? NAME_THEN_DAY.exec(bare);
  const { year, month = "", day, rest = "" } = found?.groups ?? yearLast(bare, value);
  const { at: clockTime, hasZone } = clock(rest);
  const at = midnight(Number(year), MONTHS.indexOf(month) + 1 || Number(month), Number(day)) + clockTime;
  if (Number.isNaN(at)) throw refusal(value, "is not a time that can be read");
  return { at, hasZone };
}

/** The time of a record, if it has one that can be read. A hand history may name a zone such as ET, which is dropped. */
export function timeOf({ time, placedAt, timeAsWritten }: DealRecord): Time | undefined {
  const ofHand = () => asText(timeAsWritten).replace(/(?<=[\dZ]) (?!UTC|GMT)[A-Z]{2,4}$|(?<=Z|[-+]\d\d:\d\d) UTC$/, "");
  const written = [time, placedAt].find((value) => !isAbsent(value)) ?? ofHand();
  const read = written === "" ? undefined : attempt(() => readTime(written));
  return read instanceof Unverifiable ? undefined : read;
}

/** ISO 8601. It ends in Z only if the time named its zone. */
export const showTime = ({ at, hasZone }: Time): string =>
  new Date(at).toISOString().replace(/(\.000)?Z$/, hasZone ? "Z" : "");

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function yearLast(text: string, value: unknown): Record<string, string | undefined> {
  const [, first, second, year, rest] = YEAR_LAST.exec(text) ?? [];
  const [low, high] = [Math.min(Number(first), Number(second)), Math.max(Number(first), Number(second))];
  if (low < high && high <= 12) throw refusal(value, "is ambiguous, because the day or the month may come first");
  return { year, month: String(low), day: String(high), rest };
}

function midnight(year: number, month: number, day: number): number {
  const time = Date.UTC(year, month - 1, day);
  return year >= 1970 && month >= 1 && month <= 12 && new Date(time).getUTCDate() === day ? time : Number.NaN;
}

function clock(text: string): Time {
  if (text === "") return { at: 0, hasZone: false };
  const [, hour, minute, second = "0", half, utc, sign, zoneHours = 0, zoneMinutes = 0] = CLOCK.exec(text) ?? [];
  const seconds = Number(second.replace(",", "."));
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || seconds >= 61)
    return { at: Number.NaN, hasZone: false };
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const offset = (sign === "-" ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  return { at: 1000 * (60 * (60 * hours + Number(minute) - offset) + seconds), hasZone: Boolean(utc ?? sign) };
}

const refusal = (value: unknown, why: string) => new Unverifiable("bad-field", `${quote(value)} ${why}`);

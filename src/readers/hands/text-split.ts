// Where one text hand ends and the next starts. No card of a hand may fall outside it, or it would pass unchecked.
import { statesCards } from "./text-cards.js";
import { BOARD, isHeader, type Lines, STACK_LINE, TABLE_LINE } from "./text-lines.js";

export { HAND_HEADER } from "./text-lines.js";

export const PROOF = "*** RNG ***";
const SUMMARY_SEAT = /^Seat (\d+): /i;
const SUMMARY_OTHER = /^(?:Total pot|Hand was run|\*\*\* RNG)/i;
const PROOF_LINE = /[0-9a-f]{64}/i;
const SECTION = /^\*\*\* (HOLE|FLOP|SUMMARY)/i;
/** A hand's number or time, as a header in any language gives it. */
const NUMBERED = /(?:[#№°º]|\b[Nn][or]?\.) ?\w{0,4}\d|\d:\d\d:\d/;
/** How many lines a layout may put between its header and its seats. */
const MOST_LINES_ABOVE_SEATS = 4;

const isBoard = (line: string) => BOARD.test(line) && (line.includes("[") || statesCards(line));
const inSummary = (line: string) => SUMMARY_SEAT.test(line) || SUMMARY_OTHER.test(line) || isBoard(line);

/** Whether a hand of any language or layout starts here: a numbered line, perhaps a few more, and then seats with stacks. */
function opensAnyHand(lines: string[], n: number): boolean {
  if (!NUMBERED.test(lines[n] as string)) return false;
  const next = lines.slice(n, n + MOST_LINES_ABOVE_SEATS + 3);
  const seats = next.findIndex((line) => STACK_LINE.test(line));
  if (seats < 1 || !STACK_LINE.test(next[seats + 1] ?? "")) return false;
  // The line under a header may be numbered too, since it names the button. A later one is a better start.
  const startsLater = (line: string, k: number) => (k === 1 ? isHeader(line) : k > 1 && NUMBERED.test(line));
  const endsEarlierHand = (line: string) => inSummary(line) || statesCards(line);
  return !next.slice(0, seats).some((line, k) => startsLater(line, k) || endsEarlierHand(line));
}

/** Splits lines into hands and other text. */
export function eachHand({ texts: lines, numbers }: Lines, read: (block: string[], line: number) => void): void {
  let first = 0;
  let part = "other" as "play" | "summary" | "proof" | "other";
  /** The block has had a marker such as `*** FLOP ***`, so its own list of seats is over. */
  let pastSeats = false;
  let lastSeat = -1;
  let ahead = 0;

  /** Whether more of the present summary or proof comes before anything of another hand. */
  function goesOn(from: number): boolean {
    const inProof = (line: string) => part === "proof" && PROOF_LINE.test(line);
    const tells = (line: string) => inProof(line) || inSummary(line) || SECTION.test(line) || TABLE_LINE.test(line);
    // The same answer holds up to the line that gives it.
    if (ahead > from) return true;
    let at = from;
    while (at < lines.length && !tells(lines[at] as string)) at++;
    const next = lines[at] ?? "";
    const seatsAnew = / in chips/i.test(next) || Number(SUMMARY_SEAT.exec(next)?.[1]) <= lastSeat;
    const more = part === "proof" ? inProof(next) : inSummary(next) && !seatsAnew;
    if (more) ahead = at;
    return more;
  }

  function starts(n: number, header: boolean): boolean {
    if (header && (part === "other" || TABLE_LINE.test(lines[n + 1] ?? ""))) return true;
    if (pastSeats && opensAnyHand(lines, n)) return true;
    // Once a summary or proof has ended, other text is a hand of its own even if its header is not one we know.
    if (part !== "summary" && part !== "proof") return false;
    const afterEmptyLine = (numbers[n] as number) > (numbers[n - 1] as number) + 1;
    return (header || afterEmptyLine) && !(part === "summary" && inSummary(lines[n] as string)) && !goesOn(n);
  }

  lines.forEach((line, n) => {
    const header = isHeader(line);
    if (n === 0 || starts(n, header)) {
      if (n > 0) read(lines.slice(first, n), numbers[first] as number);
      [first, part, pastSeats] = [n, header ? "play" : "other", false];
    }
    if (line[0] === "*") {
      pastSeats = true;
      if (/^\*\*\* SUMMARY/i.test(line)) [part, lastSeat] = ["summary", -1];
      else if (line === PROOF) part = "proof";
    } else if (part === "summary") {
      const seat = SUMMARY_SEAT.exec(line)?.[1];
      if (seat !== undefined) lastSeat = Number(seat);
      else if (isBoard(line)) lastSeat = -1;
    }
  });
  if (lines.length > 0) read(lines.slice(first), numbers[first] as number);
}

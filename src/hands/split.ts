// Where one text hand ends and the next starts. No card of a hand may fall outside it, or it would pass unchecked.

import { statesCards } from "./cards.js";
import { STACK_LINE, type TextLine, type Token } from "./tokens.js";

const PROOF_LINE = /[0-9a-f]{64}/i;
/** A hand's number or time, as a header in any language gives it. */
const NUMBERED = /(?:[#№°º]|\b[Nn][or]?\.) ?\w{0,4}\d|\d:\d\d:\d/;
/** How many lines a layout may put between its header and its seats. */
const MOST_LINES_ABOVE_SEATS = 4;
const STARTS_SECTION: Token[] = ["deal", "street", "summary", "table"];

const isBoard = ({ token, text }: TextLine) => token === "board" && (text.includes("[") || statesCards(text));
const inSummary = (line: TextLine) => ["seat", "total", "proof"].includes(line.token) || isBoard(line);
const seatOf = ({ token, text }: TextLine) =>
  token === "seat" ? Number.parseInt(text.slice("Seat ".length), 10) : undefined;

/** Whether a hand of any language or layout starts here: a numbered line, perhaps a few more, and then seats with stacks. */
function opensAnyHand(lines: TextLine[], n: number): boolean {
  if (!NUMBERED.test((lines[n] as TextLine).text)) return false;
  const next = lines.slice(n, n + MOST_LINES_ABOVE_SEATS + 3);
  const seats = next.findIndex(({ text }) => STACK_LINE.test(text));
  if (seats < 1 || !STACK_LINE.test(next[seats + 1]?.text ?? "")) return false;
  // The line under a header may be numbered too, since it names the button. A later one is a better start.
  const startsLater = ({ token, text }: TextLine, k: number) =>
    k === 1 ? token === "header" : k > 1 && NUMBERED.test(text);
  return !next.slice(0, seats).some((line, k) => startsLater(line, k) || inSummary(line) || statesCards(line.text));
}

/** Splits lines into hands and other text. */
export function splitHands(lines: TextLine[]): TextLine[][] {
  const blocks: TextLine[][] = [];
  let part = "other" as "play" | "summary" | "proof" | "other";
  /** The block has had a marker such as `*** FLOP ***`, so its own list of seats is over. */
  let pastSeats = false;
  let lastSeat = -1;
  /** The present summary or proof is known to go on up to this line, so the lines before it need no second search. */
  let knownEnd = 0;

  /** Whether more of the present summary or proof comes before anything of another hand. */
  function goesOn(from: number): boolean {
    if (knownEnd > from) return true;
    const inProof = ({ text }: TextLine) => part === "proof" && PROOF_LINE.test(text);
    const tells = (line: TextLine) => inProof(line) || inSummary(line) || STARTS_SECTION.includes(line.token);
    let at = from;
    while (at < lines.length && !tells(lines[at] as TextLine)) at++;
    const next = lines[at];
    if (!next) return false;
    const seatsAnew = / in chips/i.test(next.text) || (seatOf(next) ?? Number.POSITIVE_INFINITY) <= lastSeat;
    const more = part === "proof" ? inProof(next) : inSummary(next) && !seatsAnew;
    if (more) knownEnd = at;
    return more;
  }

  function starts(line: TextLine, n: number): boolean {
    const isHeader = line.token === "header";
    if (n === 0 || (isHeader && (part === "other" || lines[n + 1]?.token === "table"))) return true;
    if (pastSeats && opensAnyHand(lines, n)) return true;
    // Once a summary or proof has ended, other text is a hand of its own even if its header is not one we know.
    if (part !== "summary" && part !== "proof") return false;
    const afterEmptyLine = line.number > (lines[n - 1] as TextLine).number + 1;
    return (isHeader || afterEmptyLine) && !(part === "summary" && inSummary(line)) && !goesOn(n);
  }

  lines.forEach((line, n) => {
    if (starts(line, n)) {
      blocks.push([]);
      [part, pastSeats] = [line.token === "header" ? "play" : "other", false];
    }
    blocks.at(-1)?.push(line);
    pastSeats ||= line.text[0] === "*";
    if (line.token === "summary" || line.token === "proof") [part, lastSeat] = [line.token, -1];
    else if (part === "summary") lastSeat = seatOf(line) ?? (isBoard(line) ? -1 : lastSeat);
  });
  return blocks;
}

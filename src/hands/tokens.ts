// The lines of a text history. Each gets one token, from which hands are both split and read.
import { beforeLastLine } from "../formats/lines.js";
import { statesCards } from "./cards.js";

// A player or table may be called `Hand #1`, so a header must go on to stakes, a time or a game, and be no chat.
export const HAND_HEADER =
  /^\s{0,9}(?!Table ')(?:[\p{L}\d.'&-]{1,30} ){0,4}(?:Hand|Game) #\s?([\w.+-]+?)(?::\s*$|[:\s](?!.*said, ")(?=.*(?:\d[/:]\D?\d|Hold['’ ]?em|Omaha|Limit|NLH|PLO)))/iu;
const TABLE_LINE = /Seat #\d+ is the button\s*$|^\s*Table '.*' \d+-max( \(Play Money\))?\s*$/i;
/** A seat with its stack, in any language: `Platz 3: Ann (1500 in Chips)`. */
export const STACK_LINE =
  /^[^\s\d:]{1,12} ?\d{1,2} ?: (?!.* (?:collected|won|showed|mucked|folded)\b).+\([^()\d]{0,9}\d/;

// The board of a hand run twice is marked before its name, as `SECOND` or `2nd`, or after it, as `2` or `#2`.
const ORDINAL = "(?:(FIRST|SECOND|THIRD|\\d(?:st|nd|rd|th)) )?";
const NUMBER = "(?: ?[#(]?(\\d)\\)?(?=[\\s:[]))?";
export const STREET = new RegExp(`^\\*\\*\\* ${ORDINAL}(FLOP|TURN|RIVER)${NUMBER} \\*\\*\\*(.*)`, "i");
export const BOARD = new RegExp(`^${ORDINAL}(Board)${NUMBER}(?::|(?=[ []))(.*)`, "i");

/** What a download puts above each hand, such as `Hand #12:`. */
const COUNTER = /^\W{0,20}(?:Hand|Game) # ?\d{1,6}(?: ?(?:of|\/) ?\d+)?\W{0,20}$/i;
/** A marker such as `*** FLOP ***`, with any number of stars and spaces. */
const MARKER = /^\*{2,5} *(HOLE CARDS|FLOP|TURN|RIVER|SUMMARY) *\*{2,5}(?= *(?:\[|$))/i;
const HAND_NUMBER = /(?:Hand|Game) #/gi;
const KNOWN_ROOM = /(?:PokerStars(?: Zoom| Home Game)?|CoinPoker|Poker) $/;
/** Signs that the words before `Hand #` are the end of another line, and not only a room's name. */
const NOT_A_ROOM = /\b(?:shows|mucks|folds|checks|calls|bets|raises|posts|wins|Board|Dealt)|.(?:PokerStars|CoinPoker)/;
const LONGEST_JOINED_LINE = 4000;

const isHeader = (line: string) => line.includes("#") && HAND_HEADER.test(line);

/** `other` is a line that only its hand can explain, because it may start with a player's name. */
export type Token = (typeof TOKENS)[number][0] | "other";

export interface TextLine {
  token: Token;
  /** Trimmed, and never empty. */
  text: string;
  /** From 1, in the whole text. */
  number: number;
}

/** The first that fits is a line's token. Each has a piece of text that is far quicker to rule out than its pattern. */
const TOKENS = [
  ["deal", "*** ", /^\*\*\* HOLE CARDS/i],
  ["street", "*** ", STREET],
  ["summary", "*** ", /^\*\*\* SUMMARY/i],
  ["proof", "*** ", /^\*\*\* RNG \*\*\*$/],
  ["table", "'", TABLE_LINE],
  ["table", "#", TABLE_LINE],
  ["seat", ": ", /^Seat \d{1,2}: /],
  ["header", "#", HAND_HEADER],
  ["board", "", BOARD],
  ["total", "", /^(?:Total pot|Hand was run)/i],
] as const;

function tokenOf(text: string): Token {
  // Most lines are a player's, and have none of the signs that the other tokens need.
  if (!MAY_HAVE_TOKEN.test(text)) return "other";
  return TOKENS.find(([, sign, pattern]) => text.includes(sign) && pattern.test(text))?.[0] ?? "other";
}
const MAY_HAVE_TOKEN = /^(?:\*|Seat |Table |Total |Hand |\S* ?Board)|#/i;

/** The text of a header before `Hand #`. */
const roomOf = (header: string) => header.slice(0, header.search(HAND_NUMBER));

/** Any one line may be a player's, so only a header with its table line can end a hand that is still in play. */
const opensHand = (line: string, next: string) =>
  isHeader(line) && TABLE_LINE.test(next) && headerStart(line, "") === 0;

const plainSpaces = (text: string) => text.replaceAll("\u00a0", " ");

export const endOfHands = (bytes: Uint8Array): number =>
  beforeLastLine(bytes, (line, next) => opensHand(plainSpaces(line).trim(), plainSpaces(next)));

/**
 * Where the header starts in a line that stands above a table line. It starts in mid-line where a client crashed, or where
 * files were joined and one lacked its last line end. `room` is how the header before it began.
 */
function headerStart(line: string, room: string): number {
  if (line.length > LONGEST_JOINED_LINE) return 0;
  const places = [...line.matchAll(HAND_NUMBER)].map(({ index }) => index);
  const at = places.findLast((place) => HAND_HEADER.test(line.slice(place)));
  if (at === undefined) return 0;
  const before = line.slice(0, at);
  const known = KNOWN_ROOM.exec(before)?.[0] ?? "";
  if (HAND_HEADER.test(line)) {
    const own = roomOf(line);
    // A tournament may be called `Big Game #2`, so a second header in one line must start as the first does.
    if (own.length < at && (known || line.startsWith(line.slice(at - own.length, at + 6))))
      return at - (known || own).length;
    if (!NOT_A_ROOM.test(own) && !statesCards(own)) return 0;
  }
  return at - Math.max(known.length, before.endsWith(room) ? room.length : 0);
}

/** The lines of a history without the counters above its hands, and with each header on a line of its own. */
export function readLines(whole: string, endsFile: boolean): TextLine[] {
  const lines: TextLine[] = [];
  let room = "";
  let [held, heldNumber] = ["", 0];

  function add(written: string, number: number): void {
    const text = written[0] === "*" ? written.replace(MARKER, "*** $1 ***") : written;
    if (text !== "") lines.push({ token: tokenOf(text), text, number });
  }

  /** A line with `#` is held until the next line shows what it is. */
  function release(next: string): void {
    if (COUNTER.test(held) && (next === "" ? !endsFile : isHeader(next))) return;
    const opens = TABLE_LINE.test(next);
    const start = opens ? headerStart(held, room) : 0;
    const [before, rest] = [held.slice(0, start).trim(), held.slice(start)];
    if (!COUNTER.test(before)) add(before, heldNumber);
    add(rest, heldNumber);
    if (opens) room = roomOf(rest);
  }

  plainSpaces(whole)
    .split("\n")
    .forEach((untrimmed, n) => {
      const text = untrimmed.trim();
      if (text === "") return;
      if (held !== "") release(text);
      held = text.includes("#") ? text : "";
      heldNumber = n + 1;
      if (held === "") add(text, n + 1);
    });
  if (held !== "") release("");
  return lines;
}

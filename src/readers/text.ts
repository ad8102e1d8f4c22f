// PokerStars text and its look-alikes, GGPoker's and CoinPoker's among them: finding the hands.
import { Unverifiable } from "../core/reasons.js";
import { readProof } from "./coinpoker.js";
import { beforeLastLine, completing, type Format, type Read, refuseLarge, unreadable } from "./format.js";
import { unsupportedGame } from "./hand.js";
import { readPlay } from "./text-play.js";

// A player or table may be called `Hand #1`, so a header must go on to stakes, a time or a game, and be no chat.
export const HAND_HEADER =
  /^\s{0,9}(?!Table ')(?:[\p{L}\d.'&-]{1,30} ){0,4}(?:Hand|Game) #\s?([\w.+-]+?)(?::\s*$|[:\s](?!.*said, ")(?=.*(?:\d[/:]\D?\d|Hold['’ ]?em|Omaha|Limit|NLH|PLO)))/iu;
const OTHER_GAME =
  /\b([56][ -]Card|Omaha ?-?[56]|PLO-?[56]|Short ?Deck|Courchevel|Pineapple|Fusion|Swap|Split Hold'?em)\b|(?<=\s)6\+(?=\s)/i;
const AFTER_SUMMARY = /^(Seat \d+: |(FIRST |SECOND )?Board|Total pot|Hand was run|\*\*\* RNG)/i;
const PART_OF_A_HAND = /Seat #?\d|\*\*\* [A-Z]|#\s?\w*\d{3}|\[\w\w[ \]]|: (folds|calls|checks)/;
const PROOF = "*** RNG ***";
// Any one line may be a player's, so only a header with this line under it can end a hand that is still in play.
const TABLE_LINE = /Seat #\d+ is the button\s*$|^\s*Table '.*' \d+-max( \(Play Money\))?\s*$/i;

const isHeader = (line: string) => line.includes("#") && HAND_HEADER.test(line);
const plainSpaces = (text: string) => text.replaceAll("\u00a0", " ");

export const textHands: Format = {
  cut: (bytes) =>
    beforeLastLine(bytes, (line, next) => isHeader(plainSpaces(line).trim()) && TABLE_LINE.test(plainSpaces(next))),
  parse(whole, { last }, _names, sink) {
    let [previous, final]: string[][] = [[], []];
    eachHand(plainSpaces(whole).split("\n"), (lines, line) => {
      [previous, final] = [final, lines];
      const read = readHand(lines);
      if (read) sink.record(line, read.record, read.problem);
    });
    if (last && !whole.endsWith("\n") && breaksOff(previous, final))
      sink.fault("the text stops in the middle of a hand: the file is truncated");
  },
};

/** Splits lines into hands and other text, trimmed and without empty lines. No card of a hand may fall outside it. */
function eachHand(lines: string[], read: (block: string[], line: number) => void): void {
  const findFrom = (start: number, pattern: RegExp) => {
    let n = start;
    while (n < lines.length && !pattern.test(lines[n] as string)) n++;
    return n;
  };
  let part = "other" as "play" | "summary" | "other";
  let ahead = 0;
  function starts(line: string, n: number, header: boolean): boolean {
    if (header && (part === "other" || TABLE_LINE.test(lines[findFrom(n + 1, /\S/)] ?? ""))) return true;
    if (part !== "summary") return false;
    // Once a summary has ended, other text is a hand of its own even if its header is not one we know.
    if (!header && lines[n - 1]?.trim() !== "") return false;
    if (AFTER_SUMMARY.test(line)) return false;
    if (ahead <= n) ahead = findFrom(n + 1, PART_OF_A_HAND);
    const next = lines[ahead]?.trim() ?? "";
    return !AFTER_SUMMARY.test(next) || / in chips/i.test(next);
  }

  let block: string[] = [];
  let first = 0;
  lines.forEach((untrimmed, n) => {
    const line = untrimmed.trim();
    if (line === "") return;
    const header = isHeader(line);
    if (block.length === 0 || starts(line, n, header)) {
      if (block.length > 0) read(block, first);
      [block, first, part] = [[], n + 1, header ? "play" : "other"];
    }
    if (line[0] === "*" && /^\*\*\* SUMMARY/i.test(line)) part = "summary";
    else if (line === PROOF) part = "other";
    block.push(line);
  });
  if (block.length > 0) read(block, first);
}

/** Whether a file's last block is a hand that nobody has won yet, or the start of a header like the one before. */
function breaksOff([earlierHeader = ""]: string[] = [], block: string[] = []): boolean {
  const [first = ""] = block;
  if (!HAND_HEADER.test(first)) return first !== "" && earlierHeader.startsWith(first);
  return !block.some((line) => /SUMMARY \*\*\*| collected | wins |^Uncalled bet|^Hand cancel/i.test(line));
}

function readHand(lines: string[]): Read | undefined {
  const header = lines[0] as string;
  const handId = HAND_HEADER.exec(header)?.[1];
  if (handId === undefined) {
    if (!lines.some((line) => PART_OF_A_HAND.test(line))) return undefined;
    return {
      record: {},
      problem: unreadable("this hand is not recognised; it needs a first line like `PokerStars Hand #123:`"),
    };
  }
  const proofAt = lines.indexOf(PROOF);
  const scheme = proofAt >= 0 || /^CoinPoker/i.test(header) ? { scheme: "coinpoker/deck" } : {};
  return completing({ ...scheme, handId }, () => {
    refuseLarge({ length: lines.reduce((length, line) => length + line.length + 1, 0) });
    if (lines.some((line) => line.length < 20 && /^Hand cancell?ed$/i.test(line))) {
      throw new Unverifiable("cancelled-hand", "the hand was cancelled, so nothing was dealt");
    }
    const other = OTHER_GAME.exec(header)?.[0];
    // A tournament's or club's name may mention a game too, and stands before the game's own.
    const named = header.match(/Omaha|\bPLO|Hold['’ ]?em|\bNLH|\b(Stud|Razz|Draw|Badugi)\b/gi)?.at(-1) ?? "";
    const game = /^(Omaha|PLO)/i.test(named) ? "omaha" : /^(Hold|NLH)/i.test(named) ? "holdem" : undefined;
    if (other || !game) throw unsupportedGame(other ? `a game with "${other}" in its name` : "this hand's game");
    if (proofAt < 0) return readPlay(lines.slice(1), game);
    return { ...readPlay(lines.slice(1, proofAt), game), ...readProof(lines.slice(proofAt + 1)) };
  });
}

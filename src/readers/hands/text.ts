// PokerStars text and its look-alikes, GGPoker's and CoinPoker's among them: hands to records.
import { Unverifiable } from "../../core/reasons.js";
import { beforeLastLine, completing, type Format, type Read, refuseLarge, unreadable } from "../format.js";
import { readProof } from "./coinpoker.js";
import { unsupportedGame } from "./hand.js";
import { readPlay } from "./text-play.js";
import { eachHand, HAND_HEADER, opensHand, PROOF } from "./text-split.js";

const OTHER_GAME =
  /\b([56][ -]Card|Omaha ?-?[56]|PLO-?[56]|Short ?Deck|Courchevel|Pineapple|Fusion|Swap|Split Hold'?em)\b|(?<=\s)6\+(?=\s)/i;
const PART_OF_A_HAND = /Seat #?\d|\*\*\* [A-Z]|#\s?\w*\d{3}|\[\w\w[ \]]|: (folds|calls|checks)/;
/** What stands between the hands of a history that came by e-mail. */
const SEPARATOR = /^\*+ # ?\d+ \*+$/;

const plainSpaces = (text: string) => text.replaceAll("\u00a0", " ");

export const textHands: Format = {
  cut: (bytes) => beforeLastLine(bytes, (line, next) => opensHand(plainSpaces(line).trim(), plainSpaces(next))),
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
    if (!lines.some((line) => PART_OF_A_HAND.test(line) && !SEPARATOR.test(line))) return undefined;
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

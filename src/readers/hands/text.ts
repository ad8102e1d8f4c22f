// PokerStars text and its look-alikes, GGPoker's and CoinPoker's among them: hands to records.

import { Unverifiable } from "../../core/reasons.js";
import type { FieldNames } from "../field-names.js";
import { beforeLastLine, completing, type Format, type Read } from "../format.js";
import { refuseLarge, unreadable } from "../limits.js";
import { readProof } from "./coinpoker.js";
import { gameOf } from "./game-names.js";
import { cannotRead } from "./problems.js";
import { StatedSeeds } from "./seeds.js";
import { statesCards } from "./text-cards.js";
import { HAND_HEADER, opensHand, readLines } from "./text-lines.js";
import { readPlay } from "./text-play.js";
import { eachHand, PROOF } from "./text-split.js";

const PART_OF_A_HAND = /Seat #?\d|\*\*\* [A-Z]|#\s?\w*\d{3}|\[\w\w[ \]]|: (folds|calls|checks)/;
/** What stands between the hands of a history that came by e-mail. */
const SEPARATOR = /^\*+ # ?\d+ \*+$/;

/** Cards or a hash, for which a header has no place. */
const DEAL_IN_HEADER = /\[[2-9TJQKA][cdhs][ \]]|[0-9a-f]{64}/;

const TIME_IN_HEADER = /\d{4}[/-]\d\d[/-]\d\d \d\d?:\d\d:\d\d(?: [A-Z]{2,4}\b)?/;

const isPartOfAHand = (line: string, names: FieldNames) =>
  (PART_OF_A_HAND.test(line) && !SEPARATOR.test(line)) || statesCards(line) || StatedSeeds.mayStandIn(line, names);

const plainSpaces = (text: string) => text.replaceAll("\u00a0", " ");

export const textHands: Format = {
  cut: (bytes) => beforeLastLine(bytes, (line, next) => opensHand(plainSpaces(line).trim(), plainSpaces(next))),
  parse(whole, { last }, names, sink) {
    let [previous, final]: string[][] = [[], []];
    eachHand(readLines(plainSpaces(whole), last), (lines, line) => {
      [previous, final] = [final, lines];
      const read = readHand(lines, names);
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

function readHand(lines: string[], names: FieldNames): Read | undefined {
  const header = lines[0] as string;
  const handId = HAND_HEADER.exec(header)?.[1];
  if (handId === undefined) {
    if (!lines.some((line) => isPartOfAHand(line, names))) return undefined;
    return {
      record: {},
      problem: unreadable("this hand is not recognised; it needs a first line like `PokerStars Hand #123:`"),
    };
  }
  const proofAt = lines.indexOf(PROOF);
  const needsProof = proofAt >= 0 || /^CoinPoker/i.test(header);
  const known = { handId, timeAsWritten: TIME_IN_HEADER.exec(header)?.[0] };
  return completing(needsProof ? { scheme: "coinpoker/deck", ...known } : known, () => {
    refuseLarge({ length: lines.reduce((length, line) => length + line.length + 1, 0) });
    if (lines.some((line) => line.length < 20 && /^Hand cancell?ed$/i.test(line))) {
      throw new Unverifiable("cancelled-hand", "the hand was cancelled, so nothing was dealt");
    }
    const tournament = /Tournament/i.test(header);
    const game = gameOf(header, tournament);
    if (DEAL_IN_HEADER.test(header.replace(handId, ""))) throw cannotRead(header);
    const seeds = new StatedSeeds(names, { handId });
    const play = readPlay(lines.slice(1, proofAt < 0 ? undefined : proofAt), game, tournament, seeds);
    if (!needsProof) return play;
    if (proofAt >= 0 && proofAt + 1 < lines.length) return { ...play, ...readProof(lines.slice(proofAt + 1)) };
    throw new Unverifiable(
      "missing-field",
      `this CoinPoker hand has no ${PROOF} section, which holds the proof; ask CoinPoker for the hand with its proof`,
    );
  });
}

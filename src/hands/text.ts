// PokerStars text and its look-alikes, GGPoker's and CoinPoker's among them: hands to records.

import { type AddRecord, completing, type Read } from "../core/bet.js";
import { refuseLarge, unreadable } from "../core/json.js";
import { Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { ReadError } from "../formats/lines.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { wagerOf } from "./betting.js";
import { statesCards } from "./cards.js";
import { gameInHeader } from "./game-names.js";
import { cannotRead, inconsistent } from "./hand.js";
import { readPlay } from "./play.js";
import { StatedSeeds } from "./seeds.js";
import { splitHands } from "./split.js";
import { HAND_HEADER, readLines, type TextLine } from "./tokens.js";

const PART_OF_A_HAND = /Seat #?\d|\*\*\* [A-Z]|#\s?\w*\d{3}|\[\w\w[ \]]|: (folds|calls|checks)/;
/** What stands between the hands of a history that came by e-mail. */
const SEPARATOR = /^\*+ # ?\d+ \*+$/;

/** Cards or a hash, for which a header has no place. */
const DEAL_IN_HEADER = /\[[2-9TJQKA][cdhs][ \]]|[0-9a-f]{64}/;

/** A mixed game names its variants before the one that is played, so no other Omaha may follow. `8-max` is a table. */
const HI_LO =
  /(?:Hi(?:gh)?\W?Lo|\bH\/?L\b|\b(?:PLO|Omaha)\W?8\b(?![.,/]\d|\W?(?:max|handed))|(?:8|Eight) or Better)(?!.*(?:Omaha|PLO))/i;
/** Other rooms borrow these headers, so they only count in a hand that comes with no seed and no scheme. */
const SEEDLESS_ROOMS = [
  ["PokerStars", /^PokerStars /],
  ["GGPoker", /^Poker Hand #[A-Z]{2}/],
] as const;

const TABLE_NAME = /^\s*Table '(.*)'/;
const TIME_IN_HEADER = /\d{4}[/-]\d\d[/-]\d\d \d\d?:\d\d:\d\d(?: [A-Z]{2,4}\b)?/;

const isPartOfAHand = (line: string, names: Vocabulary) =>
  (PART_OF_A_HAND.test(line) && !SEPARATOR.test(line)) || statesCards(line) || StatedSeeds.mayStandIn(line, names);

/** `endsFile` is whether the text is the last of its file. */
export function readTextHands(text: string, endsFile: boolean, names: Vocabulary, add: AddRecord): void {
  const blocks = splitHands(readLines(text, endsFile));
  for (const lines of blocks) {
    const read = readHand(lines, names);
    if (read) add((lines[0] as TextLine).number, read);
  }
  const texts = (block: TextLine[] = []) => block.map((line) => line.text);
  if (endsFile && !/[\r\n]$/.test(text) && breaksOff(texts(blocks.at(-2)), texts(blocks.at(-1))))
    throw new ReadError("the text stops in the middle of a hand: the file is truncated");
}

/** Whether a file's last block is a hand that nobody has won yet, or the start of a header like the one before. */
function breaksOff([earlierHeader = ""]: string[], block: string[]): boolean {
  const [first = ""] = block;
  if (!HAND_HEADER.test(first)) return first !== "" && earlierHeader.startsWith(first);
  return !block.some((line) => /SUMMARY \*\*\*| collected | wins |^Uncalled bet|^Hand cancel/i.test(line));
}

function readHand(lines: TextLine[], names: Vocabulary): Read | undefined {
  const header = (lines[0] as TextLine).text;
  const handId = HAND_HEADER.exec(header)?.[1];
  if (handId === undefined) {
    if (!lines.some(({ text }) => isPartOfAHand(text, names))) return undefined;
    return {
      record: {},
      problem: unreadable("this hand is not recognised; it needs a first line like `PokerStars Hand #123:`"),
    };
  }
  const proofAt = lines.findIndex(({ token }) => token === "proof");
  const needsProof = proofAt >= 0 || /^CoinPoker/i.test(header);
  const known = { handId, timeAsWritten: TIME_IN_HEADER.exec(header)?.[0] };
  let wager: Read["wager"];
  const seeds = new StatedSeeds(names, { handId });
  const read = completing(needsProof ? { scheme: "coinpoker/deck", ...known } : known, () => {
    refuseLarge(lines.reduce((length, { text }) => length + text.length + 1, 0));
    if (lines.some(({ text }) => text.length < 20 && /^Hand cancell?ed$/i.test(text))) {
      throw new Unverifiable("cancelled-hand", "the hand was cancelled, so nothing was dealt");
    }
    const tournament = /Tournament/i.test(header);
    const game = gameInHeader(header, tournament);
    if (DEAL_IN_HEADER.test(header.replace(handId, ""))) throw cannotRead(header);
    const hand = readPlay(lines.slice(1, proofAt < 0 ? undefined : proofAt), game, tournament, seeds);
    wager = wagerOf(hand.toPlay(game === "omaha" && HI_LO.test(header)));
    if (!seeds.holdsSeed) wager.seedlessRoom = SEEDLESS_ROOMS.find(([, start]) => start.test(header))?.[0];
    const play = hand.toRecord();
    // Only the links between seeds need the table's name.
    if (!needsProof && play.nextServerSeedHash)
      return { ...play, tableName: TABLE_NAME.exec(lines[1]?.text ?? "")?.[1] };
    if (!needsProof) return play;
    if (proofAt >= 0 && proofAt + 1 < lines.length)
      return { ...play, ...readProofLines(lines.slice(proofAt + 1).map(({ text }) => text)) };
    throw new Unverifiable(
      "no-proof",
      "this CoinPoker hand holds no proof of its deal, because it has no *** RNG *** section; ask CoinPoker for that",
    );
  });
  read.wager = wager;
  return read;
}

const HEADINGS = {
  "Initial hashed deck": "initialDeck",
  "Seeds by seat index": "seeds",
  "Shuffled hashed deck": "shuffledDeck",
} as const;
const HASH_LINE = /^(?:-?\d+[.:]?\s+)?([0-9a-f]{64})(?:\s|$)/i;
/** These lines repeat the hand's id, the player's seed and the opened cards for display. They are no part of the proof. */
const DISPLAY_LINE = /^(phrase|cards|player_cards|HandId):/;

/** The proof that follows `*** RNG ***` in a CoinPoker hand. */
function readProofLines(lines: string[]): DealRecord {
  const proof = {
    initialDeck: [] as string[],
    seeds: [] as string[],
    shuffledDeck: [] as string[],
    openings: [] as string[],
  };
  let combinedSeed: string | undefined;
  let list: string[] | undefined;
  for (const whole of lines) {
    // The ASCII column can hold any text, even a copy of another line.
    const line = (whole.split("ASCII:")[0] as string).replace(/\s+/g, " ");
    const heading = Object.entries(HEADINGS).find(([words]) => line.startsWith(words));
    const hash = HASH_LINE.exec(line)?.[1];
    const opening = /H\(([0-9a-f]{70})\)/i.exec(line)?.[1];
    if (heading) list = proof[heading[1]];
    else if (DISPLAY_LINE.test(line)) continue;
    else if (hash === undefined) {
      if (/[0-9a-f]{16}/i.test(line) || statesCards(line)) throw cannotRead(line);
    } else if (!list || (line.includes("H(") && !opening)) throw cannotRead(line);
    else if (!line.includes("(combined)")) list.push(hash);
    else if ((combinedSeed ?? hash) === hash) combinedSeed = hash;
    else throw inconsistent("the proof gives two different combined seeds");
    if (opening) proof.openings.push(opening);
  }
  return { ...proof, combinedSeed };
}

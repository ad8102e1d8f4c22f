// Poker Hand History files: TOML, one hand a file (.phh) or one a table (.phhs).

import { type AddRecord, completing, type Read } from "../core/bet.js";
import { unreadable } from "../core/json.js";
import { quote, Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { isUserDefined, readTables } from "../formats/toml.js";
import type { Play } from "../games/poker/pot.js";
import { clockwiseFrom, UNKNOWN_CARD } from "../games/poker/table.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { Betting, toSum, wagerOf } from "./betting.js";
import { readShown } from "./cards.js";
import { readOtherFields, refuseOtherTable, statesDeal } from "./fields.js";
import { Hand, inconsistent, unsupportedGame } from "./hand.js";
import { StatedSeeds } from "./seeds.js";

const GAMES = new Map(Object.entries({ NT: "holdem", FT: "holdem", PO: "omaha", "FO/8": "omaha" } as const));
const MOST_PLAYERS = 30;
/** Folding, checking or calling, and betting or raising. An amount may follow, and nothing else. */
const BETTING = /^(f|cc|cbr)( [^a-z♣♦♥♠]+(e[+-]?\d+)?| inf)?$/;
const HALF_KNOWN = /^([2-9tjqka]\?|\?[cdhs])$/;

export function readPhhHands(text: string, names: Vocabulary, add: AddRecord): void {
  for (const table of readTables(text.split(/\r?\n/))) {
    const { fields, start } = table;
    if (fields instanceof Unverifiable) add(start + 1, { record: {}, problem: fields });
    else if (!isUserDefined(table)) {
      const handId = ["string", "number", "bigint"].includes(typeof fields.hand) ? String(fields.hand) : undefined;
      let wager: Read["wager"];
      const read = completing({ handId, timeAsWritten: timeOf(fields) }, () => {
        const { record, play } = readHand(fields, new StatedSeeds(names, { handId }));
        wager = wagerOf(play);
        return record;
      });
      add(start + 1, { ...read, wager });
    } else if (statesDeal(fields, names))
      add(start + 1, {
        record: {},
        problem: unreadable("these fields give cards or seeds apart from a hand; move them into it"),
      });
  }
}

function timeOf({ year, month, day, time, time_zone_abbreviation: zone }: DealRecord): string | undefined {
  if (![year, month, day].every(Number.isInteger)) return undefined;
  const clock = time instanceof Date ? time.toISOString().replace(/\.000$/, "") : undefined;
  return [`${year}/${month}/${day}`, clock, clock && typeof zone === "string" && zone].filter(Boolean).join(" ");
}

function readSeats({ seats, starting_stacks: stacks }: DealRecord): number[] {
  if (!Array.isArray(stacks) || stacks.length < 2 || stacks.length > MOST_PLAYERS)
    throw unreadable("starting_stacks must list the players");
  if (seats === undefined) return range(stacks.length).map((n) => n + 1);
  if (!Array.isArray(seats) || seats.length !== stacks.length || !seats.every(Number.isInteger)) {
    throw inconsistent("seats must give one seat for each of the starting_stacks");
  }
  const clockwise = clockwiseFrom(
    seats[0],
    [...new Set<number>(seats)].sort((a, b) => a - b),
  );
  if (clockwise.join() !== seats.join())
    throw inconsistent(`seats ${seats.join(", ")} do not go clockwise round the table`);
  return seats;
}

function readHand(fields: DealRecord, seeds: StatedSeeds): { record: DealRecord; play: Play } {
  const game = typeof fields.variant === "string" ? GAMES.get(fields.variant.trim().toUpperCase()) : undefined;
  if (!game)
    throw unsupportedGame(
      typeof fields.variant === "string" ? `variant ${quote(fields.variant)}` : "a hand with no variant",
    );
  const seats = readSeats(fields);
  if (!Array.isArray(fields.actions)) throw unreadable("actions must be a list");
  const blinds = Array.isArray(fields.blinds_or_straddles) ? fields.blinds_or_straddles : [];
  if (blinds.findIndex((blind) => typeof blind === "number" && blind > 0) > 1)
    throw inconsistent("the blinds are not posted by the first players");
  const hand = new Hand(game);
  // Every player of a PHH hand is dealt in.
  for (const seat of seats) hand.present.add(seat);
  const { actions, hand: _id, ...others } = fields;
  const betting = openBetting(fields, seats);
  readActions(hand, betting, actions as unknown[], seats);
  readOtherFields(others, hand, seeds, (_object, key) => seats[Number(/^_?p(\d+)/.exec(key)?.[1]) - 1]);
  const record = hand.toRecord(seats.at(-1) as number, seats);
  refuseOtherTable(others, record);
  const made = fields.seats === undefined && { seatsAreMadeUp: true };
  return { record: { ...record, ...made, ...seeds.toRecord(fields) }, play: toPlay(fields, hand, betting, seats) };
}

/** A list with a number for each player. Whatever is no number in it keeps the pot from being checked. */
const numbersIn = (list: unknown, count: number): number[] | undefined =>
  list === undefined
    ? undefined
    : range(count).map((n) => (Array.isArray(list) && list.length === count ? toSum(list[n]) : Number.NaN));

function openBetting(fields: DealRecord, seats: number[]): Betting {
  const betting = new Betting();
  const { players, currency_symbol: sign, currency } = fields;
  betting.trimsToStack = true;
  betting.currency = String([sign, currency].find((one) => typeof one === "string") ?? "").slice(0, 8);
  const [stacks, antes, blinds] = [fields.starting_stacks, fields.antes, fields.blinds_or_straddles].map((list) =>
    numbersIn(list, seats.length),
  );
  seats.forEach((seat, n) => {
    const name = Array.isArray(players) && typeof players[n] === "string" && players[n];
    betting.seat(seat, name || `p${n + 1}`, stacks?.[n]);
    // Heads-up, the lists are read backwards. A negative blind is posted out of turn.
    const place = seats.length === 2 ? 1 - n : n;
    betting.move(seat, "ante", antes?.[place] ?? 0);
    betting.move(seat, "add", Math.abs(blinds?.[place] ?? 0));
  });
  return betting;
}

function toPlay(fields: DealRecord, hand: Hand, betting: Betting, seats: number[]): Play {
  const winnings = numbersIn(fields.winnings, seats.length);
  const stacks = numbersIn(fields.finishing_stacks, seats.length);
  seats.forEach((seat, n) => {
    if (winnings?.some((sum) => sum !== 0)) betting.move(seat, "collected", winnings[n] as number);
    if (stacks) betting.move(seat, "finished", stacks[n] as number);
  });
  const hiLo = String(fields.variant).trim().endsWith("/8");
  return betting.toPlay(hand.toSetting(hiLo, false), seats);
}

function readActions(hand: Hand, betting: Betting, actions: unknown[], seats: number[]): void {
  const board: string[] = [];
  for (const action of actions) {
    if (typeof action !== "string") throw unreadable("each action must be text");
    const words = (action.split("#")[0] as string).trim().toLowerCase().split(/\s+/);
    const [actor, verb, ...rest] =
      words[0] === "d" && words[1] === "dh" ? [words[2] ?? "d", "dh", ...words.slice(3)] : words;
    const seat = seats[Number(/^p(\d+)$/.exec(actor ?? "")?.[1]) - 1];
    if (actor === "") continue;
    if (actor === "d" && verb === "db" && rest.length > 0) {
      board.push(...readDealt(hand, rest, "the board"));
      if (board.length > 5)
        throw new Unverifiable("unsupported-game", "a PHH hand with more than one board is not supported");
      // The flop may come card by card.
      if (board.length >= 3) hand.lay(0, board, board.length);
    } else if (seat !== undefined && (verb === "dh" || verb === "sm")) {
      const cards = readDealt(hand, rest, `seat ${seat}`);
      hand.show(seat, cards);
      if (verb === "dh") betting.deal(seat, cards);
      else if (rest.length === 0) betting.player(seat).gaveUp ??= "mucked";
    } else if (seat !== undefined && BETTING.test(words.slice(1).join(" "))) {
      refusePartFlop(board);
      hand.act(seat);
      if (verb === "f") betting.player(seat).gaveUp = "folded";
      else if (verb === "cc") betting.move(seat, "call", 0, board.length);
      else betting.move(seat, "to", Number(rest[0]), board.length);
    } else throw unreadable(`the action ${quote(action)} cannot be read`);
  }
  refusePartFlop(board);
}

function refusePartFlop(board: string[]): void {
  if (board.length === 1 || board.length === 2) throw unreadable("the flop must have 3 cards");
}

/** PHH may give a card's rank or suit alone, like `A?`. That cannot be compared, but the other cards can. */
function readDealt(hand: Hand, words: string[], what: string): string[] {
  const hideHalf = (card: string) => {
    if (!HALF_KNOWN.test(card)) return card;
    hand.mention([card.charAt(0).toUpperCase() + card.charAt(1)]);
    return UNKNOWN_CARD;
  };
  return readShown(
    words.map((word) => (word.includes("?") ? word.replace(/../g, hideHalf) : word)),
    what,
  );
}

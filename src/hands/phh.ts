// Poker Hand History files: TOML, one hand a file (.phh) or one a table (.phhs).

import { type AddRecord, completing } from "../core/bet.js";
import { unreadable } from "../core/json.js";
import { quote, Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { isUserDefined, readTables } from "../formats/toml.js";
import { clockwiseFrom, UNKNOWN_CARD } from "../games/poker/table.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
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
      add(
        start + 1,
        completing({ handId, timeAsWritten: timeOf(fields) }, () =>
          readHand(fields, new StatedSeeds(names, { handId })),
        ),
      );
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

function readHand(fields: DealRecord, seeds: StatedSeeds): DealRecord {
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
  readActions(hand, actions as unknown[], seats);
  readOtherFields(others, hand, seeds, (_object, key) => seats[Number(/^_?p(\d+)/.exec(key)?.[1]) - 1]);
  const record = hand.toRecord(seats.at(-1) as number, seats);
  refuseOtherTable(others, record);
  return { ...record, ...seeds.toRecord(fields) };
}

function readActions(hand: Hand, actions: unknown[], seats: number[]): void {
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
    } else if (seat !== undefined && (verb === "dh" || verb === "sm"))
      hand.show(seat, readDealt(hand, rest, `seat ${seat}`));
    else if (seat !== undefined && BETTING.test(words.slice(1).join(" "))) {
      refusePartFlop(board);
      hand.act(seat);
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

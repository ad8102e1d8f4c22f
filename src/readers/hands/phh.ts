// Poker Hand History files: TOML, one hand a file (.phh) or one a table (.phhs).
import { parse, TomlError } from "smol-toml";
import { quote, Unverifiable } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import { range } from "../../core/sources/shuffle.js";
import { readCards } from "../../games/cards.js";
import { clockwiseFrom } from "../../games/table.js";
import {
  beforeLastLine,
  completing,
  eachBlock,
  type Format,
  guard,
  MAX_NESTING,
  refuseLarge,
  unreadable,
} from "../format.js";
import { Hand, inconsistent, unsupportedGame } from "./hand.js";

const TABLE = /^\s*\[\[?\s*("[^"]*"|'[^']*'|[\w.+-]+)\s*\]\]?\s*(#.*)?$/;
const GAMES = new Map(Object.entries({ NT: "holdem", FT: "holdem", PO: "omaha", "FO/8": "omaha" }));
const MOST_PLAYERS = 30;

export const phh: Format = {
  cut: (bytes) => beforeLastLine(bytes, (line) => TABLE.test(line)),
  parse(text, _piece, _names, sink) {
    eachBlock(
      text,
      (line) => TABLE.test(line),
      (lines, line) =>
        guard(sink, line, () => {
          const isTable = TABLE.test(lines[0] as string);
          const fields = parseToml(lines.slice(isTable ? 1 : 0).join("\n"));
          if (!isTable && Object.keys(fields).length === 0) return;
          const handId = ["string", "number", "bigint"].includes(typeof fields.hand) ? String(fields.hand) : undefined;
          const { record, problem } = completing({ handId }, () => readHand(fields));
          sink.record(line, record, problem);
        }),
    );
  },
};

function parseToml(text: string): DealRecord {
  refuseLarge(text);
  try {
    return parse(text, { integersAsBigInt: "asNeeded", maxDepth: MAX_NESTING });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw unreadable(`line ${error.line} of the hand: ${error.message.split("\n")[0]}`);
  }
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

function readHand(fields: DealRecord): DealRecord {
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
  const hand = new Hand();
  // Every player of a PHH hand is dealt in.
  for (const seat of seats) hand.present.add(seat);
  let boardCards = 0;

  for (const action of fields.actions) {
    if (typeof action !== "string") throw unreadable("each action must be text");
    const words = (action.split("#")[0] as string).trim().toLowerCase().split(/\s+/);
    const [actor, verb, ...rest] = words[0] === "d" && words[1] === "dh" ? [words[2], "dh", ...words.slice(3)] : words;
    const seat = seats[Number(/^p(\d+)$/.exec(actor ?? "")?.[1]) - 1];
    if (actor === "") continue;
    if (actor === "d" && verb === "db") {
      const cards = readCards(rest, "the board", 52);
      boardCards += cards.length;
      if (boardCards > 5)
        throw new Unverifiable("unsupported-game", "a PHH hand with more than one board is not supported");
      hand.lay(0, cards, boardCards);
    } else if (seat !== undefined && (verb === "dh" || verb === "sm"))
      hand.show(seat, rest.join("").replace(/^-$|\?\?/g, ""));
    else if (seat !== undefined && (verb === "f" || verb === "cc" || verb === "cbr")) hand.act(seat);
    else throw unreadable(`the action ${quote(action)} cannot be read`);
  }
  return hand.toRecord(game, seats.at(-1) as number, seats);
}

// Rooms and converters add fields of their own to OHH and PHH hands. No card, seed or hash in them may pass unchecked.

import { unreadable } from "../core/json.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject, plainName, toWhole } from "../core/record.js";
import { type Deal, knownCards } from "../games/poker/table.js";
import { ascending } from "../games/shared/claims.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { readShown, statesCards } from "./cards.js";
import { Hand } from "./hand.js";
import { StatedSeeds } from "./seeds.js";

const HOLE_CARDS = /^(hero|p\d+)?(hole|pocket|dealt|shown|mucked)?(cards)?$/;
const BOARD = /^(final)?(board|community)(cards)?$/;
const STREET_ENDS = new Map(Object.entries({ flop: 3, turn: 4, river: 5 }));
/** A field named after a player's hand or a street. If it holds any card, all of it must be readable as cards. */
const HAND_OR_STREET =
  /^(?!$)(hero|p\d+)?(hole|pocket|dealt|shown|mucked|hand|(final)?board|community|flop|turn|river)?(card)?$/;
const ABOUT_CARDS = /card|board|hand|hole|flop|turn|river|deck|burn/;
/** Names and ids can look like anything. */
const LABEL = /(name|id|number|^display|^players|^table|^author|^event|^venue)$/;
/** The start of a PHH action that deals or shows cards. */
const CARD_ACTION = /^(d dh p\d+|d db|p\d+ sm) /;
const STARTS_LIKE_CARDS = /^[\s[]*([2-9TJQKA][cdhs♣♦♥♠]|10|[x?*]{2})/i;

/** Each in the record's own form. A value of another kind, such as a number of seats, means something else. */
const TABLE_FACTS: Record<string, (value: unknown) => unknown> = {
  button: toWhole,
  seats: (value) => (Array.isArray(value) && !value.some(isObject) ? ascending(value.map(Number)) : undefined),
  game: (value) => /holdem|omaha/.exec(plainName(quote(value)))?.[0],
};

/** The seat that a field of an object speaks of, if the format tells. */
type SeatOf = (object: DealRecord, key: string) => number | undefined;

/** Puts the cards that any field holds into `hand`, and the seeds and hashes into `seeds`. */
export function readOtherFields(fields: DealRecord, hand: Hand, seeds: StatedSeeds, seatOf: SeatOf): void {
  function visit(value: unknown, key: string, parent: string, seat: number | undefined): void {
    if (isObject(value)) {
      if ("rank" in value && "suit" in value)
        throw unreadable(`${quote(key)} gives a card as a rank and a suit; write cards like As, Td or 10h`);
      for (const name in value) visit(value[name], name, key, seatOf(value, name) ?? seat);
    } else if (Array.isArray(value) && value.some((item) => typeof item === "object" && item !== null)) {
      for (const item of value) visit(item, isObject(item) ? key : `${key} item`, parent, seat);
    } else if (!seeds.take(key, value, parent) && (typeof value === "string" || Array.isArray(value))) {
      place(hand, cardsIn(value, key), key, seat);
    }
  }

  for (const name in fields) visit(fields[name], name, "", seatOf(fields, name));
}

/** Fields named like those of a record may describe the table again, and must then agree with the hand. */
export function refuseOtherTable(fields: DealRecord, record: DealRecord): void {
  for (const key in fields) {
    const name = /^_?(button|seats|game)$/i.exec(key)?.[1]?.toLowerCase();
    const stated = name && TABLE_FACTS[name]?.(fields[key]);
    if (!name || stated === undefined || String(stated) === String(record[name])) continue;
    const message = `${quote(key)} is ${quote(fields[key])}, but the hand has ${quote(record[name])}`;
    throw new Unverifiable("conflicting-fields", message);
  }
}

/** Whether fields that belong to no hand hold a card, a seed or a hash. */
export function statesDeal(fields: DealRecord, names: Vocabulary): boolean {
  const [hand, seeds] = [new Hand("omaha"), new StatedSeeds(names)];
  const stated = attempt(() => {
    readOtherFields(fields, hand, seeds, () => undefined);
    const { board, unplaced } = hand.toRecord(0, []).result as Deal;
    return board.length > 0 || unplaced !== undefined || seeds.holdsSeed;
  });
  return stated !== false;
}

/** The cards that a value lists. Prose that speaks of cards is commentary, and lists none. */
function cardsIn(value: string | unknown[], key: string): string[] {
  if (/cards$|^_?(deck|board)$/i.test(key)) return readShown(value, quote(key));
  const texts = [value].flat().filter((item) => typeof item === "string");
  if (HAND_OR_STREET.test(plainName(key)) && texts.some(statesCards)) return readShown(value, quote(key));
  const lists = texts.map((text) => text.replace(CARD_ACTION, "")).filter((text) => STARTS_LIKE_CARDS.test(text));
  if (lists.length === 0 || LABEL.test(plainName(key))) return [];
  const cards = lists.flatMap((text) => {
    const read = attempt(() => readShown(text, key));
    return read instanceof Unverifiable ? [] : read;
  });
  // Alone, `5s` or `2d` is more often a length of time.
  return cards.length > 1 || ABOUT_CARDS.test(plainName(key)) ? cards : [];
}

function place(hand: Hand, cards: string[], key: string, seat: number | undefined): void {
  if (knownCards(cards).length === 0) return;
  const name = plainName(key);
  const end = BOARD.test(name) ? cards.length : STREET_ENDS.get(name.replace(/cards?$/, ""));
  if (end !== undefined) hand.lay(0, cards, end);
  else if (seat !== undefined && (HOLE_CARDS.test(name) || name === "hand") && cards.length !== 5)
    hand.show(seat, cards);
  else hand.mention(cards, seat);
}

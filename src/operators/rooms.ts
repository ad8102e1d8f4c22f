// What some poker rooms' exports say in a way of their own. The rest of each export is read like any other JSON.

import { quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isObject, toWhole } from "../core/record.js";
import { readCards } from "../games/shared/cards.js";
import { badResult } from "../games/shared/claims.js";
import { showsCards, withCards } from "../hands/card-columns.js";
import { CATALOG, type CatalogEntry } from "../schemes/catalog.js";

const EXPORTS = new Map<unknown, CatalogEntry>(
  CATALOG.filter((entry) => entry.export).map((entry) => [entry.name, entry]),
);

/** `passed` is the scheme that the user named. An export that names its own format needs none. */
export function completeRoomsHand(
  record: DealRecord,
  hand: DealRecord,
  around: readonly DealRecord[],
  passed?: string,
): DealRecord {
  const format = !passed && isAbsent(record.scheme) ? around.find((object) => object.format)?.format : undefined;
  const named = format !== undefined && [...EXPORTS.values()].find((entry) => entry.export?.format === format);
  if (named) return { ...record, scheme: named.name };
  const own = EXPORTS.get(passed ?? record.scheme)?.export;
  if (!own) return record;
  const { salt, nonce, seats, result } = record;
  return {
    ...record,
    ...(own.saltAsNonce && isAbsent(salt) && { salt: nonce, nonce: undefined }),
    ...(own.seatsShown && isAbsent(seats) && { seats: seatsShown(result) }),
    ...(own.deckInEvents && !isAbsent(hand.events) && { result: withCards(result, ["deck"], [deckIn(hand.events)]) }),
  };
}

const seatsShown = (result: unknown) =>
  isObject(result) && isObject(result.holeCards) ? Object.keys(result.holeCards) : undefined;

/** The top of the deck, from events that give each card's place as `pos`. */
function deckIn(events: unknown): string[] {
  const deck: string[] = [];
  const placed = cardsIn(events).toSorted(([one], [other]) => one - other);
  for (const [position, card] of placed) {
    if (position > deck.length) throw badResult(`the events show no card at pos ${deck.length}; export the whole hand`);
    if ((deck[position] ?? card) !== card)
      throw new Unverifiable(
        "conflicting-fields",
        `the events give both ${deck[position]} and ${card} at pos ${position}`,
      );
    deck[position] = card;
  }
  return deck;
}

function cardsIn(value: unknown): [position: number, card: string][] {
  if (Array.isArray(value) && value.some((item) => typeof item === "object")) return value.flatMap(cardsIn);
  if (!isObject(value)) return [];
  const { pos, card, cards, ...rest } = value;
  const shown = card ?? cards;
  const inner = Object.values(rest).flatMap(cardsIn);
  if (Array.isArray(shown) && shown.some(isObject)) return [...inner, ...cardsIn(shown)];
  if (isAbsent(shown)) {
    const other = Object.keys(rest).find(
      (key) => /card|board|hole|flop|turn|river/i.test(key) && showsCards(rest[key]),
    );
    if (other && inner.length === 0) throw badResult(`an event's ${quote(other)} shows cards without their pos`);
    return inner;
  }
  const [names, places] = [readCards(shown, "an event", 52), [pos].flat().map(toWhole)];
  if (names.length !== places.length || places.includes(undefined))
    throw badResult(`an event shows ${quote(shown)} without a pos for each card`);
  return [...inner, ...names.map((name, n): [number, string] => [places[n] as number, name])];
}

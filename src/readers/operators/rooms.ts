// What some poker rooms' exports say in a way of their own. The rest of each export is read like any other JSON.
import { quote, Unverifiable } from "../../core/reasons.js";
import { type DealRecord, isAbsent, isObject, toWhole } from "../../core/record.js";
import { readCards } from "../../games/cards.js";
import { badResult } from "../../games/claims.js";
import { showsCards, withCards } from "../card-columns.js";
import type { Shared } from "../inner-fields.js";

/** An export that names its own format needs no `--scheme`. */
const FORMATS = new Map<unknown, string>([["mochapoker-fairness", "oss/mochapoker"]]);

/** For each scheme, the fields that its export gives under other names or only implies. */
const ROOMS = new Map<unknown, (record: DealRecord, hand: DealRecord) => DealRecord>([
  // Its "nonce" is random text.
  ["oss/realtime-engine", ({ salt, nonce }) => (isAbsent(salt) ? { salt: nonce, nonce: undefined } : {})],
  // It shows the cards of every seat that was dealt in, and has no other list of them.
  ["oss/jpb", ({ seats, result }) => (isAbsent(seats) ? { seats: seatsShown(result) } : {})],
  [
    "oss/rsdp",
    ({ result }, { events }) => (isAbsent(events) ? {} : { result: withCards(result, ["deck"], [deckIn(events)]) }),
  ],
]);

/** `passed` is the scheme that the user named. */
export function completeRoomsHand(record: DealRecord, hand: DealRecord, around: Shared, passed?: string): DealRecord {
  const named = around.names.length > 0 ? FORMATS.get(around.values[around.names.indexOf("format")]) : undefined;
  // A copy of the scheme under the user's own name may check the export too.
  if (named && !passed && isAbsent(record.scheme)) return { ...record, scheme: named };
  const complete = ROOMS.get(passed ?? record.scheme);
  return complete ? { ...record, ...complete(record, hand) } : record;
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

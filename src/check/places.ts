// A result as what stands at each place, so that two accounts of one round can be compared without its seeds.
import type { Scheme } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, isObject, plainName, toWhole } from "../core/record.js";
import { readCards } from "../games/cards.js";
import { MAX_ITEMS, readDecimal, readList } from "../games/claims.js";
import { placesOf } from "../games/poker.js";
import { type Deal, readDeal, readTable, STREETS, sharedCards } from "../games/table.js";

/** `room` is how many items the place holds. Within a place, order does not matter. */
type Places = Map<string, { items: string[]; room: number }>;

const isDeal = ({ result }: DealRecord) =>
  isObject(result) && Object.keys(result).some((key) => /^(holecards|board)$/.test(plainName(key)));

/** `counterpart` lends its table to a record that has none, or that lists the deck where the other shows a deal. */
export function placesShown(record: DealRecord, scheme: Scheme | undefined, counterpart: DealRecord): Places {
  const places: Places = new Map();
  const table = () => readTable(isAbsent(record.seats) ? counterpart : record);
  if (isAbsent(record.result)) return places;
  if (isDeal(record)) return dealPlaces(readDeal(record.result, table()), table().holes);
  if (isDeal(counterpart)) {
    const game = scheme?.definition.game;
    if (game?.kind !== "poker")
      throw new Unverifiable(
        "no-scheme",
        "one side lists the deck and the other a deal; pass --scheme to say how it is dealt",
      );
    const deck = readCards(record.result, "result", MAX_ITEMS);
    const seen = readDeal(counterpart.result, table());
    const { holeCards, board, board2 } = placesOf(game.dealing, table(), seen.board2 && sharedCards(seen));
    const at = (list: number[]) => list.flatMap((place) => deck[place] ?? []);
    const seats = Object.fromEntries([...holeCards].map(([seat, list]) => [seat, at(list)]));
    return dealPlaces({ holeCards: seats, board: at(board), board2: board2 && at(board2) }, table().holes);
  }
  addPlaces(places, "the result", record.result, Math.max(toWhole(record.mines) ?? 0, toWhole(counterpart.mines) ?? 0));
  return places;
}

function dealPlaces(deal: Deal, holes: number): Places {
  const places: Places = new Map(
    Object.entries(deal.holeCards).map(([seat, items]) => [`seat ${seat}`, { items, room: holes }]),
  );
  for (const [street, from, to] of STREETS) {
    places.set(`the ${street}`, { items: deal.board.slice(from, to), room: to - from });
    places.set(`the second ${street}`, { items: deal.board2?.slice(from, to) ?? [], room: to - from });
  }
  return places;
}

function addPlaces(places: Places, name: string, value: unknown, setSize: number): void {
  if (isObject(value)) {
    for (const [key, part] of Object.entries(value)) addPlaces(places, plainName(key), part, 0);
    return;
  }
  const number = setSize > 0 ? undefined : attempt(() => readDecimal(value));
  const cards = attempt(() => readCards(value, name, MAX_ITEMS));
  const items = typeof number === "number" ? [number] : cards instanceof Unverifiable ? readList(value, name) : cards;
  const tiles = items.map(toWhole);
  if (typeof number === "number") places.set(name, { items: [String(Number(number.toPrecision(12)))], room: 1 });
  else if (tiles.every((tile) => tile !== undefined))
    places.set(name, { items: tiles.map(String), room: Math.max(setSize, tiles.length) });
  else {
    items.forEach((item, n) => {
      if (typeof item === "object") addPlaces(places, `${name}, item ${n + 1}`, item, 0);
      else places.set(`${name}, item ${n + 1}`, { items: [String(item)], room: 1 });
    });
  }
}

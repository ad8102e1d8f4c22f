// What the poker games share beside their rules: the table's fields, its picture, its boxes and its chance of a fit.
import type { Field } from "../../core/fields.js";
import { attempt } from "../../core/problem.js";
import { type DealRecord, toWhole } from "../../core/record.js";
import { wagerField } from "../../core/wager.js";
import { cardBox, type Deck } from "../shared/cards.js";
import { readList } from "../shared/claims.js";
import type { Box } from "../shared/game.js";
import { product } from "../shared/outcomes.js";
import { asSet, type Row } from "../shared/picture.js";
import { cardsShown, type Deal, readTable, STREETS } from "./table.js";

/** No deck of 52 cards serves more. */
export const MOST_SEATS = 23;

export const TABLE_FIELDS: Field[] = [
  {
    name: "button",
    role: "choice",
    type: "value",
    label: "Button",
    help: "The button's seat",
    flag: "--button",
    names: ["button seat", "dealer seat"],
    min: 0,
    usual: 4,
  },
  {
    name: "seats",
    role: "choice",
    type: "list",
    label: "Seats",
    help: "All dealt in, like 1,3,5",
    flag: "--seats",
    usual: "1,4,6",
  },
  {
    name: "game",
    role: "choice",
    type: "value",
    label: "Kind of poker",
    help: "Hold'em if left empty",
    flag: "--game",
    values: ["holdem", "omaha"],
  },
];

/** The room's schedule, which the pot of a hand history is held to. */
export const RAKE_FIELDS: Field[] = [
  wagerField("rake", { help: "The room's share of a pot, like 5%" }),
  wagerField("rakeCap", { help: "The most that the room takes from one pot" }),
];

export function chanceOfDeal(deal: Deal, record: DealRecord, deck: Deck): number {
  // A seat's cards and a flop fit in any order.
  const { holes } = readTable(record);
  const flops = (deal.board.length > 0 ? 6 : 1) * (deal.board2 ? 6 : 1);
  const orders = Object.values(deal.holeCards).reduce(
    (all, cards) => all * product(cards.length, (n) => holes - n),
    flops,
  );
  return orders * deck.chanceOf(cardsShown(deal).length);
}

/** A row for each seat in `order`, then the boards. */
export function drawDeal(
  deal: Deal,
  other: Deal | undefined,
  isRebuilt: boolean,
  order: number[],
  button: number,
): Row[] {
  const seats = order.map((seat) => ({
    label: `seat ${seat}`,
    cells: asSet(deal.holeCards[seat] ?? [], other && (other.holeCards[seat] ?? []), isRebuilt),
    note: seat === button ? "button" : undefined,
  }));
  const boards = (["board", "board2"] as const).flatMap((name) => {
    const cells = STREETS.flatMap(([, from, to]) =>
      asSet(deal[name]?.slice(from, to) ?? [], other?.[name]?.slice(from, to), isRebuilt),
    );
    return deal[name] ? [{ label: name === "board" ? "board" : "board 2", cells }] : [];
  });
  return [...seats, ...boards];
}

export function dealBoxes(record: DealRecord): Box[] {
  const listed = attempt(() => readList(record.seats, "seats"));
  const seats = [...new Set(Array.isArray(listed) ? listed.flatMap((seat) => toWhole(seat) ?? []) : [])];
  return [
    ...seats
      .slice(0, MOST_SEATS)
      .map((seat) => cardBox(["holeCards", String(seat)], `Seat ${seat}'s cards`, 4, "If shown, like As Kd")),
    cardBox(["board"], "Board", 5, "Like 2c 7d Jh"),
    cardBox(["board2"], "Second board", 5, "Only if it was run twice"),
  ];
}

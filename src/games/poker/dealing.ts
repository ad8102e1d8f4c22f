// How a poker table is dealt from a deck: which position of the deck each card comes from.
import * as v from "valibot";
import { Unverifiable } from "../../core/problem.js";
import { range } from "../../core/sources/shuffle.js";
import { clockwiseFrom, type Table } from "./table.js";

export const dealingShape = v.strictObject({
  firstCard: v.picklist(["left-of-button", "small-blind", "button", "lowest-seat"]),
  holeCards: v.picklist(["one-at-a-time", "together"]),
  burns: v.union([v.boolean(), v.literal("each-card")], 'must be true, false or "each-card"'),
});
export type Dealing = v.InferOutput<typeof dealingShape>;

/** Where each card of a deal lies in the deck. For a hand run twice, `shared` is how many cards its boards share. */
export function positionsOf(dealing: Dealing, { button, seats, holes }: Table, shared?: number) {
  if (dealing.burns === "each-card" && shared !== undefined) {
    throw new Unverifiable("unsupported-game", "this scheme does not say how a second board is dealt");
  }
  // When two play, the button posts the small blind.
  const smallBlind = seats.length === 2 ? button : button + 1;
  const first = { "left-of-button": button + 1, "small-blind": smallBlind, button, "lowest-seat": 0 }[
    dealing.firstCard
  ];
  const holeCards = new Map(
    clockwiseFrom(first, seats).map((seat, k) => [
      seat,
      range(holes).map((n) => (dealing.holeCards === "together" ? k * holes + n : k + n * seats.length)),
    ]),
  );
  const burns: number[] = [];
  let next = holes * seats.length;
  const runOut = (board: number[]) => {
    while (board.length < 5) {
      const startsStreet = board.length !== 1 && board.length !== 2;
      if (dealing.burns === "each-card" || (dealing.burns && startsStreet)) burns.push(next++);
      board.push(next++);
    }
    return board;
  };
  const board = runOut([]);
  const board2 = shared === undefined ? undefined : runOut(board.slice(0, shared));
  return { holeCards, burns, board, board2, needed: next };
}

// The board of a hand, and its second board if it is run twice. A street that is told twice must agree with itself.

import { refuseRepeats } from "../../games/claims.js";
import { type Deal, knownCards, STREETS, sharedCards, UNKNOWN_CARD } from "../../games/table.js";
import { unreadable } from "../limits.js";
import { doubleBoard, inconsistent } from "./problems.js";

export class Boards {
  private readonly first: string[] = [];
  private readonly second: string[] = [];
  /**
   * How many cards the boards must share if the hand is run twice. There the betting ends before the boards part, and
   * the first board is finished before the second gets a card of its own.
   */
  private mustShare = 0;

  /** The length of the first board. */
  get length(): number {
    return this.first.length;
  }

  noteBetting(): void {
    this.mustShare = Math.max(this.mustShare, this.first.length);
  }

  /** Puts cards on a board so that the last is its `end`th. */
  lay(run: 0 | 1, cards: string[], end: number): void {
    const board = run === 0 ? this.first : this.second;
    const start = end - cards.length;
    if (start < 0 || end > 5 || cards.length === 0)
      throw unreadable(`the board cannot hold ${cards.join(" ") || "no card"} there`);
    refuseRepeats(knownCards(cards), "the board");
    if (run === 0 && end > board.length) this.mustShare = Math.max(this.mustShare, this.second.length);
    for (const [street, from, to] of STREETS) {
      if (to <= start || from >= end) continue;
      const told = cards.slice(Math.max(from - start, 0), to - start);
      if (told.length < to - from) throw unreadable(`the ${street} must have ${to - from} cards`);
      const all = board[from] === undefined ? told : combine(street, board.slice(from, to), told);
      for (let n = from; n < to; n++) board[n] = all[n - from] as string;
    }
  }

  toDeal(holeCards: Deal["holeCards"]): Deal {
    const board = this.first;
    if (board.includes(undefined as never)) throw unreadable("a street of the board is missing");
    if (this.second.length === 0) return { holeCards, board };
    const deal = { holeCards, board, board2: Array.from(this.second, (card, n) => card ?? board[n]) };
    if (sharedCards(deal) < this.mustShare) throw doubleBoard();
    return deal;
  }
}

/** Two tellings of one street as one. Each card that only the later one shows takes the place of an unknown card. */
function combine(street: string, earlier: string[], later: string[]): string[] {
  const all = [...earlier];
  for (const card of later) {
    if (card === UNKNOWN_CARD || all.includes(card)) continue;
    const place = all.indexOf(UNKNOWN_CARD);
    if (place < 0) throw inconsistent(`the ${street} is told as ${earlier.join(" ")} and as ${later.join(" ")}`);
    all[place] = card;
  }
  return all;
}

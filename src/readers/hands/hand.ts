// What the hand-history readers gather, and the checks that the play agrees with the button and seats.
// A wrong list of seats moves every card, so a hand that contradicts itself must not be compared at all.
import { Unverifiable } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import { readCards } from "../../games/cards.js";
import { ascending } from "../../games/claims.js";
import { clockwiseFrom, STREETS } from "../../games/table.js";
import { unreadable } from "../format.js";

export const inconsistent = (message: string) => new Unverifiable("inconsistent-hand", message);
export const unsupportedGame = (name: string) =>
  new Unverifiable("unsupported-game", `${name} is not supported; only hold'em and four-card Omaha are`);

export class Hand {
  /** The seats that posted, acted or were dealt cards. */
  readonly present = new Set<number>();
  /** Seats that an ante put all in, and so may post no blind. */
  readonly allIn = new Set<number>();
  private readonly holeCards: Record<string, string[]> = {};
  private readonly boards: [string[], string[]] = [[], []];
  private smallBlind: number | undefined;
  private bigBlind: number | undefined;
  /** For each street, the seats in the order of their first action. */
  private readonly turns: number[][] = [[]];

  get reachedFlop(): boolean {
    return this.boards[0].length > 0;
  }

  show(seat: number, cards: unknown): void {
    this.present.add(seat);
    const shown = readCards(cards, `seat ${seat}`, 52);
    if (shown.some((card, n) => shown.indexOf(card) < n)) throw unreadable(`seat ${seat} shows one card twice`);
    const known = this.holeCards[seat] ?? [];
    if (shown.length > 0) this.holeCards[seat] = known.concat(shown.filter((card) => !known.includes(card)));
  }

  /** Only the first two blinds tell where the button is. Later ones are paid by players who join. */
  post(seat: number, blind?: "small" | "big"): void {
    this.present.add(seat);
    if (blind === "small" && this.bigBlind === undefined) this.smallBlind ??= seat;
    if (blind === "big") this.bigBlind ??= seat;
  }

  act(seat: number): void {
    this.present.add(seat);
    const street = this.turns.at(-1) as number[];
    if (!street.includes(seat)) street.push(seat);
  }

  /** Puts cards on a board so that the last is its `end`th. Cards that are told twice must agree. */
  lay(run: 0 | 1, cards: string[], end: number): void {
    const board = this.boards[run];
    const start = end - cards.length;
    if (start < 0 || end > 5 || cards.length === 0)
      throw unreadable(`the board cannot hold ${cards.join(" ") || "no card"} there`);
    if (run === 0 && end > board.length) this.turns.push([]);
    for (const [street, from, to] of STREETS) {
      if (to <= start || from >= end) continue;
      const told = cards.slice(Math.max(from - start, 0), to - start);
      if (told.length < to - from) throw unreadable(`the ${street} must have ${to - from} cards`);
      const known = board.slice(from, to);
      if (known.every((card) => card === undefined)) for (const [n, card] of told.entries()) board[from + n] = card;
      else if (!told.every((card) => known.includes(card)) || !known.every((card) => told.includes(card))) {
        throw inconsistent(`the ${street} is told as ${known.join(" ")} and as ${told.join(" ")}`);
      }
    }
  }

  toRecord(game: string, button: number, dealtIn: Iterable<number>): DealRecord {
    const seats = ascending([...dealtIn]);
    const outsider = [...this.present].find((seat) => !seats.includes(seat));
    if (outsider !== undefined) throw inconsistent(`seat ${outsider} plays, but is not among the seats dealt in`);
    const silent = seats.find((seat) => !this.present.has(seat));
    if (silent !== undefined && this.turns[0]?.length)
      throw inconsistent(`seat ${silent} is dealt in, but never posts or acts`);
    const order = clockwiseFrom(button + 1, seats);
    this.checkBlinds(order, button);
    this.checkTurns(order, button);

    const [board, second] = this.boards;
    if ([...board].includes(undefined as never)) throw unreadable("a street of the board is missing");
    const board2 = second.length > 0 && Array.from(second, (card, n) => card ?? board[n]);
    const { holeCards } = this;
    return { game, button, seats, result: board2 ? { holeCards, board, board2 } : { holeCards, board } };
  }

  private checkBlinds([first, second, third]: number[], button: number): void {
    const { smallBlind, bigBlind } = this;
    // Heads-up, the button posts the small blind.
    const [small, big] = third === undefined && second === button ? [second, first] : [first, second];
    const deadSmallBlind = smallBlind === undefined && bigBlind === first;
    const smallFits =
      smallBlind === undefined ? bigBlind === undefined || this.allIn.has(small as number) : smallBlind === small;
    if (deadSmallBlind || (smallFits && (bigBlind ?? big) === big)) return;
    const posted = [smallBlind, bigBlind].filter((seat) => seat !== undefined).join(" and ");
    throw inconsistent(`the blinds are posted by seat ${posted}, which does not fit a button on seat ${button}`);
  }

  /** Players act clockwise: from any seat before the flop, as straddles allow, and from the button's left after it. */
  private checkTurns(order: number[], button: number): void {
    this.turns.forEach((street, n) => {
      const places = street.map((seat) => order.indexOf(seat));
      const turnsBack = places.filter((place, k) => place < (places.at(k - 1) as number)).length;
      if (turnsBack > 1 || (n > 0 && places[0] !== undefined && places[0] > Math.min(...places))) {
        throw inconsistent(`seats ${street.join(", ")} act in an order that does not fit a button on seat ${button}`);
      }
    });
  }
}

// What the hand-history readers gather, and the checks that the play agrees with the button and seats.
// A wrong list of seats moves every card, so a hand that contradicts itself must not be compared at all.

import { unreadable } from "../core/json.js";
import { quote, Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import {
  cardsShown,
  clockwiseFrom,
  type Deal,
  knownCards,
  STREETS,
  sharedCards,
  UNKNOWN_CARD,
} from "../games/poker/table.js";
import { ascending, refuseRepeats } from "../games/shared/claims.js";

import type { Setting } from "./betting.js";

export type PokerGame = "holdem" | "omaha";

export class Hand {
  /** The seats that posted, acted or were dealt cards. */
  readonly present = new Set<number>();
  /** Seats that an ante put all in, and so may post no blind. */
  readonly allIn = new Set<number>();
  private readonly holeCards: Record<string, string[]> = {};
  private readonly boards = new Boards();
  private readonly mentions: { cards: string[]; seat: number | undefined }[] = [];
  private smallBlind: number | undefined;
  private bigBlind: number | undefined;
  /** For each street, the seats in the order of their first action. */
  private readonly turns: number[][] = [[]];

  private boardAtLastAction = 0;

  constructor(private readonly game: PokerGame) {}

  /** How many cards of the first board are out. */
  get boardLength(): number {
    return this.boards.length;
  }

  /** What the pot depends on. It does not need the button and the seats to be in order. */
  toSetting(hiLo: boolean, tournament: boolean): Setting {
    const { game, holeCards, boardAtLastAction } = this;
    return { game, hiLo, tournament, holeCards, boardAtLastAction, boards: this.boards.all() };
  }

  get reachedFlop(): boolean {
    return this.boards.length > 0;
  }

  /** Adds to a seat's hole cards. Unknown cards tell only how many the seat holds. */
  show(seat: number, cards: string[]): void {
    this.present.add(seat);
    const shown = knownCards(cards);
    if (shown.length < cards.length && cards.length > (this.game === "omaha" ? 4 : 2)) {
      throw new Unverifiable("unsupported-game", `seat ${seat} holds ${cards.length} cards, too many for ${this.game}`);
    }
    if (shown.some((card, n) => shown.indexOf(card) < n)) throw unreadable(`seat ${seat} shows one card twice`);
    const known = this.holeCards[seat] ?? [];
    if (shown.length > 0) this.holeCards[seat] = known.concat(shown.filter((card) => !known.includes(card)));
  }

  /**
   * Notes cards that are named without their places, such as a player's best five. Each should be on a board or among the
   * hole cards shown: those of `seat`, if it is given. Any other is unplaced, and keeps the hand from matching.
   */
  mention(cards: string[], seat?: number): void {
    if (cards.length > 0) this.mentions.push({ cards: knownCards(cards), seat });
  }

  /** Only the first two blinds tell where the button is. Later ones are paid by players who join. */
  post(seat: number, blind?: "small" | "big"): void {
    this.present.add(seat);
    if (blind === "small" && this.bigBlind === undefined) this.smallBlind ??= seat;
    if (blind === "big") this.bigBlind ??= seat;
  }

  act(seat: number): void {
    this.present.add(seat);
    this.boards.noteBetting();
    this.boardAtLastAction = this.boards.length;
    const street = this.turns.at(-1) as number[];
    if (!street.includes(seat)) street.push(seat);
  }

  /** Puts cards on the first, second or third board so that the last is its `end`th. */
  lay(run: number, cards: string[], end: number): void {
    const before = this.boards.length;
    this.boards.lay(run, cards, end);
    if (this.boards.length > before) this.turns.push([]);
  }

  toRecord(button: number, dealtIn: Iterable<number>): DealRecord {
    const seats = ascending([...dealtIn]);
    const outsider = [...this.present].find((seat) => !seats.includes(seat));
    if (outsider !== undefined) throw inconsistent(`seat ${outsider} plays, but is not among the seats dealt in`);
    const silent = seats.find((seat) => !this.present.has(seat));
    if (silent !== undefined && this.turns[0]?.length)
      throw inconsistent(`seat ${silent} is dealt in, but never posts or acts`);
    const order = clockwiseFrom(button + 1, seats);
    this.checkBlinds(order, button);
    this.checkTurns(order, button);

    const result = this.boards.toDeal(this.holeCards);
    const unplaced = this.unplacedCards(result);
    if (unplaced.length > 0) result.unplaced = unplaced;
    return { game: this.game, button, seats, result };
  }

  private unplacedCards(deal: Deal): string[] {
    const strays = this.mentions.flatMap(({ cards, seat }) => {
      const holeCards = seat === undefined ? deal.holeCards : { [seat]: deal.holeCards[seat] ?? [] };
      const shown = cardsShown({ ...deal, holeCards });
      return cards.filter((card) => !shown.includes(card));
    });
    return [...new Set(strays)];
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

export class Boards {
  private readonly first: string[] = [];
  private readonly second: string[] = [];
  private readonly third: string[] = [];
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
  lay(run: number, cards: string[], end: number): void {
    const board = [this.first, this.second, this.third][run] as string[];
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

  /** Each board with the cards that it shares with the first. */
  all(): string[][] {
    const later = [this.second, this.third].filter((board) => board.length > 0);
    return [this.first, ...later].map((board) => [...board].map((card, n) => card ?? this.first[n] ?? UNKNOWN_CARD));
  }

  toDeal(holeCards: Deal["holeCards"]): Deal {
    if (this.third.length > 0) throw runTooOften();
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

export const inconsistent = (message: string) => new Unverifiable("inconsistent-hand", message);

export const unsupportedGame = (name: string) =>
  new Unverifiable("unsupported-game", `${name} is not supported; only hold'em and four-card Omaha are`);

export const doubleBoard = () =>
  new Unverifiable("unsupported-game", "two boards are supported only where a hand is run twice after an all-in");

export const runTooOften = () =>
  new Unverifiable("unsupported-game", "the deal of a hand run more than twice is not supported");

export const cannotRead = (line: string) => unreadable(`the line ${quote(line)} cannot be read`);

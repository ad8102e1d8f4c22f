// What the hand-history readers gather, and the checks that the play agrees with the button and seats.
// A wrong list of seats moves every card, so a hand that contradicts itself must not be compared at all.

import { Unverifiable } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import { ascending } from "../../games/claims.js";
import { cardsShown, clockwiseFrom, type Deal, knownCards } from "../../games/table.js";
import { unreadable } from "../limits.js";
import { Boards } from "./boards.js";
import { inconsistent } from "./problems.js";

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

  constructor(private readonly game: PokerGame) {}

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
    const street = this.turns.at(-1) as number[];
    if (!street.includes(seat)) street.push(seat);
  }

  /** Puts cards on the first or second board so that the last is its `end`th. */
  lay(run: 0 | 1, cards: string[], end: number): void {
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

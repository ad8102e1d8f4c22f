// The money of a hand, as any format tells it. Sums are gathered as written, and then replayed in the smallest unit.
// If they do not add up, the fault may be in our reading, so the pot is left unchecked and nobody is accused.

import type { PotReading } from "../core/payout.js";
import { quote } from "../core/problem.js";
import { type Play, type Player, putIn, showSum, sumOf, uncalled } from "../games/poker/pot.js";
import { checkPot } from "../games/poker/settle.js";
import { knownCards } from "../games/poker/table.js";

/**
 * `add` is a blind, call or bet by what it adds, and `to` a raise by what it brings the player's bets on the street to.
 * `call` matches the highest bet. Chips that are `returned`  only serve as a check of our own sums.
 * `summary` tells a second time what was `collected`, and so does the stack with which a player `finished`.
 */
export type Move =
  "ante" | "dead" | "add" | "to" | "call" | "returned" | "collected" | "summary" | "finished" | "cashout";

/** What a reader knows of a hand besides its moves. */
export type Setting = Pick<Play, "game" | "hiLo" | "tournament" | "boards" | "boardAtLastAction"> & {
  holeCards: Record<string, string[]>;
};

const MOST_DECIMALS = 8;
/** Up to here the sums of a full table stay exact. */
const LARGEST = 2 ** 46;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export class Betting {
  currency = "";
  /** What the hand states, in its currency. A fee that is `maybeUnpaid` is sometimes listed without being taken. */
  total: number | undefined;
  fees: { sum: number; isRake: boolean; maybeUnpaid?: boolean }[] = [];
  added = 0;
  /** CoinPoker may credit a splash outside the hand, so that the awards leave it out. */
  mayPayAddedApart = false;
  /** Whether a sum above a player's stack means only what they have left, as PHH's blinds do. */
  trimsToStack = false;
  obstacle: Play["obstacle"];

  private paysStranger = false;
  private readonly dealtFaceUp = new Set<number>();
  readonly players = new Map<number, Player>();
  private readonly moves: { player: Player; move: Move; sum: number; street: number; pot: string | undefined }[] = [];

  seat(seat: number, name: string, stack: number | undefined): void {
    this.players.set(seat, {
      seat,
      name,
      stack: Number.isFinite(stack) ? stack : undefined,
      ante: 0,
      dead: 0,
      bets: [0, 0, 0, 0],
      gaveUp: undefined,
      allIn: false,
      cards: [],
      collected: 0,
      payments: [],
      collectedInSummary: undefined,
      lostInSummary: false,
      cashout: 0,
    });
  }

  deal(seat: number, cards: string[]): void {
    if (knownCards(cards).length > 0) this.dealtFaceUp.add(seat);
  }

  player(seat: number): Player {
    return this.players.get(seat) as Player;
  }

  /** `board` is how many cards of the board are out. */
  move(seat: number, move: Move, sum: number, board = 0): void {
    this.moves.push({ player: this.player(seat), move, sum, street: Math.max(0, board - 2), pot: undefined });
  }

  /** `pot` is what the hand calls the pot, such as `side pot 2`. */
  collect(seat: number, sum: number, pot: string | undefined): void {
    this.moves.push({ player: this.player(seat), move: "collected", sum, street: 0, pot });
  }

  doubt(cause: string): void {
    this.obstacle ??= { cause };
  }

  /** `line` pays someone who has no seat. That may be a name that was damaged in saving. */
  payStranger(line: string): void {
    this.paysStranger = true;
    this.doubt(`the line ${quote(line)} pays someone who has no seat`);
  }

  /** The player sells their claim to the house, which then keeps what they win. CoinPoker may repeat the line. */
  cashOut(seat: number, sum: number): void {
    const isRepeat = this.moves.some((one) => one.move === "cashout" && one.player.seat === seat && one.sum === sum);
    if (!isRepeat) this.move(seat, "cashout", sum);
    this.obstacle = { cause: `${this.player(seat).name} cashed out, which replaces the award`, unpaid: true };
  }

  /** `seats` are those who were dealt in. */
  toPlay({ holeCards, game, hiLo, tournament, boards, boardAtLastAction }: Setting, seats: number[]): Play {
    const decimals = this.decimals();
    const scale = 10 ** decimals;
    const units = (sum: number) => {
      if (Math.abs(sum * scale) < LARGEST) return Math.round(sum * scale);
      this.doubt("one of the hand's sums is no number, or is too large");
      return 0;
    };
    const isIn = (one: Player) => seats.includes(one.seat) || this.moves.some(({ player }) => player === one);
    const players = [...this.players.values()].filter(isIn).sort((a, b) => a.seat - b.seat);
    for (const player of players) {
      player.cards = holeCards[player.seat] ?? [];
      if (player.stack !== undefined) player.stack = units(player.stack);
    }
    const { currency } = this;
    const play: Play = {
      game,
      hiLo,
      tournament,
      boards,
      boardAtLastAction,
      currency,
      decimals,
      chip: 0,
      players,
      hero: this.dealtFaceUp.size === 1 ? [...this.dealtFaceUp][0] : undefined,
      added: units(this.added),
      fees: 0,
      rake: 0,
      statesFees: this.fees.length > 0,
      obstacle: undefined,
    };
    const returned = this.replay(play, units);
    const namesWinner = this.moves.some(
      ({ move }) => move === "collected" || move === "summary" || move === "finished",
    );
    if (!namesWinner && !this.paysStranger && !this.obstacle?.unpaid)
      this.obstacle = { cause: "the hand does not say who collected the pot", unpaid: true };
    this.closeBetting(play);
    this.balance(play, units, returned);
    play.chip = players.reduce((chip, one) => gcd(chip, Math.abs(one.collected)), gcd(play.chip, play.fees));
    play.obstacle = this.obstacle;
    return play;
  }

  /** Money has cents even where no sum shows them. */
  private decimals(): number {
    let decimals = this.currency === "" ? 0 : 2;
    const widen = (sum = 0) => {
      const isWhole = (scaled: number) => !(Math.abs(scaled - Math.round(scaled)) > 1e-9 + Math.abs(scaled) * 1e-14);
      while (decimals < MOST_DECIMALS && !isWhole(sum * 10 ** decimals)) decimals = Math.max(2, decimals + 1);
    };
    for (const { sum } of this.moves) widen(sum);
    for (const { sum } of this.fees) widen(sum);
    for (const { stack } of this.players.values()) widen(stack);
    widen(this.total);
    widen(this.added);
    return decimals;
  }

  /** Returns what the hand says that it gave back as uncalled. */
  private replay(play: Play, units: (sum: number) => number): number {
    const { players } = play;
    let returned = 0;
    const awardsInPlay = this.moves.some(({ move }) => move === "collected");
    for (const { player, move, sum: written, street, pot } of this.moves) {
      const sum = units(written);
      if (pot) player.payments.push({ pot, sum });
      if (sum < 0 && move !== "cashout") this.doubt(`a sum of ${player.name} is negative`);
      else if (move === "returned") returned += sum;
      else if (move === "cashout") player.cashout += sum;
      else if (move === "collected") player.collected += sum;
      else if (move === "summary" || move === "finished") {
        const won = move === "summary" ? sum : sum - (player.stack ?? Number.NaN) + putIn(play, player);
        if (!(won >= 0)) this.doubt(`${player.name}'s last stack does not fit their bets`);
        else if (awardsInPlay) player.collectedInSummary = (player.collectedInSummary ?? 0) + won;
        else player.collected += won;
      } else {
        const own = player.bets[street] as number;
        const left = (player.stack ?? Infinity) - player.ante - player.dead - sumOf(player.bets);
        const target = move === "call" ? Math.max(...players.map(({ bets }) => bets[street] as number)) : sum;
        const wanted = move === "call" || move === "to" ? target - own : sum;
        const paid = this.trimsToStack && move !== "to" ? Math.min(wanted, left) : wanted;
        if (paid > left) this.doubt(`${player.name} bets more than their stack`);
        if (paid < 0) this.doubt(`${player.name} raises to less than they have bet`);
        if (move === "ante" || move === "dead") player[move] += paid;
        else player.bets[street] = own + paid;
        if (paid === left) player.allIn = true;
        play.chip = gcd(play.chip, Math.abs(paid));
      }
    }
    for (const one of players) {
      // A hand that is run twice may have a summary for each board.
      if (one.collectedInSummary !== undefined || !awardsInPlay) one.lostInSummary = false;
      if (one.collectedInSummary === one.collected) one.collectedInSummary = undefined;
    }
    return returned;
  }

  /** Whoever is still in must have matched the highest bet. A player can leave the table with no line for the fold. */
  private closeBetting(play: Play): void {
    const highest = Math.max(...play.players.map(({ bets, gaveUp }) => (gaveUp === "folded" ? 0 : sumOf(bets))));
    for (const player of play.players) {
      if (player.gaveUp === "folded" || player.allIn || sumOf(player.bets) >= highest) continue;
      if (player.collected > 0 || this.total === undefined)
        this.doubt(`${player.name} neither folds nor calls the last bet`);
      else player.gaveUp = "folded";
    }
  }

  /** Holds the bets to the stated total, and works out the fees. */
  private balance(play: Play, units: (sum: number) => number, returned: number): void {
    const { players } = play;
    const pot = play.added + sumOf(players.map((one) => putIn(play, one)));
    const bettor = players.find((one) => uncalled(play, one) > 0);
    const spare = bettor ? uncalled(play, bettor) : 0;
    const awards = () => sumOf(players.map(({ collected }) => collected));
    const feesOf = (fees: Betting["fees"]) => sumOf(fees.map(({ sum }) => units(sum)));
    const total = this.total === undefined ? undefined : units(this.total);

    // Some rooms leave the uncalled bet in the pot, and award it with the rest.
    const awardsSpare = returned === 0 && (total === undefined ? awards() > pot : total === pot + spare);
    if (bettor && awardsSpare) {
      if (bettor.collected < spare) this.doubt(`the hand does not say what became of ${bettor.name}'s uncalled bet`);
      bettor.collected -= spare;
      bettor.payments = [];
      if (bettor.collectedInSummary) bettor.collectedInSummary -= spare;
    }
    const paidFees = feesOf(this.fees.filter(({ maybeUnpaid }) => !maybeUnpaid));
    const fees = awards() + paidFees === pot ? paidFees : feesOf(this.fees);
    play.fees = play.statesFees ? fees : this.obstacle ? 0 : Math.max(0, pot - awards());
    play.rake = play.statesFees ? feesOf(this.fees.filter(({ isRake }) => isRake)) : play.fees;

    // Some rooms state the total after the fees.
    if (total !== undefined && total !== pot && total !== pot - fees && !awardsSpare)
      this.doubt(`the bets add up to ${showSum(play, pot)}, but the hand's total is ${showSum(play, total)}`);
    const returns = this.moves.filter(({ move }) => move === "returned");
    const other = bettor && returns.find(({ player, sum }) => player !== bettor && sum > 0)?.player;
    if (other) this.doubt(`${bettor.name}'s bet was not called, but the hand returns it to ${other.name}`);
    if (returns.length > 0 && returned !== spare && !awardsSpare)
      this.doubt(`${showSum(play, spare)} was not called, but the hand returns ${showSum(play, returned)}`);
    if (this.mayPayAddedApart && awards() + play.fees !== pot)
      this.doubt(`the hand does not say who got the ${showSum(play, play.added)} that the room added`);
    if (total === undefined && awards() + play.fees > pot)
      this.doubt(`the bets add up to ${showSum(play, pot)}, but the players collect ${showSum(play, awards())}`);
  }
}

/** A sum from JSON or TOML. It is NaN if it is none. */
export const toSum = (value: unknown): number =>
  ["number", "bigint"].includes(typeof value) || (typeof value === "string" && /^\d+(\.\d+)?$/.test(value))
    ? Number(value)
    : Number.NaN;

/** The play as a record's wager, which stands beside the record so that no file can write it. */
export const wagerOf = (play: Play): PotReading => ({ play, checkPot });

// The play of one poker hand, as every format gives it, and the pots that its bets make.
// Every sum is a whole number of the hand's smallest unit, so that the arithmetic is exact.

import { Decimal } from "../../core/money.js";

export interface Player {
  seat: number;
  name: string;
  /** Before the hand, if that is known. */
  stack: number | undefined;
  /** Antes. They buy a share of the pot, but do not count towards a call. */
  ante: number;
  /** Dead blinds, which go to the main pot. */
  dead: number;
  /** What was bet before the flop, and on the flop, turn and river. A bet that nobody called is still in it. */
  bets: number[];
  /** How the player gave up the pot: in the betting, or by not showing at the showdown. */
  gaveUp: "folded" | "mucked" | undefined;
  allIn: boolean;
  /** The hole cards that the hand gives. There may be none, or only some. */
  cards: string[];
  /** What the player collected from the pots, after fees. */
  collected: number;
  /** What a side deal with the house paid on top of that. It is negative if the player paid. */
  cashout: number;
}

export interface Play {
  /** The room, if the hand names one that publishes no seeds. */
  seedlessRoom: string | undefined;
  game: "holdem" | "omaha";
  /** Whether the best low of eight or better takes half of each pot. */
  hiLo: boolean;
  /** Whether the sums are a tournament's chips, which are no money. */
  tournament: boolean;
  /** The sign or code that stands beside the sums, such as `$`. It is empty if there is none. */
  currency: string;
  /** The smallest unit is a 1 in this decimal place. */
  decimals: number;
  /** Those who were dealt in, by rising seat. */
  players: Player[];
  /** The seat of the one player whose hole cards the file deals. */
  hero: number | undefined;
  /** One board, or one for each time that the hand was run. Each lists its shared cards too, and may be unfinished. */
  boards: string[][];
  /** How many cards of the board were out at the last bet, call, check or fold. */
  boardAtLastAction: number;
  /** What the house added to the pot. */
  added: number;
  /** All that the house took from the pot, and the part of it that the hand calls rake. */
  fees: number;
  rake: number;
}

/** The main pot or a side pot, before fees. */
export interface Pot {
  size: number;
  /** Those who paid for it in full and did not fold. */
  players: Player[];
}

export const sumOf = (sums: readonly number[]): number => sums.reduce((all, sum) => all + sum, 0);

/** A sum in the hand's currency, as exact decimal text. */
export const toDecimal = ({ decimals }: Pick<Play, "decimals">, sum: number): string =>
  Decimal(`${Math.round(sum)}e-${decimals}`).toFixed(decimals);

/** The same with the currency, for people. */
export function showSum(play: Pick<Play, "decimals" | "currency">, sum: number): string {
  const { currency } = play;
  return /^\p{L}+$/u.test(currency) ? `${toDecimal(play, sum)} ${currency}` : currency + toDecimal(play, sum);
}

/** The part of a player's bets that nobody matched. It goes back, and is in no pot. */
export function uncalled({ players }: Play, player: Player): number {
  const most = players.reduce((top, other) => (other === player ? top : Math.max(top, sumOf(other.bets))), 0);
  return Math.max(0, sumOf(player.bets) - most);
}

/** What a player left in the pots. */
export const putIn = (play: Play, player: Player): number =>
  player.ante + player.dead + sumOf(player.bets) - uncalled(play, player);

/** The main pot, and then a side pot above each all-in. A folded player's money stays in them. */
export function cutPots(play: Play): Pot[] {
  const { players } = play;
  // An ante that one player posts for the whole table is dead money, and does not raise what that player can win.
  const sharesAntes = players.filter(({ ante }) => ante > 0).length > 1;
  const stakes = players.map((one) => putIn(play, one) - one.dead - (sharesAntes ? 0 : one.ante));
  const stakeOf = (player: Player) => stakes[players.indexOf(player)] as number;
  const live = players.filter(({ gaveUp }) => gaveUp !== "folded");
  const top = Math.max(...live.map(stakeOf));
  const caps = live.filter((one) => one.allIn && stakeOf(one) < top).map(stakeOf);
  let below = 0;
  const dead = play.added + sumOf(players.map((one) => putIn(play, one) - stakeOf(one)));
  return [...new Set(caps.sort((a, b) => a - b)), Number.POSITIVE_INFINITY].map((cap) => {
    const upTo = dead + sumOf(stakes.map((stake) => Math.min(stake, cap)));
    const size = upTo - below;
    below = upTo;
    return { size, players: live.filter((one) => !one.allIn || stakeOf(one) >= Math.min(cap, top)) };
  });
}

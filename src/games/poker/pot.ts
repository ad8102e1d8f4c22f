// The play of one poker hand, as every format gives it, and the pots that its bets make.
// Every sum is a whole number of the hand's smallest unit, so that the arithmetic is exact.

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
  /** The parts of that, where the hand names the pot of each. */
  payments: { pot: string; sum: number }[];
  /** The same as the hand's summary tells it, where that differs. */
  collectedInSummary: number | undefined;
  /** Whether the summary says that the player lost the showdown, and names no win. */
  lostInSummary: boolean;
  /** What a side deal with the house paid on top of that. It is negative if the player paid. */
  cashout: number;
}

export interface Play {
  game: "holdem" | "omaha";
  /** Whether the best low of eight or better takes half of each pot. */
  hiLo: boolean;
  /** Whether the sums are a tournament's chips, which are no money. */
  tournament: boolean;
  /** The sign or code that stands beside the sums, such as `$`. It is empty if there is none. */
  currency: string;
  /** The smallest unit is a 1 in this decimal place. */
  decimals: number;
  /** The largest chip with which every sum of the hand can be paid, the blinds too. A divided pot may be rounded to it. */
  chip: number;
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
  /** If the hand states no fees, they are whatever the players did not collect. */
  statesFees: boolean;
  /** Why the pot cannot be checked. A hand that is `unpaid` does not say who got the pot, which is no fault. */
  obstacle: { cause: string; unpaid?: boolean } | undefined;
}

/** The main pot or a side pot, before fees. */
export interface Pot {
  size: number;
  /** Those who paid for it in full and did not fold. */
  players: Player[];
}

export function sumOf(sums: readonly number[]): number {
  let all = 0;
  for (let n = 0; n < sums.length; n++) all += sums[n] as number;
  return all;
}

/** A sum in the hand's currency, as exact decimal text. */
export function toDecimal({ decimals }: Pick<Play, "decimals">, sum: number): string {
  const digits = String(Math.abs(Math.round(sum))).padStart(decimals + 1, "0");
  const sign = Math.round(sum) < 0 ? "-" : "";
  return decimals > 0 ? `${sign}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : sign + digits;
}

/** The same with the currency, for people. */
export function showSum(play: Pick<Play, "decimals" | "currency">, sum: number): string {
  const { currency } = play;
  return /^\p{L}+$/u.test(currency) ? `${toDecimal(play, sum)} ${currency}` : currency + toDecimal(play, sum);
}

/** The part of a player's bets that nobody matched. It goes back, and is in no pot. */
export function uncalled({ players }: Play, player: Player): number {
  let spare = sumOf(player.bets);
  const own = spare;
  for (const other of players) if (spare > 0 && other !== player) spare = Math.min(spare, own - sumOf(other.bets));
  return Math.max(0, spare);
}

/** What a player left in the pots. */
export const putIn = (play: Play, player: Player): number =>
  player.ante + player.dead + sumOf(player.bets) - uncalled(play, player);

export const potName = (count: number, n: number): string =>
  count === 1 ? "pot" : n === 0 ? "main pot" : count === 2 ? "side pot" : `side pot ${n}`;

/** The main pot, and then a side pot above each all-in. A folded player's money stays in them. */
export function cutPots(play: Play): Pot[] {
  const { players, added } = play;
  const whole = added + sumOf(players.map((one) => putIn(play, one)));
  const live = players.filter(({ gaveUp }) => gaveUp !== "folded");
  const reaches = live.map((one) => (one.allIn ? reachOf(play, one) : whole));
  const top = Math.max(...reaches);
  const caps = [...new Set(reaches)].sort((a, b) => a - b);
  return caps.map((cap, n) => ({
    size: (cap === top ? whole : cap) - (caps[n - 1] ?? 0),
    players: live.filter((_, k) => (reaches[k] as number) >= cap),
  }));
}

/** The most that an all-in player can win: from each of the others, no more than they staked themselves. */
function reachOf(play: Play, player: Player): number {
  const bet = sumOf(player.bets) - uncalled(play, player);
  const anteIsFull = sumOf(player.bets) > 0;
  const from = (other: Player) =>
    other.dead + (anteIsFull ? other.ante + Math.min(sumOf(other.bets), bet) : Math.min(other.ante, player.ante));
  return play.added + sumOf(play.players.map(from));
}

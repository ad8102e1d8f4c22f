// When each side of baccarat draws a third card.

export type Coup = Record<"player" | "banker", string[]>;

export const worth = (card: string): number => "A23456789".indexOf(card.charAt(0)) + 1;
export const total = (hand: readonly string[]): number => hand.reduce((sum, card) => sum + worth(card), 0) % 10;

// By the banker's total: the worths of the player's third card against which the banker draws.
const DRAWS_AGAINST = ["0123456789", "0123456789", "0123456789", "012345679", "234567", "4567", "67", ""];

const bankerDraws = (own: number, playersThird: string | undefined) =>
  playersThird === undefined ? own <= 5 : (DRAWS_AGAINST[own] as string).includes(String(worth(playersThird)));

export const isEightOrNine = ({ player, banker }: Coup): boolean =>
  total(player.slice(0, 2)) >= 8 || total(banker.slice(0, 2)) >= 8;

/** The side that takes the next card, once both have two, or undefined when the round is over. */
export function nextToDraw(round: Coup): keyof Coup | undefined {
  const { player, banker } = round;
  if (isEightOrNine(round) || banker.length > 2) return undefined;
  if (player.length === 2 && total(player) <= 5) return "player";
  return bankerDraws(total(banker), player[2]) ? "banker" : undefined;
}

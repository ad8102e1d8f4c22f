import type { Comparison, Scheme } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { readAmount } from "../games/claims.js";
import { cardsShown, type Deal, readTable } from "../games/table.js";
import { towerLevel } from "../games/tower.js";
import { deckOf } from "../schemes/compile.js";

const product = (count: number, factor: (n: number) => number) => range(count).reduce((all, n) => all * factor(n), 1);

/** That `shown` given items are all among `drawn` out of `size`. */
const amongDrawn = (shown: number, drawn: number, size: number) => product(shown, (n) => (drawn - n) / (size - n));

/** The probability that an unrelated, fair round would fit what a record shows. It errs on the high side. */
export function chanceOfFit(
  { definition }: Scheme,
  record: DealRecord,
  { checked, total, observed }: Comparison,
): number {
  const { game } = definition;
  const inOrder = (count: number) => {
    if (!("deck" in game)) return product(count, (n) => 1 / (52 - n));
    const { cards, endless } = deckOf(definition, game.deck);
    const copies = cards.length / new Set(cards).size;
    return product(count, (n) => copies / (cards.length - (endless ? 0 : n)));
  };
  switch (game.kind) {
    case "mines":
    case "keno":
      return amongDrawn(checked, total, readAmount(game.tiles, record));
    case "poker":
    case "opened-poker": {
      if (Array.isArray(observed)) return inOrder(checked);
      // A seat's cards and a flop fit in any order.
      const deal = observed as Deal;
      const { holes } = readTable(record);
      const flops = (deal.board.length > 0 ? 6 : 1) * (deal.board2 ? 6 : 1);
      const orders = Object.values(deal.holeCards).reduce(
        (all, cards) => all * product(cards.length, (n) => holes - n),
        flops,
      );
      return orders * inOrder(cardsShown(deal).length);
    }
    case "video-poker":
      return inOrder(new Set(Object.values(observed as object).flat()).size);
    case "deck":
    case "baccarat":
      return inOrder(checked);
    case "blackjack":
      return inOrder(checked) * ((observed as { player: unknown[] }).player.length > 1 ? 2 ** (checked - 3) : 1);
    case "roll":
      return 1 / readAmount(game.range, record);
    case "multiplier":
      // The house's edge gathers a few rounds in a hundred at 1.
      return observed === 1 ? 0.03 : 1 / ((observed as number) ** 2 * 10 ** game.decimals);
    case "plinko": {
      const rows = readAmount(game.rows, record);
      return typeof observed === "number" ? product(observed, (n) => (rows - n) / (n + 1)) / 2 ** rows : 2 ** -checked;
    }
    case "symbols":
      return product(
        checked,
        (n) => game.symbols.filter((one) => one === (observed as string[])[n]).length / game.symbols.length,
      );
    case "tower": {
      const { columns, eggs } = towerLevel(game, record);
      return (observed as number[][]).reduce((all, row) => all * amongDrawn(row.length, eggs, columns), 1);
    }
  }
}

/** A probability in words: "1 in 2,300". */
export function oneIn(chance: number): string {
  if (chance < 1e-12) return `less than 1 in 10^${Math.min(Math.floor(-Math.log10(chance)), 70)}`;
  return `about 1 in ${String(Math.round(Number((1 / Math.min(chance, 1)).toPrecision(2)))).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}

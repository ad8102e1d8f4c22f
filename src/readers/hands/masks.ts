// Lists of cards in which some are hidden: `XX`, `??`, `**`, a dash and the like.
import { readCards } from "../../games/cards.js";
import { readList, refuseSurplus } from "../../games/claims.js";
import { UNKNOWN_CARD } from "../../games/table.js";

const MASK_SIGN = /[x?*#_-]/i;
const MASKS = /([x?*#_-]{1,2})/i;
const DECK = 52;

const mayHide = (item: unknown) => item === null || item === "" || (typeof item === "string" && MASK_SIGN.test(item));

/** The cards of a list, with UNKNOWN_CARD for each hidden one. A card of which only half is hidden is refused. */
export function readShown(value: unknown, what: string): string[] {
  const items = readList(value, what);
  if (!items.some(mayHide)) return readCards(items, what, DECK);
  const cards = items.flatMap((item) => {
    if (!mayHide(item)) return readCards([item], what, DECK);
    const parts = ((item as string | null) || UNKNOWN_CARD).split(MASKS);
    return parts.flatMap((part, n) =>
      n % 2 === 1 ? UNKNOWN_CARD : readCards(part, `${what}, beside a hidden card,`, DECK),
    );
  });
  refuseSurplus(cards, DECK, what);
  return cards;
}

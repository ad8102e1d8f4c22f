// The player's actions in a round of blackjack, as a record lists them.
import { quote, quoteWhole, Unverifiable } from "../core/reasons.js";
import { plainName } from "../core/record.js";
import { type Action, blackjackTotal } from "./blackjack-rules.js";
import { readList } from "./claims.js";

const ACTIONS: Action[] = ["hit", "stand", "double", "split"];
/** Answers to an offer of insurance, and the marks that Stake puts on a hand. None of them takes a card. */
const NO_CARD = ["insurance", "noinsurance", "ins", "noins", "deal", "bust", "full", "blackjack"];

export function readActions(given: unknown): Action[] {
  const names = readList(given, "actions")
    .flat()
    .map((action) => plainName(quoteWhole(action)));
  const actions = names.filter((name) => !NO_CARD.includes(name)) as Action[];
  if (actions.every((action) => ACTIONS.includes(action))) return actions;
  throw new Unverifiable("bad-field", `actions is ${quote(given)}; each must be one of ${ACTIONS.join(", ")}`);
}

/** Whether the actions take just the cards that the hands show. After a split, either hand may be played first. */
export function actionsFit(actions: Action[], hands: string[][]): boolean {
  const split = hands.length > 1;
  if (actions.includes("split") !== split) return false;
  // A list for each hand may name the split in each.
  const moves = actions.filter((action) => action !== "split");
  const first = hands[0] as string[];
  if (!split) return plays(moves, first);
  const second = hands[1] as string[];
  if (actions[0] !== "split" || actions.length > moves.length + 2) return false;
  return [0, ...moves.map((_, n) => n + 1)].some((cut) => {
    const [early, late] = [moves.slice(0, cut), moves.slice(cut)];
    const inOrder = (one: string[], other: string[]) => plays(early, one) && isOver(early, one) && plays(late, other);
    return inOrder(first, second) || inOrder(second, first);
  });
}

/** Hits, and then perhaps a stand or a double. A last stand is often left out. */
function plays(moves: Action[], hand: string[]): boolean {
  const taken = moves.filter((move) => move !== "stand").length;
  return taken === hand.length - 2 && moves.slice(0, -1).every((move) => move === "hit");
}

/** A hand ends without a stand at 21 or more, and so does a split ace. */
function isOver(moves: Action[], hand: string[]): boolean {
  const last = moves.at(-1);
  return last === "stand" || last === "double" || blackjackTotal(hand) >= 21 || (!last && hand[0]?.[0] === "A");
}

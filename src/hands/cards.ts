// Finding cards in the text of a hand: in lists, where some may be hidden, and in prose, where none may pass unseen.
import { attempt, Unverifiable } from "../core/problem.js";
import { UNKNOWN_CARD } from "../games/poker/table.js";
import { readCards } from "../games/shared/cards.js";
import { readList, refuseSurplus } from "../games/shared/claims.js";
import { cannotRead } from "./hand.js";

const CARD = "(?:[2-9TJQKA]|10)[cdhs♣♦♥♠]";
const LETTER = "\\w\\u00c0-\\u1fff";
const MAY_BE_CARD = new RegExp(CARD);
const BARE_CARDS = new RegExp(`(?<![$.${LETTER}])${CARD}(?: ?${CARD})*(?![${LETTER}])`, "g");
const CARD_IN_BRACKETS = new RegExp(`\\[[\\sx?*#_,-]*${CARD}`, "i");
/** Beside these words, `5s` alone means fives, or five seconds. */
const PLURALS = /pair|kind|house|full|trips|quads|\bset\b/i;
const SECONDS = /time|second|left|connect|\bact\b/i;
const BRACKETED_LIST = /^(?:\s*\[[^[\]]*\])+/;
const BEST_FIVE = /(?<=\]\s*)\[\s*(?:\w+[\s,]+){4}\w+\s*\]/;
const BARE_LIST = new RegExp(`^(?:[\\s,]*(?:${CARD}|[x?*]{2}))+(?=\\.?$|,? [(-]|,? (?:for|with|and) |, [a-z]{3})`, "i");
export const SHOW_VERBS = "shows|showed|mucks|mucked|folds|folded";
const SHOW_VERB = new RegExp(`\\b(?:${SHOW_VERBS})\\b:?`, "i");
/**
 * Cards in any letter case. `as` and `Adas` are also words, so these count only as a list (`qs qd`, `qs, qd`), or
 * straight after a verb (`mucks qsqd`).
 */
const CARDS_IN_ANY_CASE = new RegExp(
  `(?<![$.${LETTER}])${CARD}(?:(?:[,/-] ?| )${CARD})+(?![${LETTER}])|(?<=${SHOW_VERB.source} )(?:(?:${CARD}){2,}(?![${LETTER}])|${CARD}$)`,
  "gi",
);
/** Every match of that pattern holds this, which is much quicker to rule out. */
const MAY_BE_ANY_CASE = new RegExp(`${CARD}(?:[,/-]? ?${CARD}|$)`, "i");

function bareCards(text: string): string[] {
  const inAnyCase: string[] = (MAY_BE_ANY_CASE.test(text) && text.match(CARDS_IN_ANY_CASE)) || [];
  if (!MAY_BE_CARD.test(text)) return inAnyCase;
  const isWord = (run: string) =>
    (/^(.|10)s$/.test(run) && (PLURALS.test(text) || (/^\d/.test(run) && SECONDS.test(text)))) ||
    (run === "As" && /(^|[.,:] )As [a-z]/.test(text));
  return (text.match(BARE_CARDS) ?? []).filter((run) => !isWord(run)).concat(inAnyCase);
}

export const statesCards = (text: string): boolean =>
  (text.includes("[") && CARD_IN_BRACKETS.test(text)) || bareCards(text).length > 0;

/** Every card in free text, such as the description of a hand. */
function cardsNamed(text: string): string[] {
  if (!statesCards(text)) return [];
  const lists = (text.match(/\[[^[\]]*/g) ?? []).flatMap((list) => {
    const cards = attempt(() => readShown(list, "a list"));
    return cards instanceof Unverifiable ? [] : cards;
  });
  return lists.concat(bareCards(text).flatMap((run) => readShown(run.replace(/[/-]/g, " "), "a list")));
}

/** The list of cards that text starts with, and the text after it. */
function leadingList(text: string, line: string): [cards: string[], rest: string] {
  const list = (BRACKETED_LIST.exec(text) ?? BARE_LIST.exec(text))?.[0];
  const rest = text.slice(list?.length);
  if (list === undefined || /^\s*[[\]]/.test(rest)) throw cannotRead(line);
  return [readShown(list, `the line "${line.slice(0, 80)}"`), rest];
}

/** Text that is one list of cards, perhaps with a remark that names no other. */
export function onlyList(text: string, line: string): string[] {
  const [cards, rest] = leadingList(text, line);
  if (rest !== "" && (statesCards(rest) || /[[\]]/.test(rest))) throw cannotRead(line);
  return cards;
}

/** What follows a player's name: the hole cards that it lists, and the cards that its description of the hand names. */
export function readShowing(text: string, line: string): { hole: string[]; named: string[] } {
  const verb = SHOW_VERB.exec(text);
  const afterVerb = verb ? verb.index + verb[0].length : text.length;
  const bracket = text.search(/[[\]]/);
  let start = -1;
  if (/^show/i.test(verb?.[0] ?? "") || BARE_LIST.test(text.slice(afterVerb))) start = afterVerb;
  else if (bracket >= 0 && !/ (with|for) /.test(text.slice(0, bracket))) start = bracket;
  if (start < 0) return { hole: [], named: cardsNamed(text) };
  // A list of five right after the hole cards is a description too.
  const [hole, rest] = leadingList(text.slice(start).replace(BEST_FIVE, " for $&"), line);
  return { hole, named: cardsNamed(text.slice(0, start) + rest) };
}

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

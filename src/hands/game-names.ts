// Telling hold'em and four-card Omaha from the games that borrow their names and are dealt another way.

import { unreadable } from "../core/json.js";
import { type PokerGame, unsupportedGame } from "./hand.js";

const HOLDEM = "Hold['’ ]?em|\\bNLHE?";
const OMAHA = "Omaha|\\bPLO";
const GAME = new RegExp(`(${OMAHA})|(${HOLDEM})|\\b(?:Stud|Razz|Draw|Bad(?:ugi|eucy|acey))\\b`, "gi");
const OTHER_GAME = new RegExp(
  [
    // More hole cards. A number that goes on is a stake or a table's size.
    "\\b(?:[356]|Three|Five|Six)[ _-]?Cards?",
    "(?<![#.,/+$€£₮])\\b[567]c?[ -]?(?:Omaha|PLO)",
    `(?:${OMAHA}|\\b[NF]LO)(?: Hi\\W?Lo)?[ _(-]{0,2}(?:[567]c?|Five|Six)\\b(?![.,/]\\D?\\d|[ -]?(?:max|handed))`,
    "\\bBig[ -]?O\\b|Courchevel|Pineapple|\\bFusion\\b|\\bSwap\\b|Draw?maha|Sviten",
    // Fewer cards in the deck.
    "Short[ _-]?Deck|\\b(?:Six|6)[ _-]?Plus|\\bSix ?\\+|(?<![\\w.,$€£₮])6\\+(?![\\d$€£₮])|(?:em|NLHE?)6\\+|\\b36[ -]Cards?",
    // More boards.
    "\\b(?:Double|Dual|Two|Triple|[23])[ _-]?(?:Board|Flop)",
    `\\b(?:Split|Super|Royal|Short|Irish|Manila|Triton|Double) (?:${HOLDEM}|${OMAHA})`,
  ].join("|"),
  "i",
);
/** Words that can stand before a game's name without changing how it is dealt. */
const SAME_DEAL =
  /^(Texas|(No|Pot|Fixed|Spread)?Limit|[NPF]L|NLHE?|PLO|Card|Cash|Game|Ring|Money|Poker|Table|Zoom|Rush|Fast|Speed|Turbo|Snap|Blitz|Boost|Showtime|Tempest|Cap|Ante|(Bomb)?Pot|Max|Up|USDT?|EUR|GBP)$/i;

export function refuseOtherGame(name: string): void {
  const other = OTHER_GAME.exec(name)?.[0];
  if (other) throw unsupportedGame(`a game with "${other}" in its name`);
}

/** The game that a text hand's first line names. */
export function gameInHeader(header: string, tournament: boolean): PokerGame {
  refuseOtherGame(header);
  // A tournament's or club's name may mention a game too, and stands before the game's own.
  let named: RegExpExecArray | undefined;
  for (let next = GAME.exec(header); next; next = GAME.exec(header)) named = next;
  if (!named)
    throw unreadable("the hand's first line does not name hold'em or Omaha, so its layout or game is not one we read");
  const [name, omaha, holdem] = named;
  if (!omaha && !holdem) throw unsupportedGame(name);
  // Rooms keep inventing games. Outside a tournament, which has a name of its own, an unknown word marks one.
  const before = tournament ? undefined : /[\s(-]([a-z]{2,30}) $/i.exec(header.slice(0, named.index))?.[1];
  if (before && !SAME_DEAL.test(before)) throw unsupportedGame(`${before} ${name}`);
  return omaha ? "omaha" : "holdem";
}

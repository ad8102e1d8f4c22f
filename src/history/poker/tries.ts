// The chances that each player took in one hand, as its rebuilt deck shows them.

import type { Outcome } from "../../core/verify.js";
import { averageTakings, forOnePot, isEnumerated, takings } from "../../games/poker/odds.js";
import type { Play } from "../../games/poker/pot.js";
import type { Deal } from "../../games/poker/table.js";
import { Deck } from "../../games/shared/cards.js";
import type { Scheme } from "../../schemes/compile.js";
import { fingerprint } from "../round-key.js";
import { playersAllIn } from "./hand.js";

/** A share of a win, whose mean in an honest game is `chance`. `won` is NaN if the deck could not be rebuilt. */
export interface Try {
  chance: number;
  won: number;
}

/** The lists follow the hand's players. */
export interface Tries {
  /** A fingerprint of the rebuilt cards, or NaN. */
  deck: number;
  /** Who had the best high hand on the river, whether or not the hand got that far. */
  deal: Try[];
  allIn: (Try | undefined)[];
}

const SAMPLED_BOARDS = 200;

/** Undefined if the scheme rebuilds no whole deck. */
export function triesIn(play: Play, scheme: Scheme | undefined, { record, result }: Outcome): Tries | undefined {
  const game = scheme?.definition.game;
  if (game?.kind !== "poker") return undefined;
  const { players, hiLo, boardAtLastAction } = play;
  const allIn = playersAllIn(play);
  const rebuilt = result.status === "passed" ? (scheme?.game.toResult?.(result.dealt, record) as Deal) : undefined;
  const holes = players.map(({ seat }) => rebuilt?.holeCards?.[seat] ?? []);
  if (!rebuilt || holes.some((hole) => hole.length === 0)) {
    const unknown = { chance: 1 / players.length, won: Number.NaN };
    const tries = players.map((player) => (allIn.includes(player) ? unknown : undefined));
    return { deck: Number.NaN, deal: players.map(() => unknown), allIn: tries };
  }

  const { board } = rebuilt;
  const deck = fingerprint(holes.join() + board.join());
  const deal = takings(forOnePot(holes, false), board).map((won) => ({ chance: 1 / players.length, won }));
  if (allIn.length === 0) return { deck, deal, allIn: [] };

  const showdown = forOnePot(
    allIn.map((player) => holes[players.indexOf(player)] as string[]),
    hiLo,
  );
  const known = board.slice(0, boardAtLastAction);
  const gone = new Set([...holes.flat(), ...known]);
  const unseen = new Deck(game.deck, false).cards.filter((card) => !gone.has(card));
  const averages = averageTakings(showdown, known, unseen, SAMPLED_BOARDS);
  const tries = takings(showdown, board).map((won, n) => {
    const mean = averages[n]?.mean as number;
    // The real board joins the sample. In an honest deal it is then any one of those boards with equal probability, so
    // their mean is its exact chance, however small the sample is.
    return { won, chance: isEnumerated(known) ? mean : (mean * SAMPLED_BOARDS + won) / (SAMPLED_BOARDS + 1) };
  });
  return { deck, deal, allIn: players.map((player) => tries[allIn.indexOf(player)]) };
}

// What one hand cost and paid the players whom a statement is about.

import { CARDS } from "../../core/cards.js";
import type { Verdict } from "../../core/judge.js";
import type { Outcome } from "../../core/verify.js";
import { type Average, averageTakings } from "../../games/poker/odds.js";
import { cutPots, type Play, type Player, putIn, sumOf } from "../../games/poker/pot.js";
import { owedTo, type PotCheck } from "../../games/poker/settle.js";
import { knownCards } from "../../games/poker/table.js";
import type { Labels, PAYOUT_STATES } from "../rows.js";
import { byOrderOfPlay, type HandKey, playersAllIn } from "./hand.js";
import type { Tries, Try } from "./tries.js";

/** Sums are in the hand's smallest unit, which is a 1 in the decimal place `decimals`. */
export interface HandResult extends HandKey, Pick<Play, "decimals"> {
  /** Its row in the ledger. */
  row: number;
  labels: Labels;
  id: string | undefined;
  timeAsWritten: string | undefined;
  verdict: Verdict;
  payout: (typeof PAYOUT_STATES)[number];
  /** Why nobody can check the cards, if the room gives no proof. */
  noProof: string | undefined;
  /** False if the hand does not say who got the pot, or its bets could not be read. */
  hasMoney: boolean;
  pot: number;
  rake: number;
  boards: string;
  players: PlayerResult[];
  /** Only a few of the biggest pots keep it, for their pictures. */
  outcome: Outcome | undefined;
}

export interface PlayerResult {
  name: string;
  isHero: boolean;
  cards: string;
  staked: number;
  returned: number;
  owed: number;
  /** What was taken out of the pots that this player won. */
  rake: number;
  otherFees: number;
  /** Whether the player played for the pot, and did not just give up a blind or a small bet. */
  contested: boolean;
  /** What the player's all-in returns on average, or `unknown` if someone's cards were not shown. */
  allIn: Average | "unknown" | undefined;
  deal: Try | undefined;
}

/** A player who folds has still played for a pot of which they paid this share. */
const CONTESTED_SHARE = 0.1;
/** How many hands are ranked for one all-in before the flop. An Omaha hand takes 60 rankings, and a hold'em hand one. */
const RANKINGS = 40_000;
const FEWEST_BOARDS = 1000;

export function resultsOf(
  check: PotCheck,
  wanted: Player[],
  tries: Tries | undefined,
): Pick<HandResult, "decimals" | "hasMoney" | "pot" | "rake" | "boards" | "players"> {
  const { play } = check;
  const { players, obstacle, rake, fees } = play;
  const pot = play.added + sumOf(players.map((one) => putIn(play, one)));
  const awarded = sumOf(players.map(({ collected }) => collected));
  const hasMoney = !obstacle || (obstacle.unpaid === true && players.some((one) => one.collected + one.cashout > 0));
  const allIn = hasMoney ? playersAllIn(play) : [];
  const averages = wanted.some((one) => allIn.includes(one)) ? averagesOf(play, allIn, 1 - fees / pot) : undefined;
  const resultOf = (player: Player): PlayerResult => {
    const staked = putIn(play, player);
    const part = awarded > 0 ? player.collected / awarded : 0;
    return {
      name: player.name,
      isHero: player.seat === play.hero,
      cards: player.cards.join(" "),
      // A side deal can cost a player more than the pot paid them.
      staked: staked + Math.max(0, -player.collected - player.cashout),
      returned: Math.max(0, player.collected + player.cashout),
      owed: owedTo(check, player),
      rake: Math.round(rake * part),
      otherFees: Math.round((fees - rake) * part),
      contested: player.gaveUp !== "folded" || staked >= CONTESTED_SHARE * pot,
      allIn: allIn.includes(player) ? (averages?.[allIn.indexOf(player)] ?? "unknown") : undefined,
      deal: tries?.deal[players.indexOf(player)],
    };
  };
  const boards = play.boards.map((board) => board.join(" ")).join(" / ");
  return { decimals: play.decimals, hasMoney, pot, rake, boards, players: wanted.map(resultOf) };
}

/**
 * What each all-in player wins on average, where the house leaves them the share `kept` of every pot. Folded cards are not
 * taken out, so that the figure needs no seed.
 */
function averagesOf(play: Play, allIn: Player[], kept: number): Average[] | undefined {
  const holes = allIn.map(({ cards }) => cards);
  const known = knownCards((play.boards[0] ?? []).slice(0, play.boardAtLastAction));
  const gone = new Set([...holes.flat(), ...known]);
  const [size, rankings] = play.game === "omaha" ? [4, 60] : [2, 1];
  const isWhole = holes.every((hole) => hole.length === size) && known.length === play.boardAtLastAction;
  if (!isWhole || gone.size < size * holes.length + known.length || !(kept > 0)) return undefined;
  const pots = cutPots(play).map((pot) => ({
    size: pot.size * kept,
    among: pot.players.map((player) => allIn.indexOf(player)),
  }));
  const unseen = CARDS.filter((card) => !gone.has(card));
  const sample = Math.max(FEWEST_BOARDS, RANKINGS / rankings / holes.length);
  return unseen.length < 5
    ? undefined
    : averageTakings({ holes, hiLo: play.hiLo, pots }, known, unseen, Math.ceil(sample));
}

export const potOf = ({ pot, decimals }: HandResult): number => pot / 10 ** decimals;

/** The biggest pots of each currency keep their outcomes, and are given back. The others let go of theirs. */
export function keepPictures(hands: readonly HandResult[], top: number): HandResult[] {
  const kept = new Map<string | undefined, Set<number>>();
  const drawable = hands.filter(({ outcome }) => outcome).sort((a, b) => potOf(b) - potOf(a) || byOrderOfPlay(a, b));
  for (const hand of drawable) {
    const prints = kept.get(hand.labels.currency) ?? new Set();
    kept.set(hand.labels.currency, prints);
    if (prints.size < top) prints.add(hand.print);
    if (!prints.has(hand.print)) hand.outcome = undefined;
  }
  return drawable.filter(({ outcome }) => outcome);
}

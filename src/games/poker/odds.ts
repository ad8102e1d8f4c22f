// What each player of a showdown takes on one board, and on average over the boards that could still come.
import { bestOf, boardParts, type CardSet, cardSet, highOf, holeParts, lowOf, singleCards } from "./rank.js";

export interface Showdown {
  /** Each player's hole cards. */
  holes: string[][];
  hiLo: boolean;
  /** `among` lists the places in `holes` of those who may win a pot. */
  pots: { size: number; among: number[] }[];
}

/** A showdown for one pot of size 1, so that what a player takes is a share. */
export const forOnePot = (holes: string[][], hiLo: boolean): Showdown => ({
  holes,
  hiLo,
  pots: [{ size: 1, among: holes.map((_, n) => n) }],
});

/** Adds a sum to `taken`, in equal parts for the best ranks. */
function award(sum: number, among: number[], ranks: number[], taken: number[]): void {
  let [best, winners] = [-1, 0];
  for (const n of among) {
    const rank = ranks[n] as number;
    if (rank > best) winners = 0;
    if (rank >= best) winners++;
    best = Math.max(best, rank);
  }
  for (const n of among) if (ranks[n] === best) (taken[n] as number) += sum / winners;
}

/** Divides the pots on any full board. The list that it gives is used again for the next board. */
function divider({ holes, hiLo, pots }: Showdown): (board: CardSet[]) => number[] {
  const parts = holes.map((hole) => holeParts(singleCards(hole)));
  const [highs, lows, taken] = [holes.map(() => 0), holes.map(() => 0), holes.map(() => 0)];
  return (board) => {
    const shared = boardParts(board, holes[0]?.length ?? 0);
    for (let n = 0; n < parts.length; n++) {
      highs[n] = bestOf(highOf, parts[n] as CardSet[], shared);
      if (hiLo) lows[n] = bestOf(lowOf, parts[n] as CardSet[], shared);
      taken[n] = 0;
    }
    for (const { size, among } of pots) {
      const hasLow = hiLo && among.some((n) => lows[n]);
      award(hasLow ? size / 2 : size, among, highs, taken);
      if (hasLow) award(size / 2, among, lows, taken);
    }
    return taken;
  };
}

export const takings = (showdown: Showdown, board: string[]): number[] => divider(showdown)(singleCards(board));

export interface Average {
  mean: number;
  /** The variance of `mean`. It is 0 if every board was tried. */
  variance: number;
}

/** Whether there are few enough boards to try them all. With two cards to come there are at most 990. */
export const isEnumerated = (board: readonly string[]): boolean => board.length >= 3;

/**
 * What each player takes on average when `board` is finished from the `unseen` cards. Before the flop that is a sample of
 * so many boards. It is seeded by the hole cards, so it never varies and knows nothing of the board that really came.
 */
export function averageTakings(showdown: Showdown, board: string[], unseen: string[], sample: number): Average[] {
  const divide = divider(showdown);
  const [sums, squares] = [showdown.holes.map(() => 0), showdown.holes.map(() => 0)];
  let boards = 0;
  const count = (full: CardSet[]) => {
    const taken = divide(full);
    boards++;
    for (let n = 0; n < taken.length; n++) {
      (sums[n] as number) += taken[n] as number;
      (squares[n] as number) += (taken[n] as number) ** 2;
    }
  };
  if (isEnumerated(board)) everyBoard(singleCards(board), singleCards(unseen), 0, count);
  else randomBoards(singleCards(unseen), sample, cardSet(showdown.holes.flat()), count);
  return sums.map((sum, n) => {
    const mean = sum / boards;
    const spread = Math.max(0, (squares[n] as number) / boards - mean ** 2);
    return { mean, variance: isEnumerated(board) ? 0 : spread / boards };
  });
}

function everyBoard(board: CardSet[], unseen: CardSet[], from: number, visit: (board: CardSet[]) => void): void {
  if (board.length === 5) visit(board);
  else for (let n = from; n < unseen.length; n++) everyBoard([...board, unseen[n] as CardSet], unseen, n + 1, visit);
}

/** Each board is the first five steps of a Fisher–Yates shuffle, driven by the generator of Numerical Recipes. */
function randomBoards(unseen: CardSet[], count: number, seed: number, visit: (board: CardSet[]) => void): void {
  const board = unseen.slice(0, 5);
  let state = (seed % 4_294_967_291) | 0;
  for (let done = 0; done < count; done++) {
    for (let n = 0; n < 5; n++) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
      const pick = n + Math.floor(((state >>> 0) / 2 ** 32) * (unseen.length - n));
      board[n] = unseen[pick] as CardSet;
      unseen[pick] = unseen[n] as CardSet;
      unseen[n] = board[n] as CardSet;
    }
    visit(board);
  }
}

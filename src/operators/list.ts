// The JSON shapes that are an operator's or a standard's own. This is the only list of them.

import { isObject } from "../core/record.js";
import { readOhhHand } from "../hands/ohh.js";
import { bcGame } from "./bcgame.js";
import { duelBet, duelSeed } from "./duel.js";
import { duelRound } from "./duel-rounds.js";
import type { Operator } from "./operator.js";
import { stakeAnswer, stakeArchive } from "./stake.js";

export const OPERATORS: readonly Operator[] = [
  { keys: ["ohh"], recognises: (item) => isObject(item.ohh), read: readOhhHand, readsWhole: true },
  stakeArchive,
  stakeAnswer,
  bcGame,
  duelBet,
  duelSeed,
  duelRound,
];

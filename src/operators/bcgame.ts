// BC.Game's own bet records. Only the fields named here are copied, so account ids go no further.

import { completing, type Read } from "../core/bet.js";
import { quote, quoteWhole, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject, partOf, toWhole } from "../core/record.js";
import { badResult } from "../games/shared/claims.js";
import type { Operator } from "./operator.js";

/** The record of a shared bet has its log and seeds one level further down. */
function betOf(item: DealRecord): DealRecord {
  const bet = isObject(item.data) ? item.data : item;
  return isObject(bet.gameData) && bet.betLog === undefined ? { ...bet, ...bet.gameData } : bet;
}

export const bcGame: Operator = {
  keys: ["data", "betLog", "gameData"],
  recognises: (item) => isObject(betOf(item).betLog),
  read: readBcGameBet,
};

/** A card's code is 16 × suit + rank, with suits from 10 and the ace as 1. */
function cards(codes: unknown): string[] {
  if (!Array.isArray(codes))
    throw new Unverifiable("unsupported-game", "this BC.Game record has a shape that is not covered");
  return codes.map((value) => {
    const code = toWhole(value) ?? 0;
    const [rank, suit] = ["A23456789TJQK"[(code % 16) - 1], "shcd"[Math.floor(code / 16) - 10]];
    if (!rank || !suit) throw badResult(`${quote(value)} is not one of BC.Game's card codes`);
    return rank + suit;
  });
}

/** A name such as `VideoPoker98` tells which table of prizes was played. */
const wagerOf = (log: DealRecord, gameName: unknown): DealRecord => ({
  amount: log.betAmount,
  payout: log.winAmount,
  payoutMultiplier: log.oddsString,
  rtp: typeof gameName === "string" ? /\d+$/.exec(gameName)?.[0] : undefined,
  currency: log.currencyName,
  time: log.betTime,
});

function refuseSecondCopy(bet: DealRecord): void {
  for (const name of ["betLog", "seedHistory"]) {
    const [outer, inner] = [bet[name], partOf(bet.gameData)[name]];
    if (isObject(outer) && isObject(inner) && quoteWhole(outer) !== quoteWhole(inner))
      throw new Unverifiable("conflicting-fields", `the record holds ${name} twice, and the two disagree`);
  }
}

function readBcGameBet(item: DealRecord): Read & { beside: unknown[] } {
  const { betLog, seedHistory, gameUnique, gameName } = betOf(item);
  const { distributeId: id, nonce, gv } = partOf(betLog);
  const { serverSeed, serverSeedHash, clientSeed } = partOf(seedHistory);
  const scheme = gameUnique === "video-poker" ? "bcgame/video-poker" : undefined;
  const wager = wagerOf(partOf(betLog), gameName);
  const read = completing({ scheme, id, serverSeed, serverSeedHash, clientSeed, nonce, ...wager }, () => {
    if (!scheme)
      throw new Unverifiable("unsupported-game", `BC.Game's records of ${quote(gameUnique)} are not covered`);
    refuseSecondCopy(isObject(item.data) ? item.data : item);
    const { initialHard, holdHard, playerHard } = partOf(gv);
    // `initialHard` holds the first ten cards, of which the player sees five.
    return { held: cards(holdHard), result: { initial: cards(initialHard).slice(0, 5), final: cards(playerHard) } };
  });
  return { ...read, beside: [item.data, betLog] };
}

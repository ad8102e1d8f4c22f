// Small files in the shape of operators' own exports, filled with published results.
import { vectors } from "../support.js";

const KNOWN = vectors("known-answers");
export const known = (scheme) => KNOWN.find((row) => row.scheme === scheme);

const cards = (list) => list.map(([rank, suit]) => ({ rank: rank.replace("T", "10"), suit: suit.toUpperCase() }));
export const STATES = {
  mines: ({ mines, result }) => ({ stateMines: { minesCount: mines, _mines: result, rounds: [{ field: 0 }] } }),
  dice: ({ result }) => ({ stateDice: { result: result + 4e-15 } }),
  limbo: ({ result }) => ({ stateLimbo: { result } }),
  roulette: ({ result }) => ({ stateRoulette: { result } }),
  wheel: ({ segments, result }) => ({ stateWheel: { segments, result } }),
  keno: ({ result }) => ({ stateKeno: { drawnNumbers: result.map((number) => number - 1) } }),
  diamonds: ({ result }) => ({ stateDiamonds: { hand: result } }),
  "dragon-tower": ({ difficulty, result }) => ({ stateDragonTower: { difficulty, _rounds: result } }),
  hilo: ({ result }) => ({
    stateHilo: { startCard: { rank: "7", suit: "C" }, rounds: cards(result).map((card) => ({ card })) },
  }),
  baccarat: ({ result }) => ({
    stateBaccarat: { playerCards: cards(result.player), bankerCards: cards(result.banker) },
  }),
  blackjack: ({ result }) => ({
    stateBlackjack: {
      player: result.player.map((hand) => ({ cards: cards(hand) })),
      dealer: [{ cards: cards(result.dealer) }],
    },
  }),
  "video-poker": ({ result }) => ({
    stateVideoPoker: { initialHand: cards(result.initial), playerHand: cards(result.final) },
  }),
};
export const stakeItem = (game, change) => {
  const bet = known(`stake/${game}`);
  const { serverSeedHash, clientSeed } = bet;
  const data = {
    ip: "203.0.113.9",
    userId: "private",
    iid: "house:1",
    type: "casino",
    active: false,
    serverSeedHash,
    clientSeed,
    nonce: Number(bet.nonce),
  };
  return { id: "private", user_id: "private", store_id: "private", data: { ...data, ...STATES[game](bet), ...change } };
};
export const STAKE_SEEDS = `serverSeed\n${KNOWN.map((row) => row.serverSeed).join("\n")}`;

const bet = known("duel/plinko");
const response = {
  id: 1,
  nonce: Number(bet.nonce),
  client_seed: bet.clientSeed,
  server_seed_hashed: bet.serverSeedHash,
  rows: bet.rows,
  final_slot: bet.result,
};
export const duelCapture = (seeds, change) =>
  JSON.stringify(
    {
      bets: [{ response: { ...response, ...change } }],
      seeds: seeds.map(([serverSeedHashed, serverSeed]) => ({ seed: { serverSeedHashed, serverSeed } })),
    },
    null,
    2,
  );

const { result, held, nonce, ...seedHistory } = known("bcgame/video-poker");
const codes = (cards) =>
  cards.map(([rank, suit]) => 16 * (10 + "shcd".indexOf(suit)) + 1 + "A23456789TJQK".indexOf(rank));
export const gv = {
  initialHard: [...codes(result.initial), 161, 162, 163, 164, 165],
  holdHard: codes(held),
  playerHard: codes(result.final),
};
export const bcRecord = (gameUnique, change) => ({
  data: {
    gameUnique,
    userId: "private",
    seedHistory,
    betLog: { nonce: Number(nonce), distributeId: "7", gv: { ...gv, ...change } },
  },
});

export const EXPORTS = {
  stake: [JSON.stringify(Object.keys(STATES).map((game) => stakeItem(game))), { seeds: STAKE_SEEDS }],
  duel: [duelCapture([[bet.serverSeedHash, bet.serverSeed]])],
  bcgame: [JSON.stringify([bcRecord("video-poker"), bcRecord("video-poker")], null, 1)],
};

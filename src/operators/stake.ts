// Stake's bet archive and its API's answers. Only the fields named here are copied, so a player's address and account ids
// go no further.

import { completing, type Read } from "../core/bet.js";
import { quote, quoteWhole, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isObject, isSameName, merged, partOf, toWhole } from "../core/record.js";
import type { WagerReading } from "../core/wager.js";
import type { Operator } from "./operator.js";

const uncovered = (what: string) =>
  new Unverifiable("unsupported-game", `${what} cannot be checked from Stake's records`);

/** A field that is hidden during play gains a leading underscore in the archive. */
function field(state: unknown, name: string): unknown {
  const both = isObject(state) ? [state[`_${name}`], state[name]].filter((one) => !isAbsent(one)) : [];
  const [value, other] = both;
  if (other !== undefined && !isPartOf(other, value, name))
    throw new Unverifiable("conflicting-fields", `"${name}" and "_${name}" disagree; ask the operator which is right`);
  if (isAbsent(value)) throw uncovered(`a bet whose state lacks "${name}"`);
  return value;
}

/** What the player was shown may stop short of what was hidden. Mines may stand in any order. */
function isPartOf(shown: unknown, hidden: unknown, name: string): boolean {
  if (!Array.isArray(shown) || !Array.isArray(hidden)) return quoteWhole(shown) === quoteWhole(hidden);
  return shown.every((item, n) =>
    name === "mines" ? hidden.includes(item) : quoteWhole(item) === quoteWhole(hidden[n]),
  );
}

function items(state: unknown, name: string): unknown[] {
  const value = field(state, name);
  if (!Array.isArray(value)) throw uncovered(`a bet whose ${name} is not a list`);
  return value;
}

const card = (value: unknown) =>
  quote(field(value, "rank")).replaceAll('"', "") + quote(field(value, "suit")).replaceAll('"', "");
const cards = (state: unknown, name: string) => items(state, name).map(card);
const number = (state: unknown) => ({ result: field(state, "result") });

type Game = [game: string, read: (state: unknown) => DealRecord];

/** No source shows for certain how the archive stores this game's result, and a wrong guess would accuse the site. */
const notKnown = (game: string): Game => [
  game,
  () => {
    const advice = `enter it as one bet of stake/${game}`;
    throw new Unverifiable("unsupported-game", `how Stake's archive stores a ${game} result is not known; ${advice}`);
  },
];

/** Each hand lists its own actions. Unless all do, they tell nothing of the round. */
function actionsOf(hands: unknown[]): unknown[] | undefined {
  const lists = hands.map((hand) => (isObject(hand) ? hand.actions : undefined));
  return lists.some(isAbsent) ? undefined : lists.flat();
}

const GAMES: Record<string, Game> = {
  stateMines: ["mines", (state) => ({ mines: field(state, "minesCount"), result: items(state, "mines") })],
  statePlinko: ["plinko", (state) => ({ rows: field(state, "rows"), result: items(state, "path") })],
  stateDice: ["dice", number],
  stateLimbo: ["limbo", number],
  stateRoulette: ["roulette", number],
  stateWheel: ["wheel", (state) => ({ segments: field(state, "segments"), ...number(state) })],
  // The archive counts keno numbers from 0, and the board from 1.
  stateKeno: [
    "keno",
    (state) => ({ result: items(state, "drawnNumbers").map((drawn) => (toWhole(drawn) ?? Number.NaN) + 1) }),
  ],
  stateDragonTower: [
    "dragon-tower",
    (state) => ({ difficulty: field(state, "difficulty"), result: items(state, "rounds") }),
  ],
  stateDiamonds: ["diamonds", (state) => ({ result: items(state, "hand") })],
  stateHilo: ["hilo", (state) => ({ result: items(state, "rounds").map((round) => card(field(round, "card"))) })],
  stateBaccarat: [
    "baccarat",
    (state) => ({ result: { player: cards(state, "playerCards"), banker: cards(state, "bankerCards") } }),
  ],
  stateBlackjack: [
    "blackjack",
    (state) => ({
      actions: actionsOf(items(state, "player")),
      result: {
        player: items(state, "player").map((hand) => cards(hand, "cards")),
        dealer: cards(items(state, "dealer")[0], "cards"),
      },
    }),
  ],
  stateVideoPoker: [
    "video-poker",
    (state) => ({ result: { initial: cards(state, "initialHand"), final: cards(state, "playerHand") } }),
  ],
  statePrimeDice: ["prime-dice", number],
  stateFlip: ["flip", (state) => ({ result: items(state, "flips") })],
  stateDrill: ["drill", (state) => ({ result: items(state, "drillResults").map((one) => field(one, "multiplier")) })],
  stateSlots: ["scarab-spin", (state) => ({ result: items(state, "rounds").map((spin) => items(spin, "offsets")) })],
  stateSlotsSamurai: notKnown("blue-samurai"),
  statePump: notKnown("pump"),
  stateChicken: notKnown("chicken"),
  stateBars: notKnown("bars"),
  stateMoles: notKnown("moles"),
  stateSnakes: notKnown("snakes"),
  stateCases: notKnown("cases"),
  stateDarts: notKnown("darts"),
  stateTarot: notKnown("tarot"),
};

export const stakeArchive: Operator = {
  keys: ["data"],
  recognises: ({ data, store_id: store }) => isObject(data) && (data.iid !== undefined || store !== undefined),
  read: (item) => ({ ...readStakeBet(partOf(item.data)), wager: wagerDoubts(partOf(item.data)), beside: [item.data] }),
};

/** The API gives the same states as the archive. It names the game beside its state, and wraps each seed in an object. */
export const stakeAnswer: Operator = {
  keys: ["__typename", "state"],
  yieldsToMapping: true,
  readsWhole: true,
  recognises: (item) =>
    typeof item.game === "string" &&
    !("result" in item) &&
    (item.__typename === "CasinoBet" ||
      ("state" in item && ("amountMultiplier" in item || "seedHash" in partOf(item.serverSeed)))),
  read(item) {
    const { game, state, serverSeed, clientSeed } = item;
    const key = Object.keys(GAMES).find((name) => isSameName(name, `state${game}`));
    const bet = {
      ...item,
      ...(key && { [key]: partOf(state) }),
      type: "casino",
      gameName: game,
      iid: item.iid ?? item.id,
      serverSeedHash: partOf(serverSeed).seedHash,
      clientSeed: partOf(clientSeed).seed,
      createdAt: item.createdAt ?? item.updatedAt,
    };
    const read = readStakeBet(bet);
    const record = merged(read.record, { serverSeed: partOf(serverSeed).seed });
    return { ...read, record, wager: wagerDoubts(bet), beside: [item] };
  },
};

function readStakeBet(bet: DealRecord): Read {
  const [key, ...others] = Object.keys(GAMES).filter((name) => isObject(bet[name]));
  const game = bet.type === "casino" && key && others.length === 0 ? GAMES[key] : undefined;
  const { iid: id, serverSeedHash, clientSeed, nonce } = bet;
  // A crash bet lacks its round's hash and result, but its payout can be checked.
  const scheme = game ? `stake/${game[0]}` : bet.type === "crash" ? "stake/crash" : undefined;
  return completing(merged({ scheme, id, serverSeedHash, clientSeed, nonce }, stakeWager(bet)), () => {
    if (!game) throw uncovered(`a ${quote(bet.type === "casino" ? (bet.gameName ?? bet.gameType) : bet.type)} bet`);
    if (String(bet.active) === "true")
      throw new Unverifiable("unfinished-bet", "the bet was still in play when this record was made");
    return game[1](bet[key as string]);
  });
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const each = (list: unknown, name: string) => listOf(list).map((item) => partOf(item)[name]);

const ROULETTE_LISTS = ["numbers", "rows", "ranges", "parities", "colors"];

const CHOICES: Record<string, (state: DealRecord) => DealRecord> = {
  stateDice: ({ target, condition }) => ({ target, condition }),
  statePrimeDice: ({ condition, target1, target2, target3, target4 }) => ({
    condition,
    targets: condition === "rollBetweenTwo" ? [target1, target2, target3, target4] : [target1, target2],
  }),
  stateDrill: ({ pick, target }) => ({ pick, target }),
  stateSlots: ({ lines }) => ({ lines }),
  stateLimbo: ({ multiplierTarget }) => ({ target: multiplierTarget }),
  stateMines: ({ rounds }) => ({ picks: each(rounds, "field") }),
  statePlinko: ({ risk }) => ({ risk }),
  stateWheel: ({ risk }) => ({ risk }),
  // The archive counts keno numbers from 0, and the board from 1.
  stateKeno: ({ risk, selectedNumbers }) => ({
    risk,
    picks: listOf(selectedNumbers).map((number) => (toWhole(number) ?? Number.NaN) + 1),
  }),
  stateDragonTower: ({ tilesSelected }) => ({ picks: tilesSelected }),
  stateHilo: ({ startCard, rounds }) => ({ startCard: cardOf(partOf(startCard)), guesses: each(rounds, "guess") }),
  stateRoulette(state) {
    const stakes = ROULETTE_LISTS.flatMap((name) => listOf(state[name]).map(partOf));
    return {
      bets: Object.fromEntries(stakes.map(({ value, amount }) => [typeof value === "string" ? value : "", amount])),
    };
  },
  stateBaccarat: ({ player, banker, tie }) => ({ bets: { player, banker, tie } }),
};

function wagerDoubts({ stateBlackjack }: DealRecord): WagerReading {
  const { player } = partOf(stateBlackjack);
  const actions = each(player, "actions").flatMap(listOf);
  const raised =
    listOf(player).length > 1 || actions.some((one) => ["double", "split", "insurance"].includes(one as string));
  const message = "it is not known how Stake's archive books a double, a split or insurance";
  return { problem: raised ? new Unverifiable("unsupported-game", message) : undefined };
}

const cardOf = ({ rank, suit }: DealRecord) =>
  typeof rank !== "object" && typeof suit === "string" ? `${rank}${suit}` : undefined;

/** A bet that is still in play has no payout yet. */
function stakeWager(bet: DealRecord): DealRecord {
  const { amount, payout, payoutMultiplier, currency, createdAt: time } = bet;
  if (String(bet.active) === "true") return { currency, time };
  const key = Object.keys(CHOICES).find((name) => isObject(bet[name])) ?? "";
  const choices =
    bet.type === "crash" ? { target: bet.cashoutAt, ending: bet.result } : CHOICES[key]?.(partOf(bet[key]));
  return merged({ amount, payout, payoutMultiplier, currency, time }, choices);
}

// Simulated players at an honest or a cheating casino. The games follow Stake's description, and use none of dealproof.
import { createHash, createHmac } from "node:crypto";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const START = Date.UTC(2026, 2, 4, 17);

/** Numbers from 0 to 1 that depend only on `seed`. */
function randomFrom(seed) {
  let count = 0;
  return () => Number.parseInt(sha256(`${seed}:${count++}`).slice(0, 12), 16) / 2 ** 48;
}

function floats({ serverSeed, clientSeed }, nonce) {
  const bytes = createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  return [0, 4, 8, 12, 16, 20, 24, 28].map((at) => bytes.readUInt32BE(at) / 2 ** 32);
}

/** A game takes a round's numbers, and gives the record's fields and the multiplier that is due. */
export const dice =
  (target = 50, condition = "above") =>
  ([float]) => {
    const result = Math.floor(float * 10001) / 100;
    const won = condition === "above" ? result > target : result < target;
    const winning = Math.round(condition === "above" ? 10000 - 100 * target : 100 * target);
    return [{ scheme: "stake/dice", target, condition, result }, won ? 9900 / winning : 0];
  };

export const limbo =
  (target) =>
  ([float]) => {
    const result = Math.max(1, Math.floor((2 ** 24 / (Math.floor(float * 2 ** 24) + 1)) * 0.99 * 100) / 100);
    return [{ scheme: "stake/limbo", target, result }, result >= target ? target : 0];
  };

/** Three mines. The player stops at the first one, or after all of `wanted`. */
export const mines = (wanted) => (numbers) => {
  const tiles = Array.from({ length: 25 }, (_, tile) => tile);
  const result = numbers.slice(0, 3).map((float) => tiles.splice(Math.floor(float * tiles.length), 1)[0]);
  const hit = wanted.findIndex((tile) => result.includes(tile));
  const picks = hit < 0 ? wanted : wanted.slice(0, hit + 1);
  const multiplier = wanted.reduce((product, _tile, n) => (product * (25 - n)) / (22 - n), 0.99);
  return [{ scheme: "stake/mines", mines: 3, picks, result }, hit < 0 ? multiplier : 0];
};

/** Eight rows at low risk. */
export function plinko(numbers) {
  const result = numbers.filter((float) => float >= 0.5).length;
  return [{ scheme: "stake/plinko", rows: 8, risk: "low", result }, [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6][result]];
}

/** One player's account. A cheat looks ahead with `wouldWin`, and then skips a nonce or picks another seed. */
export class Account {
  bets = [];
  balance = 0;

  constructor(name) {
    this.name = name;
    this.random = randomFrom(name);
    this.changeSeed();
  }

  changeSeed() {
    const serverSeed = sha256(`${this.name}:seed:${this.random()}`);
    this.pair = { serverSeed, serverSeedHash: sha256(serverSeed), clientSeed: "lucky" };
    this.nonce = 0;
  }

  prizeOf(game, ahead = 0) {
    return game(floats(this.pair, this.nonce + ahead))[1];
  }

  wouldWin(game, ahead = 0) {
    return this.prizeOf(game, ahead) > 0;
  }

  /** Returns whether the bet won. */
  bet(game, amount = 1) {
    const [fields, multiplier] = game(floats(this.pair, this.nonce));
    const payout = Number((amount * multiplier).toFixed(8));
    this.bets.push({ ...fields, ...this.pair, nonce: this.nonce++, amount: String(amount), payout: String(payout) });
    this.balance += payout - amount;
    return multiplier > 0;
  }
}

/** Gives each bet a time, `seconds` after the one before. */
export const timed = (bets, seconds = 60) =>
  bets.map((bet, n) => ({ ...bet, time: new Date(START + 1000 * seconds * n).toISOString() }));

/** A way of playing: `turn` is called until there are enough bets, or until it returns "stop". */
const playing = (turn) => (name, count) => {
  const account = new Account(name);
  const memory = { stake: 1 };
  while (account.bets.length < count) if (turn(account, memory) === "stop") break;
  return account.bets;
};

const EVEN = dice();

function doubling(account, memory) {
  const won = account.bet(EVEN, memory.stake);
  memory.stake = won ? 1 : 2 * memory.stake;
  return won;
}

const doublingWithNewSeeds = playing((account, memory) => doubling(account, memory) && account.changeSeed());

const varyingStakes = playing((account, memory) => {
  // The stake drifts, and jumps after a win.
  const won = account.bet(EVEN, memory.stake);
  memory.stake = won && memory.stake < 50 ? 3 * memory.stake : 1 + Math.floor(9 * account.random());
  if (account.random() < 0.02) account.changeSeed();
});

/** Other games took the first nonces of each pair, and the file holds none of those bets. */
const startingInMidPair = playing((account) => {
  account.changeSeed();
  account.nonce = Math.floor(30 * account.random());
  for (let n = 0; n < 25; n++) account.bet(EVEN, 1 + Math.floor(4 * account.random()));
});

export const HONEST = {
  "varying stakes": varyingStakes,
  "starting in mid-pair": startingInMidPair,
  "two exports that overlap"(name, count) {
    const bets = timed(varyingStakes(name, Math.round(0.8 * count)));
    return [...bets.slice(0, count / 2), ...bets.slice(0.3 * count)];
  },
  // A time is when the game ended, and a game that is won takes as long as twenty others.
  "games that end after the next began": (name, count) =>
    varyingStakes(name, count).map((bet, n) => ({
      ...bet,
      time: new Date(START + 1000 * (bet.payout === "0" ? n : n + 20.5)).toISOString(),
    })),
  plinko: playing((account) => account.bet(plinko, 1 + Math.floor(3 * account.random()))),
  "twenty players in one file": (name, count) =>
    Array.from({ length: 20 }, (_, n) =>
      timed(varyingStakes(`${name}:${n}`, count / 20)).map((bet) => ({ ...bet, player: `player ${n}` })),
    ).flat(),
  "long shots among even bets": playing((account) => account.bet(account.random() < 0.3 ? dice(98) : EVEN)),
  "stopping after a bad streak": playing((account, memory) => {
    memory.lost = account.bet(EVEN, 1 + (memory.lost ?? 0)) ? 0 : (memory.lost ?? 0) + 1;
    return memory.lost === 10 && "stop";
  }),
  flat: playing((account) => account.bet(EVEN)),
  "doubling after a loss": playing(doubling),
  "limbo at 1,000×": playing((account) => account.bet(limbo(1000))),
  "stopping when broke": playing((account, memory) => {
    doubling(account, memory);
    return account.balance - memory.stake < -100 && "stop";
  }),
  "changing targets": playing((account, memory) => {
    const target = memory.won ? 2 + Math.floor(9600 * account.random()) / 100 : 10;
    memory.won = account.bet(dice(Number(target.toFixed(2)), account.random() < 0.5 ? "above" : "below"));
  }),
  "newest bet first": (name, count) => doublingWithNewSeeds(name, count).reverse(),
  "gaps from another game": playing((account) => {
    if (account.bet(EVEN) || account.random() < 0.7) return;
    // The other game is played until it wins, on the same numbers, and its bets are not in the file.
    while (!account.wouldWin(dice(70))) account.nonce++;
    account.nonce++;
  }),
  mines: playing((account) => account.bet(mines([0, 7, 12, 18, 24].slice(Math.floor(5 * account.random()))))),
};

/** Takes away a share of the wins, by swapping the seed, so that no nonce is missing. */
export const takingWins = (share, game = EVEN) =>
  playing((account) => {
    if (account.wouldWin(game) && account.random() < share) while (account.wouldWin(game)) account.changeSeed();
    account.bet(game);
  });

export const skippingWins = (share) =>
  playing((account) => {
    while (account.wouldWin(EVEN) && account.random() < share) account.nonce++;
    account.bet(EVEN);
  });

export const worstOfTenSeeds = playing((account) => {
  const tried = Array.from({ length: 10 }, () => {
    account.changeSeed();
    return { pair: account.pair, wins: Array.from({ length: 20 }).filter((_, n) => account.wouldWin(EVEN, n)).length };
  });
  account.pair = tried.sort((a, b) => a.wins - b.wins)[0].pair;
  for (let n = 0; n < 20; n++) account.bet(EVEN);
});

/** One bet in 33 stakes ten times the usual, which makes 60 in 2,000. Each of those loses nine times in ten. */
export const riggingLargeStakes = playing((account) => {
  if (account.bets.length % 33 < 32) return account.bet(EVEN);
  const wins = account.random() < 0.1;
  while (account.wouldWin(EVEN) !== wins) account.changeSeed();
  return account.bet(EVEN, 10);
});

/** Three bets in ten stake half as much again, and four in five of those are steered to a seed that loses. */
export const steeringStakes = playing((account) => {
  if (account.random() > 0.3) return account.bet(EVEN, 2);
  const wins = account.random() < 0.2;
  while (account.wouldWin(EVEN) !== wins) account.changeSeed();
  return account.bet(EVEN, 3);
});

/** Every ball that would pay twice the stake or more is dropped under another seed. */
export const starvingPrizes = playing((account) => {
  while (account.prizeOf(plinko) >= 2) account.changeSeed();
  account.bet(plinko);
});

/** Each pair skips its first nonces while they would win, and is then played honestly. */
export const startingLate = playing((account) => {
  account.changeSeed();
  while (account.wouldWin(EVEN)) account.nonce++;
  for (let n = 0; n < 40; n++) account.bet(EVEN);
});

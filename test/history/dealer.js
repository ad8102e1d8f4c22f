// A casino and a poker room that can cheat. They use node:crypto and the published methods, and nothing of dealproof.
import { createHmac } from "node:crypto";
import { Account, dice, timed } from "../../bench/players.js";
import { sha256 } from "../support.js";

const START = Date.UTC(2026, 2, 4, 17);
export const at = (seconds) => new Date(START + 1000 * seconds).toISOString();
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Dice bets a second apart, under one seed pair after another. Each pair announces the hash of the next. */
export function pairs(name, count = 3, bets = 10) {
  const account = new Account(name);
  const announced = times(count, () => {
    for (let n = 0; n < bets; n++) account.bet(dice());
    account.changeSeed();
    return account.pair.serverSeedHash;
  });
  return timed(account.bets, 1).map((bet, n) => ({ ...bet, nextServerSeedHash: announced[Math.floor(n / bets)] }));
}

/** The room's method: cards are picked from a fresh deck, each by the next four bytes of an HMAC. */
export const ROOM = {
  version: 1,
  commitment: { kind: "sha256", message: "{serverSeed}" },
  source: {
    kind: "stream",
    stream: { kind: "counter", digest: { kind: "hmac-sha256", key: "{serverSeed}", message: "{handId}:{counter}" } },
    draw: { kind: "mod", bits: 32, byteOrder: "big" },
    shuffle: { kind: "pick" },
  },
  game: { kind: "deck", deck: { order: "rank-major", ranks: "23456789TJQKA", suits: "cdhs" } },
};

/** One hand a minute, for each of the seeds. */
export const hands = (seeds, idOf = (n) => 100 + n) =>
  seeds.map((serverSeed, n) => {
    const deck = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
    const bytes = createHmac("sha256", serverSeed)
      .update(`${idOf(n)}:0`)
      .digest();
    const result = times(7, (card) => deck.splice(bytes.readUInt32BE(4 * card) % deck.length, 1)[0]);
    return { serverSeed, serverSeedHash: sha256(serverSeed), handId: String(idOf(n)), result, time: at(60 * n) };
  });

export const freshSeeds = (count) => times(count, (n) => sha256(`seed ${n}`));

/** Each is the hash of the one before. */
export function hashChain(count) {
  const chain = [sha256("start")];
  while (chain.length < count) chain.push(sha256(chain.at(-1)));
  return chain;
}

const [PUBLISHED, ...ROUNDS] = hashChain(21).reverse();

export const CRASH = {
  version: 1,
  commitment: {
    kind: "chain",
    chains: [{ firstRound: 1, lastRound: 20, base: 0, step: "text", hash: PUBLISHED, salt: "s" }],
  },
  source: { kind: "digest", digest: { kind: "hmac-sha256", key: "{serverSeed}", message: "{clientSeed}" } },
  game: {
    kind: "multiplier",
    formula: { kind: "reciprocal", payout: 0.99 },
    bits: 32,
    decimals: 2,
    pays: { cashOut: true },
  },
};

/** The rounds with these places in the chain, two minutes apart. They give no number. */
export const crashRounds = (order = times(20, (n) => n)) =>
  order.map((place, n) => {
    const word = createHmac("sha256", ROUNDS[place]).update("s").digest().readUInt32BE(0);
    const result = Math.max(1, Math.floor((2 ** 32 / (word + 1)) * 0.99 * 100) / 100);
    return { serverSeed: ROUNDS[place], result, time: at(120 * n) };
  });

/** Signatures that the drand network published, by round. */
export const BEACONS = {
  28007059: "87d351219c4794a8226724b19336d9bf3b0b5c0587dc11f84c34258a30aa45ec9d799664d9953513c77d3c38a4f8082e",
  28007069: "b1cd67179cf41e29f415f1003c4c7c009930ff85e2ff5fb88a067d46ffcaedb70c2714f5682cfd9f04c0a7ba376f7e8a",
  28007079: "ac02ca1d385095481a93247597fad717fc05d636c99088c5d6f56c55178b24941b30a474ab00b4cece205bdb58a36881",
};
export const beaconAt = (round, seconds) => new Date(1000 * (1692803367 + 3 * (round - 1) + seconds)).toISOString();

/** A round of Duel's castle roulette, whose result follows from the signature given. */
export function castleRound(
  beaconRound,
  beaconSignature = BEACONS[beaconRound],
  serverSeed = sha256(`${beaconRound}`),
) {
  const key = Buffer.from(serverSeed, "hex");
  const digest = createHmac("sha256", key)
    .update(`${Buffer.from(beaconSignature, "hex").toString()}:0`)
    .digest();
  const result = digest.readUInt32BE(0) % 48;
  return {
    scheme: "duel/castle-roulette",
    serverSeed,
    serverSeedHash: sha256(key),
    beaconRound,
    beaconSignature,
    result,
  };
}

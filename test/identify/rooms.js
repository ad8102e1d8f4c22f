// Imaginary rooms and casinos that need the wider search. Nothing here uses the code under test.
import { createHash, createHmac } from "node:crypto";
import { freshDeck } from "./sites.js";

const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
const hmac = (key, message) => createHmac("sha256", key).update(message).digest();
const hex = (bytes) => bytes.toString("hex");

const BY_SUIT = freshDeck({ major: "suit", ranks: "A23456789TJQK", suits: "sdch" });
const BY_RANK = freshDeck({ major: "rank", ranks: "23456789TJQKA", suits: "hsdc" });

/** Fisher–Yates from the last card. `draw(n, step)` gives a number below `n`. */
function shuffleDown(fresh, draw) {
  const cards = [...fresh];
  for (let i = cards.length - 1; i > 0; i--) {
    const j = draw(i + 1, cards.length - 1 - i);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

/** Big-endian words of `size` bytes, from block after block. */
function wordsOf(block, size) {
  let [bytes, index] = [Buffer.alloc(0), 0];
  return () => {
    if (bytes.length === 0) bytes = block(index++);
    const word = bytes.readUIntBE(0, size);
    bytes = bytes.subarray(size);
    return word;
  };
}

function committed(random) {
  const serverSeed = random.hex();
  return { serverSeed, serverSeedHash: hex(sha256(serverSeed)) };
}

function playersOf(random) {
  const ids = random.mixed(["amy", "bo", "cy", "dee", "eli", "fay"]).slice(0, 4 + random.below(3));
  return ids.map((id) => ({ id, seed: random.hex().slice(0, 12) }));
}

const byId = (players) => players.toSorted((a, b) => (a.id < b.id ? -1 : 1));

export const ROOMS = {
  "a sorted list of seeds"(random) {
    const [seeds, clientSeeds, handId] = [committed(random), playersOf(random), String(random.below(1e6))];
    const all = clientSeeds.map(({ seed }) => seed).sort();
    const next = wordsOf((n) => hmac(seeds.serverSeed, `${all.join("|")}:${handId}:${n}`), 4);
    return { ...seeds, clientSeeds, handId, result: shuffleDown(BY_SUIT, (n) => next() % n) };
  },

  "no id, no client seed and a chain of digests"(random) {
    const seeds = committed(random);
    let block = Buffer.from(seeds.serverSeed, "hex");
    const next = wordsOf(() => {
      block = sha256(block);
      return block;
    }, 2);
    return { ...seeds, result: shuffleDown(BY_RANK, (n) => next() % n) };
  },

  "a shoe of six decks, dealt from the end"(random) {
    const [seeds, clientSeed] = [committed(random), random.hex().slice(0, 8)];
    const draw = (n, step) => sha256(`${seeds.serverSeed}:${clientSeed}:${step}`).readUInt32BE() % n;
    const shoe = shuffleDown(Array(6).fill(BY_SUIT).flat(), draw);
    return { ...seeds, clientSeed, result: shoe.reverse().slice(0, 40) };
  },

  "a salt in the hash and in the stream"(random) {
    const [serverSeed, salt, clientSeed] = [random.hex(), random.hex().slice(0, 16), random.hex().slice(0, 8)];
    const serverSeedHash = hex(sha256(salt, ":", serverSeed));
    const next = wordsOf((n) => sha256(`${serverSeed}:${clientSeed}:${salt}:${n}`), 4);
    const result = shuffleDown(BY_RANK, (n) => Math.floor((next() / 2 ** 32) * n));
    return { serverSeed, serverSeedHash, salt, clientSeed, result };
  },

  "a deck that the operator committed to"(random) {
    const [serverSeed, clientSeed, start] = [random.hex(), random.hex().slice(0, 8), random.mixed(BY_SUIT)];
    const initialDeck = start.join(" ");
    const serverSeedHash = hex(sha256(initialDeck, "-", serverSeed));
    const next = wordsOf((n) => hmac(clientSeed, `${serverSeed}:${n}`), 4);
    return { serverSeed, serverSeedHash, clientSeed, initialDeck, result: shuffleDown(start, (n) => next() % n) };
  },
};

/** The room of docs/unknown-room.md, which hashes a label. The hand is as seen at a showdown between two seats. */
export function harbourHand(random, handId, button) {
  const [seeds, players, tableId] = [committed(random), playersOf(random), "t7"];
  const all = byId(players).map(({ id, seed }) => `${id}=${seed}`);
  const next = wordsOf((n) => hmac(seeds.serverSeed, `harbour-v2|${tableId}|${handId}|${all.join(",")}|${n}`), 4);
  const deck = shuffleDown(BY_SUIT, (n) => next() % n).reverse();
  const seats = players.map((_, n) => n + 1);
  const holesOf = (seat) => {
    const turn = (seat - button - 1 + seats.length) % seats.length;
    return [deck[turn], deck[turn + seats.length]];
  };
  const board = [1, 2, 3, 5, 7].map((n) => deck[2 * seats.length + n]);
  const result = { holeCards: { 1: holesOf(1), 3: holesOf(3) }, board };
  return { tableId, handId, ...seeds, clientSeeds: players, button, seats, result };
}

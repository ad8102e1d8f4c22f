// Imaginary sites, written from the published descriptions. Nothing here uses the code under test.
import { createHash, createHmac } from "node:crypto";
import { chacha8, chacha12, chacha20 } from "@noble/ciphers/chacha.js";

const hash = (name, data) => createHash(name).update(data).digest();
const hmac = (name, key, data) => createHmac(name, key).update(data).digest();
const upTo = (n) => Array.from({ length: n }, (_, item) => item);
const joined = (parts, separator) =>
  Buffer.concat(parts.flatMap((part, n) => [Buffer.from(n ? separator : ""), Buffer.from(part)]));

/** Repeatable choices. */
export function randomFrom(seed) {
  let calls = 0;
  const hex = () => hash("sha256", `${seed}/${calls++}`).toString("hex");
  const below = (n) => Number.parseInt(hex().slice(0, 12), 16) % n;
  const mixed = (items) =>
    items
      .map((item) => [hex(), item])
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, item]) => item);
  return { hex, below, mixed };
}

/** `count` sites, which between them take every value of every row that has no more than `count`. */
export function sitesFrom(table, count, random) {
  const columns = Object.entries(table).map(([row, values]) => {
    const order = random.mixed(values);
    return [row, random.mixed(upTo(count).map((n) => order[n % order.length]))];
  });
  return upTo(count).map((n) => Object.fromEntries(columns.map(([row, values]) => [row, values[n]])));
}

const SEPARATORS = ["", ":", "-", ",", "|"];
const DECKS = {
  major: ["rank", "suit"],
  suits: ["cdhs", "hdcs", "shdc", "schd", "dhsc", "chsd", "sdch"],
  ranks: ["23456789TJQKA", "A23456789TJQK", "AKQJT98765432"],
};

export const POKER_TABLE = {
  commitment: ["text", "bytes", "bytes and id"],
  seed: ["text", "bytes"],
  hand: ["text", "big", "little"],
  order: ["sch", "shc", "csh"],
  separator: SEPARATORS,
  key: ["sha256", "hex32", "hmac"],
  stream: ["chacha20", "chacha20 from 1", "chacha12", "chacha8", "sha256", "hmac"],
  word: ["little", "big"],
  draw: ["reject", "mod", "scale", "mask", "rand08", "go", "rand09"],
  walk: ["down", "up", "grow"],
  top: ["start", "end"],
  ...DECKS,
  firstCard: ["left", "button", "lowest"],
  holeCards: ["singly", "together"],
  burns: [true, false],
};
export const PLAIN_ROOM = Object.fromEntries(Object.entries(POKER_TABLE).map(([row, [first]]) => [row, first]));

export const HMAC_TABLE = {
  commitment: ["text", "bytes", "bytes and id"],
  seed: ["text", "bytes"],
  reversed: [false, true],
  order: ["cnk", "ckn", "nck", "nkc", "kcn", "knc"],
  separator: SEPARATORS,
  first: [0, 1],
  stream: ["joined", "step", "position"],
  hash: ["sha256", "sha512"],
  word: ["big", "little"],
  draw: ["scale", "reject", "mod"],
  walk: ["down", "up", "grow", "pick"],
  top: ["start", "end"],
  firstTile: [0, 1],
  ...DECKS,
};

function wordsOf(block, order) {
  let [bytes, at, index] = [Buffer.alloc(0), 0, 0];
  return () => {
    if (at === bytes.length) [bytes, at] = [Buffer.from(block(index++)), 0];
    at += 4;
    return BigInt(order === "big" ? bytes.readUInt32BE(at - 4) : bytes.readUInt32LE(at - 4));
  };
}

const WORD = 1n << 32n;
/** Each gives undefined for a rejection. */
const DRAWS = {
  reject: (w, n) => (w < WORD - (WORD % n) ? w % n : undefined),
  mod: (w, n) => w % n,
  scale: (w, n) => (w * n) / WORD,
  mask(w, n) {
    const value = w % (1n << BigInt(Math.ceil(Math.log2(Number(n)))));
    return value < n ? value : undefined;
  },
  rand08(w, n) {
    let zone = n;
    while (zone < WORD / 2n) zone *= 2n;
    return (w * n) % WORD < zone ? (w * n) / WORD : undefined;
  },
  go(w, n, next) {
    const x = w + WORD * next();
    return (n & (n - 1n)) === 0n ? x % n : (x * n) >> 64n;
  },
  rand09(w, n, next) {
    const [hi, lo] = [(w * n) / WORD, (w * n) % WORD];
    return lo > WORD - n && lo + (next() * n) / WORD >= WORD ? hi + 1n : hi;
  },
};
const GROUP_BOUNDS = new Map([
  [1, 479001600],
  [12, 253955520],
  [19, 3315312000],
  [26, 652458240],
  [32, 1987690320],
  [38, 115511760],
  [43, 205476480],
  [48, 344362200],
]);

/** `wordsAt` gives the words for the draw that fills a position. */
function shuffled(site, start, wordsAt) {
  function draw(n, position) {
    const next = wordsAt(position);
    let value;
    while (value === undefined) value = DRAWS[site.draw](next(), BigInt(n), next);
    return Number(value);
  }
  let items = [...start];
  const size = items.length;
  const swap = (i, j) => items.splice(i, 1, ...items.splice(j, 1, items[i]));
  if (site.draw === "rand09") {
    for (let i = 1, rest = 0; i < size; i++) {
      if (GROUP_BOUNDS.has(i)) rest = draw(GROUP_BOUNDS.get(i));
      swap(i, rest % (i + 1));
      rest = Math.floor(rest / (i + 1));
    }
  } else if (site.walk === "down") for (let i = size - 1; i > 0; i--) swap(i, draw(i + 1, i));
  else if (site.walk === "up") for (let i = 0; i < size - 1; i++) swap(i, i + draw(size - i, i));
  else if (site.walk === "grow") for (let i = 1; i < size; i++) swap(i, draw(i + 1, i));
  else items = upTo(size).map((i) => items.splice(draw(size - i, i), 1)[0]);
  return site.top === "end" ? items.reverse() : items;
}

export const freshDeck = ({ major, ranks, suits }) =>
  upTo(52).map((k) => (major === "rank" ? ranks[k >> 2] + suits[k % 4] : ranks[k % 13] + suits[Math.floor(k / 13)]));

function seedsFor(site, id, random) {
  const serverSeed = random.hex();
  const bytes = Buffer.from(serverSeed, "hex");
  const committed = { text: serverSeed, bytes, "bytes and id": joined([bytes, String(id)], "") }[site.commitment];
  const serverSeedHash = hash("sha256", committed).toString("hex");
  return [
    { serverSeed, serverSeedHash, clientSeed: random.hex().slice(0, 9) },
    site.seed === "text" ? serverSeed : bytes,
  ];
}

/** A hand whose result is the whole deck. */
export function pokerDeck(site, random) {
  const handId = String(1000 + random.below(1e9));
  const [seeds, s] = seedsFor(site, handId, random);
  const wide = Buffer.from(BigInt(handId).toString(16).padStart(16, "0"), "hex");
  const fields = { s, c: seeds.clientSeed, h: { text: handId, big: wide, little: wide.toReversed() }[site.hand] };
  const inOrder = (order) =>
    joined(
      [...order].map((field) => fields[field]),
      site.separator,
    );
  const digest = hash("sha256", inOrder(site.order));
  const key = {
    sha256: digest,
    hex32: Buffer.from(digest.toString("hex").slice(0, 32)),
    hmac: hmac("sha256", s, inOrder(site.order.replace("s", ""))),
  }[site.key];
  const chacha = (cipher, first) => (b) => cipher(key, new Uint8Array(12), new Uint8Array(64), undefined, first + b);
  const block = {
    chacha20: chacha(chacha20, 0),
    "chacha20 from 1": chacha(chacha20, 1),
    chacha12: chacha(chacha12, 0),
    chacha8: chacha(chacha8, 0),
    sha256: (b) => hash("sha256", Buffer.from([...key, 0, 0, 0, b])),
    hmac: (b) => hmac("sha256", key, Buffer.from([0, 0, 0, b])),
  }[site.stream];
  const words = wordsOf(block, site.word);
  return { ...seeds, handId, result: shuffled(site, freshDeck(site), () => words) };
}

/** A hand as one player saw it. With `shared` cards out at an all-in, it is run twice. */
export function pokerHand(site, random, { game = "holdem", shared, button = 1 + random.below(9) } = {}) {
  const { result: deck, ...record } = pokerDeck(site, random);
  const seats = random
    .mixed([1, 2, 3, 4, 5, 6, 7, 8, 9].filter((seat) => seat !== button))
    .slice(0, 1 + random.below(5))
    .concat(button)
    .sort();
  const first = { left: button + 1, button, lowest: 1 }[site.firstCard];
  const order = seats.toSorted((a, b) => ((a - first + 10) % 10) - ((b - first + 10) % 10));
  const holes = game === "omaha" ? 4 : 2;
  const held = Object.fromEntries(seats.map((seat) => [seat, []]));
  for (const n of upTo(holes * seats.length)) {
    held[order[site.holeCards === "together" ? Math.floor(n / holes) : n % seats.length]].push(deck.shift());
  }
  const street = (cards) => deck.splice(0, cards + Number(site.burns)).slice(Number(site.burns));
  const board = [3, 1, 1].flatMap(street);
  const again = { 0: [3, 1, 1], 3: [1, 1], 4: [1] }[shared];
  const board2 = again && [...board.slice(0, shared), ...again.flatMap(street)];
  const hero = seats[random.below(seats.length)];
  return { ...record, game, button, seats, result: { holeCards: { [hero]: held[hero].reverse() }, board, board2 } };
}

/** A bet whose result is all of `items`, shuffled. */
export function hmacBet(site, random, items = freshDeck(site)) {
  const nonce = 100 + random.below(1000);
  const [seeds, seed] = seedsFor(site, nonce, random);
  function block(k) {
    const fields = { c: seeds.clientSeed, n: nonce, k: k + site.first };
    const message = [...site.order].map((field) => fields[field]).join(site.separator);
    return site.reversed ? hmac(site.hash, message, seed) : hmac(site.hash, seed, message);
  }
  const stream = wordsOf(block, site.word);
  let step = 0;
  const own = (k) => wordsOf(() => block(k), site.word);
  const wordsAt = (position) => (site.stream === "joined" ? stream : own(site.stream === "step" ? step++ : position));
  return { ...seeds, nonce, result: shuffled(site, items, wordsAt) };
}

export function minesBet(site, random, mines, grid = 25) {
  const tiles = upTo(grid).map((tile) => tile + site.firstTile);
  const bet = hmacBet(site, random, tiles);
  return { ...bet, mines, result: bet.result.slice(0, mines).sort((a, b) => a - b) };
}

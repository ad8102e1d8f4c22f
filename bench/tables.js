// Simulated hold'em tables at an honest or a cheating room. They follow poker/chacha20, and use none of dealproof.
import { createCipheriv, createHash } from "node:crypto";

const sha256 = (text) => createHash("sha256").update(text).digest();
const RANKS = "23456789TJQKA";
const FRESH = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const START = Date.UTC(2026, 2, 1);
export const NAMES = ["Hero", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel", "Ivy"];

function shuffled(key) {
  const stream = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(256));
  const deck = [...FRESH];
  for (let i = 51, at = 0; i > 0; at += 4) {
    const word = stream.readUInt32LE(at);
    if (word >= 2 ** 32 - (2 ** 32 % (i + 1))) continue;
    const j = word % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
    i--;
  }
  return deck;
}

const topOfStraight = (ranks) =>
  [12, 11, 10, 9, 8, 7, 6, 5, 4, 3].find((top) => [0, 1, 2, 3, 4].every((n) => ranks.includes((top - n + 13) % 13)));

/** The best five of seven cards, as a number that is higher for a better hand. */
export function strength(cards) {
  const ranksOf = (some) => some.map(([rank]) => RANKS.indexOf(rank)).sort((a, b) => b - a);
  const score = (...parts) => [0, 1, 2, 3, 4, 5].reduce((sum, n) => 13 * sum + (parts[n] ?? 0), 0);
  const ranks = ranksOf(cards);
  const flush = [..."cdhs"].map((suit) => cards.filter((card) => card[1] === suit)).find(({ length }) => length > 4);
  const times = (rank) => ranks.lastIndexOf(rank) - ranks.indexOf(rank) + 1;
  const [first, second] = [...new Set(ranks)].sort((a, b) => times(b) - times(a));
  const kickers = (count, ...used) => ranks.filter((rank) => !used.includes(rank)).slice(0, count);
  if (flush && topOfStraight(ranksOf(flush))) return score(8, topOfStraight(ranksOf(flush)));
  if (times(first) === 4) return score(7, first, ...kickers(1, first));
  if (times(first) === 3 && times(second) > 1) return score(6, first, second);
  if (flush) return score(5, ...ranksOf(flush));
  if (topOfStraight(ranks)) return score(4, topOfStraight(ranks));
  if (times(first) === 3) return score(3, first, ...kickers(2, first));
  if (times(second) === 2) return score(2, first, second, ...kickers(1, first, second));
  return times(first) === 2 ? score(1, first, ...kickers(3, first)) : score(0, ...ranks);
}

const bestAmong = (seats) => seats.filter(({ rank }) => seats.every((other) => other.rank <= rank));

/** The seats run from the button's left to the button. */
function deal(serverSeed, handId, players, button) {
  const deck = shuffled(sha256(`${serverSeed}client${handId}`));
  const board = [1, 2, 3, 5, 7].map((n) => deck[2 * players + n]);
  const seats = Array.from({ length: players }, (_, n) => {
    const [seat, hole] = [((button + n) % players) + 1, [deck[n], deck[n + players]]];
    return { seat, name: NAMES[seat - 1], hole, rank: strength([...hole, ...board]) };
  });
  return { serverSeed, handId, button, board, seats };
}

const hasBestHand = (seats, name) => bestAmong(seats).some((seat) => seat.name === name);

// A cheat is given a hand's first deal and a random number. It answers with what a new deal must satisfy, if it wants one.

/** Takes this share of Hero's best hands. */
export const takingBestHands = (share) => (first, random) =>
  random < share && hasBestHand(first.seats, "Hero") && (({ seats }) => !hasBestHand(seats, "Hero"));

/** Gives Birch the best hand in this share of all hands, on top of those that Birch gets anyway. */
export const favouringBirch = (share) => (first, random) =>
  random < share / (1 - 1 / first.seats.length) &&
  !hasBestHand(first.seats, "Birch") &&
  (({ seats }) => hasBestHand(seats, "Birch"));

/** Takes this share of the all-ins that Hero would win, and leaves all other hands alone. */
export const takingAllIns = (share) => (first, random, isAllIn) => {
  const isWon = ({ seats }) => hasBestHand(playersOf(seats), "Hero");
  return isAllIn && random < share && isWon(first) && ((next) => !isWon(next));
};

/** Hero plays every hand against Birch, and the others fold. */
const playersOf = (seats) => seats.filter(({ seat }) => seat <= 2);

const dollars = (cents) => `$${(cents / 100).toFixed(2)}`;

/** Blinds are $0.50 and $1, and stacks are $100. The rake is 5%, and at most $3. */
function textOf({ handId, button, board, seats }, time, isAllIn) {
  const [small, big] = seats.length === 2 ? [seats[1], seats[0]] : seats;
  const live = playersOf(seats);
  const posted = (seat) => (seat === small ? 50 : seat === big ? 100 : 0);
  const stake = isAllIn ? 10_000 : 300;
  const allIn = isAllIn ? " and is all-in" : "";
  const turns = seats.map((_, n) => seats[(seats.indexOf(big) + 1 + n) % seats.length]);
  const betting = turns.map((seat) => {
    if (!live.includes(seat)) return `${seat.name}: folds`;
    return seat === playersOf(turns)[0]
      ? `${seat.name}: raises ${dollars(stake - 100)} to ${dollars(stake)}${allIn}`
      : `${seat.name}: calls ${dollars(stake - posted(seat))}${allIn}`;
  });
  const checks = isAllIn ? [] : live.map(({ name }) => `${name}: checks`);
  const pot = seats.reduce((sum, seat) => sum + (live.includes(seat) ? stake : posted(seat)), 0);
  const rake = Math.min(300, 2 * Math.floor(pot / 40));
  const winners = bestAmong(live);
  const cards = (from, to) => `[${board.slice(from, to).join(" ")}]`;
  const clock = new Date(time).toISOString().slice(0, 19).replaceAll("-", "/").replace("T", " ");
  return [
    `PokerStars Hand #${handId}:  Hold'em No Limit ($0.50/$1.00 USD) - ${clock} ET`,
    `Table 'Vesta' 9-max Seat #${button} is the button`,
    ...seats.map((_, n) => `Seat ${n + 1}: ${NAMES[n]} ($100 in chips)`),
    `${small.name}: posts small blind $0.50`,
    `${big.name}: posts big blind $1`,
    "*** HOLE CARDS ***",
    `Dealt to Hero [${seats.find(({ seat }) => seat === 1).hole.join(" ")}]`,
    ...betting,
    ...[`*** FLOP *** ${cards(0, 3)}`, ...checks],
    ...[`*** TURN *** ${cards(0, 3)} ${cards(3, 4)}`, ...checks],
    ...[`*** RIVER *** ${cards(0, 4)} ${cards(4, 5)}`, ...checks],
    "*** SHOW DOWN ***",
    ...live.map(({ name, hole }) => `${name}: shows [${hole.join(" ")}]`),
    ...winners.map(({ name }) => `${name} collected ${dollars((pot - rake) / winners.length)} from pot`),
    "*** SUMMARY ***",
    `Total pot ${dollars(pot)} | Rake ${dollars(rake)}`,
    `Board ${cards(0, 5)}`,
    "\n\n",
  ].join("\n");
}

/**
 * Yields each hand with its `text` and its row of a seeds file. One hand in `allInEvery` is an all-in before the flop.
 * A cheat tries seeds until it likes the deal, so every hand follows from its seeds.
 */
export function* table(label, { hands, players = 6, allInEvery = 50, cheat }) {
  for (let n = 0; n < hands; n++) {
    const [handId, button, isAllIn] = [String(7_000_000 + n), (n % players) + 1, (n + 1) % allInEvery === 0];
    const attempt = (k) => deal(sha256(`${label}:${n}:${k}`).toString("hex"), handId, players, button);
    let hand = attempt(0);
    const isLiked = cheat?.(hand, sha256(`${label}:${n}`).readUInt32BE() / 2 ** 32, isAllIn);
    for (let k = 1; isLiked && !isLiked(hand); k++) hand = attempt(k);
    const seeds = `${handId},${hand.serverSeed},${sha256(hand.serverSeed).toString("hex")},client\n`;
    yield { ...hand, text: textOf(hand, START + 60_000 * n, isAllIn), seeds };
  }
}

export const SEEDS_HEADER = "handId,serverSeed,serverSeedHash,clientSeed\n";
export const historyOf = (hands) => hands.map(({ text }) => text).join("");
export const seedsOf = (hands) => SEEDS_HEADER + hands.map(({ seeds }) => seeds).join("");

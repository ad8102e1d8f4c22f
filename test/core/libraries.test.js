// The generators and draws against real libraries. The programs in fixtures/libraries/ made the expected values.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compileDraw } from "../../src/core/sources/draw.js";
import { streamSource } from "../../src/core/sources/source.js";
import { Words } from "../../src/core/sources/words.js";
import { Values } from "../../src/core/values.js";
import { fixture, parseLines } from "../support.js";
import { context, digest, thrown, upTo } from "./support.js";

const outputOf = (library) => parseLines(readFileSync(fixture(`libraries/${library}.jsonl`), "utf8"));
const seed = { template: "{serverSeed:hex}" };
const big = (kind, bits) => ({ kind, bits, byteOrder: "big" });
const WORD = big("mod", 32);

const start = (serverSeed, stream, draw, shuffle = "down") =>
  streamSource({ stream, draw, shuffle: { kind: shuffle } }, new Values()).start({ serverSeed }, context());
const everyHundredth = (source, n) =>
  upTo(1400)
    .map(() => source.below(n))
    .filter((_, place) => place % 100 === 0);
const drawsLike = (draws, source) => draws.map(([n]) => [n, source.below(n)]);

test.for(outputOf("python"))("Python's random, seed %#", (row) => {
  const stream = { kind: "mt19937", init: "array", seed };
  expect(everyHundredth(start(row.seed, stream, WORD), 2 ** 32)).toEqual(row.everyHundredthWord);
  expect(drawsLike(row.draws, start(row.seed, stream, big("python")))).toEqual(row.draws);
  expect(start(row.seed, stream, big("python")).order(52, 52)).toEqual(row.order);
});

test.for(outputOf("npm"))("npm's mersenne-twister, seedrandom and shuffle-seed, seed %#", (row) => {
  const twister = start(row.seed, { kind: "mt19937", init: "word", seed }, WORD);
  expect(everyHundredth(twister, 2 ** 32)).toEqual(row.everyHundredthWord);
  const seedrandom = () => start(row.key, { kind: "arc4", key: "{serverSeed}" }, { kind: "seedrandom" }, "pick");
  expect(everyHundredth(seedrandom(), 2 ** 52)).toEqual(row.everyHundredthDraw);
  expect(seedrandom().order(52, 52)).toEqual(row.order);
});

test.for(outputOf("java"))("Java's nextInt over SplitMix64, seed %#", (row) => {
  expect(drawsLike(row.draws, start(row.seed, { kind: "splitmix64", seed }, big("java")))).toEqual(row.draws);
});

test("Java's Random is an lcg of 48 bits", () => {
  const stream = { kind: "lcg", seed, multiplier: 25214903917, increment: 11, bits: 48, xor: 25214903917 };
  // From `new Random(0xfedcba9876543210L)` in OpenJDK.
  const draws = [
    [52, 31],
    [64, 51],
    [10000, 1895],
    [1500000000, 994799536],
  ];
  expect(drawsLike(draws, start("fedcba9876543210", stream, big("java")))).toEqual(draws);
});

test("Python follows a text seed with its SHA-512", () => {
  const values = Values.of({
    h: { kind: "digest", digest: { kind: "sha512", message: "{serverSeed}" }, as: "bytes" },
  });
  const stream = { kind: "mt19937", init: "array", seed: { template: "{serverSeed}{h}" } };
  const source = streamSource({ stream, draw: big("python") }, values).start({ serverSeed: "mañana" }, context());
  // From `random.Random("mañana").randrange(10000)`.
  expect(upTo(3).map(() => source.below(10000))).toEqual([8357, 2894, 9646]);
});

test("seedrandom does not encode its key as UTF-8", () => {
  const key = "5eb616021642d50df9fe87b29b77742e4a285ce7e83b21162e75fc2a6f446bd1:mañana:1";
  // From seedrandom 3.0.5.
  expect(start(key, { kind: "arc4", key: "{serverSeed}" }, { kind: "seedrandom" }).below(10000)).toBe(2560);
});

describe("a generator", () => {
  test.each([
    [1103515245, 12345, 31],
    [2 ** 53 - 1, 2 ** 40 + 1, 32],
    [75, 74, 16],
  ])("lcg with the multiplier %d keeps every digit of its product", (multiplier, increment, bits) => {
    let state = 0xfedcba9876543210fn;
    const source = start(`0${state.toString(16)}`, { kind: "lcg", seed, multiplier, increment, bits }, WORD);
    for (const _ of upTo(20)) {
      state = (state * BigInt(multiplier) + BigInt(increment)) % 2n ** BigInt(bits);
      expect(source.below(2 ** 32)).toBe(Number(state));
    }
  });

  test("takes its seed from the first or the last bytes, and refuses too few", () => {
    const firstWord = (text, end) => start(text, { kind: "mt19937", init: "word", seed: { ...seed, ...end } }, WORD);
    // 0x1571 is 5489, the twister's default seed, whose first output is well known.
    expect(firstWord("1571ff", { first: 2 }).below(2 ** 32)).toBe(3499211612);
    expect(firstWord("ff1571", { last: 2 }).below(2 ** 32)).toBe(3499211612);
    expect(thrown(() => firstWord("15", { last: 2 })).code).toBe("bad-seed");
    expect(thrown(() => start("k".repeat(257), { kind: "arc4", key: "{serverSeed}" }, WORD)).code).toBe("bad-seed");
  });

  test("that repeats itself ends a shuffle of distinct items", () => {
    const stuck = start("07", { kind: "lcg", seed, multiplier: 1, increment: 0, bits: 32 }, WORD, "distinct");
    expect(thrown(() => stuck.order(25, 2)).code).toBe("over-limit");
  });
});

describe("a draw from a whole digest", () => {
  const drawFrom = (definition, bytes, n) => compileDraw(definition)(new Words(() => bytes, false), n);
  const digests = upTo(200).map((n) => digest(String(n)));

  test("window reads the 14 hex digits that the first 15 choose", () => {
    for (const bytes of digests) {
      const hex = bytes.toString("hex");
      const offset = Number(BigInt(`0x${hex.slice(0, 15)}`) % 47n);
      const word = Number(BigInt(`0x${hex.slice(offset, offset + 14)}`) >> 3n);
      expect(drawFrom({ kind: "window" }, bytes, 10001)).toBe(Math.floor((word / 2 ** 53) * 10001));
    }
  });

  test("float-mod rounds as parseInt does", () => {
    const drawn = digests.map((bytes) => drawFrom(big("float-mod", 256), bytes, 15));
    expect(drawn).toEqual(digests.map((bytes) => Number.parseInt(bytes.toString("hex"), 16) % 15));
  });
});

test.each(["counter", "per-draw"])("a %s stream with `next` hashes each block from the one before", (kind) => {
  const sha = (message) => ({ kind: "sha256", message });
  const stream = { kind, digest: sha("{serverSeed}"), next: sha("{previousHex}:{counter}"), counter: "step" };
  const source = start("seed", stream, big("mod", 256));
  let block = digest("seed");
  for (const counter of [1, 2, 3]) {
    expect(source.below(1000)).toBe(Number(BigInt(`0x${block.toString("hex")}`) % 1000n));
    block = digest(`${block.toString("hex")}:${counter}`);
  }
});

import { describe, expect, test } from "vitest";
import { compileDraw } from "../../src/core/sources/draw.js";
import { range, shuffle } from "../../src/core/sources/shuffle.js";
import { Words } from "../../src/core/sources/words.js";
import { thrown, upTo, words } from "./support.js";

/** Words over made-up blocks of hex digits. */
const stream = (blocks, little = false, watch = undefined) =>
  new Words((index, again) => !again && blocks[index] && Buffer.from(blocks[index], "hex"), little, watch);

describe("a draw", () => {
  // The draw, its bits, the range, exactly the words that it must use, and its value.
  const CASES = [
    ["float", 32, 52, "00000000", 0],
    ["float", 32, 52, "7fffffff", 25],
    ["float", 32, 52, "80000000", 26],
    ["float", 32, 52, "ffffffff", 51],
    ["float", 32, 1e15, "c0000000", 7.5e14],
    ["float", 64, 52, "ffffffffffffffff", 51],
    ["float", 64, 52, "7fffffffffffffff", 26],
    ["float", 128, 10, "80000000000000000000000000000000", 5],
    ["multiply", 32, 52, "7fffffff", 25],
    ["multiply", 32, 0xffffffff, "ffffffff", 0xfffffffe],
    ["multiply", 64, 52, "7fffffffffffffff", 25],
    ["multiply", 8, 10, "80", 5],
    ["mod", 32, 52, "00000033", 51],
    ["mod", 32, 52, "00000034", 0],
    ["mod", 32, 52, "ffffffff", 47],
    ["mod", 32, 2 ** 32, "ffffffff", 0xffffffff],
    ["mod", 64, 10, "ffffffffffffffff", 5],
    ["reject", 32, 52, "ffffffcf", 51],
    ["reject", 32, 52, "ffffffd0 ffffffff 00000035", 1],
    ["reject", 32, 32, "ffffffff", 31],
    ["reject", 64, 10, "fffffffffffffff9", 9],
    ["reject", 64, 10, "fffffffffffffffa 000000000000000d", 3],
    // 2^64 mod 1000000007 is 582344008, which doubles get wrong.
    ["reject", 64, 1000000007, "ffffffffdd4a22b7", 1000000006],
    ["reject", 64, 1000000007, "ffffffffdd4a22b8 0000000000000002", 2],
    ["reject-max", 32, 52, "ffffffcf", 51],
    ["reject-max", 32, 52, "ffffffd0 00000002", 2],
    ["reject-max", 32, 32, "ffffffdf", 31],
    ["reject-max", 32, 32, "ffffffe0 00000002", 2],
    ["mask", 0, 52, "ffffff73", 51],
    ["mask", 0, 52, "00000034 0000003f 00000041", 1],
    ["mask", 0, 32, "0000003f", 31],
    ["rand08", 0, 32, "0bffffff", 1],
    ["rand08", 0, 32, "04000000 10000000", 2],
    ["rand08", 0, 3, "eaaaaaaa", 2],
    ["rand08", 0, 3, "95555555", 1],
    ["rand08", 0, 3, "40000000 aaaaaaab", 2],
    ["rand09", 0, 3, "ffffffff", 2],
    ["rand09", 0, 3, "aaaaaaaa aaaaaaaa", 1],
    ["rand09", 0, 3, "aaaaaaaa aaaaaaab", 2],
    ["go", 0, 32, "00000025 ffffffff", 5],
    ["go", 0, 52, "00000001 80000000", 26],
    ["go", 0, 3, "00000000 00000000 ffffffff ffffffff", 2],
    ["go", 0, 6, "00000000 80000000 ffffffff ffffffff", 5],
    ["go", 0, 3, "aaaaaaab aaaaaaaa", 2],
  ];

  function expectDraw(definition, n, hex, value) {
    const made = stream([...words(hex), "5a"]);
    expect([compileDraw(definition)(made, n), made.number(8)], `below ${n} from ${hex}`).toEqual([value, 0x5a]);
  }

  test.each([...new Set(CASES.map(([kind]) => kind))])("%s keeps and rejects the right words", (kind) => {
    for (const [, bits, ...rest] of CASES.filter((row) => row[0] === kind)) {
      expectDraw(bits ? { kind, bits } : { kind }, ...rest);
    }
  });

  test("reject takes a limit of its own", () => {
    expectDraw({ kind: "reject", bits: 16, limit: 60000 }, 100, "ea5f", 99);
    expectDraw({ kind: "reject", bits: 16, limit: 60000 }, 100, "ea60 0066", 2);
  });
});

describe("words", () => {
  test("run across blocks at any width of hex digits", () => {
    const made = stream(["0123456789", "abcdef0123456789", "ab"]);
    expect([4, 32, 20, 32, 8, 16].map((bits) => made.number(bits))).toEqual([
      0, 0x12345678, 0x9abcd, 0xef012345, 0x67, 0x89ab,
    ]);
    expect(thrown(() => made.number(4)).code).toBe("stream-exhausted");
  });

  test("run across the end of a block at a whole byte too", () => {
    expect(stream(["012345", "6789"]).number(32)).toBe(0x01234567);
  });

  test("are read in either byte order", () => {
    const hex = "0123456789abcdeffedcba9876543210";
    for (const little of [false, true]) {
      for (const bytes of [1, 2, 3, 4, 5, 6, 8, 9, 16]) {
        const head = Buffer.from(hex, "hex").subarray(0, bytes);
        const word = BigInt(`0x${(little ? head.reverse() : head).toString("hex")}`);
        const seen = [];
        const watch = { word: (value, bits) => seen.push([Number(value), bits]) };
        expect(stream([hex], little, watch).bigint(8 * bytes)).toBe(word);
        expect(stream([hex], little, watch).number(8 * bytes)).toBe(Number(word));
        expect(seen).toEqual(Array(2).fill([Number(word), 8 * bytes]));
      }
    }
  });

  test("wider than 53 bits are rounded once", () => {
    expect(stream(["8000000000000401"]).number(64)).toBe(Number(0x8000000000000401n));
    expect(stream(["800000000000040000000001"]).number(96)).toBe(Number(0x800000000000040000000001n));
  });

  test.each([0, 1])("of block %i alone never run on into the next", (index) => {
    const made = stream(["0001", "1011", "2021"]);
    made.number(8);
    made.useBlock(index);
    expect(made.number(16)).toBe(index ? 0x1011 : 0x0001);
    expect(thrown(() => made.number(8)).code).toBe("stream-exhausted");
  });
});

describe("a shuffle", () => {
  // Worked on paper. Each draw is range@position=value.
  test.each([
    ["down", "start", 4, "4@3=1 3@2=0 2@1=0", [3, 2, 0, 1]],
    ["down", "end", 2, "4@3=1 3@2=0 2@1=0", [1, 0]],
    ["up", "start", 4, "4@0=2 3@1=2 2@2=1", [2, 3, 1, 0]],
    ["up", "start", 2, "4@0=2 3@1=2", [2, 3]],
    ["up", "end", 1, "4@0=2 3@1=2 2@2=1", [0]],
    ["grow", "start", 4, "2@1=0 3@2=0 4@3=1", [2, 3, 1, 0]],
    ["grouped", "start", 4, "479001600@1=6", [2, 3, 1, 0]],
    ["pick", "start", 3, "4@0=1 3@1=1 2@2=0", [1, 2, 0]],
    ["pick", "start", 9, "4@0=3 3@1=1 2@2=1 1@3=0", [3, 1, 2, 0]],
    ["replace", "start", 5, "4@0=1 4@1=1 4@2=3 4@3=0 4@4=1", [1, 1, 3, 0, 1]],
  ])("%s, from the %s, gives %i of four items", (kind, top, count, draws, order) => {
    const script = words(draws);
    const below = (n, position) => {
      const [asked, value] = script.shift().split("=");
      expect(`${n}@${position}`).toBe(asked);
      return Number(value);
    };
    expect(shuffle({ kind, top }, 4, count, { below })).toEqual(order);
    expect(script).toEqual([]);
  });

  test("grouped draws below the bounds of rand 0.9", () => {
    const bounds = [];
    shuffle({ kind: "grouped" }, 52, 52, { below: (n) => bounds.push(n) });
    expect(bounds).toEqual([479001600, 253955520, 3315312000, 652458240, 1987690320, 115511760, 205476480, 344362200]);
  });

  test("grouped keeps each bound the longest product that fits 32 bits", () => {
    const bounds = new Map();
    shuffle({ kind: "grouped" }, 2000, 2000, { below: (n, position) => bounds.set(position, n).size });
    for (const [position, bound] of bounds) {
      const products = upTo(12).map((n) => upTo(n + 1).reduce((product, k) => product * (position + 1 + k), 1));
      expect(bound).toBe(products.findLast((product) => product < 2 ** 32));
    }
    expect(bounds.size).toBeGreaterThan(8);
  });

  test("starts from a fresh rising list of any size", () => {
    range(512).reverse();
    for (const size of [0, 1, 512, 513, 2000]) expect(range(size)).toEqual(upTo(size));
  });
});

// The bytes that templates, values and streams make at their edges. Other bytes would mean another result.
import { describe, expect, test } from "vitest";
import { byCodeUnit } from "../../src/core/encodings.js";
import { reference } from "../../src/core/hashes.js";
import { compileDraw, widest } from "../../src/core/sources/draw.js";
import { shuffle } from "../../src/core/sources/shuffle.js";
import { streamSource } from "../../src/core/sources/source.js";
import { compileStream } from "../../src/core/sources/stream.js";
import { Words } from "../../src/core/sources/words.js";
import { Values } from "../../src/core/values.js";
import { keccak } from "./proof.js";
import { context, digest, hmac, namesOf, thrown, upTo } from "./support.js";

const hex = (bytes) => bytes && Buffer.from(bytes).toString("hex");
const sha = (message) => ({ kind: "sha256", message });
const refusal = (code, cause) => ({ code, message: expect.stringMatching(cause) });
const blocksOf = (stream, record = {}) => compileStream(stream, Values.of()).start(record, context());

function fill(text, record, definitions) {
  const values = Values.of(definitions);
  const template = values.template(text);
  return template.fill(record, values.behind(template).compute(record, reference));
}

describe("a template", () => {
  const joined = (more) => ({
    v: { kind: "join", field: "seeds", sort: "number", item: "{seed}", separator: "", ...more },
  });
  const split = (field) => ({ v: { kind: "split", field, separator: ":", parts: 2, take: 0 } });
  const text = (template) => ({ kind: "text", template });
  const UUID = "0".repeat(32);

  test.each([
    ["{n:u16be}", { n: "65536" }, {}, "bad-field", /^n is "65536".*2\^16/],
    ["{n:uuid}", { n: `${UUID}00` }, {}, "bad-field", /needs a UUID/],
    ["{v}", { seeds: ["a", "b"] }, joined({ max: 1 }), "bad-field", /lists 2 seeds.*at most 1/],
    ["{v}", { seeds: [{ id: "p1", seed: "a" }] }, joined(), "bad-field", /"p1".*whole numbers/],
    ["{v}", { seeds: [{ id: "1p", seed: "a" }] }, joined(), "bad-field", /"1p".*whole numbers/],
    ["{v}", { seeds: [{ id: 1.5, seed: "a" }] }, joined(), "bad-field", /^the id of entry 1/],
    ["{v}", { seeds: ["a"] }, joined(), "missing-field", /has no id/],
    ["{v}", { seeds: "a" }, joined(), "bad-field", /list like \["seed"/],
    ["{v}", { seeds: Array(10_001).fill("a") }, joined(), "over-limit", /more than 10000 seeds/],
    ["{v}", { salt: "a" }, split("salt"), "bad-field", /^salt is "a".*2 parts with ":"/],
    ["{v}", { salt: "a" }, { w: text("{salt}"), ...split("w") }, "bad-field", /2 parts/],
    ["{v}{v}", { salt: "a".repeat(2 ** 19 + 1) }, { v: text("{salt}") }, "over-limit", /longer than 1 MB/],
  ])("%s refuses record %#, and says why", (template, record, values, reason, cause) => {
    expect(thrown(() => fill(template, record, values))).toMatchObject(refusal(reason, cause));
  });

  test("may derive just 1 MB, and the limit does not bind a record's own text", () => {
    expect(fill("{v}{v}", { salt: "a".repeat(2 ** 19) }, { v: text("{salt}") }).length).toBe(2 ** 20);
    expect(fill("{salt}!", { salt: "a".repeat(2 ** 20) }).length).toBe(2 ** 20 + 1);
  });

  test("sizes derived bytes as they are, even if they are not UTF-8", () => {
    expect(hex(fill("{v:sized}", { salt: "ff00" }, { v: text("{salt:hex}") }))).toBe("00000002ff00");
  });

  test("splits derived bytes as text, and keeps a byte order mark", () => {
    expect(fill("{v}", { salt: "efbbbf613a62" }, { w: text("{salt:hex}"), ...split("w") })).toBe("\uFEFFa");
  });

  test("needs the list that it counts", () => {
    const values = Values.of({ n: { kind: "count", field: "seeds" } });
    expect(namesOf(values.behind(values.template("{n}")).fields)).toEqual(["seeds"]);
  });
});

test("text sorts by code unit, and equal text keeps its order", () => {
  expect([byCodeUnit("Zed", "amy"), byCodeUnit("amy", "amy"), byCodeUnit("amy", "Zed")]).toEqual([-1, 0, 1]);
});

test("an HMAC uses its key's present bytes, even if they changed in place", () => {
  const key = new Uint8Array([1]);
  reference.hex("sha256", key, "message");
  key[0] = 2;
  expect(reference.hex("sha256", key, "message")).toBe(hex(hmac(key, "message")));
});

describe("a stream", () => {
  test("may be made of Keccak digests", () => {
    expect(hex(blocksOf({ kind: "counter", digest: { kind: "keccak256", message: "a" } })(0))).toBe(keccak("61"));
  });

  test("counts in its key as well as in its message", () => {
    const keyed = (message) => ({ kind: "counter", digest: { kind: "hmac-sha256", key: "{counter}", message } });
    expect(hex(blocksOf(keyed("m"))(3))).toBe(hex(hmac("3", "m")));
    expect(hex(blocksOf(keyed("m{counter}"))(3))).toBe(hex(hmac("3", "m3")));
  });

  test.each([{}, { next: sha("{counter:u8}") }])("ends with the highest counter that a byte holds, with %j", (more) => {
    const blocks = blocksOf({ kind: "counter", digest: sha("{counter:u8}"), firstCounter: 255, ...more });
    expect([hex(blocks(0)), blocks(1)]).toEqual([hex(digest(Buffer.from([255]))), undefined]);
  });

  test("gives a draw a second block only if that hashes the block before", () => {
    const second = (message, ...call) => {
      const blocks = blocksOf({ kind: "per-draw", counter: "step", digest: sha("a"), next: sha(message) });
      blocks(0);
      return hex(blocks(...call));
    };
    expect(second("{previousHex}:{counter}", 0, true)).toBe(hex(digest(`${hex(digest("a"))}:0`)));
    expect(second("{counter}", 0, true)).toBeUndefined();
    expect(second("{counter}", 1, false)).toBe(hex(digest("1")));
  });

  test("that counts by position hashes the place being filled", () => {
    const stream = { kind: "per-draw", counter: "position", digest: sha("{counter}") };
    const source = streamSource({ stream, draw: { kind: "mod", bits: 8, byteOrder: "big" } }, Values.of());
    expect(source.start({}, context({ watch: {} })).below(256, 7)).toBe(digest("7")[0]);
  });

  test("of SplitMix64 gives the published outputs for the seed 0, the high half of each first", () => {
    const block = blocksOf({ kind: "splitmix64", seed: { template: "{n:u8}" } }, { n: "0" })(0);
    expect(hex(block.subarray(0, 16))).toBe("e220a8397b1dcdaf6e789e6aa1b965f4");
  });

  test("refuses a seed of a length that its generator cannot take", () => {
    const arc4 = (length) => () => blocksOf({ kind: "arc4", key: "{salt}" }, { salt: "a".repeat(length) });
    for (const length of [0, 257]) expect(thrown(arc4(length))).toMatchObject(refusal("bad-seed", /1 to 256 bytes/));
    expect(arc4(256)).not.toThrow();
    const short = () => blocksOf({ kind: "splitmix64", seed: { template: "abc", first: 4 } });
    expect(thrown(short)).toMatchObject(refusal("bad-seed", /at least 4 bytes/));
  });

  test("of a generator ends, so that a draw cannot reject its words for ever", () => {
    expect(blocksOf({ kind: "splitmix64", seed: { template: "a" } })(2 ** 18)).toBeUndefined();
  });
});

describe("a draw", () => {
  const draw = (definition, n, ...words) =>
    compileDraw(definition)(new Words((index) => words[index] && Buffer.from(words[index], "hex"), false), n);

  test.each([
    [4, ["ffffffffffffff06"], 2],
    [2 ** 33, ["0000000300000005"], 2 ** 32 + 5],
    [2 ** 32 + 1, ["0000000100000001", "0000000300000000"], 2 ** 32],
  ])("by a mask of 64-bit words below %d keeps only the low bits", (n, words, value) => {
    expect(draw({ kind: "mask", bits: 64 }, n, ...words)).toBe(value);
  });

  test("by Java's rule rejects a word from the last run, which is one short", () => {
    // 2^31 is 3 × 715827882 + 2, so the values 2^31 − 2 and 2^31 − 1 are thrown away.
    expect(draw({ kind: "java" }, 3, "fffffffc", "00000002")).toBe(1);
  });

  test("by seedrandom serves ranges beyond 32 bits", () => {
    expect(widest({ kind: "seedrandom" })).toBe(2 ** 52);
  });

  test("says so when its digest runs out", () => {
    expect(thrown(() => draw({ kind: "java" }, 3))).toMatchObject(refusal("stream-exhausted", /ran out/));
  });
});

describe("a shuffle that skips repeats", () => {
  function distinct(size, count, draws, watch) {
    let next = 0;
    return shuffle({ kind: "distinct" }, size, count, { below: () => draws[next++ % draws.length], watch });
  }

  test("stops once the list is used up, and shows a trace each item once", () => {
    const picked = [];
    expect(distinct(3, 5, [2, 2, 0, 1], { pick: (item) => picked.push(item) })).toEqual([2, 0, 1]);
    expect(picked).toEqual([2, 0, 1]);
  });

  test("gives up on a source that only repeats itself", () => {
    expect(thrown(() => distinct(3, 2, [0]))).toMatchObject(refusal("over-limit", /only 1 of 2/));
  });
});

test("a grouped shuffle draws once for as many swaps as fit in 32 bits, however long the list", () => {
  const bounds = [];
  shuffle({ kind: "grouped" }, 2000, 2000, { below: (n) => bounds.push(n) && 0 });
  const product = (from, to) => upTo(to - from + 1).reduce((all, n) => all * (from + n), 1);
  expect(bounds.slice(0, 3)).toEqual([product(2, 12), product(13, 19), product(20, 26)]);
  expect(Math.max(...bounds)).toBeLessThan(2 ** 32);
});

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { chacha8, chacha12, chacha20 } from "@noble/ciphers/chacha.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Checker } from "../src/batch/checker.js";
import { reference } from "../src/core/hashes.js";
import { Unverifiable } from "../src/core/problem.js";
import { bulkHashes, withKernel } from "../src/fast/kernel.js";
import { count, minesBet } from "./bets.js";
import { ROOT, toLines } from "./support.js";

// This fallback computes nothing, so every digest below is the kernel's own.
const DECLINED = "declined";
const kernel = withKernel({ ...reference, series: () => DECLINED, keystream: () => DECLINED });
const series = (...parts) => kernel.series("sha256", ...parts);
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const bytes = (length, salt) => Uint8Array.from({ length }, (_, n) => n * 31 + salt);
const COUNTERS = {
  text: (n) => Buffer.from(String(n)),
  u32be: (n) => Buffer.from(Uint32Array.of(n).buffer).reverse(),
  u64be: (n) => Buffer.from(BigUint64Array.of(BigInt(n)).buffer).reverse(),
  f64be: (n) => Buffer.from(Float64Array.of(n).buffer).reverse(),
};

function noble(key, before, encoding, after, counter) {
  const message = Buffer.concat([Buffer.from(before), COUNTERS[encoding](counter), Buffer.from(after)]);
  return hex(key === undefined ? sha256(message) : hmac(sha256, Buffer.from(key), message));
}

function disagreements(cases) {
  // 8 to 11 share a call, and differ in length as text.
  return cases.filter((one) => [0, 9, 10, 11, 100].some((n) => hex(series(...one)(n)) !== noble(...one, n)));
}

test.each(Object.keys(COUNTERS))(
  "equals noble at every message length over four blocks, with a %s counter",
  (encoding) => {
    const cases = count(260, (length) =>
      [undefined, "key"].flatMap((key) => [
        [key, bytes(length, 1), encoding, ""],
        [key, bytes(5, 2), encoding, bytes(length, 3)],
      ]),
    );
    expect(disagreements(cases.flat())).toEqual([]);
  },
);

test("equals noble at every key length that it takes, and at its longest message", () => {
  expect(disagreements(count(65, (length) => [bytes(length, 7), "a:1:", "text", ""]))).toEqual([]);
  expect(disagreements(count(65, (length) => ["k".repeat(64 - length), "a:1:", "text", ""]))).toEqual([]);
  expect(
    disagreements([0, 63, 1024].map((length) => ["k", bytes(length, 1), "text", bytes(1024 - length, 2)])),
  ).toEqual([]);
});

test("equals noble for any text, also when two series take turns", () => {
  const text = (maxLength) => fc.string({ unit: "binary", maxLength });
  const one = fc.tuple(
    fc.option(text(16), { nil: undefined }),
    text(90),
    fc.constantFrom(...Object.keys(COUNTERS)),
    text(40),
  );
  const property = fc.property(one, one, fc.array(fc.nat(2_000_000), { minLength: 1 }), (a, b, counters) => {
    const [first, second] = [series(...a), series(...b)];
    for (const n of counters) expect([hex(first(n)), hex(second(n))]).toEqual([noble(...a, n), noble(...b, n)]);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test("equals noble on either side of the end of ASCII", () => {
  const texts = ["\0", "a\x7f", "a\x80b", "abc\xff", "a\u0141", "a😀"];
  expect(disagreements(texts.map((text) => [text, text, "text", text]))).toEqual([]);
});

test("its ChaCha equals noble's", () => {
  const ciphers = fc.constantFrom([8, chacha8], [12, chacha12], [20, chacha20]);
  const property = fc.property(
    ciphers,
    fc.uint8Array({ minLength: 32, maxLength: 32 }),
    fc.nat(),
    ([rounds, cipher], key, first) => {
      expect(hex(kernel.keystream(rounds, key, first))).toBe(
        hex(cipher(key, new Uint8Array(12), new Uint8Array(256), undefined, first)),
      );
    },
  );
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test("what it declines is still verified", () => {
  expect([
    series("k".repeat(65), "", "text", ""),
    series("é".repeat(33), "", "text", ""),
    series("k", bytes(1025, 0), "text", ""),
    series("k", "", "u64le", ""),
    kernel.series("sha512", "k", "", "text", ""),
  ]).toEqual(Array(5).fill(DECLINED));
  const checker = new Checker({}, { bulk: bulkHashes() });
  for (const seeds of [{ serverSeed: "s".repeat(200) }, { clientSeed: "c".repeat(2000) }]) {
    expect(checker.verify(checker.prepare({ record: minesBet(1, seeds) })).verdict).toBe("match");
  }
});

test("a log is checked where the address space is too small for the kernel", () => {
  const command = `ulimit -v 4000000; "${process.execPath}" "${join(ROOT, "bin/dealproof.js")}" batch -`;
  const run = spawnSync("sh", ["-c", command], { input: toLines([minesBet(1)]), encoding: "utf8" });
  expect([run.status, run.stderr]).toEqual([0, ""]);
});

test("a record that a faulty kernel does not match is rebuilt with noble", () => {
  for (const faulty of [
    () => () => new Uint8Array(32),
    () => {
      throw new Unverifiable("bad-seed", "faulty");
    },
  ]) {
    const checker = new Checker({}, { bulk: { ...bulkHashes(), series: faulty } });
    expect(checker.verify(checker.prepare({ record: minesBet(1) })).verdict).toBe("match");
  }
});

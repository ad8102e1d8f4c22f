import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { drawBias } from "../../src/audit/properties.js";
import { auditor, fairSource, upTo, variant } from "./support.js";

const fact = (code, scheme, settings) =>
  auditor(scheme, settings)
    .audit(fairSource(code), 1)
    .facts.find((one) => one.code === code);

test.each([
  [{ kind: "mod", bits: 8 }, 256, (word, n) => word % n],
  [{ kind: "float", bits: 12 }, 4096, (word, n) => Math.floor((word / 4096) * n)],
  [{ kind: "multiply", bits: 8 }, 256, (word, n) => (word * n) >> 8],
  [{ kind: "reject", bits: 8, limit: 208 }, 208, (word, n) => word % n],
])("the bias of %o is what counting every word gives", (draw, words, map) => {
  for (const n of [2, 25, 37, 51, 52]) {
    const counts = upTo(n).map((value) => upTo(words).filter((word) => map(word, n) === value).length);
    expect(drawBias(draw, n).excess).toBeCloseTo(Math.max(...counts) / Math.min(...counts) - 1, 12);
  }
});

test("a draw's bias is graded by its size", () => {
  const oneByte = variant("hmac/deck", ({ source }) => Object.assign(source.draw, { kind: "mod", bits: 8 }));
  expect(fact("draw-bias", oneByte)).toMatchObject({ status: "warning", excess: 0.25 });
  expect(fact("draw-bias", "stake/dice")).toMatchObject({ status: "note", excess: 1 / 429_453 });
  expect(fact("draw-bias", "poker/chacha20")).toMatchObject({ status: "ok", excess: 0 });
});

test.each([
  ["ab".repeat(32), "ok", 256],
  ["ab".repeat(16), "note", 128],
  ["1234567890", "warning", 33],
])("the seed %s reaching 52! orders is %s", (serverSeed, status, bitsAvailable) => {
  expect(fact("seed-reach", "hmac/deck", { serverSeed })).toMatchObject({ status, bitsAvailable, bitsNeeded: 226 });
});

test("a derived key limits the reach of a long seed", () => {
  const short = variant("poker/chacha20", ({ source }) => Object.assign(source.key, { as: "hex32" }));
  expect(fact("seed-reach", short)).toMatchObject({ status: "note", bitsAvailable: 128 });
});

test("a result that ignores the client seed is a warning", () => {
  expect(fact("client-seed", "sha256-counter/deck").status).toBe("warning");
  expect(fact("client-seed", "hmac/deck").status).toBe("ok");
});

test.each([64, 65])("a seed of %d bytes leaks just when HMAC takes the published hash in its place", (length) => {
  const serverSeed = "x".repeat(length);
  const mac = (key) => createHmac("sha256", key).update("round").digest("hex");
  const leaks = mac(serverSeed) === mac(createHash("sha256").update(serverSeed).digest());
  expect(fact("hash-leak", "hmac/mines", { serverSeed }).status).toBe(leaks ? "warning" : "ok");
});

test("a long seed does not leak when the key is its bytes and the hash is of its text", () => {
  expect(fact("hash-leak", "liqd/mines", { serverSeed: "ab".repeat(100) }).status).toBe("ok");
});

test("a source keyed with the commitment leaks", () => {
  const derived = variant("poker/chacha20", ({ source }) =>
    Object.assign(source.key.digest, { message: "{serverSeed}" }),
  );
  const named = variant("hmac/deck", ({ source }) => Object.assign(source.stream.digest, { key: "{serverSeedHash}" }));
  const chained = variant("stake/crash", ({ source }) => {
    source.digest = { kind: "sha256", message: "{serverSeed}" };
  });
  for (const scheme of [derived, named, chained]) expect(fact("hash-leak", scheme).status).toBe("warning");
  expect(fact("hash-leak", "poker/chacha20").status).toBe("ok");
});

test("a commitment to hex bytes beside a source of text can be respelled", () => {
  const loose = variant("hmac/deck", ({ commitment }) => Object.assign(commitment, { message: "{serverSeed:hex}" }));
  expect(fact("seed-case", loose).status).toBe("warning");
  for (const name of ["duel/mines", "liqd/mines", "bustabit/crash"]) expect(fact("seed-case", name)).toBeUndefined();
});

test("a leak is followed through a scheme's values, and a starting deck is not one", () => {
  expect(fact("hash-leak", "oss/node-shuffle").status).toBe("warning");
  for (const name of ["oss/holholhol", "oss/bulletspoker", "oss/kbve", "bustadice/dice", "onetouch/deck"]) {
    expect(fact("hash-leak", name).status, name).toBe("ok");
    expect(fact("seed-case", name), name).toBeUndefined();
  }
});

test("a generator with a 32-bit seed is a warning", () => {
  expect(fact("seed-reach", "betbtc/deck")).toMatchObject({ status: "warning", bitsAvailable: 32, bitsNeeded: 226 });
});

import { describe, expect, test } from "vitest";
import { Walker } from "../../src/core/commitments/walker.js";
import { reference } from "../../src/core/hashes.js";
import { sha256 } from "../support.js";
import {
  BROKEN,
  check,
  countingWalker,
  DIFFERS,
  digest,
  edited,
  hmac,
  MATCH,
  namesOf,
  upTo,
  verdictOf,
} from "./support.js";

/** Hash `n` lies `n` steps from hash 0. */
function chain(length, step = "text", origin = "origin") {
  const hashes = [sha256(origin)];
  while (hashes.length <= length)
    hashes.push(sha256(step === "hex" ? Buffer.from(hashes.at(-1), "hex") : hashes.at(-1)));
  return hashes.reverse();
}

const OLD = chain(40);
const NEW = chain(40, "hex");
const CHAINS = [
  { firstRound: 1, lastRound: 30, base: 0, step: "text", hash: OLD[0], salt: "old salt" },
  { firstRound: 105, base: 100, step: "hex", hash: NEW[0], salt: "new salt" },
];
const crash = (chains = CHAINS) => edited("stake/crash", { commitment: { kind: "chain", chains } });
const point = (hash, salt) =>
  Math.max(100, Math.floor((2 ** 32 / (hmac(hash, salt).readUInt32BE() + 1)) * 0.99 * 100)) / 100;
const round = (nonce, serverSeed = OLD[nonce], salt = "old salt") => ({
  nonce,
  serverSeed,
  result: point(serverSeed, salt),
});
const OWN = { ownAnchors: true };

describe("a chain round", () => {
  test("commits to its salt and number, so that a setting cannot replace them", () => {
    expect(namesOf(crash().commitment.fields)).toEqual(["serverSeed", "serverSeedHash", "clientSeed", "nonce"]);
  });

  test("matches at exactly its number of steps from the published hash", () => {
    const scheme = crash();
    for (const n of [1, 2, 30]) expect(verdictOf(round(n), scheme)).toBe(MATCH);
    for (const n of [5, 40]) expect(verdictOf(round(100 + n, NEW[n], "new salt"), scheme)).toBe(MATCH);
    const finding = check(
      { ...round(7), serverSeedHash: ` 0x${OLD[0].toUpperCase()}`, clientSeed: "old salt" },
      scheme,
    );
    expect(finding).toMatchObject({
      verdict: "match",
      notes: [expect.stringContaining("published hash")],
      trust: expect.stringContaining("could not choose the salt"),
    });
    expect(verdictOf({ ...round(7), result: 999 }, scheme)).toBe(DIFFERS);
  });

  test("is a MISMATCH at any other count, with another salt, or on another chain", () => {
    const scheme = crash();
    for (const [record, message] of [
      [round(8, OLD[7]), "hash of round 7, not of round 8"],
      [round(108, NEW[7], "new salt"), "hash of round 107, not of round 108"],
      [round(6, OLD[7]), "does not reach the operator's published hash within 6 steps"],
      [round(7, sha256("forged")), "does not reach"],
      [{ ...round(7, OLD[7], "chosen"), clientSeed: "chosen" }, "salt"],
      [{ ...round(7, NEW[7]), serverSeedHash: NEW[0] }, "not on the chain"],
    ]) {
      for (const options of [{}, OWN]) {
        expect(verdictOf(record, scheme, options), message).toBe(BROKEN);
        expect(check(record, scheme, options).message).toContain(message);
      }
    }
  });

  test("counts against another round's hash only as the user's own anchor", () => {
    const scheme = crash();
    const linked = { ...round(9, OLD[9], "any salt"), clientSeed: "any salt", serverSeedHash: OLD[6] };
    expect(verdictOf(linked, scheme)).toBe("unverified own-anchor");
    expect(check(linked, scheme, OWN)).toMatchObject({
      verdict: "match",
      notes: [expect.stringContaining("round number and salt are unproven")],
    });
    expect(verdictOf({ ...linked, nonce: 2 }, scheme, OWN)).toBe(BROKEN);
    expect(check({ ...linked, serverSeedHash: OLD[10] }, scheme, OWN).message).toContain("not reach the hash given");
    expect(verdictOf({ ...linked, serverSeedHash: OLD[9] }, scheme, OWN)).toBe("unverified hash-as-seed");
  });

  test("without its number is placed by the walk to the published hash", () => {
    const unnumbered = { ...round(7), nonce: undefined };
    const single = crash(CHAINS.slice(0, 1));
    expect(check(unnumbered, single)).toMatchObject({
      verdict: "match",
      message: expect.stringContaining("round 7"),
      trust: expect.stringContaining("is the one that was played"),
    });
    expect(verdictOf({ ...unnumbered, result: 999 }, single)).toBe(DIFFERS);
    expect(verdictOf({ ...round(undefined, OLD[31]), result: 999 }, single)).toBe("unverified unsupported-round");
    expect(verdictOf({ ...round(undefined, OLD[31]), serverSeedHash: OLD[0] }, single)).toBe(BROKEN);
    expect(verdictOf(round(undefined, NEW[7], "new salt"), crash())).toBe(MATCH);
    expect(verdictOf(round(undefined, NEW[7], "old salt"), crash())).toBe(DIFFERS);
    expect(verdictOf(unnumbered, single, { walker: countingWalker(6) })).toBe("unverified max-steps");
    expect(verdictOf(round(undefined, sha256("far"), "new salt"), crash(CHAINS.slice(1)))).toBe("unverified max-steps");
    expect(verdictOf({ ...unnumbered, serverSeedHash: OLD[0] }, crash())).toBe(MATCH);
    expect(verdictOf({ ...unnumbered, serverSeedHash: OLD[3] }, single, OWN)).toBe(MATCH);
    expect(verdictOf({ ...unnumbered, serverSeedHash: OLD[3] }, crash(), OWN)).toBe("unverified missing-field");
    const endless = { ...round(undefined, NEW[7], "new salt"), serverSeedHash: NEW[3] };
    expect(verdictOf(endless, crash(CHAINS.slice(1)), OWN)).toBe(MATCH);
  });

  test("of a chain with no published hash needs an earlier round's, and shows only the link", () => {
    const scheme = crash([{ ...CHAINS[0], hash: undefined }]);
    const linked = { ...round(7), serverSeedHash: OLD[0] };
    expect(verdictOf(round(7), scheme, OWN)).toBe("unverified no-hash");
    expect(verdictOf(linked, scheme)).toBe("unverified own-anchor");
    expect(check(linked, scheme, OWN)).toMatchObject({ verdict: "match", notes: [expect.stringContaining("only")] });
  });

  test("of a SHA-512 chain with no published salt takes the record's, and says so", () => {
    const step = (text) => digest(text, "sha512").toString("hex");
    const seed = step("origin");
    const scheme = crash([{ ...CHAINS[0], digest: "sha512", hash: step(step(seed)), salt: undefined }]);
    const record = { ...round(2, seed, "mine"), clientSeed: "mine" };
    const finding = check(record, scheme, { walker: new Walker(reference) });
    expect(finding).toMatchObject({ verdict: "match", notes: [expect.stringContaining("no published salt is known")] });
    expect(verdictOf({ ...record, clientSeed: "" }, scheme, { walker: new Walker(reference) })).toBe(
      "unverified missing-field",
    );
  });

  test("whose hash was cut is unverified even when no walk can be made", () => {
    const cut = { ...round(7), serverSeed: OLD[7].slice(1) };
    expect(verdictOf(cut, crash(), { walker: countingWalker(2) })).toBe("unverified bad-seed");
    expect(verdictOf({ ...cut, serverSeedHash: OLD[3] }, crash())).toBe("unverified bad-seed");
    expect(verdictOf(cut, crash([{ ...CHAINS[0], hash: undefined }]))).toBe("unverified bad-seed");
  });

  test("whose number only counts steps accuses nobody by that number", () => {
    const scheme = crash([{ ...CHAINS[0], countsSteps: true }]);
    expect(verdictOf(round(7), scheme)).toBe(MATCH);
    expect(verdictOf({ ...round(7), result: 999 }, scheme)).toBe(DIFFERS);
    for (const record of [round(8, OLD[7]), round(7, NEW[7], "new salt")])
      expect(verdictOf(record, scheme)).toBe("unverified unsupported-round");
  });

  test("outside every chain is not supported", () => {
    for (const n of [0, 31, 104]) expect(verdictOf(round(n, OLD[31]), crash())).toBe("unverified unsupported-round");
    expect(check(round(31), crash()).message).toContain("1 to 30 and 105 onward");
  });

  test("whose hash was respelled or cut is unverified", () => {
    const scheme = crash();
    for (const seed of [
      OLD[7].toUpperCase(),
      ` ${OLD[7]}`,
      `${OLD[7]}\n`,
      OLD[7].slice(1),
      `0x${OLD[7]}`,
      `${OLD[7]}0`,
    ]) {
      expect(verdictOf({ ...round(7), serverSeed: seed }, scheme), seed).toBe("unverified bad-seed");
    }
    expect(verdictOf(round(107, "not hex", "new salt"), scheme)).toBe("unverified bad-seed");
    expect(verdictOf({ ...round(7), serverSeed: "hidden" }, scheme)).toBe("unverified no-round-hash");
    expect(verdictOf({ ...round(7), serverSeedHash: "abcd" }, scheme, OWN)).toBe("unverified bad-hash");
  });

  test("may be the text that the chain was made from", () => {
    const origin = "a Secret of 2024 AD";
    expect(verdictOf({ ...round(3, origin), serverSeedHash: sha256(origin) }, crash(), OWN)).toBe(MATCH);
  });

  test("past the run's budget is unverified", () => {
    const scheme = crash();
    expect(verdictOf(round(20), scheme, { walker: countingWalker(20) })).toBe(MATCH);
    const walker = countingWalker(19);
    expect(verdictOf(round(20), scheme, { walker })).toBe("unverified max-steps");
    expect(walker.hashed).toBe(0);
    expect(verdictOf(round(12), scheme, { walker })).toBe(MATCH);
    expect(verdictOf(round(112, NEW[12], "new salt"), scheme, { walker })).toBe("unverified max-steps");
    expect(walker.hashed).toBe(19);
    const far = { ...round(30), serverSeedHash: OLD[1] };
    expect(verdictOf(far, scheme, { ...OWN, walker: countingWalker(19) })).toBe("unverified max-steps");
  });
});

describe("the walker", () => {
  const walk = (from, target, limit, step = "text") => ({ from, target, step, limit });

  test.each([
    ["rising", (n) => n + 1],
    ["falling", (n) => 40 - n],
    ["scattered", (n) => ((n * 17 + 5) % 40) + 1],
  ])("shares one walk among rounds in %s order", (_, nth) => {
    const walker = countingWalker(41);
    for (const n of upTo(40).map(nth)) expect(walker.distance(walk(OLD[n], OLD[0], n))).toBe(n);
    expect(walker.hashed).toBe(40);
  });

  test("meets a checkpoint soon after a round far from earlier ones, and charges nothing for it", () => {
    const long = chain(3000);
    const walker = countingWalker(3500);
    expect(walker.distance(walk(long[3000], long[0], 3000))).toBe(3000);
    expect(walker.distance(walk(long[2999], long[0], 2999))).toBe(2999);
    const checkpoint = long.findLastIndex((hash, n) => n <= 1900 && hash.startsWith("00"));
    expect(walker.distance(walk(long[1900], long[0], 1900))).toBe(1900);
    expect(walker.hashed).toBe(3000 + 1900 - checkpoint);
    expect(walker.hashed).toBeGreaterThan(3000);
    expect(walker.distance(walk(long[2999], long[2499], 500))).toBe(500);
    expect(walker.distance(walk(OLD[1], OLD[0], 1))).toBe("over-budget");
  });

  test.each([[[3000, 1900, 600]], [[600, 3000, 1900]], [[1900, 3000, 600]]])(
    "needs a budget of only the furthest round, for the rounds %j",
    (rounds) => {
      const long = chain(3001);
      const walker = countingWalker(3000);
      expect(rounds.map((n) => walker.distance(walk(long[n], long[0], n)))).toEqual(rounds);
    },
  );

  test("charges a long walk that ends on a known one", () => {
    const counter = { hex: (_hash, _key, text) => String(Number(text) + 1).padStart(text === "8999" ? 6 : 0, "0") };
    const walker = new Walker(counter, 9010);
    expect(walker.distance(walk("009000", "9005", 5))).toBe(5);
    expect(walker.distance(walk("0", "9005", 9005))).toBe(9005);
    expect(walker.distance(walk("0", "6", 6))).toBe("over-budget");
  });

  test("lets what it remembers shorten no count and cross to no other target", () => {
    const walker = countingWalker(1000);
    expect(walker.distance(walk(OLD[20], OLD[0], 20))).toBe(20);
    expect(walker.distance(walk(OLD[20], OLD[0], 19))).toBe("unreached");
    expect(walker.distance(walk(OLD[20], OLD[5], 20))).toBe(15);
    expect(walker.distance(walk(OLD[20], OLD[0], 20, "hex"))).toBe("unreached");
    expect(walker.distance(walk(OLD[20], NEW[0], 30))).toBe("unreached");
  });

  test("takes up a walk that stopped short, and shares a failed one", () => {
    const walker = countingWalker(1000);
    expect(walker.distance(walk(OLD[20], OLD[0], 10))).toBe("unreached");
    expect(walker.hashed).toBe(10);
    expect(walker.distance(walk(OLD[20], OLD[0], 20))).toBe(20);
    for (const n of [30, 29, 28]) expect(walker.distance(walk(OLD[n], NEW[0], n))).toBe("unreached");
    expect(walker.hashed).toBe(50);
  });

  test("gives up as often as it is asked once its budget is spent", () => {
    const walker = countingWalker(5);
    expect(upTo(3).map(() => walker.distance(walk(OLD[9], OLD[0], 9)))).toEqual(Array(3).fill("over-budget"));
  });

  test("pauses now and then on a long walk", () => {
    const counter = { hex: (_hash, _key, text) => String(Number(text) + 1) };
    expect([...new Walker(counter, 70_000).walk(walk("0", "70000", 70_000))]).toEqual([65_536]);
    expect(new Walker(counter, 70_000).distance(walk("0", "never", 70_000))).toBe("unreached");
  });
});

import { createCipheriv, createHash, createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Sampler } from "../../src/audit/sampler.js";
import { runTests } from "../../src/audit/tests.js";
import { bulkHashes } from "../../src/fast/kernel.js";
import { allBuiltins } from "../../src/schemes/catalog.js";
import { dealproof, fixture, folder, sha256, shell, toLines } from "../support.js";
import { auditJson, caught, upTo, variant } from "./support.js";

const trial = (scheme, samples) => ["--scheme", scheme, "--samples", String(samples), "--seed", "test"];

describe("a trial run", () => {
  test("finds that BC.Game's video poker deals neighbours together 1.30 times too often", () => {
    const { status, finding, groups } = auditJson(trial("bcgame/video-poker", 10_000));
    expect([status, finding, caught(groups[0])]).toEqual([1, "bias-found", ["neighbours"]]);
    expect(groups[0].tests.find((one) => one.significant).effect.ratio).toBeCloseTo(1.3, 1);
  });

  test.each(["stake/mines", "hmac/deck", "poker/chacha20"])("finds no bias in %s", (name) => {
    expect(auditJson(trial(name, 5000))).toMatchObject({ status: 0, finding: "no-bias-found", samples: 5000 });
  });

  test("takes --mines as verify does", () => {
    expect(auditJson([...trial("stake/mines", 50), "--mines", "7"]).groups[0].settings).toEqual({ mines: 7 });
    expect(dealproof(["audit", ...trial("stake/mines", 50), "--mines", "7", "--set", "mines=3"]).status).toBe(2);
  });

  test("deals every built-in that has a shuffle to run", () => {
    const hashes = bulkHashes();
    for (const scheme of allBuiltins().filter(({ name }) => name !== "coinpoker/deck")) {
      const sampler = new Sampler({ scheme, seed: "test", settings: {} }, hashes);
      const [first] = runTests(sampler.subject, sampler.count([0, 200]));
      expect(first.pValue, scheme.name).toBeGreaterThan(1e-4);
    }
  });

  test("gives the same output on any number of threads", () => {
    const [one, three] = ["1", "3"].map((jobs) => auditJson([...trial("stake/roulette", 30_001), "--jobs", jobs]));
    expect(three).toEqual(one);
  });

  test("prints a fresh seed that repeats it, and the finding last", () => {
    const args = ["audit", "--scheme", "hmac/mines", "--samples", "100"];
    const run = dealproof(args);
    expect([run.status, run.lastLine]).toEqual([3, "too-few-samples"]);
    expect(dealproof([...args, "--seed", /--seed (\w+)/.exec(run.stdout)[1]]).stdout).toBe(run.stdout);
  });

  test("catches a scheme file that takes one byte modulo 52, on a page that escapes its name", () => {
    const scheme = variant("stake/hilo", ({ source }) => Object.assign(source.draw, { kind: "mod", bits: 8 }));
    const cwd = folder({ "<b>.json": JSON.stringify(scheme) });
    const { status, stdout } = dealproof(["audit", ...trial("<b>.json", 4000), "--format", "html"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain("default-src 'none'");
    expect(stdout).toContain("Each card by position");
    expect(stdout).not.toMatch(/<b>|<script|NaN|undefined/);
  });

  test.each([
    [["--scheme", "hmac/deck"], "both --scheme and --samples"],
    [trial("coinpoker/deck", 10), "does not deal from seeds"],
    [[...trial("hmac/mines", 50_000), "--set", "mines=25"], "it must be from 1 to 24"],
    [[...trial("hmac/mines", 10), "--set", "nonce=1"], "cannot be set"],
    [[fixture("sample/hands.txt"), "--samples", "10"], "--samples is for a trial run"],
  ])("refuses %j", (args, message) => {
    expect(dealproof(["audit", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("a history", () => {
  /** A bet by Stake's published method. */
  function roulette(serverSeed, nonce) {
    const word = createHmac("sha256", serverSeed).update(`lucky:${nonce}:0`).digest().readUInt32BE(0);
    const seeds = { serverSeed, serverSeedHash: sha256(serverSeed), clientSeed: "lucky", nonce };
    return { scheme: "stake/roulette", ...seeds, result: Math.floor((word / 2 ** 32) * 37) };
  }
  const honest = upTo(1000).map((nonce) => roulette("a long and honest server seed", nonce));
  const audit = (records) => auditJson(["-"], { input: toLines(records) });

  test("counts each matching round once, in whatever order the file has them", () => {
    const forged = { ...honest[0], nonce: 5000, result: (roulette(honest[0].serverSeed, 5000).result + 1) % 37 };
    const copies = upTo(300).map(() => ({ ...honest[0], nonce: "0" }));
    const sorted = honest.toSorted((a, b) => a.result - b.result);
    const messy = audit([...sorted, ...copies, forged, { scheme: "stake/roulette" }]);
    expect(messy).toMatchObject({ status: 0, samples: 1000, leftOut: { duplicate: 300, mismatch: 1, unverified: 1 } });
    expect(messy.groups).toEqual(audit(honest).groups);
  });

  test("exposes an operator that picks the lower of two seeds", () => {
    const lower = (n) =>
      [`seed ${n} a`, `seed ${n} b`].map((seed) => roulette(seed, 0)).sort((a, b) => a.result - b.result);
    expect(audit(upTo(500).map((n) => lower(n)[0]))).toMatchObject({ status: 1, finding: "bias-found" });
  });

  test("does not accuse a fair game whose low results are not shown", () => {
    const run = audit(honest.map((bet) => (bet.result < 10 ? { ...bet, result: undefined } : bet)));
    expect(run.finding).toBe("no-bias-found");
    expect(run.samples + run.groups[0].unshown).toBe(1000);
  });

  test("tests each scheme and size of game apart", () => {
    const wheel = (segments) =>
      `dealproof replay stake/wheel --server-seed s --client-seed c --nonce 0..49 --set segments=${segments} --format jsonl`;
    const run = auditJson(["-"], { input: toLines(honest) + shell(`${wheel(10)}; ${wheel(20)}`).stdout });
    expect(run.groups.map(({ scheme, settings, finding }) => [scheme, settings, finding])).toEqual([
      ["stake/roulette", {}, "no-bias-found"],
      ["stake/wheel", { segments: 10 }, "too-few-samples"],
      ["stake/wheel", { segments: 20 }, "too-few-samples"],
    ]);
    expect(run.status).toBe(3);
  });

  test("of mines is tested alike, whichever board comes first", () => {
    const boards = (mines, nonces) =>
      shell(
        `dealproof replay hmac/mines --server-seed s --client-seed c --nonce ${nonces} --mines ${mines} --format jsonl`,
      ).stdout;
    const [few, many] = [boards(1, "0..299"), boards(24, "300..599")];
    const tests = (input) => auditJson(["-"], { input }).groups[0].tests;
    expect(tests(few + many)).toEqual(tests(many + few));
    expect(tests(few + many).map(({ code }) => code)).toContain("neighbours");
  });

  test("of poker counts whole decks, not the cards shown", () => {
    const flags = ["--scheme", "poker/chacha20", "--seeds", fixture("histories/seeds.csv")];
    const [{ samples, counts }] = auditJson([fixture("histories/ggpoker.txt"), ...flags]).groups;
    expect(counts.flat().reduce((sum, count) => sum + count)).toBe(52 * samples);
  });

  test("with no match has too few samples, and one with no record has no finding", () => {
    expect(audit([{ scheme: "stake/roulette" }])).toMatchObject({ status: 3, groups: [] });
    expect(dealproof(["audit", "-"], { input: "" }).status).toBe(2);
  });
});

describe("stream", () => {
  const seeds = ["--set", "serverSeed=s", "--set", "clientSeed=c"];
  const stream = (name, bytes) =>
    shell(`dealproof stream ${name} ${seeds.join(" ")} --bytes ${bytes} | od -An -v -tx1`).stdout.replace(/\s/g, "");

  test("gives 256 bytes of each nonce's HMAC blocks", () => {
    const block = (n) =>
      createHmac("sha256", "s")
        .update(`c:${n >> 3}:${n % 8}`)
        .digest("hex");
    expect(stream("hmac/mines", 70_001)).toBe(upTo(2200).map(block).join("").slice(0, 140_002));
  });

  test("gives each hand's ChaCha keystream", () => {
    const key = (hand) => createHash("sha256").update(`sc${hand}`).digest();
    const keystream = (hand) => createCipheriv("chacha20", key(hand), Buffer.alloc(16)).update(Buffer.alloc(256));
    expect(stream("poker/chacha20", 512)).toBe(Buffer.concat([keystream(0), keystream(1)]).toString("hex"));
  });

  test("gives the one digest behind a sort", () => {
    const digest = (nonce) => createHmac("sha256", "s").update(`c:${nonce}`).digest("hex");
    expect(stream("bcgame/video-poker", 64)).toBe(digest(0) + digest(1));
  });

  test("stops quietly on a closed pipe", () => {
    const run = shell("set -o pipefail; dealproof stream hmac/mines --seed test | head -c 10 | wc -c");
    expect([run.status, run.lastLine.trim(), run.stderr]).toEqual([0, "10", ""]);
  });
});

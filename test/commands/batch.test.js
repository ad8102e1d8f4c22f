import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { count, HAND, minesBet, moved, without } from "../bets.js";
import { BIN, dealproof, folder, parseLines, sha256, shell, toLines } from "../support.js";

const [GOOD, BAD, OPEN] = [
  minesBet(1),
  moved(minesBet(2)),
  without(minesBet(3, { serverSeed: "not revealed yet" }), "serverSeed"),
];
const batch = (files, ...args) => dealproof(["batch", ...args], { cwd: folder(files) });
// Large enough for threads to start.
const LONG = toLines(
  count(12_000, (n) =>
    n % 997 === 5 ? moved(minesBet(n)) : n % 1499 === 7 ? { ...minesBet(n), nonce: n + 1 } : minesBet(n),
  ),
);

describe("exit codes", () => {
  test.each([
    [[GOOD], 0, "match"],
    [[GOOD, BAD, GOOD], 1, "MISMATCH"],
    [[GOOD, OPEN], 3, "unverified"],
    [[OPEN, BAD], 1, "MISMATCH"],
    [[{ ...GOOD, result: [] }], 3, "unverified"],
    [[], 2, "no verdict"],
  ])("case %#", (records, status, lastLine) => {
    expect(dealproof(["batch", "-"], { input: toLines(records) })).toMatchObject({ status, lastLine });
  });

  test("a file that cannot be read outranks all but a MISMATCH", () => {
    const files = { "cut.json": JSON.stringify([GOOD, OPEN]).slice(0, -1), "bad.jsonl": toLines([BAD]) };
    expect(batch(files, "cut.json")).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("1 of 2 records match"),
      stderr: expect.stringContaining("truncated"),
    });
    expect(batch(files, "cut.json", "bad.jsonl").status).toBe(1);
    expect(batch(files, "bad.jsonl", "absent")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: "dealproof: absent: no such file or folder\n",
    });
  });

  test("a repeat is SUSPECT, which --strict turns into exit 1, and a gap is neither", () => {
    const files = { repeat: toLines([GOOD, GOOD]), gap: toLines([GOOD, minesBet(9)]) };
    expect(
      [batch(files, "repeat"), batch(files, "repeat", "--strict"), batch(files, "gap", "--strict")].map(
        (run) => run.status,
      ),
    ).toEqual([4, 1, 0]);
  });
});

describe("folders", () => {
  const files = {
    "b/2.jsonl.gz": gzipSync(toLines([minesBet(2)])),
    "a.jsonl": toLines([without(GOOD, "serverSeed")]),
    "b/1.json": JSON.stringify([minesBet(3)]),
    "seeds.csv": `serverSeed\n${GOOD.serverSeed}\n`,
    "notes.txt": "nothing here",
    "photo.png": Buffer.from([137, 80, 0, 0]),
  };

  test("are walked in sorted order, without the seeds, the output and what is no log", () => {
    const cwd = folder(files);
    for (const _again of [1, 2]) {
      const run = dealproof(["batch", ".", "--seeds", "seeds.csv", "--format", "jsonl", "--output", "out.jsonl"], {
        cwd,
      });
      expect(run).toMatchObject({ status: 0, stdout: "" });
      expect(run.stderr.match(/skipped \S+/g)).toEqual(["skipped notes.txt:", "skipped photo.png:"]);
      expect(parseLines(readFileSync(join(cwd, "out.jsonl"), "utf8")).map(({ file }) => file)).toEqual([
        "a.jsonl",
        "b/1.json",
        "b/2.jsonl.gz",
      ]);
    }
  });

  test("a log in UTF-16 is not skipped", () => {
    const run = batch({ a: toLines([GOOD]), b: Buffer.from(`\ufeff${toLines([BAD])}`, "utf16le") }, ".");
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("UTF-8") });
  });

  test.each([
    ["a.jsonl", "./a.jsonl"],
    ["a.jsonl", "seeds.csv"],
    [".", "b/1.json"],
  ])("reading %s, --output %s is refused", (input, output) => {
    const cwd = folder(files);
    expect(dealproof(["batch", input, "--seeds", "seeds.csv", "--output", output], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("overwrite"),
    });
    expect(readFileSync(join(cwd, output), "utf8")).toBe(files[output.replace("./", "")]);
  });

  test("a truncated gzip file keeps the verdicts so far", () => {
    const packed = gzipSync(toLines(count(3000, minesBet)));
    const run = batch({ cut: packed.subarray(0, packed.length / 2) }, "cut", "--format", "json");
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("truncated") });
    expect(JSON.parse(run.stdout).summary).toEqual({
      match: expect.toSatisfy((n) => n > 500),
      mismatch: 0,
      unverified: 0,
    });
  });
});

describe("reports", () => {
  const hostile = { log: toLines([{ ...BAD, id: '=1+1\u001b[2J\u009b\u202e<b a="&">' }, GOOD, OPEN]) };

  test.each(["text", "json", "jsonl", "csv", "junit"])("%s holds no control code from the file", (format) => {
    const { stdout } = batch(hostile, "log", "--format", format);
    expect(stdout).toContain("\\u001b[2J\\u009b\\u202e");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  test("csv holds no formula, and junit no markup", () => {
    expect(batch(hostile, "log", "--format", "csv").stdout).toContain(`,"'=1+1`);
    const { stdout } = batch(hostile, "log", "--format", "junit");
    expect(stdout).toContain('tests="3" failures="1" errors="1"');
    expect(new Set(stdout.match(/<\w+/g))).toEqual(
      new Set(["<testsuites", "<testsuite", "<testcase", "<failure", "<error"]),
    );
  });

  test("text lists twenty findings, a MISMATCH first, and counts the rest", () => {
    const { stdout } = batch({ log: toLines([...count(30, () => OPEN), BAD]) }, "log");
    expect(stdout.match(/^(MISMATCH|unverified) log:\d+/gm).slice(0, 2)).toEqual([
      "MISMATCH log:31",
      "unverified log:1",
    ]);
    expect(stdout).toContain("and 11 more");
  });
});

describe("threads", () => {
  test.each(["text", "jsonl"])("%s is the same on one thread, on two and without the kernel", (format) => {
    const cwd = folder({
      "a.jsonl": LONG,
      "b.jsonl": toLines([HAND, OPEN]),
      "seeds.txt": `${GOOD.serverSeed}\nunused\n`,
    });
    const run = (...flags) => dealproof(["batch", ".", "--seeds", "seeds.txt", "--format", format, ...flags], { cwd });
    const single = run("--jobs", "1");
    expect(single.status).toBe(1);
    expect(single.stdout).toMatch(/a\.jsonl(:|","line":)10973\b/);
    expect(run("--jobs", "2")).toEqual(single);
    expect(run("--jobs", "3", "--reference")).toEqual(single);
  });

  test("a worker that dies leaves no verdict and no file, and a small input starts none", () => {
    const cwd = folder({
      long: LONG,
      short: toLines([GOOD]),
      "die.cjs": 'if (!require("node:worker_threads").isMainThread) process.exit(0);',
    });
    const run = (input) =>
      dealproof(["batch", input, "--jobs", "2", "--output", "out"], {
        cwd,
        env: { NODE_OPTIONS: "--require ./die.cjs" },
      });
    expect(run("long")).toMatchObject({ status: 2, stderr: expect.stringContaining("worker") });
    expect(readdirSync(cwd)).toEqual(["die.cjs", "long", "short"]);
    expect(run("short").status).toBe(0);
  });

  test.runIf(process.platform === "linux")("a full disk or a closed pipe is no verdict", () => {
    const cwd = folder({ long: LONG, short: toLines([GOOD]) });
    expect(shell("dealproof batch short >/dev/full", { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("disk is full"),
    });
    expect(shell("set -o pipefail; dealproof batch long --format jsonl | head -n 1", { cwd })).toMatchObject({
      status: 2,
      stderr: "",
    });
  });

  test("Ctrl-C leaves no verdict and no file", async () => {
    const cwd = folder();
    const child = spawn(process.execPath, [BIN, "batch", "-", "--output", "out"], { cwd });
    await new Promise((taken) => child.stdin.write(LONG, taken));
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe("digest", () => {
  const hand = (handId, change) => ({ ...HAND, handId, ...change });
  const deck = "2h 7d 9c 3c 8h Ac 4d Kc 3s 3h 5c 4s Qc 9d 7h 6s 5h Tc Ts Jc".split(" ");
  const log = toLines([
    hand("10"),
    hand("11", { result: { ...HAND.result, board: ["9d", "7h", "6s", "Tc", "Js"] } }),
    hand("12", { result: { board: HAND.result.board } }),
    hand("13", { clientSeed: "other" }),
    without(hand("15", { result: deck }), "button", "seats"),
  ]);

  test("a hash as hex or in a checksum file", () => {
    const cwd = folder({
      log,
      SUMS: `${sha256("x")}  other\r\n${sha256(log).toUpperCase()} *logs/log\r\n`,
      WRONG: `${sha256(log)}  other\n`,
    });
    const run = (hash) => dealproof(["digest", "log", "--hash", hash], { cwd }).status;
    expect([sha256(log), "SUMS", sha256("x"), sha256(log).slice(1), "WRONG", "absent"].map(run)).toEqual([
      0, 0, 1, 3, 2, 2,
    ]);
  });

  test("--contains compares the scheme and settings too", () => {
    const cwd = folder({ log: toLines([{ ...GOOD, scheme: "stake/mines" }]), mine: toLines([GOOD]) });
    const run = dealproof(["digest", "log", "--hash", sha256(readFileSync(join(cwd, "log"))), "--contains", "mine"], {
      cwd,
    });
    expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining("differs-from-log") });
  });

  test("--contains looks for each of the user's hands", () => {
    const cwd = folder({ log, mine: toLines(count(7, (n) => hand(String(10 + n)))) });
    const run = dealproof(["digest", "log", "--hash", sha256(log), "--contains", "mine", "--format", "jsonl"], { cwd });
    expect(run.status).toBe(1);
    expect(
      parseLines(run.stdout)
        .slice(1)
        .map(({ id, reason }) => `${id} ${reason ?? "match"}`),
    ).toEqual([
      "10 match",
      "11 differs-from-log",
      "12 log-shows-less",
      "13 differs-from-log",
      "14 absent-from-log",
      "15 match",
      "16 outside-log",
    ]);
  });
});

describe("the first lines", () => {
  const lead = (...records) => dealproof(["batch", "-"], { input: toLines(records) }).stdout.split("\n\n")[0];

  test("accuse nobody when nothing could be checked, and say how to get the seeds", () => {
    const unrevealed = [1, 2].map((nonce) => ({ ...minesBet(nonce), serverSeed: "" }));
    expect(lead(...unrevealed)).toMatch(
      /^None of the 2 records could be fully checked\. That alone is no sign of cheating\.\n.*--seeds.*rotate your seed pair/s,
    );
  });

  test("name the flag for a missing scheme", () => {
    expect(lead({ ...GOOD, scheme: undefined })).toMatch(/^The record could not be fully checked.*\n.*--scheme/);
  });

  test("start with a MISMATCH, and then excuse nothing", () => {
    expect(lead(OPEN, BAD)).toMatch(/^1 of 2 records failed a check\.\n1 record could not be fully checked\.\n/);
  });
});

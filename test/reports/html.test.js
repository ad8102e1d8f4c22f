import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dealproof, fixture, folder, sha256, shell, toLines, vectors } from "../support.js";

const SEED = "dealproof example seed";
const BET = {
  scheme: "hmac/mines",
  serverSeed: SEED,
  serverSeedHash: sha256(SEED),
  clientSeed: "lucky",
  nonce: 1,
  mines: 5,
  result: [11, 18, 21, 22, 23],
};
const FLAGS = ["--server-seed", SEED, "--client-seed", "lucky", "--nonce", "1", "--mines", "5"];

const textOf = (html) =>
  html.replace(/<style>.*<\/style>|<[^>]*>/gs, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const verdictOf = (html) => /<title>(.*): dealproof report/.exec(html)[1];
const count = (html, part) => html.split(part).length - 1;
const verify = (...flags) => dealproof(["verify", "hmac/mines", ...FLAGS, ...flags, "--format", "html"]);
const batch = (records, ...flags) =>
  dealproof(["batch", "-", ...flags, "--format", "html"], { input: toLines(records) });

test("one bet's report holds what is needed to weigh it and repeat it", () => {
  const { status, stdout } = verify("--hash", sha256(SEED), "--result", "11,18,21,22,23");
  expect([status, verdictOf(stdout)]).toEqual([0, "match"]);
  const text = textOf(stdout);
  const version = dealproof(["--version"]).stdout.trim();
  const parts = ["fits its hash", "5 of 5 mines", "Taken on trust", '"kind": "mines"', "Payouts", version];
  for (const part of parts) expect(text).toContain(part);
  expect(stdout).not.toMatch(/<script|href=|src=/);
  expect(stdout).toContain("default-src 'none'");
  expect(shell(/dealproof verify .*/.exec(text)[0]).stdout).toBe(stdout);
});

test("the exit code is the verdict's", () => {
  const [mismatch, unverified] = [verify("--hash", sha256(SEED), "--result", "1,2,3,4,5"), verify("--result", "11")];
  expect([mismatch.status, verdictOf(mismatch.stdout)]).toEqual([1, "MISMATCH"]);
  expect(mismatch.stdout).toContain("real hand or bet confirms this scheme");
  expect([unverified.status, verdictOf(unverified.stdout)]).toEqual([3, "unverified"]);
  expect(unverified.stdout).not.toContain("Taken on trust");
});

test("an all-match batch draws some hands, lists the rest, and gives each file's digest", () => {
  const [hands, seeds] = [fixture("sample/hands.txt"), fixture("sample/seeds.csv")];
  const { stdout } = dealproof(["batch", hands, "--seeds", seeds, "--scheme", "poker/chacha20", "--format", "html"]);
  expect([verdictOf(stdout), count(stdout, "<figure>"), count(stdout, "hands.txt:")]).toEqual(["match", 10, 25]);
  for (const file of [hands, seeds]) expect(stdout).toContain(sha256(readFileSync(file)));
});

test("a field that the scheme does not read stays out", () => {
  const { stdout } = batch([{ ...BET, account: "alice-77", ip: "192.0.2.7" }]);
  expect(stdout).toContain("lucky");
  expect(stdout).not.toMatch(/alice-77|192\.0\.2\.7/);
});

test("no deal is drawn from a stand-in for a seed", () => {
  const { stdout } = batch([{ ...BET, serverSeed: BET.serverSeedHash }]);
  expect([verdictOf(stdout), count(stdout, "<figure>")]).toEqual(["unverified", 0]);
});

test("a batch says of a MISMATCH whether its commitment was checked", () => {
  const wrong = { ...BET, result: [1, 2, 3, 4, 5] };
  expect(textOf(batch([wrong]).stdout)).toMatch(/Commitment✓ ok.*Result✗ FAILED/);
  expect(textOf(batch([{ ...wrong, serverSeedHash: "" }]).stdout)).toMatch(/Commitment\? not checked.*Result✗ FAILED/);
});

test("a long run stays bounded, and its last MISMATCH still comes first", () => {
  const [late] = vectors("poker");
  const flood = Array.from({ length: 3000 }, (_, nonce) => ({ ...BET, nonce, serverSeed: "" }));
  const { stdout } = batch([...flood, { ...late, id: "the-last", serverSeedHash: sha256("another") }]);
  expect(stdout.length).toBeLessThan(200_000);
  expect(stdout).toContain("2,500 more are only counted");
  expect(stdout.indexOf("the-last")).toBeLessThan(stdout.indexOf("Unverified (3,000)"));
  expect(stdout).toContain(`<summary>${late.scheme}</summary>`);
});

test("warnings and unread files are told, and markup in a name stays text", () => {
  const cwd = folder({ "<b>.jsonl": toLines([{ ...BET, id: "<u>" }, BET]), "empty.jsonl": "" });
  const { status, stdout } = dealproof(["batch", "<b>.jsonl", "empty.jsonl", "--format", "html"], { cwd });
  expect([status, verdictOf(stdout)]).toEqual([2, "no verdict"]);
  expect(textOf(stdout)).toMatch(/Files not read to the end\s*empty\.jsonl.*Serious warning.*repeated-round/s);
  expect(stdout).not.toMatch(/<[bu]>/);
  expect(verdictOf(batch([BET, BET], "--strict").stdout)).toBe("FAILED --strict");
});

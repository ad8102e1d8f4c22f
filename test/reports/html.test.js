import { readFileSync } from "node:fs";
import { join } from "node:path";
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
  expect([verdictOf(stdout), count(stdout, '<details class="record"'), count(stdout, "hands.txt:")]).toEqual([
    "match",
    10,
    25,
  ]);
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
  expect(textOf(batch([wrong]).stdout)).toMatch(/Hash check✓ ok.*Result check✗ FAILED/);
  expect(textOf(batch([{ ...wrong, serverSeedHash: "" }]).stdout)).toMatch(
    /Hash check\? not checked.*Result check✗ FAILED/,
  );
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
  expect(verdictOf(batch([BET, BET], "--strict").stdout)).toBe("SUSPECT");
});

test("a batch shows the same checks as one bet does, the saved hash among them", () => {
  const cwd = folder({ "log.jsonl": toLines([BET]), "saved.csv": `serverSeedHash\n${sha256("another")}\n` });
  const { stdout } = dealproof(["batch", "log.jsonl", "--commitments", "saved.csv", "--format", "html"], { cwd });
  expect(textOf(stdout)).toMatch(/Hash check✓ ok.*Saved hash\? not checked.*Result check✓ ok/);
});

test("a run that could check nothing says so, and then what to do", () => {
  const text = textOf(batch([1, 2].map((nonce) => ({ ...BET, nonce, serverSeed: "" }))).stdout);
  expect(text).toMatch(/None of the 2 records could be fully checked.*What to do next.*rotate your seed pair/s);
  expect(text).not.toMatch(/0 of 2|What a match does not prove/);
});

test("a rigged hand is explained before anything else, with only the caveats that apply", () => {
  const files = [fixture("histories/pokerstars-rigged.txt"), "--seeds", fixture("histories/seeds.csv")];
  const text = textOf(dealproof(["batch", ...files, "--scheme", "poker/chacha20", "--format", "html"]).stdout);
  const parts = [
    ...["Hand 243423996555, played 2025/06/19 7:23:18 ET", "What the game showed", "What the seeds give"],
    ...["What this means", "Before play, the operator shows the hash", "Totals", "How to repeat it"],
  ];
  expect(text).toMatch(new RegExp(parts.join(".*"), "s"));
  expect(text).not.toMatch(/Omaha|Taken on trust|What a match does not prove/);
});

test("a MISMATCH in Omaha keeps the caveat on Omaha", () => {
  const omaha = vectors("poker").find(({ scheme, game }) => scheme === "poker/chacha20" && game === "omaha");
  expect(batch([{ ...omaha, clientSeed: "another" }]).stdout).toContain("how Omaha is dealt");
});

test("a match leaves out the limits that its checks removed", () => {
  const limitsOf = ({ stdout }) => /does not prove(.*)How to repeat/s.exec(textOf(stdout))[1];
  const cwd = folder({ "saved.csv": `serverSeedHash\n${BET.serverSeedHash}\n` });
  const saved = batch([BET], "--commitments", join(cwd, "saved.csv"));
  expect(limitsOf(batch([BET]))).toMatch(/Payouts.*Rounds left out.*When the hash was shown/);
  expect(limitsOf(saved)).not.toContain("When the hash was shown");
  expect(limitsOf(dealproof(["statement", fixture("sample/paid.csv"), "--format", "html"]))).not.toContain("Payouts");
});

test.each([
  [{ ...BET, time: "2026-03-01 18:30" }, "Nonce 1, played 2026-03-01 18:30"],
  [readFileSync(fixture("histories/ohh.ohh"), "utf8"), "played 2025-05-07T11:29:41 UTC"],
  [readFileSync(fixture("histories/hands.phhs"), "utf8"), "played 2025/11/14 20:56:05 ET"],
])("a record says when it was played, case %#", (history, expected) => {
  const input = typeof history === "string" ? history : toLines([history]);
  const scheme = history.scheme ?? "poker/chacha20";
  expect(dealproof(["batch", "-", "--scheme", scheme, "--format", "html"], { input }).stdout).toContain(expected);
});

test("a match lists each player's seed on a line of its own", () => {
  const hand = vectors("rooms").find(({ scheme }) => scheme === "oss/mochapoker");
  const { stdout } = batch([hand]);
  expect(stdout).toContain("Check that yours is among them");
  for (const { id, seed } of hand.clientSeeds)
    expect(stdout).toContain(`<li><code>${id}</code>: <code>${seed}</code></li>`);
});

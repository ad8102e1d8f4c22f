// A history in which every record matches, and yet one losing nonce served two plays.
import { expect, test } from "vitest";
import { check, statement } from "../../src/index.js";
import { count, diceBet, minesBet, moved } from "../bets.js";
import { dealproof, folder, parseLines, toLines } from "../support.js";

const paid = (nonce, more) => {
  const bet = diceBet(nonce);
  return { ...bet, condition: "above", target: 50, amount: "1", payout: bet.result > 50 ? "1.98" : "0", ...more };
};
const input = toLines([paid(1, { id: "a" }), paid(1, { id: "b" })]);

test.each([
  ["batch", "text", /^A nonce or hand id is used twice.*looks the same\.\n[\s\S]*\nSUSPECT\n$/],
  ["batch", "json", /"verdict":"suspect"/],
  ["batch", "csv", /\nsuspect,repeated-round,/],
  ["batch", "junit", /failures="1"[\s\S]*<failure type="repeated-round"/],
  ["batch", "html", /<title>SUSPECT/],
  ["statement", "text", /\nSUSPECT\n$/],
  ["statement", "json", /"verdict":"suspect"/],
  ["statement", "csv", /\n"?SUSPECT: A nonce/],
  ["statement", "html", /<title>SUSPECT/],
])("%s says SUSPECT as %s, and exits 4", (command, format, words) => {
  expect(dealproof([command, "-", "--format", format], { input })).toMatchObject({
    status: 4,
    stdout: expect.stringMatching(words),
  });
});

test("jsonl has no place for it, so it goes to standard error", () => {
  expect(dealproof(["batch", "-", "--format", "jsonl"], { input })).toMatchObject({
    status: 4,
    stderr: expect.stringContaining("SUSPECT"),
  });
});

test("a MISMATCH and an unreadable file outrank it, and it outranks an unverified record", () => {
  const statusWith = (other, ...flags) =>
    dealproof(["batch", "a", "b", ...flags], { cwd: folder({ a: input, b: other }) }).status;
  const others = [toLines([moved(minesBet(1))]), "", toLines([{ ...minesBet(1), serverSeed: "" }])];
  expect([...others.map((other) => statusWith(other)), statusWith(others[2], "--strict")]).toEqual([1, 2, 4, 1]);
});

test("batch, statement and the library agree that a history without its wins is SUSPECT", async () => {
  const losses = count(400, (n) => paid(n)).filter(({ payout }) => payout === "0");
  for (const run of [check, statement]) expect((await run(losses).summary()).verdict).toBe("suspect");
  expect(dealproof(["batch", "-"], { input: toLines(losses) })).toMatchObject({
    status: 4,
    stdout: expect.stringContaining("[skipped-wins]"),
  });
});

test("a statement says what rounding took", () => {
  const bets = count(40, (n) => paid(n)).map((bet) => ({
    ...bet,
    amount: "0.25",
    payout: bet.payout === "0" ? "0" : "0.49",
  }));
  const taken = bets.filter(({ payout }) => payout !== "0").length * 0.005;
  const { status, stdout } = dealproof(["statement", "-"], { input: toLines(bets) });
  expect([status, Number(/Rounding took ([\d.]+) off/.exec(stdout)[1])]).toEqual([0, expect.closeTo(taken)]);
});

test("hands that replay deals from one seed pass, but not once they claim to have been played", () => {
  const replay = "replay poker/chacha20 --server-seed demo --client-seed lucky --hand-ids 1..3 --format jsonl";
  const hands = parseLines(dealproof(replay.split(" ")).stdout);
  const batch = (change) =>
    dealproof(["batch", "-"], { input: toLines(hands.map((hand) => ({ ...hand, ...change }))) });
  expect(batch({})).toMatchObject({ status: 0, stdout: expect.stringContaining("`replay` computed") });
  expect([batch({ time: "2026-01-01 12:00" }).status, batch({ hashComputed: undefined }).status]).toEqual([4, 4]);
});

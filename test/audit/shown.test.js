// Logs that show results and hold no seeds. Their rounds are dealt here from SHA-256, with no help from the schemes.
import { expect, test } from "vitest";
import { upTo } from "../core/support.js";
import { dealproof, folder, sha256, toLines } from "../support.js";

const floatOf = (...names) => Number.parseInt(sha256(names.join()).slice(0, 12), 16) / 2 ** 48;
const slotOf = (n) => upTo(8).filter((row) => floatOf(n, row) < 0.5).length;
const PRIZES = [29, 4, 1.5, 0.3, 0.2, 0.3, 1.5, 4, 29];
const drawOf = (n, size) =>
  upTo(size)
    .map((tile) => [floatOf(n, tile), tile + 1])
    .sort(([a], [b]) => a - b)
    .slice(0, 10)
    .map(([, tile]) => tile)
    .sort((a, b) => a - b);

function audit(scheme, rows) {
  const cwd = folder({ "log.jsonl": toLines(rows) });
  return JSON.parse(dealproof(["audit", "log.jsonl", "--scheme", scheme, "--format", "json"], { cwd }).stdout);
}

test.each([
  ["primedice/dice", (n, rigged) => ({ result: Math.floor(floatOf(n) * (rigged ? 9500 : 10000)) / 100 })],
  ["stake/limbo", (n, rigged) => ({ result: Math.max(100, Math.floor((rigged ? 90 : 99) / floatOf(n))) / 100 })],
  [
    "stake/plinko",
    (n, rigged) => ({ rows: 8, risk: "high", result: `${PRIZES[rigged && slotOf(n) < 2 ? 4 : slotOf(n)]}x` }),
  ],
  ["stake/keno", (n, rigged) => ({ result: drawOf(n, rigged ? 39 : 40) })],
])("%s is tested as the log shows it", (scheme, round) => {
  const logOf = (rigged) => upTo(3000).map((nonce) => ({ nonce, ...round(nonce, rigged) }));
  expect(audit(scheme, logOf(false))).toMatchObject({
    finding: "no-bias-found",
    groups: [{ samples: 3000, asShown: true }],
  });
  expect(audit(scheme, logOf(true)).finding).toBe("bias-found");
});

test("many bets on one crash round count once, and the advertised return is set beside the real one", () => {
  const bets = upTo(900).map((n) => ({ nonce: 6_000_000 + (n % 30), result: 1 + (n % 30) }));
  expect(audit("gamdom/crash", bets)).toMatchObject({
    samples: 30,
    leftOut: { duplicate: 870 },
    groups: [{ facts: expect.arrayContaining([expect.objectContaining({ code: "return", status: "warning" })]) }],
  });
});

test("a log that shows a result only for wins is not tested", () => {
  const bets = upTo(3000).map((nonce) => ({
    nonce,
    result: floatOf(nonce) < 0.5 ? (0.99 / floatOf(nonce)).toFixed(2) : 0,
  }));
  expect(audit("stake/limbo", bets)).toMatchObject({ finding: "too-few-samples", leftOut: { unverified: 3000 } });
});

test("mines without seeds are left out, since a log need not show every board", () => {
  const boards = upTo(300).map((nonce) => ({ nonce, mines: 1, result: [3] }));
  expect(audit("stake/mines", boards)).toMatchObject({ finding: "too-few-samples", leftOut: { unverified: 300 } });
});

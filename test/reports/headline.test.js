import { expect, test } from "vitest";
import { count, minesBet } from "../bets.js";
import { dealproof, folder, toLines } from "../support.js";

// From the fourth bet on, the log's nonces are one too high. The first bet stands in it twice.
const BETS = count(10, (n) => ({ ...minesBet(n), nonce: n < 3 ? n : n + 1, time: 1709303372863 + 1000 * n }));
const input = toLines([...BETS, { ...BETS[0], time: 1709309999999 }]);
const headerOf = (html) => /<header.*<\/header>/s.exec(html)[0].replace(/<[^>]*>/g, "");

test("the headline names the likely cause, the first wrong bet with its date, and the serious warning", () => {
  const { stdout } = dealproof(["batch", "-", "--format", "html"], { input });
  expect(headerOf(stdout)).toContain("Likely cause: 7 records fit with the nonce 1 lower");
  expect(headerOf(stdout)).toMatch(
    /The first that failed:\nNonce 4, played 2024-03-01 14:29:35 UTC, from .*:4: the board/,
  );
  expect(headerOf(stdout)).toContain("Serious warning:");
  expect(stdout).not.toMatch(/170930\d{7}/);
});

test("--output still tells the verdict on the terminal", () => {
  const { stdout, stderr } = dealproof(["batch", "-", "--format", "html", "--output", "out.html"], {
    input,
    cwd: folder(),
  });
  expect([stdout, stderr]).toEqual([
    "",
    expect.stringMatching(/MISMATCH \(4 match, 7 mismatch, 0 unverified; serious warning: repeated-round/),
  ]);
});

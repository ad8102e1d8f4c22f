import { join } from "node:path";
import { expect, test } from "vitest";
import { dealproof, fixture, folder, sha256, toLines, vectors } from "../support.js";
import {
  expectPolicyToRefuse,
  MARKUP,
  PHONE,
  scrollsSideways,
  seriousFaults,
  useBrowser,
  verdictOf,
} from "./support.js";

const open = useBrowser();
const SEED = "dealproof example seed";
const BET = ["verify", "hmac/mines", "--server-seed", SEED, "--hash", sha256(SEED), "--nonce", "1", "--mines", "5"];
const RIGGED = [
  ...["batch", fixture("histories/pokerstars-rigged.txt")],
  ...["--seeds", fixture("histories/seeds.csv"), "--scheme", "poker/chacha20"],
];

function report(args, options) {
  const path = join(folder(), "report.html");
  dealproof([...args, "--format", "html", "--output", path]);
  return open(path, options);
}

test("a match shows its board", async () => {
  const page = await report([...BET, "--client-seed", "lucky", "--result", "11,18,21,22,23"]);
  expect(await verdictOf(page)).toBe("match");
  expect(await page.locator("figure .cell").count()).toBe(25);
  expect(await page.getByRole("img", { name: "mine" }).count()).toBe(5);
  await expectPolicyToRefuse(page);
});

test("a MISMATCH marks the difference by shape and by name", async () => {
  const page = await report([...BET, "--client-seed", "lucky", "--result", "3,18,21,22,23"]);
  expect(await verdictOf(page)).toBe("MISMATCH");
  expect(await page.locator("figcaption").allInnerTexts()).toEqual(["What the game showed", "What the seeds give"]);
  const marks = await page
    .locator("figure .wrong")
    .evaluateAll((cells) => cells.map((cell) => [cell.ariaLabel, getComputedStyle(cell, "::after").content]));
  expect(marks).toEqual([
    ["3, mine, differs", '"≠"'],
    ["11, mine, differs", '"≠"'],
  ]);
});

test("markup in a seed is shown as text", async () => {
  const page = await report([...BET, "--client-seed", MARKUP, "--result", "11,18,21,22,23"]);
  expect(await page.locator(".inputs code").allInnerTexts()).toContain(MARKUP);
  expect(await page.locator("img, script").count()).toBe(0);
});

test("a history's records fold by keyboard", async () => {
  const page = await report(RIGGED);
  expect(await verdictOf(page)).toBe("MISMATCH");
  const river = page.getByRole("img", { name: "5 of diamonds, differs" });
  expect(await river.isVisible()).toBe(true);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await river.isVisible()).toBe(false);
});

test("no game scrolls sideways on a phone", async () => {
  const ofEachScheme = new Map(vectors("known-answers").map((record) => [record.scheme, record]));
  const path = folder({ "log.jsonl": toLines([...ofEachScheme.values()].map((bet) => ({ ...bet, nonce: "77" }))) });
  for (const args of [RIGGED, ["batch", join(path, "log.jsonl"), "--max-steps", "0"]]) {
    const page = await report(args, PHONE);
    expect(await page.locator("figure").count()).toBeGreaterThan(10);
    expect(await scrollsSideways(page)).toBe(false);
  }
});

test("a statement draws its balance, and fits a phone", async () => {
  const page = await report(["statement", fixture("sample/paid.csv"), "--by", "day,scheme,seed"], PHONE);
  expect(await page.getByRole("img", { name: "Gain or loss in usdt" }).isVisible()).toBe(true);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await seriousFaults(page)).toEqual([]);
});

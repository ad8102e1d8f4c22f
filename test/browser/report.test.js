import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealproof, fixture, folder, sha256, toLines, vectors } from "../support.js";
import {
  expectPolicyToRefuse,
  MARKUP,
  PHONE,
  SIZES,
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

test.each([
  ["a phone", PHONE, "screen"],
  ["paper", { viewport: { width: 680, height: 1000 } }, "print"],
])("every figure of a statement's table is in sight on %s", async (_, size, media) => {
  for (const by of ["scheme", "player,day,scheme,seed"]) {
    const page = await report(["statement", fixture("sample/paid.csv"), "--by", by], size);
    await page.emulateMedia({ media });
    const edges = await page
      .locator(".lines td")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
    expect(edges.length).toBeGreaterThan(6);
    expect(Math.max(...edges)).toBeLessThanOrEqual(size.viewport.width);
  }
});

test("a row of cards that wraps on a phone has its label beside its first card", async () => {
  const seeds = ["--server-seed", SEED, "--client-seed", "lucky", "--hand-id", "1"];
  const page = await report(["verify", "poker/chacha20", ...seeds], PHONE);
  const row = page.locator(".cards .row").first();
  const [label, first, last] = await Promise.all(
    [row.locator(".label"), row.locator(".cell").first(), row.locator(".cell").last()].map((one) => one.boundingBox()),
  );
  expect(last.y).toBeGreaterThan(first.y + first.height);
  expect(label.y + label.height / 2).toBeLessThan(first.y + first.height);
});

test("one rigged hand among 25 prints on two pages", async () => {
  const [first, ...others] = readFileSync(fixture("sample/hands.txt"), "utf8").split(/(?=PokerStars Hand)/);
  const history = join(folder({ "hands.txt": first.replaceAll("6c]", "2c]") + others.join("") }), "hands.txt");
  const page = await report(["batch", history, "--seeds", fixture("sample/seeds.csv"), "--scheme", "poker/chacha20"]);
  expect(await page.locator(".verdict").innerText()).toContain("1 of 25 records failed");
  const pdf = await page.pdf({ margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test.each([
  ["a history", RIGGED],
  ["an audit", ["audit", "--scheme", "bcgame/video-poker", "--samples", "3000", "--seed", "test"]],
])("the report of %s fits each screen, light and dark", async (_, args) => {
  const page = await report(args);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await background()) === "rgb(255, 255, 255)").toBe(colorScheme === "light");
    for (const [, { viewport }] of SIZES) {
      await page.setViewportSize(viewport);
      expect([await scrollsSideways(page), await seriousFaults(page)]).toEqual([false, []]);
    }
  }
});

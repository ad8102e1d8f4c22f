// Working the verifier page as a player does, by the words on screen.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { buildPage } from "../../scripts/build-page.js";
import { sha256 } from "../support.js";
import { useBrowser } from "./support.js";

export const SEED = "dealproof example seed";
export const SEEDS = { "Server seed": SEED, "Server seed hash": sha256(SEED), "Client seed": "lucky", Nonce: "1" };
/** An honest bet of hmac/mines. */
export const MINES = { ...SEEDS, Mines: "5", "Mine tiles": "11,18,21,22,23" };

/** Builds the page once for a test file. `path` is set when its tests run. */
export function useBuiltPage() {
  const built = {};
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "dealproof-page-"));
    built.path = join(folder, "dealproof.html");
    await buildPage(built.path);
    return () => rmSync(folder, { recursive: true });
  });
  return built;
}

/** Gives a function that opens the page, with a scheme chosen if one is named. */
export function useVerifier(built = useBuiltPage()) {
  const openFile = useBrowser();
  return async (scheme, options) => {
    const page = await openFile(built.path, options);
    page.setDefaultTimeout(30_000);
    if (scheme) await choose(page, scheme);
    return page;
  };
}

export const box = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const answer = (page) => page.locator("#result").innerText();
export const errorOf = (page) => page.locator("#error:not(:empty)").innerText();
export const adviceOf = async (page) => (await page.locator("#result .advice").allInnerTexts()).join("\n");

export async function choose(page, scheme) {
  await page.selectOption("#site", scheme.split("/")[0]);
  await page.selectOption("#game", scheme);
}

export async function enter(page, boxes) {
  for (const [label, text] of Object.entries(boxes)) {
    const isMenu = await box(page, label).evaluate((control) => control.tagName === "SELECT");
    await (isMenu ? box(page, label).selectOption(text) : box(page, label).fill(text));
  }
}

export async function check(page, boxes = {}) {
  await enter(page, boxes);
  await press(page, "Check");
}

export async function tap(page, label, ...names) {
  const group = page.getByRole("group", { name: `Tap to fill in: ${label}`, exact: true });
  for (const name of names) await press(group, String(name));
}

/** The text in each box of the form, by the box's label. */
export const entered = (page) =>
  page
    .locator("#one-bet-form [data-name]:not([type=checkbox])")
    .evaluateAll((all) => Object.fromEntries(all.map((one) => [one.labels[0].textContent, one.value])));

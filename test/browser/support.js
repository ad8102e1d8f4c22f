import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const PHONE = { viewport: { width: 320, height: 640 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SIZES = Object.entries({ phone: PHONE, desktop: DESKTOP });
export const MARKUP = `<img src=x onerror="document.title='ran'"></code><script>document.title='ran'</script>&amp;`;

/** The program that an environment variable names, or else the first of these names on PATH. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] || places.find(existsSync);
  if (!path) throw new Error(`the browser tests need ${names[0]} on PATH, or its path in ${variable}`);
  return path;
}

/** Gives a function that opens a file. Its test fails on any other request, any breach of policy and any error. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser"),
      args: ["--disable-gpu", "--disable-quic"],
    });
  });
  afterAll(() => browser?.close());

  return async (path, { fragment = "", ...options } = {}) => {
    const page = await browser.newPage(options);
    const url = pathToFileURL(path).href;
    const faults = [];
    // A `blob:` address is the page's own memory, from which it starts its worker.
    const isOwn = (address) => address.split("#")[0] === url || address.startsWith("blob:");
    page.on("request", (request) => isOwn(request.url()) || faults.push(`request: ${request.url()}`));
    page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
    // Chromium reports each breach of the policy here.
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url + fragment);
    return Object.assign(page, { faults });
  };
}

export const verdictOf = async (page) => (await page.locator(".verdict h2").innerText()).replace(/^\S\s/, "");

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** Drags files from the disk through the browser's own input handling, as the desktop does. */
export async function drop(page, selector, ...files) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: x + 8,
      y: y + 8,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

/** Shows that the policy is in force, and that a breach would be noticed. The request is for a `data:` address. */
export async function expectPolicyToRefuse(page) {
  const fetched = await page.evaluate(() =>
    fetch("data:,x").then(
      () => true,
      () => false,
    ),
  );
  expect(fetched).toBe(false);
  await expect.poll(() => page.faults.join()).toContain("Content Security Policy");
  await page.close();
  page.faults.length = 0;
}

/** What an accessibility checker finds serious or critical. */
export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Whether the top of an element is on screen. */
export const inView = (locator) =>
  locator.evaluate((element) => {
    const { top } = element.getBoundingClientRect();
    return top >= 0 && top < innerHeight - 16;
  });

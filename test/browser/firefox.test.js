// The main paths of the verifier page in Firefox.
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { minesBet } from "../bets.js";
import { fixture } from "../support.js";
import { startFirefox } from "./firefox.js";
import { SEEDS, useBuiltPage } from "./verifier.js";

const built = useBuiltPage();
let firefox;
beforeAll(async () => {
  firefox = await startFirefox();
});
beforeEach(() => firefox.open(pathToFileURL(built.path).href));
afterAll(() => firefox?.close());

const box = (label) => `//*[@id = //label[. = "${label}"]/@for]`;
const press = (words) => firefox.click(`//button[. = "${words}"]`);
const verdict = () => firefox.text('//*[contains(@class, "verdict")]/h2');

test("a bet is found, tapped in and checked", async () => {
  await firefox.type('//*[@id="search"]', "hmac mines");
  await firefox.click('//button[@data-scheme="hmac/mines"]');
  for (const [label, text] of Object.entries({ ...SEEDS, Mines: "5" })) await firefox.type(box(label), text);
  for (const words of [11, 18, 21, 22, 23, "Check"]) await press(words);
  expect(await verdict()).toBe("✓ match");
  for (const words of [23, 24, "Check"]) await press(words);
  expect(await verdict()).toBe("✗ MISMATCH");
});

test("a history is checked with its seeds", async () => {
  await firefox.click('//*[@id="many"]');
  await firefox.click('//option[@value="poker"]');
  await firefox.click('//option[@value="poker/chacha20"]');
  await firefox.type('//*[@id="files"]', fixture("histories/seeds.csv"));
  await firefox.type('//*[@id="files"]', fixture("histories/pokerstars-rigged.txt"));
  expect(await verdict()).toBe("✗ MISMATCH");
  expect(await firefox.text('//*[@id="seed-list"]')).toContain("243424082050");
});

test("a link fills in the form", async () => {
  const record = encodeURIComponent(JSON.stringify(minesBet(1)));
  await firefox.open("about:blank");
  await firefox.open(`${pathToFileURL(built.path).href}#record=${record}`);
  expect(await verdict()).toBe("✓ match");
});

// The verifier page as a whole: its file, its list of schemes, and who can use it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { NAMES } from "../../src/schemes/catalog.js";
import { dealproof, fixture, folder, ROOT, sha256 } from "../support.js";
import { PHONE, SIZES, scrollsSideways, seriousFaults, verdictOf } from "./support.js";
import {
  answer,
  box,
  check,
  choose,
  enter,
  entered,
  errorOf,
  MINES,
  press,
  useBuiltPage,
  useVerifier,
} from "./verifier.js";

const built = useBuiltPage();
const open = useVerifier(built);

test("the page names no folder of the build, and carries its libraries' licences", () => {
  const text = readFileSync(built.path, "utf8");
  expect(text).not.toContain(ROOT);
  expect(text).not.toMatch(/\.\.\/\S*node_modules/);
  for (const name of ["@noble/hashes", "papaparse", "valibot"]) expect(text).toMatch(new RegExp(`^${name} \\d`, "m"));
});

test("there is no default scheme", async () => {
  const page = await open();
  await press(page, "Check");
  expect(await errorOf(page)).toBe("Choose the site and the game first.");
});

test("a site and its game are found by their own names", async () => {
  const page = await open(undefined, PHONE);
  await page.getByRole("searchbox").fill("bc game baccarat");
  await press(page, "BC.Game · Baccarat");
  expect(await page.locator("select:is(#site, #game) option:checked").allInnerTexts()).toEqual(["BC.Game", "Baccarat"]);
  await page.selectOption("#site", { label: "Stake" });
  expect(await page.inputValue("#game")).toBe("stake/baccarat");
  expect(await box(page, "Server seed (hashed)").isVisible()).toBe(true);
  await page.getByRole("searchbox").fill("no such casino");
  expect(await page.locator("#found-note").innerText()).toContain("Nothing on the list");
});

test.each(SIZES)("a search lists all of a site's games, and takes its address, on a %s", async (_, size) => {
  const page = await open(undefined, size);
  async function found(query) {
    await page.getByRole("searchbox").fill(query);
    return page.locator("#found button").allInnerTexts();
  }
  const all = await found("Stake");
  expect(all).toEqual(expect.arrayContaining(["Stake · Mines", "Stake · Wheel"]));
  expect(await scrollsSideways(page)).toBe(false);
  expect(await found("stake.com")).toEqual(all);
  for (const query of ["stake.us mines", "https://www.stake.com/casino/games/mines"])
    expect(await found(query)).toEqual(["Stake · Mines"]);
  expect(await found("https://bc.game/game/plinko")).toEqual(["BC.Game · Plinko"]);
  expect(await found("elsewhere.example/mines")).toEqual([]);
});

/** Copies what the example shows into the player's own form, box by box, as typing would. */
function typeIn(texts) {
  for (const [label, text] of Object.entries(texts)) {
    const { control } = [...document.querySelectorAll("#one-bet-form label")].find((one) => one.textContent === label);
    control.value = text;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

test.each([...new Set(NAMES.map((name) => name.split("/")[0]))])(
  "each example of %s can be entered by hand with no JSON, matches, and fits a phone",
  async (site) => {
    const page = await open(undefined, PHONE);
    for (const name of NAMES.filter((one) => one.startsWith(`${site}/`))) {
      await choose(page, name);
      await page.dispatchEvent("#clear", "click");
      await page.dispatchEvent("#example", "click");
      const texts = await entered(page);
      await page.dispatchEvent("#example", "click");
      await page.evaluate(typeIn, texts);
      await page.dispatchEvent("#check", "click");
      const said = await page.locator(".verdict, #error:not(:empty)").innerText();
      expect(said, name).toMatch(/^✓ match/);
      expect(await scrollsSideways(page), name).toBe(false);
      const words = await page.locator("#one-bet-form :is(label, .aside, option)").allTextContents();
      expect(words.join("\n"), name).not.toMatch(/JSON|\{"|\[\[|--[a-z]|\b[a-z]+[A-Z]/);
      expect(
        Object.values(texts).filter((text) => /^[[{]|\[object/.test(text)),
        name,
      ).toEqual([]);
    }
  },
);

test("a bet is checked by keyboard alone", async () => {
  const page = await open();
  const tabTo = async (locator) => {
    for (let n = 0; n < 40; n++) {
      await page.keyboard.press("Tab");
      if (await locator.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error("the Tab key does not reach it");
  };
  await tabTo(page.getByRole("searchbox"));
  await page.keyboard.type("hmac mines\n");
  for (const [label, text] of Object.entries(MINES)) {
    await tabTo(box(page, label));
    await page.keyboard.type(text);
  }
  await page.keyboard.press("Enter");
  expect(await verdictOf(page)).toBe("match");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("result");
});

test("a scheme file is loaded, and a wrong one changes nothing", async () => {
  const { name: _name, ...definition } = JSON.parse(dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout);
  const path = folder({ "site.json": JSON.stringify(definition), "bad.json": "{}", "bets.csv": "nonce,result\n1,2\n" });
  const page = await open("hmac/mines");
  await enter(page, MINES);
  await page.getByText("My site is not on the list").click();
  const load = (name) => box(page, "Load a scheme file").setInputFiles(join(path, name));
  await load("bets.csv");
  expect(await errorOf(page)).toContain("bets.csv is not a scheme file");
  expect([await entered(page), await page.inputValue("#game")]).toEqual([MINES, "hmac/mines"]);

  await load("site.json");
  await expect.poll(() => page.locator("#site option:checked").innerText()).toBe("Your file: site.json");
  await check(page);
  expect(await verdictOf(page)).toBe("match");
  expect(await page.locator("#result").textContent()).toContain(sha256(JSON.stringify(definition)));
  await load("bad.json");
  expect(await errorOf(page)).toContain("bad.json: version is missing");
  expect([await answer(page), await entered(page)]).toEqual(["", MINES]);
});

describe.each(SIZES)("on a %s", (_, size) => {
  test.each(["light", "dark"])("an accessibility checker finds nothing serious in %s colours", async (colorScheme) => {
    const page = await open(undefined, { ...size, colorScheme });
    await page.getByRole("searchbox").fill("mines");
    expect(await seriousFaults(page)).toEqual([]);
    for (const scheme of ["stake/mines", "poker/chacha20"]) {
      await choose(page, scheme);
      await press(page, "Show an example");
      await page.locator("#one-bet-form details:visible > summary").first().click();
      await check(page, { "Client seed": "another" });
      expect([await verdictOf(page), await seriousFaults(page)]).toEqual(["MISMATCH", []]);
    }
    await page.setInputFiles(
      "#files",
      ["histories/seeds.csv", "histories/pokerstars-rigged.txt"].map((name) => fixture(name)),
    );
    expect([await verdictOf(page), await seriousFaults(page)]).toEqual(["MISMATCH", []]);
  });
});

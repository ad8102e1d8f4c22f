// What an operator gives its players: a link to a bet, and a copy of the page with its own schemes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { minesBet, moved } from "../bets.js";
import { dealproof, folder, sha256, vectors } from "../support.js";
import { inView, MARKUP, SIZES, scrollsSideways, seriousFaults, useBrowser, verdictOf } from "./support.js";
import { adviceOf, answer, box, check, enter, entered, errorOf, MINES, press, useBuiltPage } from "./verifier.js";

const built = useBuiltPage();
const openFile = useBrowser();
const linkTo = (record) => `#record=${encodeURIComponent(JSON.stringify(record))}`;
const open = (record, options) => openFile(built.path, { ...options, fragment: linkTo(record) });
const follow = (page, fragment) =>
  page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = hash;
      }),
    fragment,
  );

describe.each(SIZES)("on a %s", (_, size) => {
  test("a link is checked at once, and its result is called the word of its maker", async () => {
    const page = await open(minesBet(1), size);
    expect([await verdictOf(page), await adviceOf(page)]).toEqual([
      "match",
      expect.stringContaining("Compare the picture"),
    ]);
    expect(await inView(page.locator("#result .advice"))).toBe(true);
    expect(await entered(page)).toMatchObject({ Nonce: "1", "Mine tiles": minesBet(1).result.join(" ") });
    await check(page, { "Mine tiles": moved(minesBet(1)).result.join() });
    expect(await verdictOf(page)).toBe("MISMATCH");
  });

  test("Copy link makes a link that fills in the same form", async () => {
    const page = await open(minesBet(2), { ...size, permissions: ["clipboard-read", "clipboard-write"] });
    const typed = { ...MINES, "Client seed": ` a+b&c#d%41 ž${MARKUP}` };
    await enter(page, typed);
    await press(page, "Copy link");
    await page.locator("#link").getByText("The link is copied").waitFor();
    expect(await scrollsSideways(page)).toBe(false);
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    await press(page, "Clear");
    await follow(page, hash);
    expect([await verdictOf(page), await entered(page)]).toEqual(["MISMATCH", typed]);
    expect(await page.locator("main :is(img, script)").count()).toBe(0);
  });

  test("a hosted page lists the operator's schemes first, and says which it supplied", async () => {
    const own = { ...JSON.parse(dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout), name: "acme/mines" };
    const cwd = folder({ "$& <b>.json": JSON.stringify(own) });
    const args = ["page", "--scheme", "stake/dice", join(cwd, "$& <b>.json"), "--output", "verify.html"];
    expect(dealproof(args, { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "verify.html"), "utf8")).not.toContain(cwd);
    const page = await openFile(join(cwd, "verify.html"), size);
    expect(await page.locator("#game option").allInnerTexts()).toEqual(["Not chosen", "Stake · Dice", "acme/mines"]);
    await press(page, "Show an example");
    expect(await page.locator("#game").inputValue()).toBe("stake/dice");
    expect(await page.locator("#supplied").innerText()).toBe("");

    await follow(page, linkTo({ ...minesBet(1), scheme: "acme/mines" }));
    expect([await verdictOf(page), await adviceOf(page)]).toEqual([
      "match",
      expect.stringContaining("supplied this scheme"),
    ]);
    expect(await answer(page)).toContain(sha256(JSON.stringify(own)));
    await page.getByText("Show the scheme").click();
    expect(JSON.parse(await page.locator("#supplied pre").textContent())).toEqual(own);
    expect([await scrollsSideways(page), await seriousFaults(page)]).toEqual([false, []]);
  });
});

test.each([
  ["one bet", minesBet(1), (page) => page],
  [
    "a statement",
    { ...minesBet(1), amount: "1", picks: minesBet(1).result.slice(0, 1), payout: "0" },
    (page, bet) => page.setInputFiles("#files", join(folder({ "bets.jsonl": JSON.stringify(bet) }), "bets.jsonl")),
  ],
])("the saved report of %s repeats the page's cautions", async (kind, record, add) => {
  const own = { ...JSON.parse(dealproof(["schemes", "stake/mines", "--format", "json"]).stdout), name: "acme/mines" };
  const cwd = folder({ "own.json": JSON.stringify(own) });
  dealproof(["page", "--scheme", "own.json", "--output", "verify.html"], { cwd });
  const bet = { ...record, scheme: own.name };
  const page = await openFile(join(cwd, "verify.html"), { fragment: linkTo(bet) });
  await verdictOf(page);
  await add(page, bet);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a report")]);
  const report = readFileSync(await download.path(), "utf8");
  expect(report).toContain("supplied this scheme");
  expect(report.includes("came from a link")).toBe(kind === "one bet");
  expect(report.includes("<small>statement</small>")).toBe(kind === "a statement");
});

test("a link cannot bring a scheme, and a damaged one gives no verdict", async () => {
  const definition = JSON.parse(dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout);
  const page = await open(minesBet(1));
  for (const [fragment, fault] of [
    [linkTo({ ...minesBet(1), scheme: definition }), "does not name a site and game"],
    [linkTo({ ...minesBet(1), scheme: `./${MARKUP}.json` }), "which this page does not have"],
    [linkTo(minesBet(1)).slice(0, -2), "damaged or cut short"],
  ]) {
    await follow(page, fragment);
    expect([await errorOf(page), await answer(page)]).toEqual([expect.stringContaining(fault), ""]);
  }
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
});

test("an earlier hash in a link is not the player's own note", async () => {
  const serverSeed = sha256("a round");
  const replay = ["replay", "bcgame/crash", "--server-seed", serverSeed, "--format", "jsonl"];
  const round = { ...JSON.parse(dealproof(replay).stdout), serverSeedHash: sha256(serverSeed) };
  const page = await open(round);
  expect(await verdictOf(page)).toBe("unverified");
  await box(page, "Earlier hash").fill(sha256(sha256(serverSeed)));
  await press(page, "Check");
  expect(await verdictOf(page)).toBe("match");
});

test("a published bet of each game opens from a link, and shows its result in the form", async () => {
  // A chain's rounds take minutes, and a proof of card hashes has no boxes.
  const bets = vectors("known-answers").filter(
    (bet) => bet.serverSeedHash && !/crash|slide|coinpoker/.test(bet.scheme),
  );
  const page = await open(minesBet(1));
  for (const bet of new Map(bets.map((one) => [one.scheme.split("/")[1], one])).values()) {
    await follow(page, linkTo(bet));
    expect(await page.locator(".verdict, #error:not(:empty)").first().innerText(), bet.scheme).toMatch(/^✓ match/);
    const shown = await page.locator("#seen [type=text]").evaluateAll((all) => all.map((one) => one.value).join(""));
    expect.soft(shown, bet.scheme).not.toBe("");
  }
});

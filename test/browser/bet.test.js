// One bet or hand, entered on the verifier page.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sha256, shell, vectors } from "../support.js";
import { expectPolicyToRefuse, inView, MARKUP, SIZES, verdictOf } from "./support.js";
import {
  adviceOf,
  answer,
  box,
  check,
  choose,
  enter,
  entered,
  errorOf,
  MINES,
  press,
  SEED,
  SEEDS,
  tap,
  useVerifier,
} from "./verifier.js";

const open = useVerifier();
const known = (scheme) => vectors("known-answers").find((bet) => bet.scheme === scheme);
const stakeSeeds = (bet) => ({
  "Server seed": bet.serverSeed,
  "Server seed (hashed)": bet.serverSeedHash,
  "Client seed": bet.clientSeed,
  Nonce: String(bet.nonce),
});
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const spoken = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

test("a typed bet matches, and its command agrees", async () => {
  const page = await open("hmac/mines");
  await check(page, MINES);
  expect(await verdictOf(page)).toBe("match");
  expect(await page.getByRole("status").textContent()).toMatch(/^match\. /);
  expect(shell(await page.locator("#result pre", { hasText: "dealproof verify" }).textContent()).lastLine).toBe(
    "match",
  );
  await expectPolicyToRefuse(page);
});

describe.each(SIZES)("on a %s", (_, size) => {
  test("the hash pasted as the seed is asked about, and accuses nobody", async () => {
    const page = await open("hmac/mines", size);
    await check(page, { ...MINES, "Server seed": sha256(SEED), "Server seed hash": "" });
    expect(await errorOf(page)).toMatch(/tick “I have no hash”.*rotate your seed pair/);
    expect([await answer(page), await inView(page.locator("#error"))]).toEqual(["", true]);
    await check(page, { "Server seed hash": sha256(SEED) });
    expect([await verdictOf(page), await answer(page)]).toEqual(["unverified", expect.stringContaining("rotate")]);
    await enter(page, { "Server seed hash": "" });
    await box(page, "I have no hash").check();
    await check(page);
    expect([await verdictOf(page), await adviceOf(page)]).toEqual(["MISMATCH", expect.stringMatching(/hash.*rotate/s)]);
  });

  test("a seed is not trimmed: the MISMATCH stands, with its hint in view", async () => {
    const page = await open("hmac/mines", size);
    await check(page, { ...MINES, "Client seed": "lucky " });
    expect(await verdictOf(page)).toBe("MISMATCH");
    expect(await page.locator(".hint").innerText()).toMatch(/space/);
    expect(await page.locator(".space:not(:empty)").innerText()).toContain("ends with a space");
    expect([await inView(page.locator(".verdict")), await inView(page.locator(".hint"))]).toEqual([true, true]);
  });

  test("mines are tapped on the board, and a second tap takes one back", async () => {
    const page = await open("hmac/mines", size);
    await enter(page, { ...SEEDS, Mines: "5" });
    await tap(page, "Mine tiles", 11, 18, 21, 22, 0);
    await check(page);
    expect(await verdictOf(page)).toBe("MISMATCH");
    await tap(page, "Mine tiles", 0, 23);
    expect(await answer(page)).toBe("");
    expect(await page.getByRole("button", { pressed: true }).allInnerTexts()).toEqual(["11", "18", "21", "22", "23"]);
    await check(page);
    expect(await verdictOf(page)).toBe("match");
  });

  test("keno's numbers and a tower's rows are tapped", async () => {
    const [keno, tower] = [known("stake/keno"), known("stake/dragon-tower")];
    const page = await open("stake/keno", size);
    await tap(page, "Numbers drawn", ...keno.result);
    await check(page, stakeSeeds(keno));
    expect(await verdictOf(page)).toBe("match");
    await choose(page, tower.scheme);
    await enter(page, { ...stakeSeeds(tower), Difficulty: tower.difficulty });
    for (const [n, row] of tower.result.entries()) await tap(page, `Row ${n + 1}`, ...row);
    await check(page);
    expect(await verdictOf(page)).toBe("match");
  });

  test("cards are picked", async () => {
    const bet = known("stake/baccarat");
    const page = await open(bet.scheme, size);
    await page.getByText("Pick cards").first().click();
    await tap(page, "Player's cards", "2 of clubs", "Take back the last", ...bet.result.player.map(spoken));
    await page.getByText("Pick cards").last().click();
    await tap(page, "Banker's cards", ...bet.result.banker.map(spoken));
    await check(page, stakeSeeds(bet));
    expect(await verdictOf(page)).toBe("match");
  });

  test("a second card picker keeps its seat in view, and a second tap takes a card back", async () => {
    const page = await open("poker/chacha20", size);
    await enter(page, { Seats: "1,2,3" });
    for (const seat of [1, 2]) {
      const label = page.getByText(`Seat ${seat}'s cards`, { exact: true });
      const summary = page.locator(".control", { has: label }).getByText("Pick cards");
      await summary.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await summary.click();
      await expect.poll(() => inView(label)).toBe(true);
    }
    await tap(page, "Seat 2's cards", "ace of spades", "king of clubs", "ace of spades");
    expect(await box(page, "Seat 2's cards").inputValue()).toBe("Kc");
    // Baccarat's cards come from an endless deck.
    await choose(page, "stake/baccarat");
    await page.getByText("Pick cards").first().click();
    await tap(page, "Player's cards", "ace of spades", "ace of spades");
    expect(await box(page, "Player's cards").inputValue()).toBe("As As");
  });

  test("a MISMATCH has its hint in view, or else what to check first", async () => {
    const page = await open("hmac/mines", size);
    await check(page, { ...MINES, Nonce: "2" });
    expect([await verdictOf(page), await page.locator(".hint").innerText()]).toEqual([
      "MISMATCH",
      expect.stringContaining("nonce 1"),
    ]);
    await check(page, { "Client seed": "another" });
    await verdictOf(page);
    expect(await page.locator(".verdict + .hint ul").innerText()).toContain("nonce");
    expect(await inView(page.locator(".hint"))).toBe(true);
  });

  test("a message stands beside its box, in the page's words", async () => {
    const page = await open(undefined, size);
    for (const [scheme, label, text] of [
      ["stake/mines", "Nonce", "one"],
      ["stake/mines", "Mine tiles", "1 2 3 4"],
      ["stake/blackjack", "Dealer's cards", "Zz 4h"],
      ["stake/video-poker", "Final hand", ""],
      ["spribe/aviator", "Player 4's seed", "abc"],
      ["bustabit/crash", "Game number", "first"],
    ]) {
      await choose(page, scheme);
      await press(page, "Clear");
      await press(page, "Show an example");
      await check(page, { [label]: text });
      expect(await errorOf(page), label).not.toMatch(/[[{]|JSON|\b[a-z]+[A-Z]|: result /);
      expect(await box(page, label).evaluate((input) => input.nextElementSibling?.id), label).toBe("error");
      expect([await verdictOf(page), await inView(page.locator("#error"))]).toEqual(["unverified", true]);
      await press(page, "Clear");
    }
  });

  test("a bet that is typed over the example is the player's own", async () => {
    const page = await open("hmac/mines", size);
    await press(page, "Show an example");
    await check(page, { "Server seed": SEED, "Server seed hash": sha256(SEED) });
    await verdictOf(page);
    expect(await adviceOf(page)).toContain("still stands in “Client seed”");
    await check(page, MINES);
    expect([await verdictOf(page), await page.locator("main").innerText()]).toEqual([
      "match",
      expect.not.stringContaining("made-up"),
    ]);
    await choose(page, "duel/keno");
    expect(await entered(page)).toMatchObject(SEEDS);
  });

  test("a long walk along a chain shows its progress in view, and can be stopped", async () => {
    const page = await open("bustabit/crash", size);
    await check(page, { "Game hash": sha256("a round"), "Game number": "9000000", Multiplier: "2.00x" });
    await page.waitForFunction(() => document.querySelector("progress").value > 0);
    expect(await inView(page.getByRole("progressbar", { name: "Following the chain" }))).toBe(true);
    await press(page, "Stop");
    expect([await page.getByRole("progressbar").isVisible(), await answer(page)]).toEqual([false, ""]);
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  });
});

test("with no result entered, what the seeds give is shown as not compared", async () => {
  const page = await open("hmac/mines");
  await check(page, { ...MINES, "Mine tiles": "" });
  expect([await verdictOf(page), await adviceOf(page)]).toEqual([
    "unverified",
    expect.stringContaining("Not compared"),
  ]);
  expect((await page.locator("figure .hit").allTextContents()).join().match(/\d+/g).join()).toBe(MINES["Mine tiles"]);
});

test("a forgotten client seed is not taken for an empty one", async () => {
  const page = await open("hmac/mines");
  await check(page, { ...MINES, "Client seed": "" });
  expect(await errorOf(page)).toBe("Fill in “Client seed”, or tick “The client seed was empty”.");
  expect(await box(page, "Client seed").evaluate((input) => input === document.activeElement)).toBe(true);
  await box(page, "The client seed was empty").check();
  await check(page);
  expect(await verdictOf(page)).toBe("MISMATCH");
  await check(page, { "Client seed": "lucky" });
  expect(await errorOf(page)).toContain("is ticked");
});

test("a message names a box by its label", async () => {
  const page = await open("stake/dice");
  await check(page, { ...stakeSeeds(known("stake/dice")), "Server seed (hashed)": "abc" });
  expect(await page.locator(".verdict").innerText()).toContain("“Server seed (hashed)” has 3 hex digits");
});

test("markup in a seed is shown as text", async () => {
  const page = await open("hmac/mines");
  await check(page, { ...MINES, "Client seed": MARKUP });
  await verdictOf(page);
  expect(await page.locator(".inputs code").allTextContents()).toContain(MARKUP);
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
});

test("any change takes the verdict away", async () => {
  const page = await open();
  const changes = [
    () => box(page, "Nonce").press("2"),
    () => press(page, "Show an example"),
    () => press(page, "Clear"),
    () => choose(page, "stake/mines"),
    () => box(page, "A history or log").check(),
  ];
  for (const change of changes) {
    await choose(page, "hmac/mines");
    await check(page, MINES);
    expect(await verdictOf(page)).toBe("match");
    await change();
    expect(await answer(page)).toBe("");
  }
});

describe("nothing typed is lost", () => {
  test("when the keys move through the list of sites", async () => {
    const page = await open("hmac/mines");
    await enter(page, MINES);
    for (const key of ["Home", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "End"])
      await page.press("#site", key);
    await page.selectOption("#site", "hmac");
    expect(await entered(page)).toEqual(MINES);
  });

  test("when the example is looked at, whose report says that it is one", async () => {
    const page = await open("hmac/mines");
    await enter(page, MINES);
    await press(page, "Show an example");
    await check(page);
    expect([await verdictOf(page), await answer(page)]).toEqual(["match", expect.stringContaining("made-up example")]);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a report")]);
    expect(readFileSync(await download.path(), "utf8")).toContain("made-up example");
    await press(page, "Back to my bet");
    expect(await entered(page)).toEqual(MINES);
    await check(page);
    expect([await verdictOf(page), await answer(page)]).toEqual(["match", expect.not.stringContaining("made-up")]);
  });

  test("when a poker hand's seats are edited, and every box is compared", async () => {
    const hand = vectors("poker").find(
      ({ scheme, result, game }) =>
        scheme === "poker/chacha20" && result.board?.length === 5 && !result.board2 && game !== "omaha",
    );
    const holes = Object.entries(hand.result.holeCards).map(([seat, cards]) => [
      `Seat ${seat}'s cards`,
      cards.join(""),
    ]);
    const page = await open(hand.scheme);
    await enter(page, {
      "Server seed": hand.serverSeed,
      "Server seed hash": hand.serverSeedHash,
      "Client seed": hand.clientSeed,
      "Hand id": hand.handId,
      Button: String(hand.button),
      Seats: hand.seats.join(),
      ...Object.fromEntries(holes),
      Board: hand.result.board.join(" "),
    });
    const before = await entered(page);
    await box(page, "Seats").clear();
    await box(page, "Seats").pressSequentially(hand.seats.join());
    expect(await entered(page)).toEqual(before);
    await check(page);
    expect(await verdictOf(page)).toBe("match");
    await check(page, { [holes[0][0]]: holes[1][1], [holes[1][0]]: holes[0][1] });
    expect(await verdictOf(page)).toBe("MISMATCH");
    await check(page, { "Or the deck": "As" });
    expect([await errorOf(page), await answer(page)]).toEqual([
      expect.stringContaining("leave “Or the deck” empty"),
      "",
    ]);
  });
});

test("the help offers to leave a box empty only where the operator published its value", async () => {
  const page = await open("bustabit/crash");
  expect(await page.locator('[id="help.serverSeedHash"]').innerText()).toContain("if empty");
  await choose(page, "bcgame/crash");
  expect(await page.locator('[id="help.serverSeedHash"]').innerText()).not.toContain("empty");
});

test("a multiplier whose prizes are unknown accuses nobody, and an unknown deal asks for the deck", async () => {
  const page = await open("bcgame/plinko");
  await check(page, { ...SEEDS, Rows: "8", "Or the multiplier": "1" });
  expect([await verdictOf(page), await errorOf(page)]).toEqual([
    "unverified",
    expect.stringContaining("prizes are not known"),
  ]);
  expect(await page.locator("#result figure").count()).toBe(1);
  await choose(page, "hmac/deck");
  expect(await box(page, "Deck from the top").isVisible()).toBe(true);
});

test("a bet's values stay out of crash, and its result out of another game", async () => {
  const page = await open("hmac/mines");
  await enter(page, MINES);
  await choose(page, "bustabit/crash");
  expect(Object.values(await entered(page)).join("")).toBe("");
  await choose(page, "duel/keno");
  expect(await entered(page)).toMatchObject({ ...SEEDS, "Numbers drawn": "" });
});

test("a payout is checked once it is entered", async () => {
  const bet = known("stake/mines");
  const safe = [...Array(25).keys()].find((tile) => !bet.result.includes(tile));
  const due = (0.99 * 25) / (25 - bet.mines);
  const page = await open(bet.scheme);
  await page.getByText("Check the payout too").click();
  await tap(page, "Picks", safe);
  const mines = { Mines: String(bet.mines), "Mine tiles": bet.result.join() };
  await check(page, { ...stakeSeeds(bet), ...mines, Stake: "1", Payout: due.toFixed(8) });
  expect(await verdictOf(page)).toBe("match");
  await check(page, { Payout: "0" });
  expect([await verdictOf(page), await answer(page)]).toEqual(["MISMATCH", expect.stringContaining("was due")]);
});

test("a CoinPoker hand is pasted", async () => {
  const page = await open("coinpoker/deck");
  await check(page);
  expect(await errorOf(page)).toBe("Paste the hand history.");
  await press(page, "Show an example");
  const hand = await box(page, "Hand history").inputValue();
  await check(page, { "Hand history": hand.replaceAll("2c 2d", "2c 2h") });
  expect(await verdictOf(page)).toBe("MISMATCH");
});

test("plinko and the wheel take the multiplier that the site shows", async () => {
  const page = await open("stake/plinko");
  // This ball lands in slot 7, which pays 2.1 at low risk.
  const serverSeed = "e8df2cc3b9ccb583ce5ea92336842387";
  const bet = {
    serverSeed,
    serverSeedHash: sha256(serverSeed),
    clientSeed: "83e27f682128eb1852b048203dfd6931",
    nonce: 1,
  };
  await check(page, { ...stakeSeeds(bet), Rows: "8", Multiplier: "2.1" });
  expect(await errorOf(page)).toContain("Choose “Risk”");
  await check(page, { Risk: "low" });
  expect(await verdictOf(page)).toBe("match");

  // At high risk, only the last of a wheel's segments pays.
  const spin = known("stake/wheel");
  await choose(page, spin.scheme);
  await check(page, { ...stakeSeeds(spin), Segments: String(spin.segments), Risk: "high", Multiplier: "0x" });
  expect(await verdictOf(page)).toBe(spin.result === spin.segments - 1 ? "MISMATCH" : "match");
});

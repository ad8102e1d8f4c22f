import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { buildPage } from "../../scripts/build-page.js";
import { dealproof, fixture, folder, ROOT, sha256, shell, toLines, vectors } from "../support.js";
import { drop, expectPolicyToRefuse, MARKUP, PHONE, scrollsSideways, useBrowser, verdictOf } from "./support.js";

const openFile = useBrowser();
let built;
beforeAll(async () => {
  const path = mkdtempSync(join(tmpdir(), "dealproof-page-"));
  built = join(path, "dealproof.html");
  await buildPage(built);
  return () => rmSync(path, { recursive: true });
});
const open = (options) => openFile(built, options);

const SEED = "dealproof example seed";
const MINES = {
  "Server seed": SEED,
  "Server seed hash": sha256(SEED),
  "Client seed": "lucky",
  Nonce: "1",
  Mines: "5",
  "Mine tiles": "11,18,21,22,23",
};
const RIGGED = fixture("histories/pokerstars-rigged.txt");
const SEEDS = fixture("histories/seeds.csv");

const box = (page, label) => page.getByLabel(label, { exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const answer = (page) => page.locator("#result").innerText();
const errorOf = (page) => page.locator("#error:not(:empty)").innerText();

async function check(page, boxes) {
  for (const [label, text] of Object.entries(boxes)) await box(page, label).fill(text);
  await press(page, "Check");
}

async function openWith(scheme, options) {
  const page = await open(options);
  await box(page, "Scheme").selectOption(scheme);
  return page;
}

test("the page names no folder of the build, and carries its libraries' licences", () => {
  const text = readFileSync(built, "utf8");
  expect(text).not.toContain(ROOT);
  expect(text).not.toMatch(/\.\.\/\S*node_modules/);
  for (const name of ["@noble/hashes", "papaparse", "valibot"]) expect(text).toMatch(new RegExp(`^${name} \\d`, "m"));
});

test("a typed bet matches, and its command agrees", async () => {
  const page = await openWith("hmac/mines");
  await check(page, MINES);
  expect(await verdictOf(page)).toBe("match");
  expect(await page.getByRole("status").textContent()).toMatch(/^match\. /);
  expect(shell(await page.locator("#result pre").first().innerText()).lastLine).toBe("match");
  await expectPolicyToRefuse(page);
});

test("a seed is not trimmed: the MISMATCH stands, with a hint", async () => {
  const page = await openWith("hmac/mines");
  await check(page, { ...MINES, "Client seed": "lucky " });
  expect(await verdictOf(page)).toBe("MISMATCH");
  expect(await page.locator(".hint").innerText()).toContain("white space");
  expect(await page.locator("figcaption").allInnerTexts()).toEqual(["Seen", "Rebuilt from the seeds"]);
});

test("a forgotten client seed is not taken for an empty one", async () => {
  const page = await openWith("hmac/mines");
  await check(page, { ...MINES, "Client seed": "" });
  expect(await verdictOf(page)).toBe("unverified");
  await box(page, "The client seed was empty").check();
  await press(page, "Check");
  expect(await verdictOf(page)).toBe("MISMATCH");
  await check(page, { "Client seed": "lucky" });
  expect(await errorOf(page)).toContain("also marked as empty");
});

test("there is no default scheme", async () => {
  const page = await open();
  await press(page, "Check");
  expect(await errorOf(page)).toContain("no default");
});

test("markup in a seed is shown as text", async () => {
  const page = await openWith("hmac/mines");
  await check(page, { ...MINES, "Client seed": MARKUP });
  await verdictOf(page);
  expect(await page.locator(".inputs code").allInnerTexts()).toContain(MARKUP);
  await box(page, "Scheme").selectOption("stake/mines");
  expect(await box(page, "Client seed").inputValue()).toBe(MARKUP);
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
});

test("any change takes the verdict away", async () => {
  const page = await openWith("hmac/mines");
  const changes = [
    () => box(page, "Nonce").press("2"),
    () => press(page, "Fill in an example"),
    () => press(page, "Clear"),
    () => box(page, "Scheme").selectOption("stake/mines"),
    () => box(page, "Histories and logs").check(),
  ];
  for (const change of changes) {
    await box(page, "Scheme").selectOption("hmac/mines");
    await check(page, MINES);
    expect(await verdictOf(page)).toBe("match");
    await change();
    expect(await answer(page)).toBe("");
  }
});

test("each scheme's example matches, and fits a phone", async () => {
  const page = await open(PHONE);
  const names = (await page.locator("#scheme option").allInnerTexts()).slice(1);
  expect(names.length).toBeGreaterThan(30);
  for (const name of names.filter((one) => one !== "coinpoker/deck")) {
    await page.selectOption("#scheme", name);
    await page.dispatchEvent("#example", "click");
    await page.dispatchEvent("#check", "click");
    expect([name, await verdictOf(page), await scrollsSideways(page)]).toEqual([name, "match", false]);
  }
});

test("a poker hand is typed seat by seat, and every box is compared", async () => {
  const hand = vectors("poker").find(
    ({ scheme, result }) => scheme === "poker/chacha20" && result.board?.length === 5 && !result.board2,
  );
  const holes = Object.entries(hand.result.holeCards).map(([seat, cards]) => [`Seat ${seat}'s cards`, cards.join("")]);
  const page = await openWith(hand.scheme);
  if (hand.game) await box(page, "Game").selectOption(hand.game);
  await check(page, {
    "Server seed": hand.serverSeed,
    "Server seed hash": hand.serverSeedHash,
    "Client seed": hand.clientSeed,
    "Hand id": hand.handId,
    Button: String(hand.button),
    Seats: hand.seats.join(),
    ...Object.fromEntries(holes),
    Board: hand.result.board.join(" "),
  });
  expect(await verdictOf(page)).toBe("match");
  await check(page, { [holes[0][0]]: holes[1][1], [holes[1][0]]: holes[0][1] });
  expect(await verdictOf(page)).toBe("MISMATCH");
  await check(page, { "Or the deck": "As" });
  expect(await errorOf(page)).toContain("either");
  expect(await answer(page)).toBe("");
});

test("a bet is checked by keyboard alone", async () => {
  const page = await open();
  const tab = async (times) => {
    for (let n = 0; n < times; n++) await page.keyboard.press("Tab");
  };
  await tab(2);
  await page.keyboard.type("hmac/mines");
  await tab(1);
  for (const [label, text] of Object.entries(MINES)) {
    await tab(label === "Nonce" ? 2 : 1);
    await page.keyboard.type(text);
  }
  await page.keyboard.press("Enter");
  expect(await verdictOf(page)).toBe("match");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("result");
  const unlabelled = await page.locator("input, select").evaluateAll((all) => all.filter((one) => !one.labels.length));
  expect(unlabelled).toEqual([]);
});

test("a dropped history and its seeds give each verdict and deal, and a report to save", async () => {
  const page = await openWith("poker/chacha20", PHONE);
  await drop(page, "h1", RIGGED);
  expect(await verdictOf(page)).toBe("unverified");
  await drop(page, ".zone:has(#seeds)", SEEDS);
  await page.getByRole("heading", { name: "Mismatches (3)" }).waitFor();
  expect(await verdictOf(page)).toBe("MISMATCH");
  expect(await page.locator(".record").count()).toBe(25);
  expect(await page.locator(".record:has(figure)").count()).toBe(24);
  expect(await answer(page)).toContain(sha256(readFileSync(SEEDS)));
  expect(await scrollsSideways(page)).toBe(false);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a report")]);
  const command = "batch pokerstars-rigged.txt --scheme poker/chacha20 --seeds seeds.csv --format html";
  const { stdout } = dealproof(command.split(" "), { cwd: fixture("histories") });
  expect(readFileSync(await download.path(), "utf8")).toBe(stdout.replace(" --format html", ""));
});

test("gzip is unpacked, and a file cut short gives no verdict", async () => {
  const packed = gzipSync(toLines(vectors("poker")));
  const path = folder({ "log.gz": packed, "cut.gz": packed.subarray(0, -20) });
  const page = await open();
  await drop(page, "h1", join(path, "log.gz"));
  expect(await verdictOf(page)).toBe("match");
  expect(await answer(page)).toContain(sha256(packed));
  await drop(page, "h1", join(path, "cut.gz"));
  await page.getByRole("heading", { name: "Files not read to the end" }).waitFor();
  expect(await verdictOf(page)).toBe("no verdict");
});

test("commitments bind, and an unusable file of them leaves no verdict", async () => {
  const [bet] = vectors("poker");
  const path = folder({
    "log.jsonl": toLines([bet]),
    "saved.jsonl": toLines([{ handId: bet.handId, serverSeedHash: sha256("another") }]),
    "bad.csv": "handId,serverSeedHash\n1,abc\n",
  });
  const page = await open();
  await drop(page, "h1", join(path, "log.jsonl"));
  expect(await verdictOf(page)).toBe("match");
  await box(page, "Commitments").setInputFiles(join(path, "saved.jsonl"));
  expect(await verdictOf(page)).toBe("MISMATCH");
  await box(page, "Commitments").setInputFiles(join(path, "bad.csv"));
  expect(await errorOf(page)).toContain("bad.csv: line 2");
  expect(await answer(page)).toBe("");
});

test("a scheme file is loaded, and a refused one leaves no scheme chosen", async () => {
  const { name: _name, ...definition } = JSON.parse(dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout);
  const path = folder({ "site.json": JSON.stringify(definition), "bad.json": "{}" });
  const page = await open();
  await box(page, "Or your own scheme file").setInputFiles(join(path, "site.json"));
  await check(page, MINES);
  expect(await verdictOf(page)).toBe("match");
  expect(await answer(page)).toContain(sha256(JSON.stringify(definition)));
  await box(page, "Or your own scheme file").setInputFiles(join(path, "bad.json"));
  expect(await errorOf(page)).toContain("bad.json: version is missing");
  expect([await answer(page), await box(page, "Scheme").inputValue()]).toEqual(["", ""]);
});

test("a long walk along a chain shows progress and can be stopped", async () => {
  const page = await openWith("bustabit/crash");
  await check(page, { "Round hash": sha256("a round"), "Round number": "9000000", Multiplier: "2.00" });
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  expect(await page.getByRole("progressbar", { name: "Walking the chain" }).isVisible()).toBe(true);
  await press(page, "Stop");
  expect([await page.getByRole("progressbar").isVisible(), await answer(page)]).toEqual([false, ""]);
});

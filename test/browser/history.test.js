// Histories and logs on the verifier page.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { count, diceBet, minesBet, moved, without } from "../bets.js";
import { dealproof, fixture, folder, sha256, shell, toLines, vectors } from "../support.js";
import { drop, inView, SIZES, scrollsSideways, seriousFaults, verdictOf } from "./support.js";
import { adviceOf, answer, box, check, choose, errorOf, press, useVerifier } from "./verifier.js";

const open = useVerifier();
const RIGGED = fixture("histories/pokerstars-rigged.txt");
const SEEDS = fixture("histories/seeds.csv");
const wholeAnswer = (page) => page.locator("#result").textContent();
/** The verdict, or the reason why no record could be read. */
const lastWord = (page) => page.locator(".verdict h2, #error:not(:empty)").innerText();
const file = (name, content) => join(folder({ [name]: content }), name);

/** What a player reads of the answer, less the command that repeats the check. */
const messagesOf = (page) =>
  page.locator("#result").evaluate((result) => {
    const copy = result.cloneNode(true);
    for (const code of copy.querySelectorAll("pre")) code.remove();
    return copy.textContent;
  });
const kindsOf = (page) => page.locator("#file-list option:checked").allTextContents();
const commandOf = (page) => page.locator("#result pre", { hasText: /dealproof (batch|statement)/ }).textContent();
const COMMAND_WORDS = /--[a-z]|`dealproof|serverSeed|clientSeed|handId/;

test("a mapping and its scheme file check an operator's own dump", async () => {
  const mapping = readFileSync(fixture("dump/map.json"), "utf8").replace("stake/dice", "schemes/ours.json");
  const ours = { ...JSON.parse(dealproof(["schemes", "stake/dice", "--format", "json"]).stdout), name: "our-dice" };
  const page = await open();
  await drop(page, "h1", fixture("dump/dump.json"));
  await page.setInputFiles("#files", fixture("dump/seeds.csv"));
  await page.setInputFiles("#files", [file("ours.json", JSON.stringify(ours)), file("map.json", mapping)]);
  await expect.poll(() => verdictOf(page), { timeout: 60_000 }).toBe("match");
  expect(await wholeAnswer(page)).toMatch(/our-dice.*--map map\.json/s);
  expect(await kindsOf(page)).toEqual(["History", "Seeds", "Scheme file", "Mapping"]);
});

describe.each(SIZES)("on a %s", (_, size) => {
  test("a dropped history and its seeds give each verdict and deal, and a report to save", async () => {
    const page = await open("poker/chacha20", size);
    await drop(page, "h1", RIGGED);
    expect(await verdictOf(page)).toBe("unverified");
    await drop(page, ".zone:has(#files)", SEEDS);
    await expect.poll(() => verdictOf(page), { timeout: 30_000 }).toBe("MISMATCH");
    expect(await inView(page.locator(".verdict"))).toBe(true);
    expect(await page.locator(".verdict").innerText()).toContain("that failed: Hand 2434");
    const records = page.locator("section", {
      has: page.locator("> h2", { hasText: /^(Mismatches|Unverified|Matches)/ }),
    });
    expect(await records.locator(".record").count()).toBe(25);
    expect(await records.locator(".record:has(figure)").count()).toBeGreaterThanOrEqual(24);
    expect(await wholeAnswer(page)).toContain(sha256(readFileSync(SEEDS)));
    expect(await messagesOf(page)).not.toMatch(COMMAND_WORDS);
    expect(await scrollsSideways(page)).toBe(false);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a report")]);
    const { stdout } = shell(`${(await commandOf(page)).trim()} --format html`, { cwd: fixture("histories") });
    // Only the command line names a command as a remedy.
    const expected = stdout.replace(" --format html", "").replaceAll("; `dealproof identify` searches for it", "");
    expect(readFileSync(await download.path(), "utf8")).toBe(expected);
  });

  test("a missing scheme is asked for, and choosing it checks the file again", async () => {
    const page = await open(undefined, size);
    await drop(page, "h1", file("bets.jsonl", toLines([without(minesBet(1), "scheme")])));
    expect(await verdictOf(page)).toBe("unverified");
    expect(await adviceOf(page)).toContain("Choose them above");
    expect(await messagesOf(page)).not.toMatch(COMMAND_WORDS);
    await choose(page, "hmac/mines");
    expect([await verdictOf(page), await inView(page.locator(".verdict"))]).toEqual(["match", true]);
  });

  test("the seeds to fetch come first, as a list to copy, and can be pasted in", async () => {
    const page = await open(undefined, { ...size, permissions: ["clipboard-read", "clipboard-write"] });
    const hidden = ["one", "two"].map((seed) => without(diceBet(1, seed), "serverSeed"));
    await drop(page, "h1", file("bets.jsonl", toLines([diceBet(1), ...hidden])));
    expect(await page.locator(".verdict + section h3").innerText()).toBe("Server seeds still to fetch (2)");
    await press(page, "Copy the list");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied.match(/[0-9a-f]{64}/g)).toEqual([sha256("one"), sha256("two")]);
    await box(page, "Pasted seeds").fill("two\none\n");
    expect(await answer(page)).toBe("");
    await press(page, "Check");
    expect(await verdictOf(page)).toBe("match");
  });

  test("files that are dropped together are told apart, added to and removed one by one", async () => {
    const bets = ["one", "two"].map((seed) => diceBet(1, seed));
    const [first, second] = bets.map((bet, n) => file(`${n}.jsonl`, toLines([without(bet, "serverSeed")])));
    const table = (name, header, field) => file(name, [header, ...bets.map((bet) => bet[field])].join("\n"));
    const page = await open(undefined, size);
    await drop(page, "h1", table("a.csv", "Server seed", "serverSeed"), first);
    expect([await verdictOf(page), await kindsOf(page)]).toEqual(["match", ["Seeds", "History"]]);
    await drop(page, "h1", second, table("b.csv", "Server seed hash", "serverSeedHash"));
    await page.getByText("2 of 2 records match").first().waitFor();
    expect([await verdictOf(page), await kindsOf(page)]).toEqual([
      "match",
      ["Seeds", "History", "History", "Saved hashes"],
    ]);
    expect([await scrollsSideways(page), await seriousFaults(page)]).toEqual([false, []]);
    await press(page, "Remove a.csv");
    expect([await verdictOf(page), await kindsOf(page)]).toEqual([
      "unverified",
      ["History", "History", "Saved hashes"],
    ]);
    await box(page, "What b.csv holds").selectOption("Seeds");
    expect(await errorOf(page)).toContain("b.csv");
  });

  test("a poker hand's seeds are typed into the page's own list, and the report needs no other file", async () => {
    const hands = readFileSync(fixture("histories/ggpoker.txt"), "utf8").split(/(?=Poker Hand #)/);
    const rows = readFileSync(SEEDS, "utf8")
      .split("\n")
      .slice(1, 3)
      .map((row) => row.split(","));
    const path = file("hands.txt", hands.filter((hand) => rows.some(([id]) => hand.includes(`#${id}:`))).join(""));
    const page = await open("poker/chacha20", size);
    await drop(page, "h1", path);
    await verdictOf(page);
    await check(page, { "Pasted seeds": rows[0][1] });
    await verdictOf(page);
    expect(await adviceOf(page)).toContain("Fill in the server seed, server seed hash and client seed of each");
    await check(page, { "Pasted seeds": `hand ${rows[0].join(" ")}` });
    expect(await errorOf(page)).toContain("Line 1 of the pasted seeds has several values without names");

    await check(page, { "Pasted seeds": "" });
    await press(page, "Fill in the list");
    const list = (await box(page, "Pasted seeds").inputValue()).split("\n");
    const filled = list.map((line) => {
      const values = rows.find(([id]) => line.includes(id)).slice(1);
      return line.replaceAll(": ", () => `: ${values.shift()}`);
    });
    await check(page, { "Pasted seeds": [filled[0], list[1]].join("\n") });
    expect([await verdictOf(page), await adviceOf(page)]).toEqual([
      "unverified",
      expect.stringContaining("to fetch (1)"),
    ]);
    await check(page, { "Pasted seeds": filled.join("\n") });
    expect(await verdictOf(page)).toBe("match");
    expect(await wholeAnswer(page)).not.toMatch(/pasted-seeds\./);
    expect(shell(await commandOf(page), { cwd: dirname(path) }).lastLine).toBe("match");
  });

  test("a column that is not understood is chosen from the file's headers", async () => {
    const rows = [1, 2].map((nonce) => diceBet(nonce));
    const lines = rows.map((bet) => [bet.serverSeed, bet.serverSeedHash, bet.clientSeed, bet.nonce, bet.result].join());
    const table = (header) => file("bets.csv", [header, ...lines].join("\n"));
    const page = await open(rows[0].scheme, size);
    await drop(page, "h1", table("Server seed,Server seed hash,Client seed,Nonce,Wurf"));
    expect([await verdictOf(page), await kindsOf(page)]).toEqual(["unverified", ["History"]]);
    await press(page, "Choose the columns");
    expect(await inView(page.locator("#columns-part"))).toBe(true);
    await check(page, { "Column for “Result”": "Wurf" });
    expect([await verdictOf(page), await commandOf(page)]).toEqual(["match", expect.stringContaining("result=Wurf")]);

    await press(page, "Clear");
    const headers = ["Geheim", "Abdruck", "Spieler", "Zahl", "Wurf"];
    await drop(page, "h1", table(headers.join()));
    expect(await errorOf(page)).toContain("under “Columns”");
    expect(await errorOf(page)).not.toMatch(COMMAND_WORDS);
    expect([await scrollsSideways(page), await seriousFaults(page)]).toEqual([false, []]);
    const labels = ["Server seed", "Server seed hash", "Client seed", "Nonce", "Result"];
    await check(page, Object.fromEntries(labels.map((label, n) => [`Column for “${label}”`, headers[n]])));
    expect(await verdictOf(page)).toBe("match");
  });

  test("the reason for no verdict stands beside it", async () => {
    const page = await open(undefined, size);
    await drop(page, "h1", file("bets.jsonl", toLines([diceBet(1)])), file("more.csv", ""));
    expect(await verdictOf(page)).toBe("no verdict");
    expect(await inView(page.locator("#result").getByText("the file is empty").first())).toBe(true);
  });

  test("one large JSON document leaves the page answering, and Stop ends its check", async () => {
    const page = await open(undefined, size);
    const bets = Array(150).fill(JSON.stringify(count(1000, minesBet)).slice(1, -1));
    await drop(page, "h1", file("bets.json", `{"bets":[${bets.join()}]}`));
    await page.waitForFunction(() => document.querySelector("progress").value > 0);
    expect(await inView(page.getByRole("progressbar"))).toBe(true);
    await press(page, "Stop");
    expect([await errorOf(page), await answer(page)]).toEqual([expect.stringContaining("stopped"), ""]);
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  });
});

test("a file that has changed is checked anew when it is chosen again", async () => {
  const path = file("bets.jsonl", toLines([minesBet(1)]));
  const page = await open();
  await box(page, "A history or log").check();
  const pick = async () => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("label[for=files]")]);
    await chooser.setFiles(path);
  };
  await pick();
  expect(await verdictOf(page)).toBe("match");
  // Chromium fires `cancel` and no `change` if the input still holds the file that is chosen.
  expect(await page.locator("#files").evaluate((input) => input.files.length)).toBe(0);
  writeFileSync(path, toLines([minesBet(2), moved(minesBet(1))]));
  await press(page, "Check");
  expect([await errorOf(page), await answer(page)]).toEqual([expect.stringContaining("choose it again"), ""]);
  await press(page, "Remove bets.jsonl");
  await pick();
  await expect.poll(() => verdictOf(page), { timeout: 30_000 }).toBe("MISMATCH");
});

test.each([
  ["bets.pdf", "%PDF-1.7\n1 0 obj\n", "this is a PDF"],
  ["screen.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "this is a picture"],
  ["notes.txt", "I lost again\n", "names its columns"],
  ["seeds.csv", readFileSync(SEEDS), "Add the file that holds yours"],
])("%s gets advice for the page", async (name, content, advice) => {
  const page = await open();
  await drop(page, "h1", file(name, content));
  const said = await page.locator("#error:not(:empty), #result .advice").innerText();
  expect(said).toContain(advice);
  expect(said + (await messagesOf(page))).not.toMatch(COMMAND_WORDS);
});

test("a list of missing seeds that is cut short says so", async () => {
  const bets = count(1001, (n) => without(diceBet(1, `seed ${n}`), "serverSeed"));
  const page = await open();
  await drop(page, "h1", file("bets.jsonl", toLines(bets)));
  expect(await page.locator("#to-fetch").innerText()).toBe("Server seeds still to fetch (more than 1,000)");
  expect(dealproof(["batch", file("bets.jsonl", toLines(bets))]).stdout).toContain("only the first 1000 missing seeds");
});

test("a scheme file among the files is the one that they are checked with", async () => {
  const ours = { ...JSON.parse(dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout), name: "ours" };
  const page = await open();
  const bets = file("bets.jsonl", toLines([without(minesBet(1), "scheme")]));
  await drop(page, "h1", bets, file("ours.json", JSON.stringify(ours)));
  expect([await verdictOf(page), await commandOf(page)]).toEqual([
    "match",
    expect.stringContaining("--scheme ours.json"),
  ]);
});

test("honest hands match when they are dropped with seeds that also serve a rigged history", async () => {
  const page = await open("poker/chacha20");
  await drop(page, "h1", SEEDS, fixture("histories/ggpoker.txt"));
  expect([await verdictOf(page), await kindsOf(page)]).toEqual(["match", ["Seeds", "History"]]);
});

test("a wrong pot is named straight under the verdict, and is drawn", async () => {
  const [hand] = readFileSync(fixture("sample/hands.txt"), "utf8").split(/(?=PokerStars Hand)/);
  const [, winner, sum] = hand.match(/^(.+) collected \$([\d.]+) from pot/m);
  const page = await open();
  await drop(
    page,
    "h1",
    file("hand.txt", hand.replace(`collected $${sum}`, "collected $0.01").replace(`($${sum})`, "($0.01)")),
  );
  expect(await verdictOf(page)).toBe("MISMATCH");
  expect(await page.locator(".verdict p").first().innerText()).toContain(`${winner} collected $0.01`);
  expect(await page.locator("section:has(> h2:text('Mismatches')) figcaption").allInnerTexts()).toContain("The pot");
});

test("a game left over from one bet can be dropped with one press", async () => {
  const page = await open("stake/mines");
  await drop(page, "h1", file("bets.jsonl", toLines([diceBet(1)])));
  await press(page, "Use the games that the file names");
  expect(await verdictOf(page)).toBe("match");
});

test("gzip is unpacked, and a file cut short gives no verdict", async () => {
  const packed = gzipSync(toLines([1, 2, 3].map((nonce) => diceBet(nonce))));
  const page = await open();
  await drop(page, "h1", file("log.gz", packed));
  expect(await verdictOf(page)).toBe("match");
  expect(await wholeAnswer(page)).toContain(sha256(packed));
  await press(page, "Clear");
  await drop(page, "h1", file("cut.gz", packed.subarray(0, -20)));
  await page.getByText("is damaged").first().waitFor();
  expect(await lastWord(page)).toMatch(/no verdict|is damaged/);
});

test("a rigged bet in a second gzip member is not passed over", async () => {
  const members = [minesBet(1), moved(minesBet(2))].map((bet) => gzipSync(toLines([bet])));
  const page = await open();
  await drop(page, "h1", file("log.gz", Buffer.concat(members)));
  expect(await lastWord(page)).toMatch(/MISMATCH|no verdict|is damaged/);
});

test("saved hashes bind, can be removed, and leave no verdict if they are unusable", async () => {
  const [bet] = vectors("poker");
  const page = await open();
  await drop(page, "h1", file("log.jsonl", toLines([bet])));
  expect(await verdictOf(page)).toBe("match");
  const saved = toLines([{ handId: bet.handId, serverSeedHash: sha256("another") }]);
  await page.setInputFiles("#files", file("saved.jsonl", saved));
  expect(await verdictOf(page)).toBe("MISMATCH");
  await press(page, "Remove saved.jsonl");
  await page.setInputFiles("#files", file("bad.csv", "handId,serverSeedHash\n1,abc\n"));
  expect([await errorOf(page), await answer(page)]).toEqual([expect.stringContaining("bad.csv: line 2"), ""]);
  await press(page, "Remove bad.csv");
  expect(await verdictOf(page)).toBe("match");
});

test.each(SIZES)("a history with payouts gets its statement on a %s", async (_, size) => {
  const won = (bet) => bet.result > 50.49;
  const bets = count(40, (nonce) => diceBet(nonce)).map((bet) => ({
    ...bet,
    condition: "above",
    target: 50.49,
    amount: 1,
    payout: won(bet) ? 9900 / 4951 : 0,
    currency: "usdt",
  }));
  const page = await open(undefined, size);
  await drop(page, "h1", file("bets.jsonl", toLines(bets)));
  expect([await verdictOf(page), await answer(page)]).toEqual(["match", expect.stringContaining("40 usdt")]);
  expect([await page.locator("figure.balance").count(), await scrollsSideways(page)]).toEqual([1, false]);

  const robbed = bets.findIndex(won);
  await press(page, "Remove bets.jsonl");
  await drop(page, "h1", file("robbed.jsonl", toLines(bets.with(robbed, { ...bets[robbed], payout: 0 }))));
  await expect.poll(() => verdictOf(page), { timeout: 30_000 }).toBe("MISMATCH");
  expect(await messagesOf(page)).not.toMatch(COMMAND_WORDS);
  expect(await seriousFaults(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a report")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("dealproof statement robbed.jsonl");
});

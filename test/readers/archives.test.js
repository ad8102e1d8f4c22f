// Zip files, workbooks and databases, through the library and the command.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { check, statement } from "../../src/index.js";
import { count, diceBet, without } from "../bets.js";
import { dealproof, folder, toLines } from "../support.js";
import { workbook, zip } from "../workbook.js";

async function outcomes(source, options) {
  const found = [];
  for await (const { file, line, reason } of check(source, options)) found.push(`${file}:${line} ${reason ?? "match"}`);
  return found;
}

const BETS = count(2, (n) => diceBet(n));
const SEED = BETS[0].serverSeed;
const table = (bets) => [
  Object.keys(bets[0]),
  ...bets.map((bet) => Object.values({ ...bet, nonce: Number(bet.nonce) })),
];
const unrevealed = BETS.map((bet) => without(bet, "serverSeed"));

test("a client seed in merged cells holds for each of their rows", async () => {
  const rows = table(BETS);
  const column = rows[0].indexOf("clientSeed");
  const letter = String.fromCharCode(65 + column);
  const sheets = { Notes: [["Thank you"]], Bets: rows.with(2, rows[2].with(column, undefined)) };
  const bytes = workbook(sheets, { merged: { Bets: `${letter}2:${letter}3` } });
  expect(await outcomes(bytes)).toEqual(["input/Bets:2 match", "input/Bets:3 match"]);
});

test("a Parquet file beside a log is not passed over", async () => {
  const bytes = zip({ "a.jsonl": toLines(BETS), "b.parquet": "PAR1\x15\0" });
  await expect(outcomes(bytes)).rejects.toThrow("save the bets as CSV");
});

describe("a zip file", () => {
  test("is a folder: sorted, with its seeds file used and its notes skipped", async () => {
    const files = {
      "b.jsonl.gz": gzipSync(toLines([unrevealed[1]])),
      "a.jsonl": toLines([unrevealed[0]]),
      "seeds.csv": `server seed\n${SEED}\n`,
      "read me.txt": "Thank you for playing.",
      "__MACOSX/._a.jsonl": "\0\x05",
      "c.zip": zip({ "june.xlsx": workbook({ Bets: table([diceBet(2)]) }) }),
    };
    expect(await outcomes(zip(files))).toEqual([
      "input/a.jsonl:1 match",
      "input/b.jsonl.gz:1 match",
      "input/c.zip/june.xlsx/Bets:2 match",
    ]);
  });

  test("may arrive a byte at a time", async () => {
    const bytes = [...zip({ "a.jsonl": toLines(BETS) })].map((byte) => Uint8Array.of(byte));
    expect(await outcomes(bytes)).toEqual(["input/a.jsonl:1 match", "input/a.jsonl:2 match"]);
  });

  test("with a changed byte accuses nobody", async () => {
    const bytes = zip({ "a.jsonl": toLines(BETS) }, { level: 0 });
    bytes.write("L", bytes.indexOf("lucky"));
    await expect(check(bytes)[Symbol.asyncIterator]().next()).rejects.toThrow("damaged");
  });

  const stating = (size) => {
    const bytes = zip({ "a.csv": Buffer.alloc(600_000) }, { level: 0 });
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
    return bytes;
  };
  const twice = zip({ "a.csv": "1", "b.csv": "2" }).toString("latin1").replaceAll("b.csv", "a.csv");
  test.each([
    ["truncated", () => zip({ "a.jsonl": toLines(BETS) }).subarray(0, -30)],
    ["is empty", () => zip({})],
    ["512 MiB", () => stating(513 << 20)],
    ["50,000 entries", () => zip(Object.fromEntries(count(50_001, (n) => [n, ""])), { level: 0 })],
    ["nested", () => count(4, String).reduce((inner) => zip({ "a.zip": inner }), "text")],
    ["two files of one name", () => Buffer.from(twice, "latin1")],
    ["day.csv: the file is empty", () => zip({ "a.jsonl": toLines(BETS), "day.csv": "" })],
    ["save it as .xlsx", () => zip({ mimetype: "application/vnd.oasis.opendocument.spreadsheet" })],
  ])("gives no verdict: %s", async (cause, make) => {
    await expect(check(make()).summary()).rejects.toThrow(cause);
  });
});

describe("a workbook", () => {
  test("has a table on each sheet, and may keep its seeds on one", async () => {
    const [first, second] = unrevealed;
    const sheets = {
      Notes: [["Exported in June"]],
      Monday: [["My bets"], [], ...table([first])],
      Tuesday: table([{ ...second, result: 0.01 }]),
      Seeds: [["Server seed"], [SEED]],
      Empty: [],
    };
    expect(await outcomes(workbook(sheets))).toEqual(["input/Monday:4 match", "input/Tuesday:2 result-mismatch"]);
  });

  test("serves as a seeds file", async () => {
    const seeds = workbook({
      Notes: [["From support"]],
      Seeds: [
        ["Server seed", "Hash"],
        [SEED, BETS[0].serverSeedHash],
      ],
    });
    expect(await check(unrevealed, { seeds }).summary()).toMatchObject({ verdict: "match", warnings: [] });
  });

  test.each([
    ["a nonce that it rounded", { nonce: 1234567890123456 }, "spreadsheet-number"],
    ["a client seed that it rounded", { clientSeed: 1.23456789012345e19 }, "bad-seed"],
    ["a client seed that it took for a formula", { clientSeed: { type: "e", value: "#NAME?" } }, "bad-seed"],
    ["a space in a client seed", { clientSeed: "lucky " }, "result-mismatch"],
  ])("%s is treated as in CSV", async (_, change, reason) => {
    expect(await outcomes(workbook({ Bets: table([{ ...BETS[0], ...change }]) }))).toEqual([`input/Bets:2 ${reason}`]);
  });

  test("gives dates as times, and sums without the noise of a double", async () => {
    const wager = {
      target: 100,
      condition: "above",
      amount: 0.1 + 0.2,
      payout: 0,
      time: new Date("2026-06-03T23:59:59Z"),
    };
    const { lines } = await statement(workbook({ Bets: table([{ ...BETS[0], ...wager }]) }), { by: ["day"] }).summary();
    expect(lines).toMatchObject([{ day: "2026-06-03", staked: "0.3" }]);
  });

  test("with a stray cell in its far corner is refused before room is made for it", async () => {
    const rows = [...table(BETS), ...count(2000, () => []), [{ value: 1, at: "XFD2004" }]];
    await expect(check(workbook({ Bets: rows })).summary()).rejects.toThrow("20,000,000 cells");
  });
});

test("the command reads both from a folder and from a pipe, and skips documents", async () => {
  const book = workbook({ Bets: table([diceBet(5)]) });
  const cwd = folder({
    "a.zip": zip({ "a.jsonl": toLines(BETS) }),
    "b.xlsx": book,
    "~$b.xlsx": "\x03Ann\0\0",
    "letter.docx": zip({ "[Content_Types].xml": "<Types/>", "word/document.xml": "<w/>" }),
  });
  expect(await dealproof(["batch", "."], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("3 of 3"),
  });
  expect(await dealproof(["batch", "-"], { input: book })).toMatchObject({ status: 0 });
});

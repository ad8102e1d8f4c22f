// Tables by the grammar of RFC 4180, and results that stand in several columns.
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { count, diceBet, HAND, minesBet, moved, without } from "../bets.js";
import { check } from "../in-memory.js";
import { readAll, toLines } from "../support.js";

const cell = (value) => (typeof value === "object" ? JSON.stringify(value) : value);
const table = (records, options) =>
  Papa.unparse(
    records.map((record) => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, cell(value)]))),
    { newline: "\n", ...options },
  );
const SAVES = [",", ";", "\t"].flatMap((delimiter) => ["\n", "\r\n"].map((newline) => ({ delimiter, newline })));
const PAIR = [minesBet(1), moved(minesBet(2))];
const VERDICTS = ["match", "result-mismatch"];

describe("a quoted cell may hold anything", () => {
  test.each([
    "*** won ***",
    "Table 'A' 6-max Seat #1 is the button",
    "variant = 'NT'",
    "[",
    "{",
    '[{"a":1}]',
    '{"nonce":1}',
    "serverSeed nonce result",
    "",
  ])("such as the line %j", async (line) => {
    const records = PAIR.map((bet) => ({ ...bet, note: `first\n${line}\nlast` }));
    for (const save of SAVES) {
      const { findings } = await check(table(records, save));
      expect(findings).toMatchObject([
        { verdict: "match", line: 2 },
        { verdict: "mismatch", line: 5 },
      ]);
    }
  });

  test.each(["a\r\nb", "a\rb", "a\nb\r\nc\r", "a\n\n\nb"])("such as the client seed %j", async (clientSeed) => {
    const records = [minesBet(0, { clientSeed: "x\ny" }), minesBet(1, { clientSeed }), minesBet(2, { clientSeed })];
    for (const save of SAVES) expect((await check(table(records, save))).reasons).toEqual(["match", "match", "match"]);
  });

  test.each(["", "My bets\n\n", "*** My bets ***\n", '"A title\nin two lines"\n'])(
    "in the header too, under the title %j",
    async (title) => {
      const records = PAIR.map(({ serverSeed, ...bet }) => ({ "Server\nSeed": serverSeed, ...bet, "Fee\n(USD)": 2 }));
      for (const save of SAVES) {
        const text = `${table(records, save)}${save.newline}`;
        expect((await check(title + text + text)).reasons).toEqual([...VERDICTS, ...VERDICTS]);
      }
    },
  );
});

describe("what stands above and between the rows", () => {
  const bet = diceBet(1);

  test.each(["Client seed: @", "# client_seed=@", "Client seed:,@,,,", "Client seed, @"])("%s", async (line) => {
    const title = (seed) => `My bets\nRows: 1\n${line.replace("@", seed)}\n\n`;
    expect((await check(title("lucky") + table([without(bet, "clientSeed")]))).reasons).toEqual(["match"]);
    expect((await check(title("lucky") + table([bet]))).reasons).toEqual(["match"]);
    expect((await check(title("other") + table([bet]))).reasons).toEqual(["conflicting-fields"]);
  });

  test("a second header may be spelled another way, but must have the same columns", async () => {
    const [header, row] = table([bet]).split("\n");
    expect((await check([header, row, header.toUpperCase(), row].join("\n"))).reasons).toEqual(["match", "match"]);
    const swapped = header.replace("clientSeed,nonce", "nonce,clientSeed");
    const run = await check([header, row, swapped, row.replace("lucky,1", "1,7")].join("\n"));
    expect(run).toMatchObject({ reasons: ["match"], errors: [{ message: expect.stringContaining("second header") }] });
  });
});

describe("a wide table", () => {
  const wide = (columns) =>
    table(PAIR.map((bet) => ({ ...Object.fromEntries(count(columns, (n) => [`a long name ${n}`, n % 10])), ...bet })));

  test("is read with a header of over 64 KB", async () => {
    expect((await check(`Title\n${wide(12_000)}`)).reasons).toEqual(VERDICTS);
  });

  test("is refused past the limit on columns", async () => {
    const { findings, errors } = await check(wide(17_000));
    expect(findings).toEqual([]);
    expect(errors[0].message).toContain("16,384 columns");
  });
});

test("any number of blank lines may stand anywhere, and each is counted", async () => {
  const [one, two] = count(2, diceBet);
  for (const gap of ["\n".repeat(300_000), " \r\n".repeat(300_000)]) {
    const [header, ...rows] = table([one, two]).split("\n");
    const files = [
      [gap + toLines([one]) + gap + toLines([two]) + gap, 600_002],
      [`${gap}[${JSON.stringify(one)},\n${gap}${JSON.stringify(two)}${gap}]`, 600_002],
    ];
    for (const [text, second] of files)
      expect((await readAll(text)).map(({ line }) => line)).toEqual([300_001, second]);
    const lines = (await readAll(`${gap}${header}\n${rows[0]}\n${gap}${rows[1]}\n${gap}`)).map(({ line }) => line);
    expect(lines).toEqual([300_002, 600_003]);
  }
});

describe("a player's own poker sheet", () => {
  const base = without(HAND, "result");
  const BOARD = "9d 7h 6s Tc Jc";
  const mine = { "my seat": 5, "hole cards": "2h 4d" };

  test.each([
    [{ ...mine, board: BOARD }, 7],
    [{ Seat: 5, "My Cards": "4d2h", Flop: "7h 9d 6s", Turn: "Tc", River: "Jc" }, 7],
    [{ ...mine, flop: "9d 7h 6s", turn: "", river: "-" }, 5],
    [{ ...mine, board: "", result: "won" }, 2],
    [{ ...mine, "villain seat": 1, "villain cards": "9c 3s", "community cards": BOARD, result: 12.5 }, 9],
    [{ "seat 1": "9c 3s", "Seat 5 cards": "2h 4d", "seat 2": "mucked", board: BOARD }, 9],
    [{ holeCards: HAND.result.holeCards, board: HAND.result.board }, 9],
    [{ holeCards: [{ seat: 1, cards: ["9c", "3s"] }] }, 2],
    [{ "result.board": BOARD, "result.holeCards.5": "2h 4d" }, 7],
    [{ result: { board: HAND.result.board }, ...mine, flop: "6s 7h 9d" }, 7],
  ])("%j", async (columns, checked) => {
    for (const write of [table, toLines]) {
      const text = write([{ ...base, ...columns }]);
      expect((await check(text)).findings).toMatchObject([{ verdict: "match", checked }]);
      // Whichever card is changed, and wherever it stands, the hand no longer matches.
      for (const { index } of text.matchAll(/(?<=[ ",]|4d)(2h|4d|9c|3s|9d|7h|6s|Tc|Jc)(?=[ ",]|2h|$)/gm)) {
        const spoiled = `${text.slice(0, index)}Ks${text.slice(index + 2)}`;
        expect((await check(spoiled)).reasons, spoiled).not.toEqual(["match"]);
      }
    }
  });

  test.each([
    [{ "hole cards": "2h 4d", board: BOARD }, "missing-field"],
    [{ ...mine, "other cards": "9c 3s" }, "missing-field"],
    [{ flop: "9d 7h 6s", turn: "", river: "Jc" }, "bad-result"],
    [{ board: BOARD, "my seat": 5, "hole cards": "2h 4x" }, "bad-result"],
    [{ board: BOARD, deck: "2h 3h" }, "conflicting-fields"],
    [{ result: BOARD }, "bad-result"],
    [{ result: "9d 7h 6s" }, "bad-result"],
  ])("%j accuses nobody", async (columns, reason) => {
    expect((await check(table([{ ...base, ...columns }]))).reasons).toEqual([reason]);
  });

  test.each(["1001.0", "1,001", "1 001"])("a hand id that a spreadsheet wrote as %s is named", async (handId) => {
    const [{ notes }] = (await check(table([{ ...base, handId, board: BOARD }]))).findings;
    expect(notes.join()).toContain("a spreadsheet has changed it");
  });

  test("--column result=board means the board", async () => {
    const { findings } = await check(table([{ ...base, ...mine, board: BOARD }]), { columns: { result: "board" } });
    expect(findings).toMatchObject([{ verdict: "match", checked: 7 }]);
  });

  test("a board of tiles is no poker board", async () => {
    const bet = minesBet(1);
    expect((await check(table([{ ...bet, board: "5x5" }]))).reasons).toEqual(["match"]);
    const renamed = table([{ ...without(bet, "result"), board: bet.result }]);
    expect((await check(renamed, { columns: { result: "board" } })).reasons).toEqual(["match"]);
  });
});

test("--column may name a column that only the seeds file has", async () => {
  const bet = diceBet(1);
  const [log, seeds] = [
    table([without(bet, "serverSeed")]),
    table([{ hash: bet.serverSeedHash, key: bet.serverSeed }]),
  ];
  expect((await check(log, { seeds, columns: { serverSeed: "key" } })).reasons).toEqual(["match"]);
  const typo = check(log, { seeds, columns: { serverSeed: "key", nonce: "n" } });
  await expect(typo).rejects.toThrow('no record has the column or path "n"');
  // A seed under its usual name in the log is still used.
  const forged = table([{ ...bet, serverSeed: "another" }]);
  expect((await check(forged, { seeds, columns: { serverSeed: "key" } })).reasons).toEqual(["commitment-mismatch"]);
});

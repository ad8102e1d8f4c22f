import { describe, expect, test } from "vitest";
import { count, diceBet, HAND, minesBet, moved, without } from "../bets.js";
import { check } from "../in-memory.js";
import { readAll, toLines, vectors } from "../support.js";

const BETS = [
  minesBet(1, { clientSeed: ' a, "b";\tč' }),
  moved(minesBet(2)),
  diceBet(3),
  minesBet(4, { clientSeed: "" }),
];
const VERDICTS = ["match", "result-mismatch", "match", "match"];
const FIELDS = ["scheme", "serverSeed", "serverSeedHash", "clientSeed", "nonce", "mines", "result"];

function table({ separator = ",", header = FIELDS, quoteAll = false, records = BETS, spell = String } = {}) {
  const cell = (value) => {
    const text = typeof value === "object" ? JSON.stringify(value) : spell(value ?? "");
    return quoteAll || /["\n]|^ /.test(text) || text.includes(separator[0]) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `${[header, ...records.map((record) => FIELDS.map((field) => record[field]))].map((row) => row.map(cell).join(separator)).join("\n")}\n`;
}
const renamed = (rename) =>
  BETS.map((bet) => Object.fromEntries(Object.entries(bet).map(([key, value]) => [rename(key), value])));
const snake = (name) => name.replace(/[A-Z]/g, "_$&").toLowerCase();

describe("the same verdicts however the file was saved", () => {
  const saves = {
    "as it is": (text) => text,
    "with a BOM": (text) => `\ufeff${text}`,
    "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
    "with CR": (text) => text.replaceAll("\n", "\r"),
    "with no last line end": (text) => text.trimEnd(),
    "with empty lines": (text) => `\n${text.replaceAll("\n", "\n  \n\n")}`,
    "in a code fence": (text) => `\`\`\`text\n${text.trimEnd()}\n\`\`\`\n`,
  };
  const forms = {
    commas: table(),
    "semicolons and decimal commas": table({
      separator: ";",
      spell: (value) => String(value).replace(/^(\d+)\.(\d+)$/, "$1,$2"),
    }),
    tabs: table({ separator: "\t" }),
    "a space after each comma": table({ separator: ", " }),
    "a space only before unquoted cells": table({ separator: ", " }).replace(/, "(?=[[ ])/g, ',"'),
    "every cell quoted": table({ quoteAll: true }),
    "a title and empty rows": `Bets, by "nonce"\nsep=,\n,,,\n${table()},,,,,,\n`,
    "headers as words": table({
      header: ["SCHEME", "Server Seed", "Hashed server seed", "client_seed", "Nonce ", "Mines count", "Result"],
    }),
    "two exports joined":
      table({ records: BETS.slice(0, 2) }) + table({ records: BETS.slice(2) }).replace(/^/, "\ufeff"),
    "a row sorted above the header": table().replace(/(.*\n)(.*\n)/, "$2$1"),
    "a wrapper's own fields": JSON.stringify({
      data: { scheme: "hmac/mines", bets: BETS.map((bet) => (bet.mines ? without(bet, "scheme") : bet)) },
    }),
    "JSON Lines": toLines(BETS),
    "JSON keys in snake case": toLines(renamed(snake)),
    "JSON keys in snake case after the first row": toLines([BETS[0], ...renamed(snake).slice(1)]),
    "JSON Lines with indents and commas": toLines(BETS).replace(/.+/g, "\u00a0 $&, "),
    "JSON numbers as text": toLines(BETS).replace(/"mines":(\d+)/g, '"mines":"$1.0"'),
    "a JSON array on one line": JSON.stringify(BETS),
    "an indented JSON array": JSON.stringify(BETS, null, 2),
    "indented objects": BETS.map((bet) => JSON.stringify(bet, null, 1)).join("\n"),
    "a wrapped list": JSON.stringify({ exported: "today", bets: BETS }, null, 1),
  };
  test.each(Object.keys(forms))("%s", async (form) => {
    for (const [how, save] of Object.entries(saves))
      expect((await check(save(forms[form]))).reasons, how).toEqual(VERDICTS);
  });
});

describe("names", () => {
  test("--column takes a header or a dotted path", async () => {
    expect(
      (await check(table({ header: FIELDS.with(1, "Secret") }), { columns: { serverSeed: "secret" } })).reasons,
    ).toEqual(VERDICTS);
    const nested = BETS.map((bet) => ({ ...without(bet, "result"), state: [{ shown: bet.result }] }));
    expect((await check(toLines(nested), { columns: { result: "state.0.shown" } })).reasons).toEqual(VERDICTS);
  });

  test("a column that is not there is not replaced by the usual one", async () => {
    for (const log of [toLines([minesBet(1)]), table()])
      await expect(check(log, { columns: { result: "seen" } })).rejects.toThrow(
        'no record has the column or path "seen"',
      );
  });

  test("a header that could mean two fields names both", async () => {
    const { errors, findings } = await check(table({ header: FIELDS.with(1, "Seed") }));
    expect(findings).toEqual([]);
    expect(errors[0].message).toContain("serverSeed or clientSeed");
  });

  test("one field given twice must agree", async () => {
    const bet = minesBet(1);
    const text = JSON.stringify(bet);
    const lines = [
      { ...bet, client_seed: "lucky" },
      { ...bet, client_seed: "other" },
    ].map((one) => JSON.stringify(one));
    const twice = [
      text.replace("{", '{"nonce":"1",'),
      text.replace("{", '{"nonce":"2",'),
      text.replace("{", '{"at":"1:2","r\\u0065sult":[1],'),
    ];
    expect((await check([...lines, ...twice].join("\n"))).reasons).toEqual([
      "match",
      "conflicting-fields",
      "match",
      "conflicting-fields",
      "conflicting-fields",
    ]);
  });

  test("a name that often means something else gives way", async () => {
    expect((await check(toLines([{ ...minesBet(1), outcome: "win", hash: "tx" }]))).reasons).toEqual(["match"]);
  });
});

describe("numbers keep their digits", () => {
  const bare = (record, field) => JSON.stringify(record).replace(new RegExp(`"${field}":"([^"]*)"`), `"${field}":$1`);

  test.each(["9007199254740993", "18446744073709551615", "1e3"])(
    "the hand id %s as a bare JSON number",
    async (handId) => {
      const { findings } = await check(
        bare(
          vectors("poker").find((hand) => hand.handId === handId),
          "handId",
        ),
      );
      expect(findings).toMatchObject([{ verdict: "match", id: handId }]);
    },
  );

  test("a nonce", async () => {
    const lines = [minesBet("18446744073709551615"), { ...minesBet(123000000000), nonce: "1.23E+11" }].map((bet) =>
      bare(bet, "nonce"),
    );
    expect((await check(lines.join("\n"))).reasons).toEqual(["match", "spreadsheet-number"]);
  });
});

describe("a bad row stops no other", () => {
  const [good, other] = [minesBet(1), minesBet(2)].map((bet) => JSON.stringify(bet));

  test.each([
    ["cut short", good.slice(0, 60), "unreadable-record"],
    ["not an object", "17", "unreadable-record"],
    ["nested too deeply", `{"result":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, "over-limit"],
    ["too large", JSON.stringify({ ...minesBet(3), note: "x".repeat(2 << 20) }), "over-limit"],
  ])("a JSON line that is %s", async (_, bad, reason) => {
    expect((await check([good, bad, other].join("\n"))).findings).toMatchObject([
      { verdict: "match" },
      { reason, line: 2 },
      { verdict: "match", line: 3 },
    ]);
    for (const end of ["", "\n"]) expect((await check(`${good}\n${bad}${end}`)).reasons).toEqual(["match", reason]);
  });

  test.each(['{"scheme":"x,', '{"nonce":1,', JSON.stringify({ ...minesBet(3), bets: [minesBet(4)] })])(
    "an item of an array, case %#",
    async (bad) => {
      expect(await check(`[\n${good},\n${bad}\n${other}\n]`)).toMatchObject({
        reasons: ["match", "unreadable-record", "match"],
        errors: [],
      });
    },
  );

  test("an endless line is passed over without being held", async () => {
    const entries = await readAll(`${good}\n{"note":"${"x".repeat(12 << 20)}"}\n${other}\n`);
    expect(entries.map(({ line, problem }) => [line, problem?.code])).toEqual([
      [1, undefined],
      [2, "over-limit"],
      [3, undefined],
    ]);
  });

  test("a stray quote or an extra cell in a table", async () => {
    const [header, ...rows] = table({ records: count(4, diceBet) }).split("\n");
    const { findings } = await check([header, `"${rows[0]}`, rows[1], `${rows[2]},9`, rows[3]].join("\n"));
    expect(findings.map(({ line, reason }) => [line, reason])).toEqual([
      [2, "unreadable-record"],
      [3, undefined],
      [4, "unreadable-record"],
      [5, undefined],
    ]);
  });

  test("bytes that are not UTF-8 accuse nobody", async () => {
    expect((await check(Buffer.from(toLines([minesBet(1, { clientSeed: "é" })]), "latin1"))).reasons).toEqual([
      "bad-seed",
    ]);
  });
});

describe("files that cannot be read", () => {
  test.each([
    ["", "empty"],
    [Buffer.from(`\ufeff${table()}`, "utf16le"), "UTF-8"],
    [table({ records: [] }), "no record"],
    ["[]", "no bets"],
    [table().replace("\n", ",note"), "line end is missing"],
    ["some words\n", "not known"],
  ])("case %#", async (content, cause) => {
    expect(await check(content)).toMatchObject({ findings: [], errors: [{ message: expect.stringContaining(cause) }] });
  });

  test.each([1, 30])("an array that lacks its last %i characters keeps the verdicts so far", async (lost) => {
    const { reasons, errors } = await check(JSON.stringify(BETS).slice(0, -lost));
    expect(reasons).toEqual(VERDICTS.slice(0, lost === 1 ? 4 : 3));
    expect(errors[0].message).toContain("truncated");
  });
});

test("records and their lines do not depend on how the bytes arrive", async () => {
  const records = count(600, (n) => minesBet(n, { clientSeed: `ž{"\n${n}` }));
  const contents = [
    [table({ records }).replaceAll(/\n(?=hmac)/g, "\r\n"), 2, 2],
    [toLines(records), 1, 1],
    [JSON.stringify(records, null, 1), 2, 18],
  ];
  for (const [content, firstLine, linesEach] of contents) {
    const entries = await readAll(content, { chunkSize: 777 });
    expect(entries.map(({ line, record }) => [line, record.clientSeed])).toEqual(
      records.map((record, n) => [firstLine + n * linesEach, record.clientSeed]),
    );
  }
});

describe("stray quotes in a column of notes", () => {
  const row = (bet) => FIELDS.map((field) => (field === "result" ? bet.result.join(" ") : bet[field]));
  const log = (bets, note, first) =>
    [[FIELDS, "note"], ...bets.map((bet, n) => [row(bet), note(n)])]
      .map((parts) => `${first ? parts.toReversed() : parts}\n`)
      .join("");

  test.each([false, true])("swallow no row between them (notes first: %s)", async (first) => {
    const bets = [minesBet(0), minesBet(1), moved(minesBet(2)), minesBet(3)];
    const { reasons } = await check(log(bets, (n) => ["", '"oops', "", '27"'][n], first));
    expect(reasons).toEqual(["match", "unreadable-record", "result-mismatch", "match"]);
    const dittos = await check(log(bets, (n) => ["", '"', '"', ""][n], first));
    expect(dittos.reasons).toEqual(["match", "unreadable-record", "unreadable-record", "match"]);
  });

  test.each([false, true])("cut no long file inside a cell (notes first: %s)", async (first) => {
    const note = (n) => (n % 50 === 0 ? '27" screen' : '"one\n""two""\nthree"');
    const entries = await readAll(log(count(900, minesBet), note, first), { chunkSize: 777 });
    expect(entries.map(({ line, record }) => [line, record.nonce])).toEqual(
      count(900, (n) => [2 + 3 * n - 2 * Math.ceil(n / 50), String(n)]),
    );
  });
});

test("a deal as JSON in a cell", async () => {
  const cells = Object.values(HAND).map((value) =>
    typeof value === "object" ? `"${JSON.stringify(value).replaceAll('"', '""')}"` : value,
  );
  expect((await check(`${Object.keys(HAND)}\n${cells}\n`)).findings).toMatchObject([{ verdict: "match", checked: 9 }]);
});

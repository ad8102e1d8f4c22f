// Telling what a file is from its start, and whether one that cannot be read may be skipped in a folder.
import { expect, test } from "vitest";
import { detect, HEAD_BYTES } from "../../src/readers/detect.js";
import { FieldNames } from "../../src/readers/field-names.js";
import { guessTable } from "../../src/readers/formats/csv-header.js";
import { hasKey, isEssential, isMapping, isTelling, looksLikeHistory } from "../../src/readers/signs.js";
import { starterForJson, starterForTable } from "../../src/readers/starter.js";
import { thrown, words } from "../core/support.js";
import { sha256 } from "../support.js";

const names = new FieldNames();
const HASH = sha256("seed");
const layoutOf = (text, options = {}, goesOn = false, own = names) =>
  detect(Buffer.from(text, "latin1"), own, options, goesOn);
const BET = '{"nonce":1}';

test.each([
  ["jsonl", `${BET}\n${BET}`],
  ["jsonl", `\n  ${BET}  \n\n  ${BET}`],
  ["jsonl", `{"nonce":"{"}\n${BET}`],
  ["jsonl", `{"nonce":"\\"} {"}\n${BET}`],
  ["jsonl", `${BET},\n${BET}`],
  ["jsonl", `{"nonce":1\n${BET}`],
  ["jsonl", `{"nonce":\n${BET}\n${BET}`],
  ["jsonl", `{"nonce":1,\n\n${BET}\n${BET}`],
  ["jsonl", `{"bets":[${BET}]}`],
  ["jsonl", `My bets\n${BET}`],
  ["jsonl", `My bets\n  { "nonce": 1 }`],
  ["json", `{\n"nonce":1}`],
  ["json", `${BET}\n{\n"nonce":1}`],
  ["json", `{"nonce":1\n,"result":2}`],
  ["json", `{"nonce":1\n}`],
  ["json", `{"nonce":1,\n"result":2}`],
  ["json", `${BET}${BET}`],
  ["json", `${BET}  ${BET}`],
  ["json", `{"bets":[${BET},{"non`],
  ["json", `{"bets": [ ${BET},{"non`],
  ["json", `{"bets":[\n${BET},\n${BET}]}`],
  ["json", `{"bet":\n${BET}\n}`],
  ["json", ` [ \n ${BET}]`],
  ["json", `[[${BET}]]`],
  ["json", `My bets\n [ \n${BET}]`],
  ["json", `My bets\n[${BET}]`],
  ["json", `{"nonce":1,"note":"${"x".repeat(HEAD_BYTES)}"}`],
  ["ohh", ' \n{\n  "ohh": {}}'],
  ["ohh", '{"ohh":{}}'],
  ["jsonl", '{"nonce":1,"old":{"ohh":1}}'],
  ["text", "PokerStars Hand #1: Hold'em No Limit"],
  ["text", "My hands\nTable 'A' 6-max Seat #10 is the button  "],
  ["text", "My hands\n*** HOLE CARDS ***"],
  ["phh", "variant = 'NT'"],
  ["phh", "[1]\n  'variant'='NT'"],
  ["phh", "Hand #1: Hold'em\nvariant = 'NT'"],
  ["csv", "Hand #1: Hold'em; my notes\nnonce;result\n1;2"],
  ["csv", "[My bets]\nnonce,result\n1,2"],
  ["csv", "*** My bets ***\nserverSeed,nonce,result\na,1,2"],
  ["csv", 'nonce,result,note\n1,2,"a\nvariant = b"'],
  ["csv", "my variant = b\nnonce,result\n1,2"],
  ["csv", "Seat #1 is the button of my table\nnonce,result\n1,2"],
  ["csv", "nonce,result,note\n1,2,<b>"],
])("%#: a file is %s", (format, text) => {
  expect(layoutOf(text).format).toBe(format);
});

test("more of a file is asked for while its header or its first bet may be still to come", () => {
  const wide = `${"x".repeat(HEAD_BYTES)},nonce,result\n`;
  const late = `{"note":"${"x".repeat(HEAD_BYTES)}"`;
  expect([layoutOf(wide, {}, true), layoutOf(late, {}, true)]).toEqual([undefined, undefined]);
  expect(layoutOf(wide).table.header.slice(1)).toEqual(["nonce", "result"]);
  expect(layoutOf(`${late},"nonce":1}`, {}, true).format).toBe("json");
  expect(layoutOf(`nonce,result\n${"1,2\n".repeat(HEAD_BYTES / 4)}`, {}, true).format).toBe("csv");
});

test("what the user says of a file spares it the search for known names", () => {
  expect(layoutOf('{"a":1}', { from: "stake" }).format).toBe("json");
  expect(layoutOf('{"a":1}', { listOf: "serverSeed" }).format).toBe("jsonl");
  expect(layoutOf('{"a":1}', {}, false, new FieldNames({ nonce: "b" })).format).toBe("jsonl");
  expect(layoutOf('{"a":1}', { inFolder: true }, false, new FieldNames({}, [], { records: "a.b" })).format).toBe(
    "jsonl",
  );
  expect(layoutOf("a,result\n1,2", { from: "csv" }).table.header).toEqual(["a", "result"]);
  expect(layoutOf("abc\ndef", { listOf: "serverSeed" })).toEqual({ format: "list", field: "serverSeed" });
});

const ZIP = "PK\x03\x04\0";

test.each([
  [" \n ", "the file is empty", true],
  [" <html>", "HTML or XML", true],
  [`<p>Server seed hash ${HASH}`, "HTML or XML", false],
  ['{"hash":"a"}', "holds no bets or hands", true],
  [`{"fairness key":"${HASH}"}`, "the keys of this JSON are not understood", false],
  ["Dear Ann", "the format is not known", true],
  ["my seed,my roll\na,1", "the columns are not known", false],
  [`${ZIP}word/`, "a document", true],
  [`${ZIP}opendocument.text`, "a document", true],
  [`${ZIP}xl/`, "a workbook", false],
  ["\xd0\xcf\x11\xe0 W\0o\0r\0k\0b", "a workbook", false],
  ["\xd0\xcf\x11\xe0\0", "UTF-16 or a binary file", true],
  ["\0word/ xl/ W\0o\0r\0k\0b", "UTF-16 or a binary file", true],
  [ZIP, "a zip file", false],
  ["7z\xbc\xaf\x27\x1c", "a 7z archive", false],
  ["Rar!\x1a\x07\0", "a RAR archive", false],
  ["\x28\xb5\x2f\xfd", "a zstd file", false],
  ["\xfd7zXZ\0", "an xz file", false],
  ["BZh\xff", "a bzip2 file", false],
  ["BZh is my name", "the format is not known", true],
  [`${"\0".repeat(257)}ustar`, "a tar archive", false],
  ["\xff\xfen\0o\0n\0c\0e\0", "UTF-16", false],
  ["\0variant= 1", "UTF-16", false],
  ["\0variant = 1", "UTF-16", false],
  ["\xff\xfem\0a\0t\0c\0h\0 seed", "UTF-16", true],
  [`nonce,result,${HASH}`, "a line end is missing", false],
])("%j in a folder is refused as %s, and it is %s that it may be skipped", (text, words, unknown) => {
  const { message, ...error } = thrown(() => layoutOf(text, { inFolder: true }));
  expect([message, error.unknown, error.code]).toEqual([expect.stringContaining(words), unknown, "bad-input"]);
});

test.each([
  [true, "Hand #123\nSeat 1: Ann"],
  [true, "Game no. A123\n - seat 10"],
  [true, "Round  id: 5\nDealt to Ann"],
  [true, "Stage#7\nFlop came 10h"],
  [true, "<game id='1'><card>"],
  [true, "Hand history\nPreflop"],
  [false, "Hand #123"],
  [false, "Seat 1: Ann"],
  [false, "Hand #x\nSeat 1: Ann"],
  [false, "Hand #123\nmy seat 1"],
  [true, `commit 0x${HASH}`],
  [false, `checksum ${HASH}`],
  [false, "a seed of doubt"],
  [true, `a,b,c\n1,2,3,${HASH}`],
  [false, `1,2,${HASH}`],
  [false, ` [1,2,3,"${HASH}"]`],
  [true, `1,[2],3,${HASH}`],
  [false, `a page of dealproof, seed ${HASH}`],
  [false, `seed ${HASH}\nMISMATCH`],
  [true, `seed ${HASH} is no MISMATCH`],
  [false, `verdict,reason\nseed ${HASH}`],
  [true, `my verdict,reason\nseed ${HASH}`],
])("it is %s that %j looks like a history", (looks, text) => {
  expect(looksLikeHistory(text)).toBe(looks);
});

test("names that stand in many kinds of file are no sign of bets", () => {
  const all = [" Seeds ", ...words("seed hash hand scheme serverSeed serverSeedHash clientSeed nonce result id rows")];
  const more = words("commit commitment results outcome combinedSeed amount seedling rehash");
  expect([...all, ...more].filter((name) => isEssential(name, names))).toEqual([...all.slice(0, 9), "commitment"]);
  expect([...all, ...more].filter((name) => isTelling(name, names))).toEqual(
    words("hand serverSeed serverSeedHash clientSeed nonce result outcome combinedSeed"),
  );
  expect(
    ['{"iid" : 1}', '{"bets":1}', '{"tibets":1}', '{"iids":1}', '["iid"]'].map((text) => hasKey(text, () => false)),
  ).toEqual([true, true, false, false, false]);
});

test("a mapping is told from a log", () => {
  const mapping = ' { "version" : 1, "fields" : { "nonce": "n" } }';
  expect([mapping, mapping.replaceAll(" ", "")].map(isMapping)).toEqual([true, true]);
  const others = [
    `[${mapping}]`,
    mapping.replace("1", "12"),
    mapping.replace("fields", "a"),
    mapping.replace('n" }', `${HASH}" }`),
  ];
  expect(others.filter(isMapping)).toEqual([]);
});

test.each([
  [
    "My bets\n\na;b c\n1;2\n\n3;4",
    {
      header: ["a", "b c"],
      rows: [
        ["1", "2"],
        ["3", "4"],
      ],
    },
  ],
  ["a1, 2b\n1, 2", { header: ["a1", "2b"], rows: [["1", "2"]] }],
  ["a,b", undefined],
  ["a,\n1,2", undefined],
  ["a,1.5\n1,2", undefined],
  ["a,b\n1,2\n1,2,3", undefined],
  ["a,one two three four five six\n1,2", undefined],
  [`a,${"b".repeat(41)}\n1,2`, undefined],
])("the table guessed in %j", (text, table) => {
  expect(guessTable(text)).toEqual(table);
});

const mappingIn = (advice) => JSON.parse(advice.slice(advice.indexOf('{"version"')));
const UNKNOWN = { serverSeedHash: "?", clientSeed: "?", serverSeed: "?", nonce: "?", result: "?" };

test.each([
  [
    "digest,userseed,secret,spinno,drawn",
    { serverSeedHash: "digest", clientSeed: "userseed", serverSeed: "secret", nonce: "spinno", result: "drawn" },
  ],
  ["n,player_seed_text,tiles,cards,note", { clientSeed: "player_seed_text", nonce: "n", result: ["tiles", "cards"] }],
  ["next_hash,seed hash,bet_nr,seq,x", { serverSeedHash: "seed hash", nonce: "bet_nr" }],
  ["name,town,y,z,x", {}],
])("a starting mapping for the columns %s", (header, fields) => {
  const advice = starterForTable(`${header}\na,b,c,d,e`, names);
  expect(advice).toContain(`it has ${header.replaceAll(",", ", ")}; `);
  expect(mappingIn(advice)).toEqual({ version: 1, fields: { ...UNKNOWN, ...fields } });
});

test("a starting mapping looks into JSON cells, and lists at most 60 paths", () => {
  expect(starterForTable('a, b ,c\n1,"{""roll"":2}",\n1,,', names)).toContain("it has a, b.roll, c;");
  const header = Array.from({ length: 61 }, (_, n) => `c${n}`);
  expect(starterForTable("", names, header)).toContain("c59, …;");
  expect(starterForTable("", names, header.slice(1))).toContain("c60;");
  expect(starterForTable("a,b\n1,2", names, ["c", "", "d"])).toContain("it has c, d;");
});

test("a starting mapping finds the records in the longest list of objects", () => {
  const round = { seq: 1, at: 2, game: { roll: 3, picks: [{ x: 1, y: 2 }] } };
  const dump = { staff: [{ a: 1, b: 2, c: 3 }], data: { users: [{ rounds: [round, round] }] }, secret: "s" };
  const advice = starterForJson(JSON.stringify(dump), names);
  expect(advice).toContain("it has seq, at, game.roll, game.picks, staff, secret;");
  expect(mappingIn(advice)).toEqual({
    version: 1,
    records: "data.users.rounds",
    fields: { ...UNKNOWN, serverSeed: "secret", nonce: "seq", result: "game.roll" },
  });
  expect([mappingIn(starterForJson('[{"a":1}]', names)).records, starterForJson("[]", names)]).toEqual([
    undefined,
    undefined,
  ]);
});

// JSON that is damaged, or that goes on from an earlier piece.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { json } from "../../src/readers/formats/json.js";
import { readEntries } from "../../src/readers/read.js";
import { readAll } from "../support.js";
import { openOf } from "./split-support.js";

/** What is read from a last piece, inside the objects and lists that `levels` reopen. */
function resumed(levels, text, names = new FieldNames()) {
  const read = [];
  json.parse(text, { layout: { format: "json", open: openOf(levels) }, last: true }, names, {
    record: (line, { nonce, serverSeed }, problem, _revealed, path) =>
      read.push([line, problem?.reason ?? `${serverSeed}:${nonce}`, path].join(" ").trim()),
    fault: (message) => read.push(message),
  });
  return read;
}

const BET = '{"nonce":1,"result":2}';
const OUTER = [['{"é":"é","serverSeed":"s",'], ['"rounds":[', 7]];
const mapped = (columns) => new FieldNames(columns, [], { records: "rounds" });

test.each([
  [`,${BET},${BET}]}`, ["1 s:1 rounds[7]", "1 s:1 rounds[8]"]],
  [`  ${BET},\n \t${BET}, ${BET}\n]}`, ["1 s:1", "2 s:1", "2 s:1 rounds[9]"]],
  [`]}`, []],
  [`,${BET}]`, ["1 s:1 rounds[7]", expect.stringContaining("truncated")]],
  [`],"total":5,"id":3,"player":"Ann","serverSeed":"s"}`, []],
  [`],"clientSeed":"c"}`, [expect.stringMatching(/^"clientSeed" follows more than \d+ MiB/)]],
  [`],"scheme":"stake/dice"}`, [expect.stringContaining('"scheme" follows')]],
  [`],"hash":"00"}`, [expect.stringContaining('"hash" follows')]],
  [`],"seed":"00"}`, [expect.stringContaining('"seed" follows')]],
])("the piece %s goes on where the last one stopped", (text, read) => {
  expect(resumed(OUTER, text)).toEqual(read);
  expect(resumed(OUTER, text, mapped({}))).toEqual(read);
});

test("a list that follows a reopened one is read too, and a mapped label must not come late", () => {
  expect(resumed(OUTER, `],"more":[${BET}]}`)).toEqual(["1 s:1 more[0]"]);
  expect(resumed(OUTER, `],"who":"Ann"}`, mapped({ player: "who" }))).toEqual([expect.stringContaining("24 MiB")]);
  expect(resumed([["{"], ['"rounds":[', 0], ["{"], ['"notes":[']], "1]}]}", mapped({}))).toEqual([
    "1 over-limit rounds[0]",
  ]);
});

const briefly = async (text, options) =>
  (await readAll(text, { from: "json", ...options })).map(({ record, problem }) => problem?.reason ?? record.nonce);
const DAMAGED = "unreadable-record";

test.each([
  ['[{"nonce":1,"note":"a \\"}] b"},{"nonce":2}]', [1, 2]],
  ['{"note":["]","{"],"bets":[{"nonce":1,"result":2}]}', [1]],
  ['{"note":"a,}\\\\","bets":[{"nonce":1,"result":2}]}', [1]],
  ['{"nonce":1,"result":\n{"board":"As"}}\n{"nonce":2}', [1, 2]],
  ['{"nonce":1,"result":[1]\n{"nonce":2}', [DAMAGED, 2]],
  ['[1,{"nonce":1},"a,[b"\n,{"nonce":2}]', [DAMAGED, 1, DAMAGED, 2]],
  ['{"bets":[{"nonce":1,"result":2},{"nonce":2 "result":3},{"nonce":3,"result":4}],"total":3}', [1, DAMAGED, 3]],
  ['{"b\\u0065ts":[{"nonce":1,"result":2}]}', [1]],
  ['{"nonce":1}\n\uFEFF{"nonce":2}\n\uFEFF[{"nonce":3}]', [1, 2, 3]],
  [`${"[".repeat(32)}{"nonce":1}${"]".repeat(32)}`, ["over-limit"]],
  ['{"result":"OK","bets":[{"nonce":1,"result":2}]}', [1]],
  ['{"data":{"bets":[]},"nonce_count":0}', []],
  ['{"nonce":1,"result":2,"bets":[]}', [1]],
  ['{"a":{"nonce":1,"result":2},"b":{"nonce":2},"c":{"total":2}}', [1, 2]],
  ['{"serverSeed":"s","list":[{"result":2}]}', [undefined]],
  ['{"list":[{"serverSeedHash":"h"},{"serverSeed":"s"}]}', [undefined, undefined]],
  ['{"list":[{"proof":{"nonce":1},"outcome":2}]}', [1]],
  ['{"nonce":9,"list":[{"handId":1,"board":"As Kd 7h"}]}', [9]],
])("%s holds %j", async (text, read) => {
  expect(await briefly(text)).toEqual(read);
});

test("records are found inside other objects by the user's own names too", async () => {
  expect(await briefly('{"list":[{"n":1,"x":2},{"n":2,"x":2}]}', { columns: { nonce: "n", result: "x" } })).toEqual([
    1, 2,
  ]);
});

test("a line may be a list in which only some items are records", async () => {
  expect(await briefly('[1,{"nonce":1}]', { from: "jsonl" })).toEqual([DAMAGED, 1]);
});

test("bets share the player of the object around them, but not its id or its outcome", async () => {
  const [{ record }] = await readAll('{"id":5,"player":"Ann","outcome":"won","bets":[{"nonce":1,"result":2}]}');
  expect(record).toEqual({ nonce: 1, result: 2, player: "Ann" });
});

test.each([
  ['"id":12345678901234567890', "id", "12345678901234567890"],
  ['"clientSeeds":[{"id":null,"seed":1.50}]', "clientSeeds", [{ seed: "1.50" }]],
  ['"clientSeed":1234567890123456', "clientSeed", "1234567890123456"],
  ['"clientSeed":1.50,"mines":3', "mines", 3],
  ['"result":1.50', "result", 1.5],
])("%s keeps the digits that count", async (member, field, value) => {
  const [{ record }] = await readAll(`{"nonce":1,${member}}`);
  expect(record[field]).toEqual(value);
});

test.each([10, 1500])(
  "%i bets beside the mapping's path are reported, also when they fill many pieces",
  async (size) => {
    const bet = { nonce: 1, result: 2, note: "x".repeat(1000) };
    const text = JSON.stringify([{ rounds: [bet] }, { other: Array(size).fill(bet) }]);
    const read = [];
    for await (const { record, problem } of readEntries([Buffer.from(text)], mapped({})))
      read.push(problem?.reason ?? record.nonce);
    expect(read).toEqual([1, DAMAGED]);
  },
);

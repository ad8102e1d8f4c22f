// Every record in a piece of JSON is read once, and whatever is no record is reported.
import { describe, expect, test } from "vitest";
import { entriesOf, namesWith, openOf, told } from "./split-support.js";

const saying = (words) => expect.stringMatching(words);
const [ONE, TWO] = [1, 2].map((nonce) => ({ nonce, result: 5 }));
const [BET, NEXT] = [ONE, TWO].map((bet) => JSON.stringify(bet));
const NO_OBJECT = saying(/^unreadable-record: .*must be a JSON object/);
const TRUNCATED = saying(/truncated/);
const TOO_DEEP = saying(/^over-limit: .*nested.* 32/);

const read = (text, { levels = [], format = "json", ...options } = {}) =>
  entriesOf(text, { format, open: openOf(levels) }, options).map(told);

test.each([
  [`[${BET}]]\n${NEXT}`, [ONE, TWO]],
  [`»${BET}`, [NO_OBJECT, ONE]],
  [`！${BET}`, [NO_OBJECT, ONE]],
  [`["a"\n,${BET}]`, [NO_OBJECT, ONE]],
  [`${"[".repeat(33)}${"]".repeat(33)}`, [NO_OBJECT]],
  [`${"[".repeat(32)}${BET}${"]".repeat(32)}`, [TOO_DEEP]],
  [`{"bets":[${BET}],"note":"cut sho`, [ONE, TRUNCATED]],
  [`${BET} {"nonce":2,"result" 5,"note":"cut sho`, [ONE, TRUNCATED]],
  [`{"nonce":1,"results":{"bets":[${BET}]}}`, [ONE]],
  [`{"nonce":2,"result":5,"bets":[${BET}]}`, [saying(/holds other bets.*--map/)]],
  [`{"log":${JSON.stringify(NEXT)},"bets":[${BET}]}`, [saying(/"log" holds bets as JSON inside text/), ONE]],
])("%s gives each record, and names each fault", (text, entries) => {
  expect(read(text)).toEqual(entries);
});

test("a list may go on in the next piece, but an Open Hand History may not", () => {
  expect(read(`[${BET},`, { last: false })).toEqual([ONE]);
  expect(read('{"ohh":{"players":[', { format: "ohh", last: false })).toEqual([TRUNCATED]);
});

test("a list that is still open is reported, also if only blank lines are left for the last piece", () => {
  expect(read(" \n", { levels: [["[", 7]] })).toEqual([TRUNCATED]);
});

describe("an object that an earlier piece opened", () => {
  test("is no record itself when its list ends", () => {
    expect(read("]}", { levels: [['{"serverSeed":"s",'], ['"list":[', 7]] })).toEqual([]);
  });

  test.each([`${BET}]}`, `${BET},`])("gives the record in %s under a key of any name", (text) => {
    expect(read(text, { levels: [["{"], ['"list":[', 7]], last: false })).toEqual([ONE]);
  });

  test("reports a damaged record, though no sound one shares its piece", () => {
    expect(read("{oops}]}", { levels: [["{"], ['"list":[', 7]] })).toEqual([saying(/not valid JSON/)]);
  });

  test("does not give a bet again that was only carried over with its fields", () => {
    expect(read(`${NEXT}]}`, { levels: [[`{"first":${BET},`], ['"list":[', 7]] })).toEqual([TWO]);
  });

  test("reports a seed that comes after its records, also in a piece without any", () => {
    expect(read('"clientSeed":"c"}', { levels: [["{"]] })).toEqual([saying(/^"clientSeed" follows/)]);
  });
});

describe("along a mapping's path", () => {
  const along = (records, text, { lenient, ...options } = {}) =>
    read(text, { names: namesWith({ records, lenient }), ...options });
  const ELSEWHERE = saying(/holds bets, but no "rounds"/);

  test.each([
    [`{"total":3}\n{"rounds":[${BET}]}`, [ONE]],
    [`{"other":[${BET}]}`, [ELSEWHERE]],
    [BET, [ELSEWHERE]],
    [`{"rounds":[${BET},{"nonce":2`, [ONE, TRUNCATED]],
    ['{"total":3,"rou', [TRUNCATED]],
  ])("%s gives the records at the path, and names bets that stand elsewhere", (text, entries) => {
    expect(along("rounds", text)).toEqual(entries);
  });

  test("a record may be the very first thing in its piece", () => {
    expect(along("rounds", `${BET}]}`, { levels: [["{"], ['"rounds":[', 7]] })).toEqual([ONE]);
  });

  test("objects count towards the limit of nesting", () => {
    expect(along(`${"a.".repeat(32)}a`, `${'{"a":'.repeat(33)}${BET}${"}".repeat(33)}`)).toEqual([TOO_DEEP]);
  });

  test("a path that leads nowhere is answered with the lists and objects that exist", () => {
    const names = namesWith({ records: "rounds" });
    read('{"total":3,"games":[],"meta":{}}', { names });
    expect(names.watch.fault()).toMatch(/ are games, meta$/);
  });

  test.each([
    ["rounds", '{"serverSeed":"s"}'],
    ["rounds", '[{"serverSeed":"s"}]'],
    ["rounds", '{"seeds":[{"serverSeed":"s"}]}'],
    ["rounds", '{"rounds":[{"serverSeed":"s"}],"other":[{"serverSeed":"t"}]}'],
    ["days.rounds", '{"days":[{"total":0},{"rounds":[{"serverSeed":"s"}]}]}'],
  ])("a file of seeds follows the path %s only if it has it: %s", (records, text) => {
    expect(along(records, text, { lenient: true })).toEqual([{ serverSeed: "s" }]);
  });
});

describe("an operator's bet", () => {
  const response = { nonce: 1, client_seed: "lucky", server_seed_hashed: "aa", rows: 8, final_slot: 3 };
  const capture = (more) => JSON.stringify({ bets: [{ response }, { response }], seeds: [], ...more });
  const stake = (more) =>
    JSON.stringify({ data: { iid: "1", type: "casino", nonce: 1, serverSeedHash: "aa", stateDice: ONE, ...more } });

  test("is told from the others of its capture by its path", () => {
    const paths = entriesOf(`[${capture()}]`, { format: "json" }).map(({ path }) => path);
    expect(paths).toEqual(["[0].bets[0]", "[0].bets[1]"]);
  });

  test.each([
    [capture({ clientSeed: "other" }), /clientSeed is "lucky" in the bet and "other" beside it/],
    [stake({ hashed_server_seed: "bb" }), /"hashed_server_seed".*disagree/],
    [capture({ bets: [{ response: { ...response, serverSeedHash: "bb" } }] }), /serverSeedHash.*disagree/],
    [stake({ Nonce: 2 }), /"Nonce".*disagree/],
  ])("must agree with what stands beside it: %#", (text, words) => {
    const [{ problem }] = entriesOf(text, { format: "jsonl" });
    expect([problem.reason, problem.message]).toEqual(["conflicting-fields", saying(words)]);
  });
});

describe("a line of JSON Lines", () => {
  test.each([
    [`${BET},`, [ONE]],
    [`\u00a0${BET}`, [ONE]],
    [`${BET}\u00a0`, [ONE]],
    [' {"clientSeed":"a},b"}', [{ clientSeed: "a},b" }]],
    ["[]", [NO_OBJECT]],
    ["null", [NO_OBJECT]],
  ])("%j gives one entry", (text, entries) => {
    expect(read(text, { format: "jsonl" })).toEqual(entries);
  });

  test("is no record itself under a mapping's path", () => {
    const names = namesWith({ records: "rounds" });
    expect(read('{"rounds":[{"note":"a"}]}\n{"total":1}', { format: "jsonl", names })).toHaveLength(1);
  });
});

// Records inside other JSON objects: what they take from those, and how a large document is read in pieces.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { eachRecord } from "../../src/batch/records.js";
import { count, diceBet, minesBet, moved, without } from "../bets.js";
import { check } from "../in-memory.js";
import { sha256, toLines } from "../support.js";
import { bcRecord, known, STAKE_SEEDS, stakeItem } from "./samples.js";

const BETS = [minesBet(1), moved(minesBet(2)), minesBet(3)];
const VERDICTS = ["match", "result-mismatch", "match"];
const SHARED = without(BETS[0], "nonce", "result");
const short = ({ nonce, result }) => ({ nonce, result });
const bets = BETS.map(short);
const { serverSeed, serverSeedHash, ...others } = SHARED;
const LAYOUTS = {
  "one line": JSON.stringify,
  indented: (value) => JSON.stringify(value, null, 2),
  "a break after each comma": (value) => JSON.stringify(value).replace(/,(?=["{])/g, ",\n"),
  "a break before each comma": (value) => JSON.stringify(value).replace(/,(?=["{])/g, "\n,"),
  "a bet a line": (value) => JSON.stringify(value).replaceAll("},{", "},\r\n{"),
};

describe("bets take the fields of the objects around them", () => {
  test.each(
    Object.entries({
      "before them": { ...SHARED, bets },
      "after them": { bets, ...SHARED },
      "at every level": { ...others, users: [{ serverSeedHash, pairs: [{ serverSeed, bets }] }, { pairs: [] }] },
      "in a list of lists": { ...SHARED, pages: [bets.slice(0, 1), bets.slice(1)] },
      "in two lists": { ...SHARED, monday: bets.slice(0, 2), tuesday: bets.slice(2) },
      "under their ids": { ...SHARED, bets: { a: bets[0], b: bets[1], c: bets[2] } },
      "in a proof": { ...others, fairness: { serverSeed, serverSeedHash }, rounds: bets },
      "in an object of their own": { ...others, seed_pair: { serverSeed, serverSeedHash }, bets },
      "beside the next pair": { ...SHARED, next: { serverSeedHash: sha256("next") }, bets },
      "that hide the seed": { serverSeed: "hidden", bets: BETS },
      "in a service's answer": { id: 7, result: { ...SHARED, results: bets } },
      "beside a status and a count": { result: "ok", results: 3, hash: "file", ...SHARED, rows: bets },
      "beside other lists": { ...SHARED, tags: [{ name: "x" }], bets, empty: [] },
    }),
  )("%s", async (_, document) => {
    for (const [layout, write] of Object.entries(LAYOUTS))
      expect(await check(write(document)), layout).toMatchObject({ reasons: VERDICTS, errors: [] });
    expect((await check(toLines([document, document]))).reasons).toEqual([...VERDICTS, ...VERDICTS]);
  });

  test("and each has its own line, or else its path", async () => {
    const document = {
      pairs: [
        { ...SHARED, bets: [] },
        { ...SHARED, bets },
      ],
    };
    const lines = (await check(LAYOUTS["a bet a line"](document))).findings.map(({ line }) => line);
    expect(lines).toEqual([2, 3, 4]);
    const { findings } = await check(JSON.stringify(document));
    expect(findings.map(({ path }) => path)).toEqual(count(3, (n) => `pairs[1].bets[${n}]`));
  });

  test("with every digit of a bare number", async () => {
    const bet = minesBet(1, { clientSeed: "1.50" });
    const text = JSON.stringify({ ...without(bet, "nonce", "result"), bets: [short(bet)] });
    expect((await check(text.replace('"1.50"', "1.50"))).reasons).toEqual(["match"]);
  });
});

describe("nothing that a file states is dropped", () => {
  const OTHER = { serverSeed: "x", serverSeedHash: sha256("x"), clientSeed: "x", nonce: 9, mines: 2, result: [1] };
  const snake = (name) => name.replace(/[A-Z]/g, "_$&").toLowerCase();
  const PLACES = [
    (bet, other) => ({ ...other, bets: [bet] }),
    (bet, other) => ({ bets: [bet], ...other }),
    (bet, other) => ({ ...other, data: { users: [{ games: [bet] }] } }),
    (bet, other) => ({ proof: other, bets: [bet] }),
    (bet, other) => [{ ...bet, provablyFair: other }],
  ];

  test("a field that stands twice with two values never matches", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(OTHER)),
        fc.constantFrom(String, snake),
        fc.constantFrom(...PLACES),
        fc.constantFrom(...Object.values(LAYOUTS)),
        async (field, spell, place, write) => {
          const [bet] = BETS;
          const stated = (value) => check(write(place(bet, { [spell(field)]: value })));
          expect((await stated(bet[field])).reasons).toEqual(["match"]);
          expect((await stated(OTHER[field])).reasons).toEqual(["conflicting-fields"]);
        },
      ),
      { seed: 14, numRuns: 150 },
    ));

  test.each([
    [{ meta: { serverSeedHash: sha256("x") }, bets: [BETS[0]] }, ["conflicting-fields"]],
    [{ ...BETS[0], seeds: { client_seed: "x" } }, ["conflicting-fields"]],
    [{ ...BETS[0], params: { mines: 2 } }, ["conflicting-fields"]],
    [{ ...BETS[0], bonus: BETS[1] }, ["unreadable-record"]],
    [{ ...BETS[0], raw: BETS[0], previous: BETS[2] }, ["match"]],
    [{ ...SHARED, bets: [bets[0]], older: [{ n: 2, result: bets[1].result }] }, ["match", "missing-field"]],
    [{ seeds: [SHARED], bets: [BETS[1]] }, ["no-result", "result-mismatch"]],
    [{ bets: [BETS[0]], more: JSON.stringify([BETS[2], BETS[1]]) }, ["unreadable-record", "match"]],
    [{ bets: [BETS[0]], more: [JSON.stringify(BETS[1])] }, ["unreadable-record", "match"]],
    [{ bets: [BETS[0]], page: JSON.stringify({ ...SHARED, bets }) }, ["unreadable-record", "match"]],
    [{ bets: [BETS[0]], query: JSON.stringify({ nonce: 1, tags: ["a"] }), note: "[sic]" }, ["match"]],
  ])("inside another member, case %#", async (document, reasons) => {
    expect((await check(JSON.stringify(document))).reasons).toEqual(reasons);
  });

  test("around an operator's own shape, or in it", async () => {
    const item = stakeItem("mines");
    const { result } = known("stake/mines");
    const state = (mines) => stakeItem("mines", { stateMines: { ...item.data.stateMines, mines } });
    const documents = [
      [{ clientSeed: "x", bets: [item] }, "conflicting-fields"],
      [{ nonce: 99_999, ...item }, "conflicting-fields"],
      [stakeItem("mines", { client_seed: "x" }), "conflicting-fields"],
      [stakeItem("mines", { serverSeed: "forged" }), "commitment-mismatch"],
      [state([25]), "conflicting-fields"],
      [state(result.toReversed()), "match"],
      [state(null), "match"],
    ];
    for (const [document, reason] of documents)
      expect((await check(JSON.stringify([document]), { seeds: STAKE_SEEDS })).reasons).toEqual([reason]);
  });

  test("BC.Game's record of a shared bet", async () => {
    const { gameUnique, ...gameData } = bcRecord("video-poker").data;
    const twice = { gameUnique, ...gameData, gameData: { seedHistory: { clientSeed: "x" } } };
    const { reasons } = await check(toLines([{ data: { gameUnique, gameData } }, { data: twice }]));
    expect(reasons).toEqual(["match", "conflicting-fields"]);
  });

  test("a damaged bet inside an object spoils no other", async () => {
    const text = JSON.stringify({ ...SHARED, bets: [bets[0], { nonce: "@" }, 17, { other: 1 }, bets[2]] }, null, 1);
    expect((await check(text.replace('"@"', "oops"))).reasons).toEqual([
      "match",
      "unreadable-record",
      "unreadable-record",
      "no-result",
      "match",
    ]);
  });

  test("a document that is cut short keeps its verdicts, and says so", async () => {
    const { reasons, errors } = await check(JSON.stringify({ ...SHARED, bets }).slice(0, -10));
    expect([reasons, errors[0].message]).toEqual([VERDICTS.slice(0, 2), expect.stringContaining("truncated")]);
  });
});

describe("a large document", () => {
  const note = "é".repeat(150);
  const rounds = (from, length) => count(length, (n) => ({ ...short(diceBet(from + n)), note }));
  const pair = without(diceBet(0), "nonce", "result");

  test.each([0, 1])("is cut into small pieces that lose nothing (indent %i)", async (indent) => {
    const sessions = [
      { rounds: rounds(0, 5000), more: rounds(5000, 2), clientSeed: "lucky" },
      ...count(500, (n) => ({ clientSeed: "lucky", rounds: rounds(5002 + 10 * n, 10) })),
    ];
    const text = JSON.stringify(
      { data: { sessions }, scheme: pair.scheme, meta: without(pair, "clientSeed") },
      null,
      indent,
    );

    const { findings, counts, errors } = await check(text);
    expect([counts, errors]).toEqual([{ match: 10_002, mismatch: 0, unverified: 0 }, []]);
    expect(findings.map(({ id }) => Number(id))).toEqual(count(10_002, (n) => n));
    const lines = text.split("\n");
    if (indent) for (const { line, id } of findings) expect(lines[line]).toContain(`"nonce": "${id}"`);
    else {
      expect(findings[4999].path).toBe("data.sessions[0].rounds[4999]");
      expect(findings.at(-1).path).toBe("data.sessions[500].rounds[9]");
    }
  });

  /** About 70 MB, made as it is read. */
  function* endless(before, after) {
    const row = Buffer.from(`${JSON.stringify({ ...short(diceBet(1)), note: "x".repeat(100_000) })},`);
    yield Buffer.from(`{${before}"rounds":[`);
    for (let n = 0; n < 700; n++) yield row;
    yield Buffer.from(`${JSON.stringify(short(diceBet(1)))}]${after}}`);
  }
  async function seedsOf(chunks) {
    const seeds = [];
    for await (const { record } of eachRecord([{ name: "log", chunks: () => chunks }], {}))
      seeds.push(record.serverSeed);
    return seeds;
  }

  test("is read past 64 MiB", async () => {
    expect(await seedsOf(endless('"serverSeed":"s",', ',"total":701,"id":5'))).toEqual(Array(701).fill("s"));
  });

  test("is refused if a field comes too late for the records that need it", async () => {
    await expect(seedsOf(endless("", ',"meta":{"serverSeedHash":"00"}'))).rejects.toThrow(
      '"meta.serverSeedHash" follows more than',
    );
  });
});

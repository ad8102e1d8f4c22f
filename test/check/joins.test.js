import { describe, expect, test } from "vitest";
import { count, HAND, minesBet, moved, without } from "../bets.js";
import { check } from "../in-memory.js";
import { sha256, toLines } from "../support.js";

const [A, B, C] = ["a", "b", "c"].map((serverSeed) => minesBet(1, { serverSeed }));
const hidden = (bet) => without(bet, "serverSeed");
const csv = (header, ...rows) => [header, ...rows.map((row) => row.join())].join("\n");

describe("--seeds by hash", () => {
  const join = (records, ...rows) => check(toLines(records), { seeds: csv("serverSeedHash,serverSeed", ...rows) });

  test("a seed is found by hashing, whichever hash it stands beside", async () => {
    const run = await join(
      [A, B, C].map(hidden),
      [A.serverSeedHash, ""],
      [B.serverSeedHash.toUpperCase(), "a"],
      [C.serverSeedHash, "b"],
    );
    expect(run).toMatchObject({ reasons: ["match", "match", "no-seed"], missingSeeds: [`hash ${C.serverSeedHash}`] });
  });

  test("a seed that opens nothing is a MISMATCH, unless another opens that hash", async () => {
    expect((await join([hidden(A)], [A.serverSeedHash, "forged"])).reasons).toEqual(["commitment-mismatch"]);
    expect((await join([hidden(A)], [A.serverSeedHash, "forged"], [A.serverSeedHash, "a"])).reasons).toEqual(["match"]);
  });

  test("it fills a placeholder, and replaces no seed", async () => {
    const run = await join(
      [
        { ...A, serverSeed: "N/A" },
        { ...A, serverSeed: "forged" },
      ],
      [A.serverSeedHash, "a"],
    );
    expect(run.reasons).toEqual(["match", "commitment-mismatch"]);
  });

  test("a plain list of seeds will do, and unused ones are counted", async () => {
    expect(await check(toLines([hidden(B)]), { seeds: "a\r\nb\r\n" })).toMatchObject({
      reasons: ["match"],
      warned: { "unused-seed": 1 },
    });
  });
});

describe("--seeds by hand id", () => {
  const bare = without(HAND, "serverSeed", "serverSeedHash", "clientSeed");
  const row = ["1001", HAND.serverSeed, HAND.serverSeedHash, "lucky"];
  const join = async (record, ...rows) =>
    check(toLines([record]), { seeds: csv("Hand #,Server seed,Hash,Client seed", ...rows) });

  test.each([
    ["one row", bare, [row], "match"],
    ["the same row twice", bare, [row, row], "match"],
    ["two different seeds", bare, [row, row.with(1, "other")], "conflicting-seeds"],
    [
      "another seed for this hand",
      { ...bare, serverSeedHash: HAND.serverSeedHash },
      [["1001", "x", sha256("x"), "lucky"], row.with(0, "7")],
      "commitment-mismatch",
    ],
    ["the record's own client seed", { ...bare, clientSeed: "mine" }, [row], "result-mismatch"],
    ["an empty client seed that the file fills otherwise", { ...bare, clientSeed: "" }, [row], "conflicting-seeds"],
    ["an id with leading zeros", bare, [row.with(0, "01001")], "no-seed"],
  ])("%s", async (_, record, rows, reason) => {
    expect((await join(record, ...rows)).reasons).toEqual([reason]);
  });

  test.each([1, 2, 3])("a row that contradicts the record in column %i takes its match away", async (column) => {
    const other = row.with(column, sha256("other"));
    expect(await join(HAND, other)).toMatchObject({ reasons: ["conflicting-seeds"], warned: { "seed-differs": 1 } });
    expect((await join({ ...HAND, button: 2 }, other)).reasons).toEqual(["result-mismatch"]);
    expect((await join(HAND, other, row)).reasons).toEqual(["match"]);
  });

  test("a row that a spreadsheet rounded stops the run", async () => {
    await expect(join(bare, row.with(0, "1.23E+17"))).rejects.toThrow(/seeds: line 2: handId .* spreadsheet/);
  });
});

describe("--commitments", () => {
  test("a list of hashes", async () => {
    const run = await check(toLines([A, B, moved(B)]), {
      commitments: `0x${A.serverSeedHash.toUpperCase()}\n\n${C.serverSeedHash}\n`,
    });
    expect(run).toMatchObject({
      reasons: ["match", "commitment-not-saved", "result-mismatch"],
      warned: { "commitment-without-record": 1 },
    });
    expect(run.findings[0].trust).toContain("the player chose the client seed");
  });

  test.each([
    [[HAND.serverSeedHash, "lucky", "1001"], "match"],
    [[HAND.serverSeedHash, "mine", "1001"], "saved-commitment-differs"],
    [[HAND.serverSeedHash, "lucky", "1002"], "saved-commitment-differs"],
    [[sha256("other"), "lucky", "1001"], "saved-commitment-differs"],
    [[sha256("other"), "lucky", "1002"], "commitment-not-saved"],
  ])("a table, case %#", async (row, reason) => {
    const { reasons, findings } = await check(toLines([HAND]), { commitments: csv("hash,clientSeed,handId", row) });
    expect(reasons).toEqual([reason]);
    expect(findings[0].trust?.split("; ")[0]).toBe(
      reason === "match" ? "that the commitments file was saved before play" : undefined,
    );
  });

  test("a row that fits does not hide one that differs", async () => {
    const reasons = async (...rows) =>
      (
        await check(toLines([HAND]), {
          commitments: csv("hash,clientSeed,handId", ...rows.map((row) => [HAND.serverSeedHash, ...row])),
        })
      ).reasons;
    expect(await reasons(["mine", "1001"], ["lucky", "1001"])).toEqual(["conflicting-seeds"]);
    expect(await reasons(["", ""], ["mine", ""])).toEqual(["saved-commitment-differs"]);
  });

  test("a line that is no hash stops the run", async () => {
    await expect(check(toLines([A]), { commitments: `${A.serverSeedHash}\nabc\n` })).rejects.toThrow("saved: line 2");
  });
});

describe("warnings", () => {
  const warned = async (records) => (await check(toLines(records))).warned;

  test("an honest log in any order has none", async () => {
    expect(
      await warned([...count(3000, (n) => minesBet((n * 7) % 3000)), minesBet(1, { clientSeed: "new" }), A, HAND]),
    ).toEqual({});
  });

  test("repeats, however the nonce or hash is spelled", async () => {
    const big = minesBet("18446744073709551615");
    const again = { ...A, nonce: "001", serverSeedHash: A.serverSeedHash.toUpperCase() };
    expect(await warned([A, HAND, big, minesBet("18446744073709551614"), again, HAND, big, hidden(A)])).toEqual({
      "repeated-round": 4,
    });
  });

  test("one seed for several hands", async () => {
    expect(await warned([HAND, { ...HAND, handId: "1002" }, { ...HAND, clientSeed: "b" }])).toEqual({
      "reused-seed": 2,
    });
  });

  test("gaps", async () => {
    expect(await warned([3, 40, 4, 38].map((nonce) => minesBet(nonce)))).toEqual({ "nonce-gap": 34 });
  });
});

test("what the user passes binds", async () => {
  const records = [
    A,
    without(A, "mines", "scheme"),
    minesBet(1, { mines: 3 }),
    { ...A, scheme: "stake/mines" },
    { ...A, scheme: "./mine.json" },
  ];
  const { reasons } = await check(toLines(records), { scheme: "hmac/mines", settings: { mines: "8" } });
  expect(reasons).toEqual(["match", "match", "setting-conflict", "scheme-conflict", "scheme-conflict"]);
});

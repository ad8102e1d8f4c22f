// The steps between reading a record and judging it: its scheme, its seeds, and the hashes that may vouch for it.
import { describe, expect, test } from "vitest";
import { chooseScheme, schemeOfCode } from "../../src/check/bind.js";
import { Checker } from "../../src/check/checker.js";
import { joinRevealed, SeedsOnOtherRows } from "../../src/check/revealed.js";
import { reference } from "../../src/core/hashes.js";
import { Unverifiable } from "../../src/core/reasons.js";
import { builtin } from "../../src/schemes/catalog.js";
import { diceBet, HAND, minesBet, moved, without } from "../bets.js";
import { thrown } from "../core/support.js";
import { sha256 } from "../support.js";

const BET = minesBet(1);
const DAMAGED = new Unverifiable("bad-field", "the row is damaged");
const reasonOf = (checker, record, problem) =>
  checker.verify(checker.prepare({ record, problem })).decidedBy?.reason ?? "match";

describe("an operator's code for a game", () => {
  const table = new Map(
    Object.entries({ d: builtin("stake/dice"), D: builtin("duel/dice"), 7: builtin("hmac/mines") }),
  );

  test("counts as written when two codes differ only in case", () => {
    expect(["d", "D", 7].map((code) => schemeOfCode(code, table).name)).toEqual([
      "stake/dice",
      "duel/dice",
      "hmac/mines",
    ]);
  });

  test.each([
    [" d", "unknown-scheme", "add it to scheme.values"],
    [[7], "unknown-scheme", "add it to scheme.values"],
    ["", "no-scheme", "lacks the field"],
  ])("is not guessed from %j", (code, reason, words) => {
    expect(thrown(() => schemeOfCode(code, table))).toMatchObject({ reason, message: expect.stringContaining(words) });
  });

  test("is no scheme without a mapping", () => {
    expect(thrown(() => chooseScheme({ scheme: "d" })).reason).toBe("unknown-scheme");
  });
});

test("one record is checked with no chain to walk, and even with no scheme", async () => {
  const verdictOf = async (read) => (await new Checker({}).check(read)).outcome.verdict;
  const reads = [{ record: BET }, { record: moved(BET) }, { record: BET, problem: DAMAGED }, { record: {} }];
  expect(await Promise.all(reads.map(verdictOf))).toEqual(["match", "mismatch", "unverified", "unverified"]);
});

describe("the bulk hashes", () => {
  test("cannot accuse: what they do not match goes to the reference hashes", () => {
    const bulk = { ...reference, hex: () => sha256("wrong") };
    expect(reasonOf(new Checker({}, { bulk }), BET)).toBe("match");
  });

  test("are used at the start and after a match, but not after a MISMATCH", () => {
    let calls = 0;
    const hex = (...args) => {
      calls++;
      return reference.hex(...args);
    };
    const checker = new Checker({}, { bulk: { ...reference, hex } });
    const used = [BET, moved(BET), BET, BET].map((record) => {
      calls = 0;
      reasonOf(checker, record);
      return calls > 0;
    });
    expect(used).toEqual([true, true, false, true]);
  });
});

test("a saved hash finds the seed for a hand that has no hash of its own", () => {
  const commitments = [{ handId: HAND.handId, serverSeedHash: HAND.serverSeedHash }];
  const seeds = [{ serverSeed: HAND.serverSeed }];
  expect(reasonOf(new Checker({ commitments, seeds }), without(HAND, "serverSeed", "serverSeedHash"))).toBe("match");
  const bare = without(HAND, "serverSeedHash");
  expect(reasonOf(new Checker({ commitments }), bare)).toBe("match");
  expect(reasonOf(new Checker({ commitments }), { ...bare, serverSeed: sha256("forged") })).toBe("commitment-mismatch");
});

test("a payout is checked alone for a game that cannot be rebuilt, and not for a damaged record", () => {
  const checker = new Checker({ payouts: "always" });
  const overpaid = { ...diceBet(1), condition: "below", target: 0.01, amount: 1, payout: 5 };
  expect(reasonOf(checker, overpaid, new Unverifiable("unsupported-game", "no result"))).toBe("payout-differs");
  expect(reasonOf(checker, overpaid, DAMAGED)).toBe("bad-field");
});

describe("seeds that an export lists apart from its bets", () => {
  const record = without(BET, "serverSeed");
  const { serverSeed, serverSeedHash } = BET;

  test("are joined by hash, and a stray one is reported once", () => {
    const revealed = [{ serverSeed, serverSeedHash }, { serverSeed: "stray" }, { serverSeed: "N/A" }];
    const strays = [];
    const joined = [1, 2].map(() => joinRevealed({ record, revealed }, (seed) => strays.push(seed)));
    expect(joined).toEqual([{ record: BET }, { record: BET }]);
    expect(strays).toEqual(["stray"]);
    expect(joinRevealed({ record, revealed: [...revealed] })).toEqual({ record: BET });
  });

  test("never hide a record's damage, or their own conflict", () => {
    expect(joinRevealed({ record, problem: DAMAGED, revealed: [{ serverSeed }] }).problem).toBe(DAMAGED);
    const revealed = ["one", "two"].map((forged) => ({ serverSeed: forged, serverSeedHash }));
    expect(joinRevealed({ record, revealed }).problem.reason).toBe("conflicting-seeds");
  });
});

describe("a seed that another row revealed", () => {
  const scheme = builtin(BET.scheme);
  const hidden = without(BET, "serverSeed");
  function supplied(prepared, ...seeds) {
    const rows = new SeedsOnOtherRows();
    for (const seed of seeds) rows.add(BET.serverSeedHash, seed);
    return rows.supply({ scheme, ...prepared });
  }

  test("is taken if it opens the hash, and is not displaced by a later one", () => {
    expect(supplied({ record: hidden }, BET.serverSeed, "forged").record).toEqual(BET);
    expect(supplied({ record: hidden }, "forged").record).toEqual(hidden);
    expect(supplied({ record: hidden }).record).toEqual(hidden);
  });

  test("replaces no seed, and repairs no damaged row", () => {
    expect(supplied({ record: { ...BET, serverSeed: "forged" } }, BET.serverSeed).record.serverSeed).toBe("forged");
    expect(supplied({ record: hidden, problem: DAMAGED }, BET.serverSeed).problem).toBe(DAMAGED);
  });
});

// The third check as a user meets it. The bet is the first of fixtures/sample/paid.csv: it won 1.98 times its stake.
import { expect, test } from "vitest";
import { checkWithHints as check } from "../in-memory.js";
import { dealproof, sha256, toLines, vectors } from "../support.js";

const serverSeed = "dealproof example seed";
const BET = {
  ...{ scheme: "stake/dice", serverSeed, serverSeedHash: sha256(serverSeed), clientSeed: "lucky", nonce: 0 },
  ...{ result: 72.62, condition: "above", target: 50, amount: 10, payout: 19.8 },
};
const FLAGS = "--client-seed lucky --nonce 0 --result 72.62 --set condition=above";
const verify = (flags) =>
  dealproof([
    "verify",
    "stake/dice",
    "--server-seed",
    serverSeed,
    "--hash",
    sha256(serverSeed),
    ...`${FLAGS} ${flags}`.split(" "),
  ]);
const counted = async (bet) => (await check(toLines([{ ...BET, ...bet }]), { payouts: true })).findings[0];

test.each([
  ["--target 50 --amount 10 --payout 19.8", 0, "payout      ok"],
  ["--target 50 --amount 10 --payout 0", 1, "the bet was paid 0, but 19.8 was due"],
  ["--amount 10 --payout 19.8", 3, "--target is missing"],
  ["--target 50 --payouts", 3, "no stake and no payout"],
  ["--target 50 --set amount=10 --set payout=0", 1, "the bet was paid 0"],
  ["--target 50 --amount 10 --payout 0 --no-payouts", 0, "warning: the bet was paid 0"],
  ["--target 50 --amount 10 --payout 21 --format html", 1, "Payout</dt>"],
])("verify %s exits %d", (flags, status, words) => {
  expect(verify(flags)).toMatchObject({ status, stdout: expect.stringContaining(words) });
});

test("a batch says how many payouts it checked", () => {
  const input = toLines([BET, { ...BET, payout: 21 }, { ...BET, target: "" }]);
  const stdout = expect.stringContaining("Payouts: 1 right, 1 wrong, 1 not checked, because the record is unclear.");
  expect(dealproof(["batch", "-"], { input })).toMatchObject({ status: 1, stdout });
});

test("with payouts turned off, a wrong payout is a warning that is not serious, in a chain too", async () => {
  const round = vectors("known-answers").find(({ scheme }) => scheme === "stake/crash");
  const bets = [
    { ...BET, payout: 0 },
    { ...round, id: "r1", target: 1e6, amount: 1, payout: 5 },
  ];
  const { reasons, warnings, payouts } = await check(toLines(bets), { ownAnchors: true, payouts: false });
  expect([reasons, payouts]).toEqual([["match", "match"], { right: 0, wrong: 0, unchecked: 2 }]);
  const examples = [/^id 0 at log:1: the bet was paid 0/, /^id r1 at log:2: /].map((one) => expect.stringMatching(one));
  expect(warnings).toMatchObject([{ code: "payout-differs", serious: false, count: 2, examples }]);
});

test.each([
  [{ payout: 0, result: 72.63 }, "result-mismatch"],
  [{ payout: 0, serverSeed: "" }, "payout-differs"],
  [{ serverSeed: "" }, "no-seed"],
  [{ amount: 0, payout: 0, payoutMultiplier: 0 }, undefined],
  [{ payoutMultiplier: 2 }, "payout-differs"],
])("%j gives the reason %s", async (bet, reason) => {
  expect((await counted(bet)).reason).toBe(reason);
});

test("a tenth of the stake is missed even beside a huge prize", async () => {
  const huge = { scheme: "stake/limbo", serverSeed: "", result: 300_000, target: 250_000 };
  expect((await counted({ ...huge, payout: 2_500_000.1 })).reason).toBe("no-seed");
  expect((await counted({ ...huge, payout: 2_499_999 })).reason).toBe("payout-differs");
});

test("a short payout gets its caveats and no hint", async () => {
  const { notes, hints } = await counted({ amount: 0.11, payout: 0.2 });
  expect([notes, hints]).toEqual([[expect.stringContaining("rounds its stakes")], undefined]);
});

test("a hint's command leaves the wager out, so that it checks only the result", async () => {
  const { hints } = await counted({ serverSeed: "lucky", clientSeed: serverSeed });
  expect(hints[0].command).toMatch(/--result 72.62$/);
});

test.each([
  ["a stake that was rounded to cents", { target: 70, amount: "0.12", payout: "0.41" }, /rounds its stakes/],
  ["the offered multiplier on a loss", { target: 80, payout: 0, payoutMultiplier: 4.95 }, /would have paid/],
])("a MISMATCH says that %s could explain it", async (_, bet, note) => {
  expect(await counted(bet)).toMatchObject({
    reason: "payout-differs",
    notes: expect.arrayContaining([expect.stringMatching(note)]),
  });
});

test("a statement says what its sums leave out, and what to do about it", () => {
  const statement = (...bets) =>
    dealproof(["statement", "-"], { input: toLines(bets.map((bet) => ({ ...BET, ...bet }))) }).stdout;
  const dashed = statement({}, { nonce: 1, payout: "-", serverSeed: undefined, serverSeedHash: sha256("other") });
  expect(dashed.split("\n")[0]).toMatch(/^1 bet staked 10 .*; this leaves out 1 record\.$/);
  expect(dashed).toContain("write 0");
  expect(dashed).toContain("Pass it with --seeds");
  const bare = statement({ amount: undefined, payout: undefined, result: undefined });
  for (const words of ["--column result=", "--column amount="]) expect(bare).toContain(words);
});

test("a warning tells apart the bets of a document that is all on one line", async () => {
  const { warnings } = await check(JSON.stringify({ bets: [{ ...BET, payout: 0 }] }), { payouts: false });
  expect(warnings[0].examples[0]).toMatch(/^id 0 \(bets\[0\]\) at log:1/);
});

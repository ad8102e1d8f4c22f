// The third check as a user meets it. The bet is the first of fixtures/sample/paid.csv: it won 1.98 times its stake.
import { expect, test } from "vitest";
import { check } from "../in-memory.js";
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
const counted = async (bet) => (await check(toLines([{ ...BET, ...bet }]), { payouts: "always" })).findings[0];

test.each([
  ["--target 50 --amount 10 --payout 19.8", 0, "payout      ok"],
  ["--target 50 --amount 10 --payout 0", 1, "the bet was paid 0, but 19.8 was due"],
  ["--amount 10 --payout 19.8", 3, "--target is missing"],
  ["--target 50 --payouts", 3, "--payout is missing"],
  ["--target 50 --set amount=10 --set payout=0", 0, "warning: the bet was paid 0"],
  ["--target 50 --amount 10 --payout 21 --format html", 1, "Payout</dt>"],
])("verify %s exits %d", (flags, status, words) => {
  expect(verify(flags)).toMatchObject({ status, stdout: expect.stringContaining(words) });
});

test("a batch says how many payouts it checked", () => {
  const input = toLines([BET, { ...BET, payout: 21 }, { ...BET, target: "" }]);
  const stdout = expect.stringContaining("Payouts: 1 right, 1 wrong, 1 not checked.");
  expect(dealproof(["batch", "-", "--payouts"], { input })).toMatchObject({ status: 1, stdout });
});

test("without the flag a wrong payout is a warning that is not serious, in a chain too", async () => {
  const round = vectors("known-answers").find(({ scheme }) => scheme === "stake/crash");
  const bets = [
    { ...BET, payout: 0 },
    { ...round, id: "r1", target: 1e6, amount: 1, payout: 5 },
  ];
  const { reasons, warnings, payouts } = await check(toLines(bets), { ownAnchors: true });
  expect([reasons, payouts]).toEqual([["match", "match"], undefined]);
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
  const { notes, hints } = await counted({ amount: 0.11, payout: 0.21 });
  expect([notes, hints]).toEqual([[expect.stringContaining("cents"), expect.stringContaining("cap")], undefined]);
});

test("a hint's command leaves the wager out, so that it checks only the result", async () => {
  const { hints } = await counted({ serverSeed: "lucky", clientSeed: serverSeed });
  expect(hints[0].command).toMatch(/--result 72.62$/);
});

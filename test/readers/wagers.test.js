// Stakes and payouts as files hold them. The bet is the first of fixtures/sample/paid.csv: it won 1.98 times its stake.
import { describe, expect, test } from "vitest";
import { definitionOf, edited, hmac, SEEDS } from "../core/support.js";
import { check } from "../in-memory.js";
import { readAll, sha256, toLines } from "../support.js";

const serverSeed = "dealproof example seed";
const ROUND = { scheme: "stake/dice", serverSeed, serverSeedHash: sha256(serverSeed), clientSeed: "lucky", nonce: 0 };
const BET = { ...ROUND, result: 72.62, condition: "above", target: 50 };

const asCsv = (record) => `${Object.keys(record).join(";")}\n${Object.values(record).join(";")}\n`;
const asJson = (record) => toLines([record]);
const counted = async (file, more) => (await check(file, { payouts: true, ...more })).findings[0];

describe.each([asCsv, asJson])("$name", (save) => {
  test.each([
    { amount: "10", payout: "19.8" },
    { "Bet Amount": "0,5", Win: "0,99" },
    { stake: "1e-7", paid: "1,98E-07" },
    { wager: "1.000,00", returned: "1 980,00" },
    { bet: "$1,000.00", winAmount: "$1,980.00" },
    { amount: ".5 BTC", stake: "0.50", payout: "0.99 btc", profit: "0.49", multiplier: "7" },
    { amount: "10", payout: "19.8", win: "true" },
    { payout_multiplier: "1.98x" },
  ])("%j is paid right", async (wager) => {
    expect(await counted(save({ ...BET, ...wager }))).toMatchObject({ verdict: "match" });
  });

  test.each([
    [{ amount: "1,000", payout: "1,980" }, "decimals or thousands"],
    [{ amount: "1.000", payout: "1980" }, "seems to mark thousands"],
    [{ amount: "1 BTC", payout: "$90000" }, "different currencies"],
    [{ amount: "10", payout: "-10" }, "may be the profit"],
    [{ amount: "10", payout: "1.98x" }, "this is a multiplier"],
    [{ amount: "10", stake: "20", payout: "19.8" }, '"amount" and "stake" both give amount'],
    [{ amount: "10", win: "9.8" }, "--column payout=win"],
    [{ amount: "10", payout: "9.8" }, "--column payout=payout"],
    [{ amount: "10", payout: "19", winningAmountWallet: "19.8" }, '"winningAmountWallet" has the sum that was due'],
    [{ amount: "10", payout: "5 usd" }, "only one of amount and payout names its currency"],
    [{ amount: "10", payout: "5", currency: "btc", payoutCurrency: "usd" }, "different currencies"],
    [{ amount: "10", payout: "", payoutMultiplier: "1.98" }, "payout is missing"],
    [{ amount: "10", win: "1" }, "--column payout=win"],
    [{ bet: "9001", payout: "19.8" }, "--column amount=bet"],
    [{ amount: "10", profit: "9.8", multiplier: "1.98" }, "payout is missing"],
  ])("%j leaves the bet unverified, unless payouts are turned off", async (wager, cause) => {
    const file = save({ ...BET, ...wager });
    expect(await counted(file)).toMatchObject({ reason: "payout-unchecked", message: expect.stringContaining(cause) });
    expect((await check(file)).reasons).toEqual(["payout-unchecked"]);
    expect(await check(file, { payouts: false })).toMatchObject({ reasons: ["match"], warnings: [] });
  });

  // The bet won 1.98 times its stake.
  test.each([
    ["0.37", "0.73", "match"],
    ["0.25", "0.50", "match"],
    ["0.25", "0.49", "match"],
    ["0.25", "0.48", "mismatch"],
    ["0.25", "0.51", "mismatch"],
    ["1.00", "1.97", "mismatch"],
    ["1", "2", "mismatch"],
    ["0.3700", "0.73", "mismatch"],
    ["0.001", "0.00", "mismatch"],
  ])("a stake of %s that returns %s is a %s", async (amount, payout, verdict) => {
    expect((await check(save({ ...BET, amount, payout }))).findings[0].verdict).toBe(verdict);
  });

  test("no field of a log turns the check off", async () => {
    const notes = { wagerFault: "any text", looseHeaders: "payout", problem: "x", wager: "10", ending: "busted" };
    expect((await check(save({ ...BET, amount: "10", payout: "0", ...notes }))).reasons).toEqual(["payout-differs"]);
  });

  test("a win that is booked as a loss is found under a loose header too", async () => {
    const finding = await counted(save({ ...BET, stake: "10", win: "0" }));
    expect(finding).toMatchObject({ reason: "payout-differs", payout: { field: "payout", paid: "0", due: "19.8" } });
  });

  test("a column that the user names is trusted", async () => {
    const finding = await counted(save({ ...BET, stake: "10", win: "9.8" }), { columns: { payout: "win" } });
    expect(finding.reason).toBe("payout-differs");
  });

  test("the player, the time and the currency are carried along", async () => {
    const [{ record }] = await readAll(save({ ...BET, Date: "2026-03-04", Time: "17:20", User: "ann", Coin: "BTC" }));
    expect(record).toMatchObject({ player: "ann", time: "2026-03-04 17:20", currency: "BTC" });
  });

  test("a template hashes its own amount and time as they are written", async () => {
    const { source } = definitionOf("stake/dice");
    source.stream.digest.message = "{amount}:{time}:{nonce}:{counter}";
    const result = Math.floor((hmac("seed", "1,50:noon:1:0").readUInt32BE(0) / 2 ** 32) * 10001) / 100;
    const file = save({ ...SEEDS, amount: "1,50", stake: "2", time: "noon", date: "today", result });
    expect((await check(file, { scheme: edited("stake/dice", { source }) })).reasons).toEqual(["match"]);
  });
});

test("a row may stop before its wager, or hold broken JSON there", async () => {
  const [header, row] = asCsv(BET).split("\n");
  const file = `${header};amount;bets\n${row}\n${row};1;{"a":1,"a":2}\n`;
  expect((await check(file, { payouts: false })).reasons).toEqual(["match", "match"]);
});

test("sums and times do not make a file a log", async () => {
  await expect(readAll("time,amount,payout,player,currency\n1,2,3,4,5\n")).rejects.toThrow("columns are not known");
});

test("a wrapper lends its currency to its bets, but not its total", async () => {
  const [{ record }] = await readAll(JSON.stringify({ currency: "eur", amount: 99, bets: [BET] }));
  expect([record.currency, record.amount]).toEqual(["eur", undefined]);
});

describe("Stake's archive", () => {
  const archive = (data) => JSON.stringify([{ data: { iid: "house:1", type: "casino", amount: 2, ...data } }]);
  const card = (rank) => ({ rank, suit: "S" });
  const tenNumbers = [...Array(10).keys()];
  const crash = (result, payoutMultiplier) => ({ type: "crash", cashoutAt: 3, result, payoutMultiplier });

  test.each([
    [{ stateDice: { result: 60, target: 50, condition: "above" } }, 3.96],
    [{ stateLimbo: { result: 4.39, multiplierTarget: 4 } }, 8],
    [{ stateMines: { _mines: [5], minesCount: 1, rounds: [{ field: 0 }] } }, 2.0625],
    [{ stateKeno: { risk: "classic", drawnNumbers: tenNumbers, selectedNumbers: [0] } }, 7.92],
    [{ stateRoulette: { result: 1, colors: [{ value: "colorRed", amount: 2 }] } }, 4],
    [{ stateHilo: { startCard: card("10"), rounds: [{ card: card("10"), guess: "equal" }] } }, 25.74],
    [{ stateBaccarat: { playerCards: [card("9"), card("K")], bankerCards: [card("2"), card("K")], player: 2 } }, 4],
    [crash("autocashout", 3), 6],
    [crash("stopped", 1.5), 3],
    [crash("busted", 0), 0],
  ])("%j pays %d, with no seed", async (data, payout) => {
    const run = (paid) => check(archive({ ...data, payout: paid }), { payouts: true });
    expect(await run(payout)).toMatchObject({ counts: { unverified: 1 }, payouts: { right: 1 } });
    expect((await run(payout + 0.2)).reasons).toEqual(["payout-differs"]);
  });

  test("a doubled hand of blackjack is not checked", async () => {
    const player = [{ cards: ["5", "6", "K"].map(card), actions: ["deal", "double"] }];
    const stateBlackjack = { player, dealer: [{ cards: ["K", "8"].map(card) }] };
    const { payouts } = await check(archive({ stateBlackjack, payout: 8 }), { payouts: true });
    expect(payouts).toEqual({ right: 0, wrong: 0, unchecked: 1 });
  });
});

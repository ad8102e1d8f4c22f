import { expect, test } from "vitest";
import { Account, dice, HONEST, limbo, timed } from "../../bench/players.js";
import { statementOf } from "./support.js";

const flat = (count) => HONEST.flat("sums", count);
const losses = (count) =>
  flat(100)
    .filter(({ payout }) => payout === "0")
    .slice(0, count);

test("sums are exact, and two currencies are never added", async () => {
  const money = [
    ["0.1", "BTC"],
    ["0.2", "btc"],
    ["1e-7", " Btc"],
    ["9007199254740993.000000000000000001", "eth"],
    ["1", "eth"],
    ["5", undefined],
    ["1,50 €", undefined],
  ];
  const bets = losses(7).map((bet, n) => ({ ...bet, amount: money[n][0], currency: money[n][1] }));
  const { lines } = await statementOf([bets]);
  expect(lines.map(({ currency, staked, returned }) => [currency, staked, returned])).toEqual([
    ["btc", "0.3000001", "0"],
    ["eth", "9007199254740994.000000000000000001", "0"],
    ["€", "1.5", "0"],
    [undefined, "5", "0"],
  ]);
});

test("a line gives what was staked, returned and expected", async () => {
  const bets = flat(400);
  const wins = bets.filter(({ result }) => result > 50).length;
  const [line] = (await statementOf([bets])).lines;
  expect(line).toMatchObject({ scheme: "stake/dice", bets: 400, staked: "400", returned: String((wins * 198) / 100) });
  expect(Number(line.expected)).toBeCloseTo((400 * 9900) / 10001, 5);
});

test("lines are grouped by player, day and seed pair, and a player is named only when asked for", async () => {
  const bets = timed(flat(10), 3600).map((bet, n) => ({ ...bet, player: n % 2 ? "Zoë" : "Ann" }));
  bets[0].time = "03/04/2026";
  const { lines, warnings, counts } = await statementOf([bets], { by: ["player", "day"] });
  expect(lines.map((line) => [line.player, line.day, line.scheme, line.bets])).toEqual([
    ["Ann", "2026-03-04", undefined, 3],
    ["Ann", "2026-03-05", undefined, 1],
    ["Ann", undefined, undefined, 1],
    ["Zoë", "2026-03-04", undefined, 3],
    ["Zoë", "2026-03-05", undefined, 2],
  ]);
  expect(counts.match).toBe(10);
  expect(warnings).toMatchObject([
    { code: "reused-seed" },
    { code: "unreadable-time", examples: [expect.stringMatching(/file0:1.*ambiguous/)] },
  ]);

  const bySeed = await statementOf([bets], { by: ["seed"] });
  expect(bySeed.lines).toMatchObject([{ seed: bets[0].serverSeedHash, clientSeed: "lucky", bets: 10 }]);
  expect(JSON.stringify(bySeed)).not.toContain("Ann");
});

test("a bet that two exports hold counts once, even if one of them says less", async () => {
  const bets = flat(100).map((bet, n) => ({ ...bet, id: `bet ${n}` }));
  const { lines, payouts, results } = await statementOf([bets]);
  const sparse = bets.slice(40).map((bet) => ({ ...bet, id: undefined, serverSeed: undefined, payout: undefined }));
  for (const files of [
    [bets.slice(0, 60), bets.slice(40)],
    [sparse, bets],
  ])
    expect(await statementOf(files)).toMatchObject({ lines, payouts, results });
});

test.each([{ id: "b" }, { player: "b" }, { currency: "b" }, { amount: "2" }])(
  "two bets on one nonce both count if they differ by %j",
  async (change) => {
    const bet = { ...losses(1)[0], id: "a", player: "a", currency: "a" };
    expect(await statementOf([[bet, { ...bet, ...change }]])).toMatchObject({ repeats: 0, payouts: { right: 2 } });
  },
);

test("two games that each count their own nonces do not repeat each other", async () => {
  const account = new Account("two counters");
  for (const game of [dice(99), limbo(100)]) {
    account.nonce = 0;
    for (let n = 0; n < 10; n++) account.bet(game);
  }
  expect(await statementOf([account.bets, account.bets])).toMatchObject({ repeats: 20, totals: [{ staked: "20" }] });
});

test("a bet with no payout is in no sum, and a printed multiplier stands in for one", async () => {
  const [lost] = losses(1);
  const won = flat(100).find(({ payout }) => payout !== "0");
  const bets = [
    { ...lost, payout: undefined },
    { ...won, amount: "0.1", payout: undefined, payoutMultiplier: "1.98" },
  ];
  expect(await statementOf([bets])).toMatchObject({
    lines: [{ bets: 2, withoutMoney: 1, staked: "0.1", returned: "0.198" }],
    uncheckedBecause: ["payout is missing"],
  });
});

test("a game with no odds has neither an expected return nor luck", async () => {
  const { lines } = await statementOf([flat(5).map((bet) => ({ ...bet, target: undefined }))]);
  expect(lines).toMatchObject([{ bets: 5, staked: "5", expected: undefined, luck: undefined }]);
});

test("a row of totals is not added to the sums", async () => {
  const sums = { amount: "3", payout: "0" };
  const { totals } = await statementOf([[...losses(3), sums, { ...sums, scheme: "Total", nonce: 9, result: 71.5 }]]);
  expect(totals).toMatchObject([{ staked: "3", withoutMoney: 2 }]);
});

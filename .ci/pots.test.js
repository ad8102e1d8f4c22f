// The pot check against real hands, as they were paid and with their awards spoiled.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../test/in-memory.js";
import { dealproof, parseLines, ROOT } from "../test/support.js";

const shared = (path) => join(ROOT, "../shared", path);
const read = (name) => readFileSync(shared(`histories/pots/${name}`), "utf8").replaceAll("\r", "");
const AWARD = /^(.+) collected (\D?)([\d.]+) from/m;

/** Each of these changes one hand. A text hand's summary is changed with its play, so that the two still agree. */
const TEXT = {
  split: (text) => text.split(/\n{2,}(?=\uFEFF?Poker)/),
  toLoser(hand) {
    const seats = [...hand.matchAll(/^Seat \d+: (.+) \(.* in chips/gm)].map(([, name]) => name);
    const losers = seats.filter((name) => !hand.includes(`\n${name} collected `));
    const loser =
      losers.find((name) => hand.includes(`\n${name}: shows`)) ?? losers.find((name) => hand.includes(`\n${name}: `));
    return (
      loser && withoutSummaryWins(hand).replace(AWARD, (_, __, sign, sum) => `${loser} collected ${sign}${sum} from`)
    );
  },
  tenthLess: (hand) =>
    withoutSummaryWins(hand).replace(
      AWARD,
      (_, name, sign, sum) => `${name} collected ${sign}${(sum * 0.9).toFixed(3)} from`,
    ),
};
const withoutSummaryWins = (hand) => hand.replace(/(won|collected) \(\D?[\d.]+\)/g, "played");

function withStacks(hand, change) {
  const [before, after] = ["starting", "finishing"].map((when) =>
    JSON.parse(new RegExp(`${when}_stacks = (.*)`).exec(hand)[1]),
  );
  const gains = after.map((stack, n) => stack - before[n]);
  const [winner, loser] = [Math.max(...gains), Math.min(...gains)].map((gain) => gains.indexOf(gain));
  if (gains[loser] === 0) return undefined;
  change(after, winner, loser, gains[winner]);
  return hand.replace(/finishing_stacks = .*/, `finishing_stacks = ${JSON.stringify(after)}`);
}

const PHH = {
  split: (text) => text.split(/\n(?=\[\d+\])/),
  toLoser: (hand) =>
    withStacks(hand, (stacks, winner, loser, gain) => {
      stacks[winner] -= gain;
      stacks[loser] += gain;
    }),
  tenthLess: (hand) =>
    withStacks(hand, (stacks, winner, _, gain) => {
      stacks[winner] -= gain / 10;
    }),
};

describe.each([
  ["ggpoker.txt", 376, TEXT],
  ["pokerstars.txt", 294, TEXT],
  ["pluribus.phhs", 217, PHH],
])("%s", (name, count, { split, toLoser, tenthLess }) => {
  const spoiled = async (spoil) => {
    const hands = split(read(name)).flatMap((hand) => spoil(hand) ?? []);
    expect(hands.length).toBeGreaterThan(count * 0.9);
    return { count: hands.length, ...(await check(`${hands.join("\n\n")}\n`)).payouts };
  };

  test("every pot was paid right", async () => {
    expect((await check(read(name))).payouts).toEqual({ right: count, wrong: 0, unchecked: 0 });
  });

  test("a pot that is moved to a loser is wrong", async () => {
    const { count, right, wrong } = await spoiled(toLoser);
    // One hand was edited to show a card twice, and accuses nobody.
    expect([right, wrong >= count - 1]).toEqual([0, true]);
  });

  test("no pot is right once its winner gets a tenth less", async () => {
    expect((await spoiled(tenthLess)).right).toBe(0);
  });
});

const CASES = ["honest-hand", "pot-to-loser", "pot-short", "rake-doubled", "log-with-another-winner"];

test.each(CASES)("the case %s holds", (name) => {
  const cwd = shared("next/cases/cheats");
  const {
    args,
    exit,
    contains = "",
  } = parseLines(readFileSync(join(cwd, "cases.jsonl"), "utf8")).find((one) => one.name === name);
  const { status, stdout } = dealproof(args, { cwd });
  expect([exit].flat()).toContain(status);
  expect(stdout).toContain(contains);
});

test("a CoinPoker hand without its proof says so, and its pot to the weaker hand is a MISMATCH", () => {
  const batch = (...flags) => dealproof(["batch", shared("cases/reading/coinpoker-without-proof.txt"), ...flags]);
  expect(batch("--no-payouts")).toMatchObject({ status: 3, stdout: expect.stringContaining("*** RNG ***") });
  expect(batch()).toMatchObject({ status: 1, stdout: expect.stringContaining("[payout-differs]") });
});

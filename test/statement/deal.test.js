// The luck of the deal. The tables come from a dealer that shares no code with the product.
import { expect, test } from "vitest";
import { favouringBirch, historyOf, seedsOf, table, takingAllIns, takingBestHands } from "../../bench/tables.js";
import { check, statement } from "../../src/index.js";

const scheme = "poker/chacha20";
const dealt = (label, options) => [...table(label, options)];
const summaryOf = (hands, seeds = hands, options = {}) =>
  check(historyOf(hands), { scheme, seeds: seedsOf(seeds), ...options }).summary();
const examplesOf = ({ warnings }) => Object.fromEntries(warnings.map(({ code, examples }) => [code, examples]));

function shareOfHero({ seats }) {
  const best = seats.filter(({ rank }) => seats.every((other) => other.rank <= rank));
  return best.some(({ name }) => name === "Hero") ? 1 / best.length : 0;
}

const HONEST = dealt("honest", { hands: 400, players: 3, allInEvery: 20 });
const RIGGED = dealt("rigged", { hands: 300, players: 3, cheat: takingBestHands(0.8) });

test("an honest table matches, and its line counts the best hands that the dealer gave, folded or not", async () => {
  const { verdict, lines } = await statement(historyOf(HONEST), { scheme, seeds: seedsOf(HONEST) }).summary();
  expect(verdict).toBe("match");
  expect(lines[0].luck.trials).toBe(400);
  expect(lines[0].luck.expectedWins).toBeCloseTo(400 / 3, 2);
  expect(lines[0].luck.wins).toBeCloseTo(
    HONEST.map(shareOfHero).reduce((sum, share) => sum + share),
    2,
  );
});

test("a room that takes a player's best hands is SUSPECT, although every hand matches", async () => {
  const summary = await summaryOf(RIGGED);
  expect([summary.verdict, summary.counts.match]).toEqual(["suspect", 300]);
  expect(examplesOf(summary)["bad-luck"][0]).toMatch(/^Hero was dealt the best hand in \d+ of 300 hands, against 100 /);
  expect(await summaryOf(RIGGED, RIGGED, { pieceBytes: 3000 })).toEqual(summary);
  expect((await summaryOf(RIGGED, RIGGED, { payouts: false })).warnings).toEqual(summary.warnings);
});

test("a house player is found, and nobody else is named", async () => {
  const { warnings } = await summaryOf(dealt("house", { hands: 600, players: 9, cheat: favouringBirch(0.2) }));
  expect(warnings).toMatchObject([{ code: "favoured-player", serious: true }]);
  for (const example of warnings[0].examples) expect(example).toMatch(/^Birch /);
});

test("a room that rigs only the all-ins shows there first", async () => {
  const hands = dealt("all-ins", { hands: 500, players: 9, allInEvery: 10, cheat: takingAllIns(1) });
  expect(examplesOf(await summaryOf(hands))["bad-luck"]).toEqual([expect.stringMatching(/^Hero won 0 of 50 all-ins/)]);
  const withoutSeeds = await statement(historyOf(hands)).summary();
  expect([withoutSeeds.verdict, withoutSeeds.warnings]).toEqual(["unverified", []]);
});

test("an honest history that is sorted by who won is no losing streak", async () => {
  const sorted = HONEST.toSorted((a, b) => shareOfHero(a) - shareOfHero(b));
  expect((await summaryOf(sorted)).verdict).toBe("match");
});

test.each([
  ["lost", (hand) => shareOfHero(hand) === 0],
  ["won", (hand) => shareOfHero(hand) === 1],
])("seeds for the %s hands only accuse nobody", async (_, isRevealed) => {
  const { verdict, warnings } = await summaryOf(HONEST, HONEST.filter(isRevealed));
  expect([verdict, warnings]).toEqual(["unverified", []]);
});

test("a rigged history is still SUSPECT if a few seeds are missing", async () => {
  const revealed = RIGGED.filter((_, n) => n % 50 > 0);
  expect((await summaryOf(RIGGED, revealed)).verdict).toBe("suspect");
});

test("lost hands that were exported several times count once", async () => {
  const lost = HONEST.filter((hand) => shareOfHero(hand) === 0);
  const { verdict, lines } = await statement(historyOf([...HONEST, ...lost, ...lost]), {
    scheme,
    seeds: seedsOf(HONEST),
  }).summary();
  expect([verdict, lines[0].bets, lines[0].luck.trials]).toEqual(["match", 400, 400]);
});

// Hands that once passed though they were rigged, or were doubted though they were honest.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dealproof, fixture, folder } from "../support.js";
import { hand, potOf, streets } from "./hands.js";

const paid = (awards) => Object.entries(awards).map(([name, sum]) => `${name} collected $${sum} from pot`);
const shows = (cards) => Object.entries(cards).map(([name, own]) => `${name}: shows [${own}]`);
const SHOVE = ["Ann: folds", "Bo: raises $98 to $100 and is all-in", "Cy: calls $98 and is all-in"];
const LIMP = ["Ann: folds", "Bo: calls $1", "Cy: checks"];
const THREE = ["Ann: raises $98 to $100 and is all-in", "Bo: calls $99 and is all-in", "Cy: calls $98 and is all-in"];
const TIE = { Bo: "As Kd", Cy: "Ad Ks" };
const unraked = (bets, cards, awards, more) => {
  const total = Object.values(awards).reduce((all, sum) => all + sum);
  return hand([bets, streets(), shows(cards), paid(awards)], { total: `$${total.toFixed(2)} | Rake $0`, ...more });
};

test.each([
  ["wrong", { Bo: 200 }, SHOVE, TIE],
  ["wrong", { Bo: 150, Cy: 50 }, SHOVE, TIE],
  ["right", { Bo: 100, Cy: 100 }, SHOVE, TIE],
  ["wrong", { Bo: 3, Cy: 1 }, LIMP, TIE],
  ["wrong", { Bo: 200, Cy: 100 }, THREE, { Ann: "Qc Td", ...TIE }],
])("round sums are no large chips: a tie is %s as %j", async (state, awards, bets, cards) => {
  expect((await potOf(unraked(bets, cards, awards))).state).toBe(state);
});

test("one of three winners may get both odd chips", async () => {
  const posts = ["Ann: posts the ante $0.02"];
  const awards = { Ann: 100.02, Bo: 100, Cy: 100 };
  const text = unraked(THREE, { Ann: "Ah Kh", ...TIE }, awards, { posts, stacks: [100.02, 100, 100] });
  expect((await potOf(text)).state).toBe("right");
});

test.each([
  ["Omaha/8 Pot Limit", { Bo: 100, Cy: 100 }],
  ["Omaha High-Low Pot Limit", { Bo: 100, Cy: 100 }],
  ["PLO 8-max", { Cy: 200 }],
])("%s is paid right as %j", async (game, awards) => {
  const text = unraked(SHOVE, { Bo: "As Ks Qs 4s", Cy: "Kd Kh 5c 5d" }, awards, { game });
  expect((await potOf(text)).state).toBe("right");
});

const SAMPLE = readFileSync(fixture("sample/big-pot.txt"), "utf8");

test.each([
  ["returned to Birch", "returned to Cedar", "returns it to Cedar"],
  ["returned to Birch", "returned to House", "has no seat"],
  ["($50)", "($0)", "returns $0.00"],
  [/\w+ collected| and won \(\$\d+\)/g, (part) => (part[0] === " " ? "" : "House collected"), "has no seat"],
  ["and won ($207)", "and lost", "the summary says that they lost"],
])("a well-dealt hand is no match once %s is changed (%#)", async (from, to, words) => {
  expect(await potOf(SAMPLE.replace(from, to))).toMatchObject({
    verdict: "unverified",
    message: expect.stringContaining(words),
  });
});

test("a side pot that is smaller than the rake is not paid right if its winner gets nothing", async () => {
  const bets = ["Ann: raises $98 to $100 and is all-in", "Bo: calls $98 and is all-in", "Cy: calls $98 and is all-in"];
  const cards = shows({ Ann: "Ks Kd", Bo: "As Ad", Cy: "Qs Qd" });
  const text = hand([bets, streets(), cards, paid({ Bo: 296 })], { stacks: [100, 99, 100], total: "$299 | Rake $3" });
  expect((await potOf(text)).message).toContain("Ann won $2.00 and collected nothing");
});

test("a pot is not paid right because the room folds a player who is all-in", async () => {
  const text = unraked([...SHOVE, "Cy: folds"], { Bo: "Ks Kd" }, { Bo: 200 });
  expect((await potOf(text)).message).toContain("Cy is all-in and so cannot fold");
});

test.each(["Total", "Uncalled"])("a player may be called %s", async (name) => {
  expect((await potOf(SAMPLE.replaceAll("Birch", name))).state).toBe("right");
});

test.each(["€$1 000", "$1\u00a0000 €", "$1.000,00€", "€$1'000"])("sums like %s are read in full", async (form) => {
  const text = SAMPLE.replace(/\$(\d+)/g, form).replace("Alder collected", "Cedar collected");
  expect((await potOf(text)).message).toContain("Cedar collected €207000.00");
});

test("a statement counts a repeated cashout once, and writes what is owed as money", () => {
  const cashouts = Array(2).fill("Bo cashed out the hand for $90");
  const cashedOut = hand([SHOVE, streets(), shows(TIE), cashouts, paid({ Cy: 100 })], { total: "$200 | Rake $0" });
  const cwd = folder({ "out.txt": cashedOut, "tie.txt": unraked(SHOVE, TIE, { Cy: 200 }) });
  const statement = (file) => dealproof(["statement", file, "--player", "Bo"], { cwd }).stdout;
  expect(statement("out.txt")).toContain("Bo lost $10.00");
  expect(statement("tie.txt")).toContain("still owes $100.00");
});

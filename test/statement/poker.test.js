import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { HONEST } from "../../bench/players.js";
import { historyOf, seedsOf, table, takingBestHands } from "../../bench/tables.js";
import { statement } from "../../src/index.js";
import { dealproof, folder, ROOT, toLines } from "../support.js";

const HOLDEM = "Hold'em No Limit ($0.50/$1.00 USD)";

/** Ann has the button and the small blind, and Bob the big blind. With a third stack, Cy has the button instead. */
function hand({ id = 1, game = HOLDEM, stacks = [100, 100], day = "2026/03/01", sign = "$", lines }) {
  const seats = stacks.map((stack, n) => `Seat ${n + 1}: ${["Ann", "Bob", "Cy"][n]} (${sign}${stack} in chips)`);
  return [
    `PokerStars Hand #${id}: ${game} - ${day} 20:00:00 ET`,
    `Table 'T' 6-max Seat #${stacks.length === 2 ? 1 : 3} is the button`,
    ...seats,
    ...["Ann: posts small blind $1", "Bob: posts big blind $2", "*** HOLE CARDS ***", ...lines, "\n\n"].map((line) =>
      line.replaceAll("$", sign),
    ),
  ].join("\n");
}

function streets(board) {
  const cards = board.split(" ");
  const at = (from, to) => `[${cards.slice(from, to).join(" ")}]`;
  return [`*** FLOP *** ${at(0, 3)}`, `*** TURN *** ${at(0, 3)} ${at(3, 4)}`, `*** RIVER *** ${at(0, 4)} ${at(4, 5)}`];
}

/** Both have all their 100 in when `street` streets are out. */
function allIn({ ann, bob, board, street, paid, rake = 0, ...rest }) {
  const limp = ["Ann: calls $1", "Bob: checks"];
  const checks = ["Bob: checks", "Ann: checks"];
  const shove = ["Bob: bets $98 and is all-in", "Ann: calls $98 and is all-in"];
  const lines = [
    `Dealt to Ann [${ann}]`,
    ...(street > 0 ? limp : ["Ann: raises $98 to $100 and is all-in", "Bob: calls $98 and is all-in"]),
    ...streets(board).flatMap((line, n) => [line, ...(n + 1 < street ? checks : n + 1 === street ? shove : [])]),
    ...["*** SHOW DOWN ***", `Ann: shows [${ann}]`, bob ? `Bob: shows [${bob}]` : "Bob: mucks hand"],
    ...Object.entries(paid).map(([name, sum]) => `${name} collected $${sum} from pot`),
    ...["*** SUMMARY ***", `Total pot $200 | Rake $${rake}`],
  ];
  return hand({ ...rest, lines });
}

const fold = (rest) =>
  hand({
    ...rest,
    lines: [
      ...["Dealt to Ann [7c 2d]", "Ann: folds", "Uncalled bet ($1) returned to Bob", "Bob collected $2 from pot"],
      ...["*** SUMMARY ***", "Total pot $2 | Rake $0"],
    ],
  });

const DRAW = { ann: "Ah Kh", bob: "Qs Qd", board: "2h 7h 9c Jd 3s", street: 2, paid: { Bob: 197 }, rake: 3 };
const ACES = { ann: "As Ah", bob: "Kd Kc", board: "2h 7h 9c Jd 3s", street: 0, paid: { Ann: 196 }, rake: 4 };
const SESSION = allIn({ ...DRAW, id: 1 }) + fold({ id: 2 }) + allIn({ ...ACES, id: 3, day: "2026/03/02" });
const linesOf = async (history, options) => (await statement(history, options).summary()).lines;
const run = (input, ...flags) => dealproof(["statement", "-", ...flags], { input });

test("a line adds up the money and the rake of the player whose cards the file deals", async () => {
  expect(await linesOf(SESSION)).toMatchObject([
    {
      player: "Ann",
      currency: "$",
      bets: 3,
      staked: "201",
      returned: "196",
      net: "-5",
      rake: "4",
      highestRakeRate: 0.02,
    },
  ]);
});

test("an all-in on the turn is worth its outs, less the rake", async () => {
  // Nine hearts, three aces and three kings. The queen of hearts gives Ann a flush against three queens.
  const [{ allIns, expected }] = await linesOf(allIn(DRAW));
  expect(allIns).toEqual({ count: 1, won: "0", expected: ((197 * 15) / 44).toFixed(2), error: "0" });
  expect(expected).toBe(allIns.expected);
});

test("an all-in before the flop is sampled, and the published odds lie within the stated error", async () => {
  // Aces win 81.26% of the pot against kings of the other two suits.
  const [{ allIns }] = await linesOf(allIn(ACES));
  expect(Math.abs(allIns.expected - 0.8126 * 196)).toBeLessThan(Number(allIns.error));
  expect(Number(allIns.error)).toBeLessThan(1.5);
});

test("an all-in on the river, or against cards that are not shown, counts at what it returned", async () => {
  const [line] = await linesOf(allIn({ ...DRAW, street: 3 }) + allIn({ ...ACES, id: 2, bob: undefined }));
  expect(line).toMatchObject({ expected: "196", allIns: { count: 0, unknown: 1 } });
});

test("Omaha Hi/Lo uses two hole cards, and gives half of the pot to a low", async () => {
  // Bob's four kings are high on any river. Ann makes a low with each of the 16 fours, fives, sixes and eights.
  const game = "Omaha Hi/Lo Pot Limit ($0.50/$1.00 USD)";
  const cards = { ann: "Ac 2d Qh Jc", bob: "Ks Kd 9s 9d", board: "Kh Kc 3c 7d Th" };
  const [{ allIns }] = await linesOf(allIn({ ...cards, game, street: 2, paid: { Bob: 200 } }));
  expect(Number(allIns.expected)).toBe((100 * 16) / 40);
});

test("a short stack can win only the main pot", async () => {
  const [flop, turn, river] = streets("2h 7h 9c Jd 3s");
  const lines = [
    ...["Dealt to Ann [Ah Kh]", "Cy: calls $2", "Ann: calls $1", "Bob: checks"],
    ...[flop, "Ann: checks", "Bob: checks", "Cy: checks", turn],
    ...["Ann: bets $42 and is all-in", "Bob: raises $56 to $98 and is all-in", "Cy: calls $98 and is all-in", river],
    ...["*** SHOW DOWN ***", "Ann: shows [Ah Kh]", "Bob: shows [Qs Qd]", "Cy: shows [4c 5c]"],
    ...["Bob collected $112 from side pot", "Bob collected $132 from main pot"],
    ...["*** SUMMARY ***", "Total pot $244 Main pot $132. Side pot $112. | Rake $0"],
  ];
  const all = await linesOf(hand({ stacks: [44, 100, 100], lines }), { by: ["player"] });
  expect(all.map(({ player, allIns }) => [player, allIns.expected])).toEqual([
    ["Ann", ((132 * 15) / 42).toFixed(2)],
    ["Bob", (112 + (132 * 27) / 42).toFixed(2)],
    ["Cy", "0"],
  ]);
});

test("chips are never added to money, and a hand that two exports hold counts once", async () => {
  const game = "Tournament #5, $1+$0.10 USD Hold'em No Limit - Level I (1/2)";
  const { totals } = await statement(SESSION + fold({ id: 9, game, sign: "" }) + SESSION).summary();
  expect(totals.map(({ currency, bets, net }) => [currency, bets, net])).toEqual([
    ["$", 3, "-5"],
    ["tournament chips", 1, "-1"],
  ]);
});

test("a player, the days and the number of pots can be chosen", async () => {
  expect(await linesOf(SESSION, { player: "Bob", by: ["day"], top: 1 })).toMatchObject([
    { player: "Bob", day: "2026-03-01", net: "98", biggestPots: [{ id: "1", pot: "200.00", cards: "Qs Qd" }] },
    { player: "Bob", day: "2026-03-02", net: "-100", biggestPots: [{ id: "3", net: "-100.00" }] },
  ]);
  await expect(linesOf(SESSION, { top: -1 })).rejects.toThrow("options.top");
  expect(run(SESSION, "--player", "bob")).toMatchObject({ status: 2, stderr: expect.stringContaining('named "bob"') });
});

test("a plain history opens with three sentences, and asks for no scheme", () => {
  const { status, stdout } = run(SESSION);
  expect(stdout.split("\n").slice(0, 4)).toEqual([
    "Ann lost $5.00 in 3 hands, after paying $4.00 in rake.",
    expect.stringMatching(/^Every pot was paid right; .*publishes no seeds/),
    expect.stringMatching(/^In 2 all-ins, Ann won \$\d+\.\d\d less than average luck gives/),
    "",
  ]);
  expect(stdout).toMatch(/Ah Kh +│ 2h 7h 9c Jd 3s +│.* \$200\.00 │ +-\$100\.00/);
  expect(stdout).not.toMatch(/--scheme|seed pair/);
  expect(status).toBe(3);
});

test("a pot that went to the loser is said in the opening, and marked on the chart", () => {
  const robbed = allIn({ ...ACES, paid: { Bob: 196 } });
  expect(run(robbed)).toMatchObject({ status: 1, stdout: expect.stringContaining("\n1 pot was paid WRONG") });
  expect(run(robbed, "--format", "html").stdout).toContain("Hand 1 was paid wrong");
});

test("a rigged table is SUSPECT in every format", () => {
  const hands = [...table("formats", { hands: 150, players: 2, cheat: takingBestHands(0.8) })];
  const cwd = folder({ "hands.txt": historyOf(hands), "seeds.csv": seedsOf(hands) });
  const command = ["statement", "hands.txt", "--scheme", "poker/chacha20", "--seeds", "seeds.csv"];
  const output = (format) => dealproof([...command, "--format", format], { cwd });
  expect(output("text")).toMatchObject({ status: 4, stdout: expect.stringContaining("NOT ordinary: Hero was dealt") });
  expect(output("csv").stdout).toMatch(/^player,.*,rake,.*\nHero,poker\/chacha20,\$,150,.*\n.*SUSPECT/);
  expect(output("html").stdout.match(/in a pot of.*<\/summary><(?!\/details)/g)).toHaveLength(10);

  const json = JSON.parse(output("json").stdout);
  const read = (name) => JSON.parse(readFileSync(join(ROOT, `schemas/${name}.schema.json`), "utf8"));
  const ajv = new Ajv({ schemas: ["finding", "report", "statement"].map(read), strictTypes: true });
  expect(ajv.validate("statement.schema.json", json), ajv.errorsText()).toBe(true);
});

test("the size of the pieces changes nothing", async () => {
  const history = historyOf([...table("pieces", { hands: 60, allInEvery: 20 })]);
  const whole = await linesOf(history, { by: ["player"], top: 3 });
  expect(whole.map(({ bets }) => bets)).toEqual([60, 60, 60, 60, 60, 60]);
  expect(await linesOf(history, { by: ["player"], top: 3, pieceBytes: 3000 })).toEqual(whole);
});

test("a player's name stays text", () => {
  const named = SESSION.replaceAll("Ann", "=<b>Ann");
  expect(run(named, "--format", "html").stdout).not.toContain("<b>Ann");
  expect(run(named, "--format", "csv").stdout).toContain('\n"\'=<b>Ann",');
});

test("bets and hands in one statement are told apart", () => {
  const cwd = folder({ "bets.jsonl": toLines(HONEST.flat("mixed", 10)), "hands.txt": SESSION });
  const [poker, bets] = dealproof(["statement", "."], { cwd }).stdout.split("\n");
  expect([poker, bets]).toEqual([
    expect.stringMatching(/^Ann lost \$5/),
    expect.stringMatching(/^10 bets staked 10 [^;]*$/),
  ]);
});

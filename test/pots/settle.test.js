import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../in-memory.js";
import { edit, TEXT, WITH_SEEDS } from "../readers/histories.js";
import { dealproof, fixture, folder, sha256 } from "../support.js";
import { hand, potOf, streets } from "./hands.js";

const paid = (awards) => Object.entries(awards).map(([name, sum]) => `${name} collected $${sum} from pot`);
const shows = (cards) => Object.entries(cards).map(([name, own]) => `${name}: shows [${own}]`);
const ALL_IN = ["Ann: raises $98 to $100 and is all-in", "Bo: folds", "Cy: calls $98 and is all-in"];
const ACES = { Ann: "As Ad", Cy: "Ks Kd" };
/** Ann and Cy put in $100 each, and Bo $1. */
const showdown = (awards, { cards = ACES, boards = streets(), total = "$201 | Rake $3", ...more } = {}) =>
  hand([ALL_IN, boards, shows(cards), paid(awards)], { total, ...more });
const stateOf = async (text, options) => (await potOf(text, options)).state;

test("a pot that goes to the loser is a MISMATCH without any seed, in a player's words", async () => {
  expect(await potOf(showdown({ Cy: 198 }))).toMatchObject({
    verdict: "mismatch",
    reason: "payout-differs",
    message: "Ann's pair of aces beats Cy's pair of kings, but Cy collected $198.00",
    payout: { paid: "198.00", due: "0.00" },
  });
  expect(await potOf(showdown({ Ann: 198 }))).toMatchObject({ state: "right", reason: "no-proof" });
  expect((await potOf(showdown({ Cy: 198 }), { payouts: false })).verdict).toBe("unverified");
});

const TIE = { cards: { Ann: "As Kd", Cy: "Ad Ks" } };
const TWICE = { boards: [streets(undefined, "FIRST "), streets("Kh 4c 5d 8s Qc", "SECOND ")].flat() };
const THRICE = { boards: [...TWICE.boards, ...streets("4d 4h 6c Td Qh", "THIRD ")] };
// Ann has four spades but may use only two, and the board has one.
const OMAHA = { game: "Omaha Pot Limit", cards: { Ann: "As Ks Qs 4s", Cy: "Kd Kh 5c 5d" } };
const HI_LO = { ...OMAHA, game: "Omaha Hi/Lo Pot Limit" };

test.each([
  ["a player who folded is paid", "wrong", { Bo: 198 }],
  ["the winner is a cent short", "wrong", { Ann: 197.99 }],
  ["the winner is a cent over", "wrong", { Ann: 198.01 }],
  ["a tie is split", "right", { Ann: 99, Cy: 99 }, TIE],
  ["a tie is rounded to larger chips", "right", { Ann: 99.05, Cy: 98.95 }, TIE],
  ["a tie goes to one player", "wrong", { Ann: 198 }, TIE],
  ["a tie is split unevenly", "wrong", { Ann: 110, Cy: 88 }, TIE],
  ["each wins one of two boards", "right", { Ann: 99, Cy: 99 }, TWICE],
  ["the second board is ignored", "wrong", { Ann: 198 }, TWICE],
  ["three boards are thirds", "right", { Ann: 132, Cy: 66 }, THRICE],
  ["three boards are halves", "wrong", { Ann: 99, Cy: 99 }, THRICE],
  ["Omaha uses two hole cards", "right", { Cy: 198 }, OMAHA],
  ["Omaha pays a flush of four hole cards", "wrong", { Ann: 198 }, OMAHA],
  ["the low takes half", "right", { Ann: 99, Cy: 99 }, HI_LO],
  ["the low is ignored", "wrong", { Cy: 198 }, HI_LO],
  ["no low qualifies", "right", { Cy: 198 }, { ...HI_LO, boards: streets("2c 7d 9h Jc Jd") }],
  ["all fees are listed", "right", { Ann: 197 }, { total: "$201 | Rake $3 | Jackpot $1 | Tax $0" }],
  ["a tax is listed and not taken", "right", { Ann: 198 }, { total: "$201 | Rake $3 | Tax $1" }],
  ["the total is given after the rake", "right", { Ann: 198 }, { total: "$198 | Rake $3" }],
  ["the house adds money", "right", { Ann: 203 }, { total: "$206 | Rake $3", posts: ["Cash Drop to Pot : total $5"] }],
  ["the bets do not give the total", "unchecked", { Cy: 207 }, { total: "$210 | Rake $3" }],
  ["a bet exceeds a stack", "unchecked", { Cy: 198 }, { stacks: [100, 100, 50] }],
  ["a line has unknown money", "unchecked", { Cy: 198 }, { posts: ["Cy: buys insurance for $5"] }],
  ["a card stands twice", "unchecked", { Cy: 198 }, { cards: { Ann: "As Ad", Cy: "As Kd" } }],
  ["nobody shows", "unchecked", { Cy: 198 }, { cards: {} }],
])("%s: the pot is %s", async (_, state, awards, options) => {
  expect(await stateOf(showdown(awards, options))).toBe(state);
});

test("a pot that cannot be checked says why, even where the room has no seeds", async () => {
  expect(await potOf(showdown({ Ann: 207 }, { total: "$210 | Rake $3" }))).toMatchObject({
    reason: "payout-unchecked",
    message: expect.stringContaining("the bets add up to $201.00, but the hand's total is $210.00"),
  });
});

test("the summary is compared as well as the play", async () => {
  const summary = "Seat 1: Ann showed [As Ad] and lost\nSeat 2: Bo folded\nSeat 3: Cy showed [Ks Kd] and won ($198)\n";
  expect((await potOf(showdown({ Ann: 198 }) + summary)).message).toMatch(
    /Cy collected \$198.00, as the hand's summary/,
  );
});

test.each([
  ["right", { Bo: 57, Ann: 80 }],
  ["right", { Bo: 60, Ann: 77 }],
  ["wrong", { Bo: 137 }],
  ["wrong", { Bo: 57, Cy: 80 }],
  ["wrong", { Ann: 137 }],
])("side pots, with an uncalled bet that has no line, are %s as %j", async (state, awards) => {
  // The main pot is 3 × $20 and the side pot 2 × $40.
  const bets = ["Ann: raises $98 to $100 and is all-in", "Bo: calls $19 and is all-in", "Cy: calls $58 and is all-in"];
  const cards = shows({ Ann: "Ks Kd", Bo: "As Ad", Cy: "Qs Qd" });
  const text = hand([bets, streets(), cards, paid(awards)], { stacks: [100, 20, 60], total: "$140 | Rake $3" });
  expect(await stateOf(text)).toBe(state);
});

test.each([
  ["a dead small blind", ["Ann: posts small & big blinds $3"], "Ann: raises $4 to $6", 6],
  ["a missed blind", ["Ann: posts missed blind $1", "Ann: posts big blind $2"], "Ann: raises $4 to $6", 6],
  ["antes", ["Ann", "Bo", "Cy"].map((name) => `${name}: posts the ante $1`), "Ann: raises $4 to $6", 8],
  ["a straddle", ["Ann: straddle $4"], "Ann: Bet & Muck $4 to $8", 5],
])("%s is counted", async (_, posts, raise, pot) => {
  const text = hand([raise, "Bo: folds", "Cy: folds", paid({ Ann: pot })], { posts, total: `$${pot} | Rake $0` });
  expect(await stateOf(text)).toBe("right");
});

test("a player may leave without folding, and a cashout leaves the pot unchecked but the hand a match", async () => {
  const left = hand(["Ann: raises $4 to $6", "Bo: folds", "Cy leaves the table", paid({ Ann: 5 })], { total: "$5" });
  expect(await stateOf(left)).toBe("right");
  const cashedOut = edit(
    TEXT,
    "Ann collected $6 from pot",
    () => "Ann cashed out the hand for $5 | Cash Out Fee $0.10",
  );
  expect(await potOf(cashedOut, WITH_SEEDS)).toMatchObject({ state: "unchecked", verdict: "match" });
});

describe("a hand that is mucked, although the deck shows that it was the best", () => {
  const mucked = TEXT.replace(/Ann: shows.*/, "Ann: mucks hand")
    .replace("Ann collected", "Ed collected")
    .replace(/Ann showed.*/, "Ann mucked")
    .replace("and lost", () => "and won ($6)");

  test("gives up its claim, with a note", async () => {
    expect(await potOf(mucked, WITH_SEEDS)).toMatchObject({
      verdict: "match",
      notes: [expect.stringContaining("Ann mucked 9c 3s, which would have won")],
    });
  });

  test("is a MISMATCH if the player was all-in", async () => {
    const allIn = mucked.replace("Ann ($50", () => "Ann ($2");
    expect((await potOf(allIn, WITH_SEEDS)).message).toMatch(/^Ann's pair of nines beats Ed's/);
    expect(await stateOf(allIn)).toBe("right");
  });
});

test.each([
  [{ rake: "5%", rakeCap: "3" }, "right"],
  [{ rake: "1%" }, "wrong"],
  [{ rakeCap: "2.50" }, "wrong"],
  [{ rake: "5" }, "unchecked"],
  [{ rakeCap: "3" }, "unchecked", "$201 | Rake $2 | Jackpot $2", 197],
])("under the schedule %j the pot is %s", async (settings, state, total = undefined, sum = 198) => {
  expect(await stateOf(showdown({ Ann: sum }, { total }), { settings })).toBe(state);
});

test("CoinPoker's export is settled, and is said to hold no proof", async () => {
  const text = `CoinPoker Hand #9: NLH (₮0.10/₮0.20/₮0.05) 2026/06/07 19:20:28 CEST
Table 'Larch' 6-max Seat #1 is the button
Seat 1: Ann (₮20 in chips)
Seat 2: Bo (₮20 in chips)
Seat 3: Cy (₮10 in chips)
Ann: posts ante ₮0.05
Bo: posts ante ₮0.05
Cy: posts ante ₮0.05
Bo: posts small blind ₮0.10
Cy: posts big blind ₮0.20
Ann: posts auto big blind ₮0.20
*** HOLE CARDS ***
SPLASH dropped ₮1.00
Ann: ALLIN ₮19.75
Bo: folds
Cy: ALLIN ₮9.75
Ann: RETURN ₮10.00
${streets().join("\n")}
*** SHOWDOWN ***
Ann: shows [As Ad] (One Pair)
Cy: shows [Ks Kd] (One Pair)
Ann collected ₮20.05 from pot
*** SUMMARY ***
Total pot ₮21.15 | Rake ₮1.00 | Splash Fee ₮0.10
Hand was run once
Board [ 2c 7d 9h Js 3s ]
Game ended: 2026/06/07 19:21:00 CEST
`;
  expect(await potOf(text)).toMatchObject({ state: "right", message: expect.stringContaining("holds no proof") });
  expect(await stateOf(text.replace("Ann collected", "Cy collected"))).toBe("wrong");
});

test.each([
  ["winnings = [0, 201, 0]", "wrong"],
  ["winnings = [0, 0, 201]", "right"],
  ["finishing_stacks = [99, 0, 201]", "right"],
  ["finishing_stacks = [99, 201, 0]", "wrong"],
  ["winnings = [0, 0, 198]\ncurrency = 'USD'", "right"],
  ["winnings = [0, 0, 180]\ncurrency = 'USD'", "unchecked"],
  ["winnings = [0, 0, 198]", "unchecked"],
  ["winnings = [0, 0, 0]", "unchecked"],
])("a PHH hand with %j is %s", async (end, state) => {
  const text = `variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nstarting_stacks = [100, 100, 100]
actions = ['d dh p1 ????', 'd dh p2 KsKd', 'd dh p3 AsAd', 'p3 cbr 100', 'p1 f', 'p2 cc', 'd db 2c7d9h', 'd db Js', 'd db 3s']
${end}\n`;
  expect(await stateOf(text)).toBe(state);
});

test.each([
  [9, 1, "right"],
  [10, 1, "right"],
  [9, 2, "wrong"],
])("an Open Hand History with a raise of %d that pays player %d is %s", async (raise, winner, state) => {
  const act = (player_id, action, amount) => ({ player_id, action, amount });
  const ohh = {
    game_number: "1",
    game_type: "Holdem",
    dealer_seat: 1,
    players: [1, 2].map((id) => ({ id, seat: id, name: `P${id}`, starting_stack: 50 })),
    rounds: [
      {
        street: "Preflop",
        actions: [act(1, "Post SB", 1), act(2, "Post BB", 2), act(1, "Raise", raise), act(2, "Call", 8)],
      },
      { street: "Flop", cards: ["2c", "7d", "9h"], actions: [act(2, "Check"), act(1, "Bet", 5), act(2, "Fold")] },
    ],
    pots: [{ amount: 20, rake: 1, player_wins: [{ player_id: winner, win_amount: 19 }] }],
  };
  expect(await stateOf(JSON.stringify({ ohh }))).toBe(state);
});

describe("as a player meets it", () => {
  const sample = readFileSync(fixture("sample/big-pot.txt"), "utf8");

  test("the picture gives names as text, with ranks and each pot as due and paid", () => {
    const cwd = folder({ "hand.txt": showdown({ Cy: 198 }).replaceAll("Cy", "<b>Cy") });
    const { status, stdout } = dealproof(["verify", "--file", "hand.txt"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/Ann +\$100.00 +As Ad +pair of aces.*pot +\$201.00 +to Ann.*\$198.00 +to <b>Cy, who/s);
    for (const command of [["verify", "--file"], ["batch"]]) {
      const report = dealproof([...command, "hand.txt", "--format", "html"], { cwd }).stdout;
      expect(report).toMatch(/pair of aces.*\$201.00.*who was due nothing/s);
      expect(report).not.toContain("<b>Cy");
    }
  });

  test("a room with no seeds is not asked for a scheme, and no hand is told to rotate a seed pair", async () => {
    const cwd = folder({ "plain.txt": showdown({ Ann: 198 }), "hidden.txt": sample.replace(/Server seed:.*\n/, "") });
    const plain = dealproof(["batch", "plain.txt"], { cwd }).stdout;
    expect(plain).toContain("PokerStars publishes no seeds");
    expect(plain).not.toContain("--scheme");
    for (const args of [["batch"], ["batch", "--format", "html"], ["verify", "--file"]]) {
      const { stdout } = dealproof([...args, "hidden.txt"], { cwd });
      expect([stdout.includes("once the hand is over"), /rotat\w+ your/.test(stdout)]).toEqual([true, false]);
    }
    const hash = /hash: (\w+)/.exec(sample)[1];
    const { findings } = await check(sample.replace(/(?<=Server seed: ).*/, hash));
    expect(findings[0].message).toContain("once the hand is over");
  });

  test.each([
    ["the same hand", 0, showdown({ Ann: 198 })],
    ["other names", 0, showdown({ Ann: 198 }).replaceAll("Ann", "Player1")],
    ["another winner", 1, showdown({ Cy: 198 })],
    ["another rake", 1, showdown({ Ann: 199 }, { total: "$201 | Rake $2" })],
    ["no winner", 3, showdown({})],
  ])("digest --contains of a log with %s exits %d", (_, status, log) => {
    const cwd = folder({ "log.txt": log, "mine.txt": showdown({ Ann: 198 }) });
    expect(dealproof(["digest", "log.txt", "--hash", sha256(log), "--contains", "mine.txt"], { cwd }).status).toBe(
      status,
    );
  });
});

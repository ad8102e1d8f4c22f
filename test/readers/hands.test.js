import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HAND, without } from "../bets.js";
import { check } from "../in-memory.js";
import { fixture, readAll, toLines } from "../support.js";

const read = (path) => readFileSync(fixture(path), "utf8");
const scheme = "poker/chacha20";
const reasonsOf = async (text) => (await check(text, { scheme, seeds: toLines([without(HAND, "result")]) })).reasons;

test.each(["sample/hands.txt", "histories/ggpoker.txt", "histories/ohh.ohh", "histories/hands.phhs"])(
  "%s has 25 honest hands",
  async (path) => {
    const text = read(path);
    const seeds = read(path.replace(/[^/]*$/, "seeds.csv"));
    for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      expect((await check(saved, { scheme, seeds })).reasons).toEqual(Array(25).fill("match"));
    }
    const long = `${text}\n`.repeat(6);
    const [whole, dripped] = [await readAll(long, { chunkSize: 1 << 22 }), await readAll(long, { chunkSize: 501 })];
    expect(whole).toHaveLength(150);
    expect(dripped).toEqual(whole);
  },
);

test("the rigged history", async () => {
  const { findings, missingSeeds } = await check(read("histories/pokerstars-rigged.txt"), {
    scheme,
    seeds: read("histories/seeds.csv"),
  });
  expect(findings.filter(({ reason }) => reason).map(({ id, reason }) => [id, reason])).toEqual([
    ["243423996555", "result-mismatch"],
    ["243424037148", "result-mismatch"],
    ["243424056758", "commitment-mismatch"],
    ["243424082050", "no-seed"],
  ]);
  expect(missingSeeds).toEqual(["hand 243424082050"]);
});

const NAMES = ["Ann", "Ann: folds", "[Ks Kd]", "Bo (UK)", "Cy", "Hand #7"];
const TEXT = `PokerStars Hand #1001:  Hold'em No Limit ($1/$2 USD) - 2026/01/01 12:00:00 ET
Table 'Seat #2' 9-max Seat #4 is the button
${NAMES.map((name, n) => `Seat ${n + 1}: ${name} ($50 in chips)`).join("\n")}
Seat 7: Di ($50 in chips) is sitting out
Cy: posts small blind $1
Hand #7: posts big blind $2
*** HOLE CARDS ***
Dealt to Cy [2h 4d]
Ann: calls $2
Ann: folds: folds [3h]
[Ks Kd]: folds
Bo (UK): folds
Cy: calls $1
Hand #7: folds
Cy said, "*** RIVER *** [2c 2d 2s 3d] [4c]"
*** FLOP *** [9d 7h 6s]
Cy: checks
Ann: checks
*** TURN *** [9d 7h 6s] [Tc]
*** RIVER *** [9d 7h 6s Tc] [Jc]
Uncalled bet ($1) returned to [Ks Kd]
*** SHOW DOWN ***
Cy: shows [2h 4d] (high card)
*** SUMMARY ***
Board [9d 7h 6s Tc Jc]
Seat 1: Ann mucked [3s 9c]
${NAMES.slice(1)
  .map((name, n) => `Seat ${n + 2}: ${name} folded`)
  .join("\n")}
`;

describe("a text hand", () => {
  test("every card shown is checked, whatever the players are called", async () => {
    const [{ record }] = await readAll(TEXT);
    expect(record).toEqual({
      timeAsWritten: "2026/01/01 12:00:00 ET",
      handId: "1001",
      game: "holdem",
      button: 4,
      seats: HAND.seats,
      result: { holeCards: { 1: ["3s", "9c"], 2: ["3h"], 5: ["2h", "4d"] }, board: HAND.result.board },
    });
    expect(await reasonsOf(TEXT)).toEqual(["match"]);
  });

  test.each([
    ["a mucked card is another", "mucked [3s 9c]", "mucked [3s 9h]", "result-mismatch"],
    ["a card shown in folding is another", "folds [3h]", "folds [Qh]", "result-mismatch"],
    ["a seat shows three different cards", "shows [2h 4d]", "shows [2h 4c]", "bad-result"],
    ["the summary has another river", "Tc Jc]", "Tc Js]", "inconsistent-hand"],
    ["a card is not a card", "[3s 9c]", "[3s 9x]", "bad-result"],
    ["a card line is cut", "shows [2h 4d] (high card)", "shows [2h 4", "unreadable-record"],
    ["cards stand in an unknown line", "Cy: checks", "Cy: reveals [Ah Ad]", "unreadable-record"],
    ["a seat line is damaged", "Seat 7: Di ($50 in chips) is sitting out", "Seat 7: Di", "unreadable-record"],
    ["the button does not fit the blinds", "Seat #4 is", "Seat #3 is", "inconsistent-hand"],
    ["there is no button", " Seat #4 is the button", "", "unreadable-record"],
    ["a silent seat is dealt in", "Seat 1: Ann mucked", "Seat 7: Di folded\nSeat 1: Ann mucked", "inconsistent-hand"],
    ["a player who acts is left out of the summary", "Seat 4: Bo (UK) folded\n", "", "match"],
    ["a stranger acts", "Cy: checks", "Eve: checks", "inconsistent-hand"],
    ["players act out of turn", "Cy: checks\nAnn: checks", "Ann: checks\nCy: checks", "inconsistent-hand"],
    ["it is cancelled", "*** HOLE CARDS ***", "Hand cancelled", "cancelled-hand"],
    ["it is five-card Omaha", "Hold'em", "5 Card Omaha", "unsupported-game"],
    [
      "a buy-in and a name look like other games",
      "Hold'em",
      "Tournament #9, Omaha Lucky Draw $6+$0.60 USD Hold'em",
      "match",
    ],
    ["a description lists the best five", "(high card)", "(high card [Jc Tc 9d 7h 6s])", "match"],
    ["it is stud", "Hold'em", "Omaha Club 7 Card Stud", "unsupported-game"],
    ["it is short deck", "Hold'em", "6+ Hold'em", "unsupported-game"],
    ["it has no summary", /\*\*\* SUMMARY.*/s, "", "match"],
    ["it stops before the flop", /Cy: calls.*/s, "", "unreadable-record"],
    [
      "it has a look-alike's spelling",
      /^PokerStars Hand #1001: {2}Hold'em| in chips|(?<=^Cy):/gm,
      (text) => (text.length > 9 ? "Game Hand #1001 - Holdem" : ""),
      "match",
    ],
  ])("when %s", async (_, from, to, reason) => {
    expect(TEXT.replace(from, to)).not.toBe(TEXT);
    expect(await reasonsOf(TEXT.replace(from, to))).toEqual([reason]);
  });

  test.each([
    ["6c 4c 7c", "5s", "As"],
    ["9d 7h 6s", "6c", "7c"],
    ["9d 7h 6s", "Tc", "6c"],
  ])("run twice, with a second board of %s %s %s", async (flop, turn, river) => {
    const twice = (last) =>
      TEXT.replace("*** RIVER *** [9d", "*** FIRST RIVER *** [9d")
        .replace("Cy: checks\nAnn: checks\n", "")
        .replace("*** SHOW", `*** SECOND RIVER *** [${flop} ${turn}] [${last}]\n*** SHOW`)
        .replace("Board", `SECOND Board [${last}]\nFIRST Board`);
    expect(await reasonsOf([twice(river), twice("Kh")].join("\n"))).toEqual(["match", "result-mismatch"]);
  });

  test.each([TEXT.slice(0, TEXT.indexOf("VER *** [9d")), `${TEXT}\nPokerStars Han`])(
    "a file cut in mid-line is reported, case %#",
    async (text) => {
      const run = await check(text, { scheme, seeds: toLines([without(HAND, "result")]) });
      expect(run).toMatchObject({ reasons: ["match"], errors: [{ message: expect.stringContaining("truncated") }] });
    },
  );

  test("one that is not recognised is reported, and a title is not", async () => {
    expect(await reasonsOf(["My hands\n", TEXT, TEXT.replace("Hand #1001", "Main no. 1002"), TEXT].join("\n"))).toEqual(
      ["match", "unreadable-record", "match"],
    );
  });
});

describe("Open Hand History", () => {
  const act = (seat, action, cards) => ({ player_id: seat - 1, action, cards });
  const ohh = {
    game_number: "1001",
    game_type: "Holdem",
    dealer_seat: 4,
    players: [
      ...HAND.seats.map((seat) => ({ id: seat - 1, seat, name: "}{" })),
      { id: 8, seat: 9, is_sitting_out: true },
    ],
    rounds: [
      {
        street: "Preflop",
        cards: "",
        actions: [
          act(5, "Post SB"),
          act(6, "Post BB"),
          act(1, "Dealt Cards", ["9c", "3s"]),
          ...HAND.seats.map((seat) => act(seat, "Call")),
        ],
      },
      { street: "Flop", cards: ["9d", "7h", "6s"], actions: [act(5, "Mucks Cards")] },
    ],
  };
  test.each([
    [{}, "match"],
    [{ game_type: "Stud" }, "unsupported-game"],
    [{ flags: ["Run_It_Twice"] }, "unsupported-game"],
    [{ dealer_seat: 2 }, "inconsistent-hand"],
    [{ players: ohh.players.slice(1) }, "inconsistent-hand"],
    [{ rounds: [ohh.rounds[0], { street: "Flop", cards: ["9d", "7h", "6d"] }] }, "result-mismatch"],
    [{ rounds: [ohh.rounds[0], { street: "River", cards: ["Jc"] }] }, "unreadable-record"],
  ])("case %#", async (change, reason) => {
    expect(await reasonsOf(JSON.stringify({ ohh: { ...ohh, ...change } }, null, 2))).toEqual([reason]);
  });
});

describe("PHH", () => {
  const phh = `variant = 'NT'\nhand = 1001\nstarting_stacks = [9, 9, 9, 9, 9, 9]\nseats = [5, 6, 1, 2, 3, 4]
actions = ['d dh p1 2h4d # not AsAd', '# chat', 'p3 cc', 'p4 f', 'd db 9d7h6s', 'p1 sm -', 'p3 sm ??3s', 'p2 sm']\n`;
  test.each([
    ["", "", "match"],
    ["??3s", "??3d", "result-mismatch"],
    ["'NT'", "'F2L3D'", "unsupported-game"],
    ["1, 2, 3", "2, 1, 3", "inconsistent-hand"],
    ["hand =", "blinds_or_straddles = [0, 0, 1, 2, 0, 0]\nhand =", "inconsistent-hand"],
    ["p4 f", "p9 f", "unreadable-record"],
    ["hand = 1001", "hand = ", "unreadable-record"],
    ["hand = 1001", "", "no-seed"],
  ])("%s as %s", async (from, to, reason) => {
    expect(await reasonsOf(phh.replace(from, to))).toEqual([reason]);
  });
});

test.each([
  "Hand #7 is disconnected",
  "Big Game #1 joins the table at seat #8",
  "Hand #7: sits out",
  'Hand #7 said, "PLO 1/2"',
  "Game #1 PLO is disconnected",
  "\nPokerStars Hand #1002: Hold'em No Limit ($1/$2)\n\nGame #2 1/2 has timed out\n",
  "\nThank you\n\nfor playing\n",
  '\nPage 1 of 2\nTicket #123456\n\n*** NOTICE ***\n\nCy said, "I had [Ks 7s]"\n',
])("the text %j starts no hand wherever it stands, so the cards after it are still checked", async (stray) => {
  const lines = TEXT.split("\n");
  for (let n = 2; n < lines.indexOf("Seat 2: Ann: folds folded"); n++) {
    const text = lines.toSpliced(n, 0, stray).join("\n");
    expect(await reasonsOf(text), `before line ${n}`).toEqual(["match"]);
    expect(await reasonsOf(text.replaceAll("Jc]", "As]"))).toEqual(["result-mismatch"]);
    expect(await reasonsOf(text.replace("mucked [3s 9c]", "mucked [3s 9h]"))).toEqual(["result-mismatch"]);
  }
});

test.each([
  ["an e-mail's separator", "*********** # 100 **************", []],
  ["a footer", "Board of directors", []],
  [
    "a hand in another language",
    "Main n°77\nSeat 1: Ann (50 en jetons)\n*** FLOP *** [2c 2d 2h]",
    ["unreadable-record"],
  ],
])("%s between two hands spoils neither", async (_, text, reasons) => {
  expect(await reasonsOf(`${TEXT}\n${text}\n\n${TEXT}`)).toEqual(["match", ...reasons, "match"]);
});

test("a long file is never cut at a line that only looks like a header", async () => {
  const text = TEXT.replace("*** TURN", "Game #1 PLO is disconnected\n*** TURN").repeat(150);
  const [{ record }] = await readAll(TEXT);
  for (const chunkSize of [333, 1 << 22]) {
    expect((await readAll(text, { chunkSize })).map((entry) => entry.record)).toEqual(Array(150).fill(record));
  }
});

test.each([
  ["no summary", TEXT.replace(/\*\*\* SUMMARY.*/s, ""), TEXT, "match"],
  ["a summary", TEXT, TEXT.replace(/^Table.*\n/m, ""), "unreadable-record"],
  ["a summary", TEXT, TEXT.replace("Hold'em", "Limit Razz").replace(/ Seat #4.*/, ""), "unsupported-game"],
])("after a hand with %s, the next needs no empty line (%#)", async (_, first, second, reason) => {
  expect(await reasonsOf(first + second)).toEqual(["match", reason]);
});

test("a hero or a table named like a header starts no hand", async () => {
  const text = TEXT.replaceAll("Cy", "Game #1").replace("'Seat #2'", "'Big Game #2 PLO'");
  expect(await reasonsOf(text)).toEqual(["match"]);
});

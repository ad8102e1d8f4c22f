// The lines of a text hand below its header: seats, blinds, cards shown, and what the dealer says.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { StatedSeeds } from "../../src/readers/hands/seeds.js";
import { readPlay } from "../../src/readers/hands/text-play.js";
import { badResult, cards, expectAll, expectRows, inconsistent, refused, unreadable, unsupported } from "./rows.js";

const names = new FieldNames();
const read = (lines, tournament = false) => readPlay(lines.flat(), "holdem", tournament, new StatedSeeds(names));
const TABLE = "Table 'Oak' 10-max Seat #10 is the button";
const SEATS = [TABLE, "Seat 1: Ann (50 in chips)", "Seat 2: Bo (50 in chips)", "Seat 10: Cy (50 in chips)"];
const BLINDS = ["Ann: posts small blind 1", "Bo: posts big blind 2"];
const DEAL = "*** HOLE CARDS ***";
const BETTING = ["Cy: calls 2", "Ann: calls 1", "Bo: checks"];
const FLOP = "*** FLOP *** [2c 3c 4c]";
const SUMMARY = ["*** SUMMARY ***", "Seat 1: Ann won", "Seat 2: Bo lost", "Seat 10: Cy (button) lost"];
const PLAY = [...BLINDS, DEAL, ...BETTING, FLOP];

const dealAfter = (...lines) => read([SEATS, PLAY, lines]).result;
const UNSHOWN = { holeCards: {}, board: cards("2c 3c 4c") };
const ANN_SHOWS = { ...UNSHOWN, holeCards: { 1: cards("As Kd") } };
const UNREAD = unreadable("cannot be read");

test("hole cards are read after any verb of showing or mucking", () => {
  const verbs = ["mucks", "showed", "mucked", "doesn't show", "does not show"];
  expectAll((verb) => dealAfter(`Ann: ${verb} [As Kd]`), verbs, ANN_SHOWS);
  const lines = [
    "Ann: mucks As Kd",
    "Ann: mucks [as kd]",
    "Ann: shows [As Kd] and sits out",
    "Ann mucks [As Kd] for a pair",
  ];
  expectAll(dealAfter, [...lines, "Dealt to Ann [As Kd]"], ANN_SHOWS);
  expectAll(
    (text) => dealAfter("*** SUMMARY ***", `Seat 1: Ann ${text}`, ...SUMMARY.slice(2)),
    ["mucked As Kd", "showed as kd"],
    ANN_SHOWS,
  );
});

test("every card that a description names must be among those shown", () => {
  expectRows(dealAfter, [
    ["Ann: shows [As Kd] (2c high, then Qh)", { ...ANN_SHOWS, unplaced: ["Qh"] }],
    ["Ann: shows [As Kd] (a pair, Qh Qs)", { ...ANN_SHOWS, unplaced: cards("Qh Qs") }],
    ["Ann: shows [As Kd] (Qh). As ever", { ...ANN_SHOWS, unplaced: ["Qh"] }],
    ["Ann: shows [As Kd] [ As Kd 2c 3c Qh ]", { ...ANN_SHOWS, unplaced: ["Qh"] }],
  ]);
});

test("a line with cards, a seat or a hash is refused if it cannot be read", () => {
  const lines = [
    "Ann: shows her cards [As Kd]",
    "Ann: shows [As][Kd",
    "Ann: peeks and wins it with [As Kd]",
    "Seat3 is open",
    "Seat 3 is open",
    `Proof ${"ab".repeat(32)}`,
  ];
  expectAll(dealAfter, lines, UNREAD);
  expectRows(dealAfter, [
    ["Zed sits out and was dealt [As Kd]", UNREAD],
    [`Ann: shows [As Zz] ${"and so on ".repeat(20)}`, badResult('the line "Ann: shows \\[As Zz\\].{0,70}" ')],
    ["x".repeat(2000), UNSHOWN],
    ["x".repeat(2001), refused("over-limit", "2000")],
  ]);
});

test("chat, and visitors whose names look like cards, change nothing", () => {
  const lines = [
    "AsKd joins the table",
    "AsKd joins the table at seat #10",
    "[Club] Zed leaves the table",
    "Zed [Club] leaves the table",
    'Dealt to Ann said, "As Kd"',
    "Zed waits for Seat 3",
    "Someone took Seat 3: good luck",
    "Next comes *** HOLE CARDS ***",
    "The last hand was played with two boards",
    "Board []",
  ];
  expectAll(dealAfter, lines, UNSHOWN);
  expect(read([SEATS, "Wait for *** SUMMARY ***", "Seat 3: Di (50 in chips)", PLAY]).seats).toEqual([1, 2, 10]);
});

test("the button may be named again, but only on the same seat", () => {
  const wordings = [
    "Now Seat N is the button",
    "Now Seat #N is the button",
    "The button is in seat N",
    "The button is on seat #N",
  ];
  const naming = (seat) => (wording) => dealAfter(wording.replace(/N\b/, seat));
  expectAll(naming(10), wordings, UNSHOWN);
  expectAll(naming(12), wordings, inconsistent("contradicts the button on seat 10"));
});

test("streets and boards are read in any letter case, and the second board by word or number", () => {
  const first = ["*** turn *** [5c]", "*** river *** [6c]"];
  const twice = { ...UNSHOWN, board: cards("2c 3c 4c 5c 6c"), board2: cards("2c 3c 4c 5c 7c") };
  const seconds = ["*** SECOND RIVER *** [7c]", "second board [2c 3c 4c 5c 7c]"];
  expectAll((line) => dealAfter(...first, line), seconds, twice);
  expectRows(dealAfter, [["Hand was dealt with a double board", unsupported("two boards")]]);
});

test("a hand whose seats dealt in are in doubt is refused with the reason", () => {
  expectRows(
    (...lines) => read(lines),
    [
      [[], unreadable("second line must end like")],
      [`${TABLE} man`, SEATS.slice(1), PLAY, unreadable("second line must end like")],
      [SEATS, BLINDS, "Cy: thinks", unreadable("stops before its first betting round")],
      [SEATS, PLAY, "Zed: folds", inconsistent("Zed: folds.*no seat")],
      [SEATS, PLAY, SUMMARY, "Seat 3: Zed lost", inconsistent("Zed lost.*fits no seat line")],
      [SEATS, "Bo post small blind 1", PLAY, inconsistent("blinds")],
    ],
  );
  expect(read([SEATS, "Bo: posts ante 1, then posts small blind", PLAY]).seats).toEqual([1, 2, 10]);
});

test("single cards are a draw for the button only if everyone gets one before the blinds and the deal", () => {
  const singles = ["Dealt to Ann [As]", "Dealt to Bo [Ks]", "Dealt to Cy [Qs]"];
  const held = { 1: ["As"], 2: ["Ks"], 10: ["Qs"] };
  expectRows(
    (...lines) => read([SEATS, ...lines, BETTING, FLOP]).result.holeCards,
    [
      [singles, BLINDS, DEAL, {}],
      [BLINDS, singles, DEAL, held],
      [DEAL, singles, held],
      ["Dealt to Ann [As Kd]", BLINDS, DEAL, ANN_SHOWS.holeCards],
      [singles, BLINDS, unreadable("draw for the button")],
    ],
  );
});

/** The hand with one more player, on seat 3, who calls after the blinds. */
const withPlayer = (seatLine, name, ...lines) =>
  read([SEATS, `Seat 3: ${seatLine}`, BLINDS, DEAL, `${name}: calls 2`, BETTING, FLOP, lines]);

test("a stack may be written with or without its currency and remarks", () => {
  const stacks = [
    "(5)",
    "(1500)",
    "(US$ 5)",
    "(5.50 USDT)",
    "(1 500 in chips)",
    "(5 Tether coins in chips)",
    "(5 in chips, $2 bounty)",
  ];
  expectAll((stack) => withPlayer(`Di ${stack}`, "Di").seats, stacks, [1, 2, 3, 10]);
  expectRows(withPlayer, [["Di (away)", "Di", UNREAD]]);
});

test("a name may start with another's, or look like cards or a seed's label", () => {
  const holeCardsOf = (name, line) => withPlayer(`${name} (50 in chips)`, name, line).result.holeCards;
  const shown = { 3: cards("As Kd") };
  expectRows(holeCardsOf, [
    ["Ann Lee", "Ann Lee: shows [As Kd]", shown],
    ["Ann [x]", "Dealt to Ann [As Kd]", ANN_SHOWS.holeCards],
    ["Ann Lee", "Dealt to Ann Lee [As Kd]", shown],
    ["my 2c 2d", "Uncalled bet (2) returned to my 2c 2d", {}],
  ]);
  const seedOf = (name, line) => withPlayer(`${name} (50 in chips)`, name, line).serverSeed;
  expectRows(seedOf, [
    ["Server", "Server seed: abc", "abc"],
    ["Server seed", "Server seed: thinks", undefined],
  ]);
});

test("a player who waits is not dealt in, but one who sits out of a tournament is", () => {
  const seatsWith = (remark, summary, tournament) =>
    read([SEATS, `Seat 3: Di (50 in chips)${remark}`, PLAY, SUMMARY, `Seat 3: Di${summary}`], tournament).seats;
  const silent = inconsistent("seat 3 is dealt in, but never");
  expectRows(seatsWith, [
    [" Sitting Out", "", false, [1, 2, 10]],
    [" is sitting out", "", true, silent],
    [" out of hand", "", true, [1, 2, 10]],
    ["", " Did Not Play", false, [1, 2, 10]],
    ["", "", false, silent],
  ]);
});

test("a summary may leave out players who act, once every other seat is known to be away", () => {
  const seatsWith = (...summary) => read([SEATS, "Seat 3: Di (50 in chips)", PLAY, SUMMARY.slice(0, 2), summary]).seats;
  expectRows(seatsWith, [["Seat 3: Di did not play", [1, 2, 10]], [inconsistent("seat 2 plays, but is not among")]]);
});

test("the button may be on a seat that sits out", () => {
  const seats = [...SEATS.slice(0, 3), "Seat 10: Cy (50 in chips) is sitting out"];
  const play = [...BLINDS, DEAL, "Ann: folds", ...SUMMARY.slice(0, 3), "Seat 10: Cy (button)"];
  expect(read([seats, play])).toMatchObject({ button: 10, seats: [1, 2] });
});

test("a table has at most 30 seats", () => {
  const seated = (count) => Array.from({ length: count }, (_, n) => `Seat ${n + 11}: Player${n} (50 in chips)`);
  expectRows(
    (count) => read([SEATS, seated(count - 3), PLAY]).seats,
    [
      [30, [1, 2, 10]],
      [31, UNREAD],
    ],
  );
});

test("the longer of two names is tried first, whichever is seated first", () => {
  const seats = [...SEATS, "Seat 3: Di Lee (50 in chips)", "Seat 4: Di (50 in chips)"];
  const { result } = read([seats, BLINDS, DEAL, "Di Lee: folds [As Kd]", "Di: folds", BETTING, FLOP]);
  expect(result.holeCards).toEqual({ 3: cards("As Kd") });
});

test("a waiting player's name may look like cards, but a notice may not go on to give some", () => {
  expect(read([SEATS, "Seat 3: AsKd is sitting out", PLAY]).seats).toEqual([1, 2, 10]);
  expectRows(dealAfter, [
    ["Zed sits out with As Kd", UNREAD],
    ["Ann: mucks [Zz Zz]", badResult("Zz")],
  ]);
});

// Small changes to the worked example, in each format, with the outcome that each must have.
import { expect, test } from "vitest";
import { HAND } from "../bets.js";
import { readAll, sha256 } from "../support.js";
import { act, edit, ohhHand, outcomesOf, PHH, TEXT } from "./histories.js";

const [MATCH, DIFFERS, UNREAD, AT_ODDS, SHORT] = [
  "match",
  "result-mismatch",
  "unreadable-record",
  "inconsistent-hand",
  "incomplete-result",
];
const SUMMARY = /\*\*\* SUMMARY.*/s;
const FROM_FLOP = /\*\*\* FLOP.*/s;
const SECOND = "Board [9d 7h 6s Tc Jc]\n";
const before = (line, added) => [line, `${added}\n${line}`];

test.each([
  [MATCH, SUMMARY, ""],
  [MATCH, FROM_FLOP, "Ed: folds\nAnn collected $6 from pot\n"],
  [MATCH, FROM_FLOP, "Ed: folds\nAnn wins $6\n"],
  [UNREAD, FROM_FLOP, ""],
  [AT_ODDS, "Ed: posts small blind $1\n", ""],
  [MATCH, "Ed: posts small blind $1", "Ed: posts the ante $1 and is all-in"],
  [AT_ODDS, "Ed: posts small blind $1", "Ed: posts the ante $1"],
  [AT_ODDS, "Ed: posts small blind $1", "Cy post the small blind $1"],
  [AT_ODDS, "Flo: posts big", "Ann: posts big"],
  [DIFFERS, "Dealt to Ed [2h 4d]", "Dealt to Ed [2h 4d]\nDealt to Bo: As Ad"],
  [DIFFERS, "Dealt to Ed [2h 4d]", "Dealt to Ed [2h 4d]\nDealt to Bo As Ad"],
  [DIFFERS, ...before("*** HOLE CARDS ***", "Dealt to Bo [Ad]")],
  [DIFFERS, ...before("Ed: posts small", "Dealt to Bo [As Ad]")],
  [DIFFERS, "Bo: folds", "Bo showed [As Ad]\nBo: folds"],
  [DIFFERS, "Bo: folds", "Bo: folds\nBo mucked [As Ad]"],
  [DIFFERS, "Bo: folds", "Bo: folds\nBo does not show [As Ad]"],
  [DIFFERS, "Seat 2: Bo folded before Flop", "Seat 2: Bo mucked As Ad"],
  [UNREAD, "Bo: folds", "Bo: folds\nBo: shows nothing much"],
  [DIFFERS, "Bo: folds", "Bo: folds\nBo: shows [As Ad] and leaves the table"],
  [SHORT, "Ann collected $6 from pot", "Ann collected $6 with [As Ad]"],
  [MATCH, "Ann collected $6 from pot", "Ann wins $6 with [9c 9d]"],
  [MATCH, "Bo: folds", "Bo: folds\nBo: waves [hello]"],
  [UNREAD, "Bo: folds", "Bo: folds\nSeat 9: Gus ($50 in chips)"],
  [AT_ODDS, "Seat 2: Bo folded", "Seat 2: Bob folded"],
  ["unsupported-game", SECOND, `${SECOND}SECOND Board [As]\n`],
  [MATCH, SECOND, `${SECOND}SECOND Board []\nSeat 1: Ann won\nSECOND Board []\n`],
  [MATCH, SECOND, "Board []\n"],
  ["unsupported-game", SECOND, `${SECOND}THIRD Board [As]\n`],
  ["over-limit", "Bo: folds", `Bo: folds ${"x".repeat(2000)}`],
  ["cancelled-hand", "Bo: folds", "Hand canceled"],
  [MATCH, "Bo: folds", "Bo: folds\nHand canceled? No"],
  [MATCH, "Seat 1: Ann ($50 in chips)", "Seat 1: Ann ($50 in chips)\nSeat 9: Gus IS SITTING OUT"],
  [
    MATCH,
    SUMMARY,
    "",
    "Seat 1: Ann ($50 in chips)",
    "Seat 1: Ann ($50 in chips)\nSeat 9: Ann Lee ($5 in chips) OUT OF HAND",
  ],
  [DIFFERS, /Bo\b/g, "Ann Bo", "Ann Bo: folds", "Ann Bo: folds [As Ad]"],
  [DIFFERS, /Ann\b/g, "Bo Ann", "Bo: folds", "Bo: folds [As Ad]"],
  [MATCH, "Seat 3: Cy folded", "\nTotal pot $6\n\nA remark\nSeat 3: Cy folded"],
  [DIFFERS, "Seat 3: Cy folded before Flop", "\nA remark\nAnother\n\nSeat 3: Cy mucked [As Ad]"],
  [UNREAD, "Bo: folds", `Bo: folds\nServer seed: ${HAND.serverSeed} or so`],
  ["conflicting-fields", "Bo: folds", `Bo: folds\nHash: ${sha256("other")}`],
])("%#: a text hand gives %s", async (outcome, ...edits) => {
  expect(await outcomesOf(edit(TEXT, ...edits))).toEqual([outcome]);
});

test.each([
  ["A remark", []],
  ["My cards were As Ad", [UNREAD]],
  ["Ann: folds", [UNREAD]],
  ["*** # 2 ***", []],
  ["Server seed hash: abc", [UNREAD]],
  ["Nonce: 5", []],
  ["Hand #2:", []],
])("%j between two text hands adds %j", async (text, added) => {
  expect(await outcomesOf([TEXT, text, TEXT].join("\n\n"))).toEqual([MATCH, ...added, MATCH]);
});

const TRUNCATED = expect.stringContaining("truncated");

test.each([
  [`${TEXT}\nPokerSt`, [MATCH, TRUNCATED]],
  [`${TEXT}\nPokerSt\n`, [MATCH]],
  [`${TEXT}\nThe end`, [MATCH]],
  [edit(TEXT, /\n\*\*\* TURN.*/s, ""), [MATCH, TRUNCATED]],
  [edit(TEXT, /\*\*\* TURN.*/s, ""), [MATCH]],
])("%#: the end of a text history", async (text, outcomes) => {
  expect(await outcomesOf(text)).toEqual(outcomes);
});

test.each([
  ["text", `\n\n${TEXT}\n${TEXT}`, [3, 44], "2026/01/01 12:00:00 ET"],
  ["PHH", `\n[1]\n${PHH}year=2026\nmonth=1\nday=2\n[2]\n${PHH}`, [2, 20], "2026/1/2"],
  ["PHH", `${PHH}year=2026\nmonth=1\nday=2\ntime=12:30:00\ntime_zone_abbreviation='ET'`, [1], "2026/1/2 12:30:00 ET"],
  ["PHH", `${PHH}year=2026\nmonth=1\nday=2\ntime=12:30:00\ntime_zone_abbreviation=1`, [1], "2026/1/2 12:30:00"],
  ["PHH", `${PHH}year=2026\nmonth=1`, [1], undefined],
  ["OHH", JSON.stringify({ ohh: { ...ohhHand(), start_date_utc: "2026-01-02" } }), [1], "2026-01-02 UTC"],
  ["OHH", JSON.stringify({ ohh: ohhHand() }), [1], undefined],
])("%#: %s hands keep their lines, and their time as it is written", async (_format, text, lines, time) => {
  const entries = await readAll(text);
  expect([entries.map(({ line }) => line), entries[0].record.timeAsWritten]).toEqual([lines, time]);
  expect(String(entries[0].record.handId)).toBe("1001");
});

test.each([
  [MATCH, "'NT'", "' nt '"],
  [DIFFERS, "actions", "_p4_cards = 'AsAd'\nactions"],
  [MATCH, "actions", "_p3_cards = '9c3s'\nactions"],
  [MATCH, /'d db Tc',[^\]]*/, ""],
  [DIFFERS, /7h6s',[^\]]*/, "7hAs'"],
  [UNREAD, /7h6s',[^\]]*/, "'"],
  [UNREAD, "'d db Tc'", "'d db'"],
  [UNREAD, "'d db Tc'", "'p1 db Tc'"],
  [UNREAD, "'d db Tc'", "'d xx Tc'"],
  [UNREAD, "'p1 sm", "'p7 sm"],
  [UNREAD, "'p1 sm", "'xp1 sm"],
  [UNREAD, "'p1 sm", "'p1x sm"],
  [SHORT, /$/, "[_notes]\nseen = 'AsAd'\n"],
  [SHORT, /$/, "[notes]\nseen = 'AsAd'\n"],
  [SHORT, /^/, "[1]\n", /$/, "[1.notes]\nseen = 'AsAd'\n"],
  [MATCH, /^/, "[1]\n", /$/, "[about._me]\nname = 'Ann'\n"],
])("%#: a PHH hand gives %s", async (outcome, ...edits) => {
  expect(await outcomesOf(edit(PHH, ...edits))).toEqual([outcome]);
});

test.each([
  ["[day]\n[day.1]\n", "[day.2]\n"],
  ["", "[2]\n"],
  ["[1]\n", "[2.a]\n"],
])("two PHH hands under %j and %j are both checked", async (first, second) => {
  const outcomes = await outcomesOf(`${first}${PHH}${second}${edit(PHH, "9c3s", "AsAd")}`);
  expect(outcomes.slice(-2)).toEqual([MATCH, DIFFERS]);
});

test.each([
  ["board = '9d7h6s'", [UNREAD, MATCH]],
  ["seen = 'AsAd'", [UNREAD, MATCH]],
  ["client_seed = 'x'", [UNREAD, MATCH]],
  ["seen = '5s'", [MATCH]],
])("%s in a table of the user's own gives %j", async (field, outcomes) => {
  expect(await outcomesOf(`[_notes]\n${field}\n[1]\n${PHH}`)).toEqual(outcomes);
});

const preflop = (ohh) => ohh.rounds[0].actions;

test.each([
  [AT_ODDS, (ohh) => preflop(ohh).splice(1, 1, act(1, "Post BB"))],
  [AT_ODDS, (ohh) => preflop(ohh).splice(0, 1, act(5, "Post Ante"))],
  [MATCH, (ohh) => preflop(ohh).splice(0, 1, { ...act(5, "Post Ante"), is_allin: true })],
  [MATCH, (ohh) => preflop(ohh).unshift(act(2, "Post Ante"))],
  [MATCH, (ohh) => preflop(ohh).splice(4, 1, act(2, "Straddle"))],
  [MATCH, (ohh) => preflop(ohh).splice(4, 1, act(2, "Raise"))],
  [AT_ODDS, (ohh) => preflop(ohh).splice(4, 1)],
  [MATCH, (ohh) => ohh.players.push({ id: 19, seat: 9, is_sitting_out: 1 })],
  [DIFFERS, (ohh) => preflop(ohh).splice(4, 1, act(2, "Fold", ["As", "Ad"]))],
  [MATCH, (ohh) => Object.assign(ohh.rounds[4], { cards: HAND.result.board })],
  [UNREAD, (ohh) => Object.assign(ohh.rounds[4], { cards: ["Jc"] })],
  [MATCH, (ohh) => Object.assign(ohh.rounds[3], { cards: [] })],
  [SHORT, (ohh) => Object.assign(ohh, { extra: { seat: 9, cards: ["As", "Ad"] } })],
  [SHORT, (ohh) => Object.assign(ohh, { extra: [null, "As", { note: "x" }, "AsAd"] })],
  [SHORT, (ohh) => Object.assign(ohh.players[1], { best: "As Ad" })],
  [MATCH, (ohh) => Object.assign(ohh.players[0], { cards: ["9c", "9d", "Jc", "Tc", "7h"], rank: 1 })],
  ["bad-result", (ohh) => Object.assign(ohh, { deck: "a full one" })],
])("%#: an OHH hand gives %s", async (outcome, change) => {
  const ohh = ohhHand();
  change(ohh);
  expect(await outcomesOf(JSON.stringify({ ohh }))).toEqual([outcome]);
});

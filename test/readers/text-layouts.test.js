// Text hands as different rooms, converters and trackers write them.
import { describe, expect, test } from "vitest";
import { HAND } from "../bets.js";
import { check } from "../in-memory.js";
import { sha256 } from "../support.js";
import { edit, outcomesOf, TEXT } from "./histories.js";

const wrongRiver = (text) => text.replace(/Jc/gi, "Qs");
const SHOWS = "Ann: shows [9c 3s] (a pair of Nines)";
const LAST_SEAT = "Seat 6: Flo ($50 in chips)\n";
const seventh = (remark) => [LAST_SEAT, `${LAST_SEAT}Seat 7: Gus ($50 in chips)${remark}\n`];
const inSummary = (line) => [/$/, `${line}\n`];
const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const draw = (line) => NAMES.map((name, n) => `${line(name, `${n + 2}c`)}\n`).join("");
const beforeBlinds = (lines) => ["Ed: posts small", `${lines}Ed: posts small`];

test.each([
  ["stacks in Chips", /in chips/g, "in Chips"],
  ["stacks IN CHIPS", /in chips/g, "IN CHIPS"],
  ["stacks with a bounty", /in chips/g, "in chips, $5 bounty"],
  ["stacks with the currency last", /\$50 in chips/g, "1.050,00 € in chips"],
  ["stacks with a space before them", /\(\$50 in chips\)/g, "( $50 )"],
  ["markers in mixed case", /HOLE CARDS|FLOP|TURN|RIVER|SUMMARY/g, (word) => word[0] + word.slice(1).toLowerCase()],
  ["markers with no spaces", /\*\*\* ([A-Z ]+) \*\*\*/g, "***$1***"],
  [
    "verbs with capitals",
    /: (folds|calls|checks|shows|posts)/g,
    (_, verb) => `: ${verb[0].toUpperCase()}${verb.slice(1)}`,
  ],
  ["cards in capitals", /\[.*\]/g, (cards) => cards.toUpperCase()],
  ["cards in lower case", /\[.*\]/g, (cards) => cards.toLowerCase()],
  ["commas between cards", /(?<=[cdhs]) (?=\w[cdhs][ \]])/g, ", "],
  ["a ten as 10", /Tc/g, "10c"],
  ["a board with a colon", "Board [", "Board: ["],
  ["a board with no brackets", /Board \[(.*)\]/, "Board $1"],
  ["streets with only their new cards", /(TURN|RIVER) \*\*\* \[.*?\] /g, "$1 *** "],
  ["a pot after each street", /(FLOP.*)/, "$1 (Total Pot: $$6, 2 Players)"],
  ["an empty line after each line", /\n/g, "\n\n"],
  ["indented lines", /^/gm, "  "],
  ["no-break spaces", / in chips/g, "\u00a0in\u00a0chips"],
  ["a title", /^/, "My hands of January\n\n"],
  ["a counter", /^/, "Hand #1:\n\n"],
  ["a counter with a total", /^/, "--- Hand #1 of 20 ---\n"],
  ["a counter with no sign", /^/, "Hand 1:\n"],
  ["a sitter as a bare name in the summary", ...seventh(" is sitting out"), ...inSummary("Seat 7: Gus")],
  ["a sitter who sits out in the summary", ...seventh(""), ...inSummary("Seat 7: Gus is sitting out")],
  ["a sitter in parentheses", ...seventh(" (sitting out)"), ...inSummary("Seat 7: Gus (sitting out)")],
  ["a sitter who waits", ...seventh(""), ...inSummary("Seat 7: Gus waits for big blind")],
  ["a sitter with a notice", ...seventh("\nGus: sits out"), ...inSummary("Seat 7: Gus")],
  ["a sitter who did not play", ...seventh(" is sitting out"), ...inSummary("Seat 7: Gus did not play")],
  ["a summary without early folders", /Seat \d: .* before Flop\n/g, ""],
  ["a summary of the winner alone", /Seat [2-6]: .*(Flop|lost)\n/g, ""],
  ["a summary without folders, and a sitter", /Seat \d: .* before Flop\n/g, "", ...seventh(" is sitting out")],
  ["a summary with no seats", /Seat \d: .*(Flop|lost|won.*)\n/g, ""],
  ["a draw for the button", ...beforeBlinds(draw((name, card) => `Dealt to ${name} [${card}]`))],
  [
    "a draw for the button after antes",
    ...beforeBlinds(draw((name) => `${name}: posts the ante 1`) + draw((name, card) => `Dealt to ${name} [${card}]`)),
    /\$6/g,
    "$$12",
  ],
  ["a game named after its limit", "Hold'em No Limit", "No Limit Texas Hold’em"],
  ["a stake that looks like a number of cards", "Hold'em No Limit ($1/$2 USD)", "Hold'em No Limit 5/10 6-max"],
  ["a bomb pot with one board", "Hold'em No Limit", "NLH BombPot"],
  ["its own seed and hash", ...inSummary(`Server seed: ${HAND.serverSeed}\nSeed hash: ${HAND.serverSeedHash}`)],
  ["a seed that is still hidden", ...inSummary("Server seed: not yet revealed")],
  ["its id again", ...inSummary("Hand ID: 1001")],
  ["its button named again", ...beforeBlinds("The button is in seat #4\n")],
])("a hand with %s is checked", async (_, ...pairs) => {
  const text = edit(TEXT, ...pairs);
  expect(await outcomesOf(`${text}\n${wrongRiver(text)}`)).toEqual(["match", "result-mismatch"]);
});

test.each([
  "Ann shows 9c 3s",
  "Ann: shows 9c3s",
  "Ann shows 9c, 3s",
  "Ann shows 9c 3s (a pair of 9s)",
  "Ann shows 9c 3s for a pair",
  "Ann shows 3s",
  "Ann mucks 9c 3s",
  "Ann: mucks hand [9c 3s]",
  "Ann: doesn't show hand [9c 3s]",
  "Ann: shows [9c] [3s]",
  "Ann shows [9c 3s] for One Pair [9c 9d Jc Tc 7h]",
  "Ann shows [9c 3s] (a pair of Nines [9c 9d Jc Tc 7h])",
  "Ann shows [9c 3s] [9c 9d Jc Tc 7h]",
  "Ann: shows [XX 3s] ()",
  "Ann: shows [3s ??]",
  "Ann: shows [** 3s]",
  "Ann: shows [- 3s]",
  "Ann: shows [X 3s]",
  "Ann: shows [ 3s]",
  "Ann shows xx 3s",
])("the cards in %j are checked", async (line) => {
  const text = edit(TEXT, SHOWS, line, "showed [9c 3s] and won", "collected");
  expect(await outcomesOf(`${text}\n${edit(text, "3s", "Qs")}`)).toEqual(["match", "result-mismatch"]);
});

test.each(["Nonce", "Scheme", "Commitment", "Client seed", "Server"])(
  "a player called %s states no seed",
  async (name) => {
    const text = edit(TEXT, /Ann/g, name, "showed [9c 3s] and won", "collected");
    const hands = [text, edit(text, "3s", "Qs"), `${text}Server seed: other\n`];
    expect(await outcomesOf(hands.join("\n"))).toEqual(["match", "result-mismatch", "commitment-mismatch"]);
  },
);

test.each([
  ["a best five with a stray card", SHOWS, "Ann shows [9c 3s] for Pair [9c 9d Jc Tc Qs]", "incomplete-result"],
  ["a best five with another's card", SHOWS, "Ann shows [9c 3s] for Pair [9c 9d Jc Tc 4d]", "incomplete-result"],
  [
    "a wrong hole card that its best five lack",
    /9c 3s/g,
    "Qs 3s",
    "Nines",
    "Nines [9c 9d Jc Tc 7h]",
    "result-mismatch",
  ],
  ["a half-hidden card", SHOWS, "Ann: shows [9X 3s]", "bad-result"],
  ["five hidden cards", "Dealt to Ed", "Dealt to Bo [XX XX XX XX XX]\nDealt to Ed", "unsupported-game"],
  ["a rabbit hunt", SHOWS, "Rabbit hunt: Qs", "unreadable-record"],
  ["a burn card", SHOWS, "Dealer burns [Qs]", "unreadable-record"],
  ["a burn card in capitals", SHOWS, "Dealer burns [QS]", "unreadable-record"],
  ["cards in its header", "12:00:00 ET", "12:00:00 ET [Qs Qd]", "unreadable-record"],
  ["cards in a seat line", "Bo ($50 in chips)", "Bo ($50 in chips) [Qs Qd]", "unreadable-record"],
  ["a silent seat that the summary leaves out", ...seventh(""), /Seat 2: Bo folded.*\n/, "", "inconsistent-hand"],
  ["one card dealt to one seat before the blinds", ...beforeBlinds("Dealt to Bo [Qs]\n"), "unreadable-record"],
  ["another button further down", ...beforeBlinds("The button is in seat #3\n"), "inconsistent-hand"],
  ["another seed", ...inSummary("Server seed: other"), "commitment-mismatch"],
  ["another hash", ...inSummary(`Server seed hash: ${sha256("other")}`), "commitment-mismatch"],
  ["another client seed", ...beforeBlinds("Client seed: other\n"), "result-mismatch"],
  ["two client seeds", ...beforeBlinds("Client seed: lucky\nClient seed: other\n"), "conflicting-fields"],
  ["two seeds on one line", ...inSummary(`Client seed: lucky, Server seed: ${HAND.serverSeed}`), "unreadable-record"],
  ["a seed with a remark", ...inSummary(`Server seed: ${HAND.serverSeed} (revealed)`), "unreadable-record"],
  ["a seed in quotes", ...inSummary('Client seed: "lucky"'), "unreadable-record"],
  ["a seed with no colon", ...inSummary("Client seed other"), "unreadable-record"],
  ["another id further down", ...inSummary("Hand ID: 1002"), "conflicting-fields"],
  ["a hash with no name", ...inSummary(sha256("other")), "unreadable-record"],
])("a hand with %s is no match", async (_, ...pairs) => {
  const reason = pairs.pop();
  expect(await outcomesOf(edit(TEXT, ...pairs))).toEqual([reason]);
});

test.each([
  ...["5Card Omaha", "5-Card Omaha", "Five Card Omaha", "6 Card PLO", "PLO5", "PLO-6", "Omaha 5", "Omaha5", "5c PLO"],
  ...["Big O Omaha", "Courchevel Omaha", "Omaha (5 cards)", "Omaha Hi/Lo 5", "Fusion Hold'em", "Pineapple Hold'em"],
  ...["Six Plus Hold'em", "6+ Hold'em", "Hold'em 6+", "Hold'em Six+", "Short Deck Hold'em", "Hold'em ShortDeck"],
  ...["Double Board Omaha", "Split Hold'em", "Super Hold'em", "Sideways Hold'em", "Razz", "5 Card Draw"],
])("%s is dealt another way, and is never compared", async (game) => {
  expect(await outcomesOf(edit(wrongRiver(TEXT), "Hold'em", game))).toEqual(["unsupported-game"]);
});

describe("two boards", () => {
  const STREETS = ["FLOP", "TURN", "RIVER"];
  const BOARDS = [HAND.result.board, ["6c", "4c", "7c", "5s", "As"]];
  const street = (mark, run, n) => `*** ${mark(STREETS[n], run)} *** [${BOARDS[run].slice(0, n + 3).join(" ")}]\n`;
  const boards = (mark) => BOARDS.map((board, run) => `${mark("Board", run)} [${board.join(" ")}]`).join("\n");
  const dealt = (mark, streets) => edit(TEXT, /\*\*\* FLOP.*(?=\*\*\* SHOW)/s, streets, /^Board.*/m, boards(mark));
  const inTurn = (mark) => [0, 1].flatMap((run) => STREETS.map((_, n) => street(mark, run, n))).join("");
  const together = (mark, bets) => STREETS.map((_, n) => street(mark, 0, n) + street(mark, 1, n) + bets).join("");
  const MARKS = [
    ["FIRST FLOP", (name, run) => `${["FIRST", "SECOND"][run]} ${name}`],
    ["1st FLOP", (name, run) => `${["1st", "2nd"][run]} ${name}`],
    ["FLOP 1", (name, run) => `${name} ${run + 1}`],
    ["FLOP #1", (name, run) => `${name} #${run + 1}`],
    ["FLOP (1)", (name, run) => `${name} (${run + 1})`],
    ["FLOP and FLOP 2", (name, run) => (run === 0 ? name : `${name} 2`)],
  ];

  test.each(MARKS)("marked %s are checked when they are run one after the other", async (_, mark) => {
    const text = dealt(mark, inTurn(mark));
    expect(await outcomesOf(`${text}\n${edit(text, /As/g, "Qs")}`)).toEqual(["match", "result-mismatch"]);
  });

  test.each(MARKS)("marked %s are not compared when they are dealt side by side", async (_, mark) => {
    const hands = ["", "Ed: checks\nAnn: checks\n"].map((bets) => dealt(mark, together(mark, bets)));
    expect(await outcomesOf(hands.join("\n"))).toEqual(["unsupported-game", "unsupported-game"]);
  });
});

describe("a header in mid-line", () => {
  const lines = TEXT.trimEnd().split("\n");

  test.each(["PokerStars Hand", "Lakeside Poker Game", "Hand"])(
    "starts a hand wherever the %s before it was cut",
    async (room) => {
      const whole = `${room}${TEXT.slice("PokerStars Hand".length)}`;
      for (let cut = 1; cut < whole.length; cut += 7) {
        const outcomes = await outcomesOf(`${whole}\n${whole.slice(0, cut)}${wrongRiver(whole)}`);
        expect(
          outcomes.filter((one) => one.endsWith("-mismatch")),
          `cut at ${cut}`,
        ).toEqual(["result-mismatch"]);
        expect(outcomes.at(-1), `cut at ${cut}`).toBe("result-mismatch");
      }
    },
  );

  test.each(["", "\ufeff", "Hand #2:\n", "\ufeffHand #2:\n\n"])("parts files that are joined by %j", async (start) => {
    const first = lines.join("\n");
    expect(await outcomesOf(first + start + wrongRiver(TEXT))).toEqual(["match", "result-mismatch"]);
    const lastCards = edit(first, /folded before Flop$/, "mucked [Qs Qd]");
    expect(await outcomesOf(lastCards + start + TEXT)).toEqual(["result-mismatch", "match"]);
  });
});

test.each([
  ["its game on the second line", ":  Hold'em No Limit ($1/$2 USD)", "", "ET\n", "ET\nGame: NL Hold'em\n"],
  ["its button on a line of its own", " Seat #4 is the button", "", ...beforeBlinds("Di has the dealer button\n")],
  ["its header in German", "Hand #1001", "Spiel Nr. 1001"],
])("a hand with %s is unreadable, alone or among others", async (_, ...pairs) => {
  const text = edit(TEXT, ...pairs);
  expect(await outcomesOf(text)).toEqual(["unreadable-record"]);
  expect(await outcomesOf([TEXT, text, TEXT].join(""))).toEqual(["match", "unreadable-record", "match"]);
});

test.each([
  ["no proof", ""],
  ["an empty proof", "*** RNG ***\n"],
])("a CoinPoker hand with %s names the section that it lacks", async (_, end) => {
  const { findings } = await check(edit(TEXT, "PokerStars", "CoinPoker") + end);
  expect(findings).toMatchObject([{ verdict: "unverified", message: expect.stringContaining("*** RNG ***") }]);
});

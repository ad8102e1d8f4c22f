// Where the hands of a text history start. A line that falls to the wrong side would take its cards along.
import { expect, test } from "vitest";
import { readLines } from "../../src/readers/hands/text-lines.js";
import { eachHand } from "../../src/readers/hands/text-split.js";
import { expectAll } from "./rows.js";

/** Stands before each line that must start a new block. */
const NEW = "|";
const HEADER = "PokerStars Hand #1: Hold'em No Limit";
const TABLE = "Table 'Oak' 9-max Seat #2 is the button";
const IN_PLAY = [HEADER, TABLE, "Seat 1: Ann (50 in chips)", "Seat 2: Bo (50 in chips)", "*** HOLE CARDS ***"];
const ENDED = [...IN_PLAY, "*** SUMMARY ***", "Seat 1: Ann won"];
const HASH = "ab".repeat(32);
const PROVED = [...ENDED, "*** RNG ***", HASH];
const STACKS = ["Platz 1: Ann (50 Chips)", "Platz 10: Bo (€50)"];

function expectBlocks(...histories) {
  for (const history of histories) {
    const text = history.flat().join("\n");
    const blocks = [];
    eachHand(readLines(text.replaceAll(`${NEW}\n`, ""), true), (lines) => blocks.push(lines));
    expect(blocks).toEqual(text.split(NEW).map((block) => block.split("\n").filter(Boolean)));
  }
}

test("a header ends a hand in play only if a table line follows it", () => {
  const tables = [TABLE, "Seat #10 is the button", "Table 'Old Oak' 10-max", "Table 'Oak' 6-max (Play Money)"];
  expectBlocks(...tables.map((table) => [IN_PLAY, NEW, HEADER, table]));
  const others = ["Ann: folds", "Seat #1 is the button man", "my Table 'Oak' 6-max", "Table 'Oak' 6-max is full"];
  expectBlocks(...others.map((line) => [IN_PLAY, HEADER, line]), [HEADER, TABLE, HEADER]);
});

test("a header ends a preface, a summary or a proof whatever follows it", () => {
  expectBlocks(["Your hands", NEW, HEADER], [ENDED, NEW, HEADER], [PROVED, NEW, HEADER]);
  expectBlocks(["Your hands", NEW, "888poker Hand #1: $1/$2"], ["Your hands", "To: Hand #1: $1/$2"]);
});

test("a hand in another language starts at a line with its number or time, above two seats", () => {
  const headers = [
    "Partie #7",
    "Partie № 7",
    "Mano No. 7",
    "Spiel Nr.7",
    "Mano n. 7",
    "Partie #RC7",
    "Partie 12:30:45",
  ];
  expectBlocks(...headers.map((header) => [IN_PLAY, NEW, header, STACKS]));
  expectBlocks(...["Partie 7", "Partie #neu", "Vol. 7", "Vol a. 7"].map((line) => [IN_PLAY, line, STACKS]));
});

test("only two lines with stacks are seats, and only after the hand's own seats", () => {
  const others = ["Platz 2: Bo won (50)", "Platz 2: Bo (Dealer)", "Am Platz 2: Bo (50)"];
  expectBlocks(...others.map((line) => [IN_PLAY, "Partie #7", STACKS[0], line]));
  expectBlocks([IN_PLAY, "Partie #7", STACKS[0]], [HEADER, "Partie #7", STACKS], [IN_PLAY, "Platz 3: #7 (50)", STACKS]);
  expectBlocks([IN_PLAY, NEW, "Partie #7", "Siège1 : Ann (50)", "Siège2 : Bo (50)"]);
});

test("of several numbered lines above the seats, the hand starts at its header", () => {
  expectBlocks(
    [IN_PLAY, NEW, "Partie #7", "Platz #2 ist der Button", STACKS],
    [IN_PLAY, NEW, "Partie #7", "Tisch Oak", "Echtgeld", STACKS],
    [IN_PLAY, "Ann left at 12:30:45", "Bo left", NEW, "Partie #7", STACKS],
    [IN_PLAY, "Ann left at 12:30:45", NEW, HEADER, STACKS],
  );
});

test("a line of cards or of a summary never moves to the next hand", () => {
  expectBlocks(...["Ann: shows [As Kd]", "Total pot 5"].map((line) => [IN_PLAY, "Side pot #1", line, STACKS]));
});

test("an empty line ends nothing while the play, the summary or the proof goes on", () => {
  const more = [
    "Seat 2: Bo lost",
    "Seat 10: Cy lost",
    "Total pot 5",
    "Board [2c 3c 4c]",
    "Board: 2c 3c 4c",
    "Board []",
  ];
  expectBlocks(...more.map((line) => [ENDED, "", "A remark", "", "Another", "", line]));
  expectBlocks(
    [IN_PLAY, "", "Ann: folds"],
    [ENDED, "", "Seat 1: Ann won again"],
    [ENDED, "", HASH, "Seat 2: Bo lost"],
    [ENDED, "", "See *** SUMMARY *** above", "Seat 2: Bo lost"],
    [IN_PLAY, "*** SUMMARY ***", "", "A remark", "Seat 0: Ann won"],
    [ENDED, "Board [2c 3c 4c]", "", "A remark", "Seat 0: Ann won"],
    [PROVED, "", "Shuffled hashed deck:", HASH],
  );
});

test("other text after a summary or proof and an empty line is no part of the hand", () => {
  const others = [
    "Goodbye",
    "Board meeting",
    "My Seat 2: the best",
    "The Total pot was big",
    "Seat 1: Ann (50)",
    "Seat 2: Bo (50 in chips)",
  ];
  expectBlocks(...others.map((line) => [ENDED, "", NEW, "A remark", line]));
  expectBlocks(
    [PROVED, "", NEW, "Made a deal"],
    [PROVED, "", NEW, "Total pot 5"],
    [ENDED, "", NEW, "A remark", "*** FLOP ***", "Total pot 5"],
  );
});

test("a counter is dropped from before a header on its line, but a longer text is kept", () => {
  const textsOf = (...lines) => readLines([...lines, TABLE].join("\n"), true).texts;
  expectAll(textsOf, [`Hand #12: ${HEADER}`], [HEADER, TABLE]);
  expect(textsOf("Ann won Hand #12", HEADER)).toEqual(["Ann won Hand #12", HEADER, TABLE]);
  expect(textsOf(`Ann folds ${HEADER}`)).toEqual(["Ann folds", HEADER, TABLE]);
});

test("seats that start again after a summary belong to no hand, whatever remark came between", () => {
  expectBlocks([ENDED, "A remark", "", NEW, "Another", "Seat 1: Ann (50)"]);
});

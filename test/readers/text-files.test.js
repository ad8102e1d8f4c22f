// A text history as a whole: what its headers give, which other text is reported, and whether it is complete.
import { expect, test } from "vitest";
import { textHands } from "../../src/readers/hands/text.js";
import { expectAll, expectRows, only, parse, refused, unreadable } from "./rows.js";

const HEADER = "PokerStars Hand #1: Hold'em No Limit";
const PLAY = `Table 'Oak' 9-max Seat #2 is the button
Seat 1: Ann (50 in chips)
Seat 2: Bo (50 in chips)
Bo: posts small blind 1
Ann: posts big blind 2
*** HOLE CARDS ***
Bo: folds
`;
const HAND = `${HEADER}\n${PLAY}Ann collected 2 from pot\n`;
const handIn = (text) => only(parse(textHands, text));
const headed = (more) => handIn(HAND.replace(HEADER, HEADER + more));

test("text that may be part of a hand is reported, and other text is not", () => {
  const parts = [
    "Seat 3 is open",
    "Seat #3 is open",
    "*** FLOP ***",
    "Partie #123",
    "Partie # RC123",
    "got [xx yy]",
    "got [xx]",
  ];
  expectAll(handIn, parts, unreadable("not recognised.*PokerStars Hand #123"));
  expectAll(handIn, ["Partie *** #123 ***", "*** #123 *** Partie"], unreadable("not recognised"));
  const others = [
    "Seat belts on",
    "*** 2026 ***",
    "Our #1 room",
    "#poker",
    "see [x]",
    "**** #123 ****",
    "*** # 123 ***",
  ];
  expectAll((text) => parse(textHands, text), others, []);
});

test("a header gives its time as it is written, and may not give cards or a hash", () => {
  expectRows(
    (more) => headed(more).timeAsWritten,
    [
      [" - 2026/01/02 9:05:00 ET", "2026/01/02 9:05:00 ET"],
      [" - 2026-01-02 19:05:00", "2026-01-02 19:05:00"],
      [" [As Kd]", unreadable("cannot be read")],
      [` ${"ab".repeat(32)}`, unreadable("cannot be read")],
    ],
  );
});

test("a no-break space counts as a space", () => {
  expect(handIn(HAND.replaceAll(" ", "\u00a0"))).toMatchObject({ handId: "1", button: 2, seats: [1, 2] });
});

test("a proof makes a hand CoinPoker's, and a hand of CoinPoker's needs one", () => {
  expectRows(
    (text) => handIn(text).scheme,
    [
      [`${HAND}*** RNG ***\nInitial hashed deck:\n`, "coinpoker/deck"],
      [HAND.replace("PokerStars", "CoinPoker"), refused("missing-field", "ask CoinPoker")],
      [HAND.replace("No Limit", "No Limit - CoinPoker Cup"), undefined],
    ],
  );
});

test("a hand is cancelled only by a line that says just that", () => {
  expectRows(
    (line) => handIn(`${HAND}${line}\n`).handId,
    [
      ["Hand cancelled", refused("cancelled-hand", "cancelled")],
      ["No hand cancelled", "1"],
    ],
  );
});

test("a hand may be 1,048,576 characters long, and no longer", () => {
  const ofLength = (length) => handIn(`${HAND.padEnd(length - 2, `${"-".repeat(1999)}\n`)}-\n`).handId;
  expectRows(ofLength, [
    [1_048_576, "1"],
    [1_048_577, refused("over-limit")],
  ]);
});

test("a file with no last line end is truncated unless its last hand is over", () => {
  const isTruncated = (text) => parse(textHands, text).some(({ fault }) => /truncated/.test(fault));
  const inPlay = `${HEADER}\n${PLAY}`;
  expectAll(isTruncated, [`${inPlay}Ann said, "Uncalled bet"`, `${inPlay}Ann said, "hand cancelled"`], true);
  expectAll(isTruncated, [`${inPlay}Uncalled bet (1) returned to Ann`, `${inPlay}Hand cancelled`, "St", " "], false);
});

test("a piece of a file ends before the last header, even an indented one", () => {
  const indented = `${" ".repeat(12)}${HAND}`;
  expect(textHands.cut(Buffer.from(HAND + indented))).toBe(HAND.length);
});

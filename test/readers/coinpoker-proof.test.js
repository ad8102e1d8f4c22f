// The lines under `*** RNG ***` in a CoinPoker hand. No hash or card among them may be passed over.
import { test } from "vitest";
import { readProof } from "../../src/readers/hands/coinpoker.js";
import { expectAll, expectRows, inconsistent, unreadable } from "./rows.js";

const [ONE, TWO] = ["ab", "cd"].map((byte) => byte.repeat(32));
const seedsIn = (...lines) => readProof(["Seeds  by seat\tindex:", ...lines]).seeds;

test("a hash may follow its number", () => {
  expectAll(seedsIn, [ONE, `-1 ${ONE}`, `12.   ${ONE}`, `51: ${ONE} ASCII: ${TWO}`], [ONE]);
});

test("remarks and the lines for display are passed over", () => {
  expectAll(seedsIn, ["Checked 52 of 52", `phrase: ${ONE}`, "player_cards: As Kd"], []);
});

test("a hash or card in any other place is refused", () => {
  const lines = [`extra ${ONE}`, ONE.slice(1), `${ONE}0`, "burnt cards: As Kd"];
  expectAll(seedsIn, lines, unreadable("cannot be read"));
  expectRows(seedsIn, [[`${ONE} (combined)`, `${TWO} (combined)`, inconsistent("two different combined seeds")]]);
});

// What a roll pays: against a target, from a table of prizes, or at roulette.
import * as v from "valibot";
import { choiceField, type DealRecord, plainName } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { wagerField } from "../core/wager.js";
import {
  amountShape,
  chosenList,
  chosenNumber,
  fromPrizes,
  type Pays,
  payRule,
  ruleShape,
  TARGET,
  unsettled,
  winOrLose,
} from "./pays.js";
import { prizesFault, prizesShape, prizeTables } from "./prize-tables.js";
import { allowsSize, type Size } from "./sizes.js";
import { BETS, readSpots } from "./spots.js";

export const rollPaysShape = v.optional(
  v.variant("kind", [
    ruleShape({ kind: v.literal("target"), numerator: amountShape }),
    ruleShape({ kind: v.literal("between"), numerator: amountShape }),
    ruleShape({ kind: v.literal("prizes"), prizes: prizesShape }),
    ruleShape({ kind: v.literal("roulette") }),
  ]),
);
type Rule = NonNullable<v.InferOutput<typeof rollPaysShape>>;

/** A game's rolls, which are counted here from 0 for the lowest. */
export interface Rolls {
  count(record: DealRecord): number;
  rolled(record: DealRecord): number;
  /** Where a number as the player sees it stands among the rolls. */
  placeOf(shown: number): number;
}

/** The rolls strictly between two places win. */
type Span = [after: number, before: number];

const SIDES = ["above", "below", "over", "under", "rollOver", "rollUnder"];
const ABOVE = ["above", "over", "rollOver"];
const SIDE = wagerField("condition", { names: ["direction"], values: SIDES.slice(0, 2) });
const LAYOUT = wagerField("condition", {
  names: ["direction"],
  values: ["rollBetween", "rollOutside", "rollBetweenTwo"],
});
const TARGETS = wagerField("targets", { type: "list", help: "Two or four, from low to high" });

export function rollPays(rule: Rule, rolls: Rolls): Pays {
  if (rule.kind === "roulette") return payRule(rule, [BETS], (record) => settleRoulette(record, rolls.rolled(record)));
  if (rule.kind === "prizes") {
    const { risk, lineFor } = prizeTables(rule.prizes, "segments");
    return payRule(rule, [risk], (record) => {
      const count = rolls.count(record);
      return fromPrizes(lineFor(record, count), () => 1 / count, rolls.rolled(record));
    });
  }
  const [choices, spansOf] = rule.kind === "target" ? [[SIDE, TARGET], oneSide] : [[LAYOUT, TARGETS], betweenTargets];
  return payRule(rule, choices, (record) => {
    const spans = spansOf(record, rolls);
    const winning = spans.reduce((sum, [after, before]) => sum + Math.max(0, before - after - 1), 0);
    if (winning === 0) throw unsettled("no roll wins against this target");
    const roll = rolls.rolled(record);
    const won = spans.some(([after, before]) => roll > after && roll < before);
    return winOrLose(won, winning / rolls.count(record), rule.numerator / winning);
  });
}

function placeOfTarget(target: number, record: DealRecord, rolls: Rolls): number {
  const exact = rolls.placeOf(target);
  const place = Math.round(exact);
  if (Math.abs(exact - place) < 1e-6 && place >= 0 && place < rolls.count(record)) return place;
  throw unsettled(`the target ${target} is not a number that this game can roll`);
}

function oneSide(record: DealRecord, rolls: Rolls): Span[] {
  const target = placeOfTarget(chosenNumber(record, TARGET), record, rolls);
  return ABOVE.includes(choiceField(record, SIDE.name, SIDES)) ? [[target, rolls.count(record)]] : [[-1, target]];
}

function betweenTargets(record: DealRecord, rolls: Rolls): Span[] {
  const layout = choiceField(record, LAYOUT.name, LAYOUT.values ?? []);
  const places = chosenList(record, TARGETS).map((targets) =>
    placeOfTarget(chosenNumber({ targets }, TARGETS), record, rolls),
  );
  const wanted = layout === "rollBetweenTwo" ? 4 : 2;
  if (places.length !== wanted || places.some((place, n) => place <= (places[n - 1] ?? -1)))
    throw unsettled(`${layout} needs ${wanted} targets, from low to high`);
  const ends = layout === "rollOutside" ? [-1, ...places, rolls.count(record)] : places;
  return range(ends.length / 2).map((n) => ends.slice(2 * n, 2 * n + 2) as Span);
}

const POCKETS = range(37);
const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const where = (wins: (pocket: number) => boolean) => POCKETS.slice(1).filter(wins);
const from = (low: number, high: number) => POCKETS.slice(low, high + 1);

/** The pockets that each spot wins on. It returns 36 times its stake, divided by their number. */
const SPOTS = new Map(
  Object.entries({
    ...Object.fromEntries(POCKETS.map((pocket) => [`number${pocket}`, [pocket]])),
    range0112: from(1, 12),
    range1324: from(13, 24),
    range2536: from(25, 36),
    range0118: from(1, 18),
    range1936: from(19, 36),
    row1: where((pocket) => pocket % 3 === 1),
    row2: where((pocket) => pocket % 3 === 2),
    row3: where((pocket) => pocket % 3 === 0),
    parityOdd: where((pocket) => pocket % 2 === 1),
    parityEven: where((pocket) => pocket % 2 === 0),
    colorRed: RED,
    colorBlack: where((pocket) => !RED.includes(pocket)),
  }).map(([name, pockets]) => [plainName(name), pockets]),
);

function settleRoulette(record: DealRecord, pocket: number) {
  const spots = readSpots(record, SPOTS);
  const prizes = POCKETS.map((one) =>
    spots.reduce((sum, [pockets, share]) => sum + (pockets.includes(one) ? (share * 36) / pockets.length : 0), 0),
  );
  return { ...fromPrizes(prizes, () => 1 / POCKETS.length, pocket), spots: spots.length };
}

export function rollPaysFault(game: {
  range: Size;
  first?: number | undefined;
  decimals: number;
  pays?: Rule | undefined;
}) {
  const { range: rolls, first = 0, decimals, pays } = game;
  if (pays?.kind === "prizes") return prizesFault(pays.prizes, (size) => (allowsSize(rolls, size) ? size : undefined));
  const isWheel = rolls === POCKETS.length && first === 0 && decimals === 0;
  return pays?.kind === "roulette" && !isWheel ? "game.pays.kind roulette needs the pockets 0 to 36" : undefined;
}

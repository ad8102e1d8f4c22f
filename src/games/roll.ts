// One number out of a range: dice, roulette, a wheel.

import * as v from "valibot";
import { choiceField, type DealRecord, plainName } from "../core/record.js";
import { list, MAX_ITEMS, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { wagerField } from "../core/wager.js";
import { badResult, readDecimal, readWord } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { evenClasses, independent } from "./shared/outcomes.js";
import {
  amountShape,
  BETS,
  chosenList,
  chosenNumber,
  chosenWord,
  fromPrizes,
  type Pays,
  payRule,
  readSpots,
  ruleShape,
  TARGET,
  unsettled,
  winOrLose,
} from "./shared/pays.js";
import { orPrize, prizesFault, prizesShape, prizeTables } from "./shared/prizes.js";
import { allowsSize, readSize, type Size, settingsOf, size } from "./shared/sizes.js";

// Some sites show a colour or the side of a coin, and not the number behind it. So a result may be that name.

/** The same game, whose result may also be a name. `names` gives the numbers that each one stands for. */
function orName(game: Game, names: Record<string, number[]>): Game {
  const words = Object.keys(names);
  const numbersOf = (result: unknown) => (typeof result === "string" ? (names[result] as number[]) : [result]);
  const namesOf = (result: unknown) => words.filter((name) => numbersOf(name).includes(result));
  const isName = (result: unknown) => typeof result === "string" && /^\s*[a-z][a-z\s-]*$/i.test(result);

  return {
    ...game,
    read: (record) => (isName(record.result) ? readWord(record.result, words, "result") : game.read(record)),
    deal: (source, record) => game.deal(source, record),
    compare(tally, dealt, seen, record) {
      if (!isName(seen) && !isName(dealt)) return game.compare(tally, dealt, seen, record);
      const shared = numbersOf(dealt).filter((number) => numbersOf(seen).includes(number));
      if (shared.length === 0)
        tally.differ(`the result shows ${seen}; the seeds give ${[dealt, ...namesOf(dealt)].join(", ")}`);
      // A log may hold less than the player's own record does.
      else if (shared.length < numbersOf(dealt).length) tally.lack("the number");
      return { ...tally.finish("number", 1, dealt, seen), checked: 1, isCoarse: true };
    },

    chanceOfFit: (comparison, record) => numbersOf(comparison.observed).length * game.chanceOfFit(comparison, record),
    draw(view) {
      const { result, other } = view;
      if (typeof result === "string") return [{ cells: [{ text: result, wrong: !numbersOf(result).includes(other) }] }];
      const rows = game.draw(isName(other) && numbersOf(other).includes(result) ? { ...view, other: result } : view);
      return rows.map((row) => ({ ...row, note: namesOf(result).join(", ") }));
    },
    boxes: (record) =>
      game.boxes(record).map((box) => ({
        kind: "symbols",
        path: box.path,
        label: "Result",
        help: `One of ${words.join(", ")}, or the number`,
        symbols: words,
        most: 1,
      })),
  };
}

// What a roll pays: against a target, from a table of prizes, or at roulette.

const rollPaysShape = v.optional(
  v.variant("kind", [
    ruleShape({ kind: v.literal("target"), numerator: amountShape }),
    ruleShape({ kind: v.literal("between"), numerator: amountShape }),
    ruleShape({ kind: v.literal("range"), numerator: amountShape }),
    ruleShape({ kind: v.literal("prizes"), prizes: prizesShape }),
    ruleShape({ kind: v.literal("roulette") }),
    ruleShape({
      kind: v.literal("sectors"),
      sectors: v.record(word, v.strictObject({ rolls: whole(1, 1e9), pays: amountShape })),
    }),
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

const LOWER = wagerField("lower", { help: "The lowest roll of the range" });
const UPPER = wagerField("upper", { help: "The first roll above the range" });
const INVERTED = wagerField("inverted", { help: "Whether the rolls outside the range win", values: ["false", "true"] });

function rollPays(rule: Rule, rolls: Rolls): Pays {
  if (rule.kind === "roulette") return payRule(rule, [BETS], (record) => settleRoulette(record, rolls.rolled(record)));
  if (rule.kind === "sectors") return sectorPays(rule, rolls);
  if (rule.kind === "prizes") {
    const { risk, lineFor } = prizeTables(rule.prizes, "segments");
    return payRule(rule, [risk], (record) => {
      const count = rolls.count(record);
      return fromPrizes(lineFor(record, count), () => 1 / count, rolls.rolled(record));
    });
  }
  const { choices, spansOf } = {
    target: { choices: [SIDE, TARGET], spansOf: oneSide },
    between: { choices: [LAYOUT, TARGETS], spansOf: betweenTargets },
    range: { choices: [LOWER, UPPER, INVERTED], spansOf: inRange },
  }[rule.kind];
  return payRule(rule, choices, (record) => {
    const spans = spansOf(record, rolls);
    const winning = spans.reduce((sum, [after, before]) => sum + Math.max(0, before - after - 1), 0);
    if (winning === 0) throw unsettled("no roll wins against this target");
    const roll = rolls.rolled(record);
    const won = spans.some(([after, before]) => roll > after && roll < before);
    return winOrLose(won, winning / rolls.count(record), rule.numerator / winning);
  });
}

/** The sectors follow each other from the lowest roll on, and the player bets on one of them. */
function sectorPays(rule: Extract<Rule, { kind: "sectors" }>, rolls: Rolls): Pays {
  const betOn = wagerField("betOn", { values: Object.keys(rule.sectors) });
  return payRule(rule, [betOn], (record) => {
    const sectors = Object.values(rule.sectors);
    const chosen = Object.keys(rule.sectors).indexOf(chosenWord(record, betOn));
    const { rolls: size, pays } = sectors[chosen] as (typeof sectors)[number];
    const place = rolls.rolled(record) - rollsIn(sectors.slice(0, chosen));
    return winOrLose(place >= 0 && place < size, size / rolls.count(record), pays);
  });
}

const rollsIn = (sectors: { rolls: number }[]) => sectors.reduce((sum, { rolls }) => sum + rolls, 0);

function placeOfTarget(target: number, record: DealRecord, rolls: Rolls, last = rolls.count(record) - 1): number {
  const exact = rolls.placeOf(target);
  const place = Math.round(exact);
  if (Math.abs(exact - place) < 1e-6 && place >= 0 && place <= last) return place;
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

/** The range holds its lower end, and not its upper one. */
function inRange(record: DealRecord, rolls: Rolls): Span[] {
  const count = rolls.count(record);
  const [lower = 0, upper = 0] = [LOWER, UPPER].map((end) =>
    placeOfTarget(chosenNumber(record, end), record, rolls, count),
  );
  if (lower >= upper) throw unsettled("lower must be below upper");
  const inverted = typeof record.inverted === "boolean" ? String(record.inverted) : record.inverted;
  const isInverted = ["true", "1"].includes(choiceField({ inverted }, INVERTED.name, ["false", "true", "0", "1"]));
  return isInverted
    ? [
        [-1, lower],
        [upper - 1, count],
      ]
    : [[lower - 1, upper]];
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

function rollPaysFault(game: { range: Size; first?: number | undefined; decimals: number; pays?: Rule | undefined }) {
  const { range: rolls, first = 0, decimals, pays } = game;
  if (pays?.kind === "prizes") return prizesFault(pays.prizes, (size) => (allowsSize(rolls, size) ? size : undefined));
  if (pays?.kind === "sectors" && rollsIn(Object.values(pays.sectors)) !== rolls)
    return "the rolls of game.pays.sectors must add up to game.range";
  const isWheel = rolls === POCKETS.length && first === 0 && decimals === 0;
  return pays?.kind === "roulette" && !isWheel ? "game.pays.kind roulette needs the pockets 0 to 36" : undefined;
}

const shape = tagged("roll", {
  range: size(2, 1e15),
  first: v.optional(whole(0, 1e9)),
  decimals: whole(0, 8),
  names: v.optional(v.record(word, list(whole(0, 1e9), 1, MAX_ITEMS))),
  pays: rollPaysShape,
});

function compile(definition: v.InferOutput<typeof shape>): Game {
  const { range, first = 0, decimals, names, pays } = definition;
  if (pays?.kind !== "prizes") return names ? orName(plainRoll(definition), names) : plainRoll(definition);
  const { risk, lineFor } = prizeTables(pays.prizes, "segments");
  return orPrize(plainRoll(definition), {
    place: "segment",
    risk,
    prizes: (record) => lineFor(record, readSize(range, record)),
    placeOf: (rolled) => Math.round(rolled * 10 ** decimals) - first,
    resultAt: (place) => (first + place) / 10 ** decimals,
  });
}

function plainRoll({ range, first = 0, decimals, pays }: v.InferOutput<typeof shape>): Game<number> {
  const scale = 10 ** decimals;

  function read(record: DealRecord): number {
    const claim = readDecimal(record.result);
    // Rounding takes off float noise: exports hold 63.160000000000004 for 63.16.
    const units = decimals > 0 ? Math.round(claim * scale) : claim;
    const last = first + readSize(range, record) - 1;
    if (!Number.isInteger(units) || units < first || units > last) {
      throw badResult(
        `result is ${claim}; this game gives ${first / scale} to ${last / scale} in steps of ${1 / scale}`,
      );
    }
    return units / scale;
  }

  function outcomes(record: DealRecord) {
    const rolls = readSize(range, record);
    const classes = evenClasses(rolls, (n) => ((first + n) / scale).toFixed(decimals));
    return independent("roll", classes, 1, (source) => [source.below(rolls)]);
  }

  return {
    fields: settingsOf(range),
    read,
    pays:
      pays &&
      rollPays(pays, {
        count: (record) => readSize(range, record),
        rolled: (record) => Math.round(read(record) * scale) - first,
        placeOf: (shown) => shown * scale - first,
      }),
    deal: (source, record) => (first + source.below(readSize(range, record))) / scale,
    compare: (tally, dealt, seen) => tally.number(dealt, seen),

    family: "roll",
    chanceOfFit: (_comparison, record) => 1 / readSize(range, record),
    look: { style: "roll" },
    draw: ({ result, other }) => [
      { cells: [{ text: result.toFixed(decimals), wrong: other !== undefined && other !== result }] },
    ],
    boxes: () => [{ kind: "number", path: [], label: "Number", help: `Like ${(7).toFixed(decimals)}` }],
    outcomes,
    shown: (record) => ({ items: [Math.round(read(record) * scale) - first], outcomes: () => outcomes(record) }),
  };
}

export const roll: GameKind<typeof shape> = { shape, compile, fault: rollPaysFault, allowsEndless: true };

// Limbo and crash: one multiplier, made from a digest by the operator's formula.

import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { readMoney } from "../core/money.js";
import type { Source } from "../core/parts.js";
import type { Settlement } from "../core/payout.js";
import { Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { tagged, whole, width } from "../core/shapes.js";
import { lacks } from "../core/sources/source.js";
import { PAYOUT, PAYOUT_MULTIPLIER, wagerField } from "../core/wager.js";
import { badResult, readDecimal } from "./shared/claims.js";
import type { Game, GameKind, Mistake } from "./shared/game.js";
import { type Classes, independent } from "./shared/outcomes.js";
import {
  amountShape,
  chosenNumber,
  type Pays,
  payRule,
  paysShape,
  TARGET,
  unsettled,
  winOrLose,
} from "./shared/pays.js";

// Limbo and crash pay the player's target if the result reaches it.

const multiplierPaysShape = paysShape({
  resultShare: v.optional(
    v.pipe(amountShape, v.minValue(0.5, "must be from 0.5 to 1"), v.maxValue(1, "must be from 0.5 to 1")),
  ),
  cashOut: v.optional(v.boolean()),
});
type Rule = NonNullable<v.InferOutput<typeof multiplierPaysShape>>;

/** Results are counted here in their smallest units, of which `scale` make 1. */
export interface Multipliers {
  scale: number;
  read(record: DealRecord): number;
  /** The probability of a result of at least that many units. */
  chanceFrom(units: number): number;
}

const CASHED_AT = wagerField("cashedAt", {
  help: "Only if the player stopped by hand",
  names: ["cashed out at", "stopped at"],
});
const MAX_REMEMBERED = 10_000;
/** Less than any real difference between two multipliers, counted in units, and more than the error of a double. */
const NOISE = 1e-6;

function multiplierPays(rule: Rule, game: Multipliers): Pays {
  const { resultShare = 1, cashOut, edge } = rule;
  const chances = new Map<number, number>();
  const resultOf = (record: DealRecord) => Math.round(game.read(record) * game.scale);
  const cut = (multiplier: number) => Math.floor(multiplier * game.scale * (1 + 1e-15) + NOISE);
  const needed = (target: number, share: number) => Math.ceil(((target * game.scale) / share) * (1 - 1e-15) - NOISE);

  function chanceFrom(units: number): number {
    const chance = chances.get(units) ?? game.chanceFrom(units);
    if (chances.size < MAX_REMEMBERED) chances.set(units, chance);
    return chance;
  }

  function settleTarget(record: DealRecord): Settlement {
    const target = aboveOne(chosenNumber(record, TARGET));
    const [result, units] = [resultOf(record), needed(target, resultShare)];
    if (resultShare === 1 && result < units && result === cut(target))
      throw unsettled("the target has more decimals than the result, and lies too close to it");
    const settlement = winOrLose(result >= units, chanceFrom(units), target);
    if (edge && isAbsent(record.edge) && result < needed(target, 1 - edge.most))
      settlement.mayBeShort = { share: 1, because: "edge is missing, and at a higher edge this bet would have lost" };
    return settlement;
  }

  function settleCashOut(record: DealRecord): Settlement {
    if (isAbsent(record.result) && !isAbsent(record.ending)) return settleByEnding(record);
    // A log may write 0 for a player who never stopped.
    const stop = readMoney(record, CASHED_AT) || undefined;
    // Public lists of bets show no targets. A player whose cash-out is left empty lost, at odds that stay unknown.
    const neverStopped = !stop && record.cashedAt !== undefined;
    if (neverStopped && record.target === undefined && readMoney(record, PAYOUT) === 0) return { multiplier: 0 };
    const target = stop ? readMoney(record, TARGET) || undefined : chosenNumber(record, TARGET);
    const asked = stop ?? aboveOne(target as number);
    if (asked < 1 || asked > (target ?? asked)) throw unsettled("cashedAt must be from 1 to the target");
    const result = resultOf(record);
    const reach = (multiplier: number) => needed(cut(multiplier) / game.scale, resultShare);
    const settlement = winOrLose(result >= reach(asked), chanceFrom(reach(asked)), asked);
    // Only a player who has not yet lost can stop by hand. So the trial is the target, which was set before the round.
    settlement.trials = target ? [{ chance: chanceFrom(reach(target)), won: result >= reach(target) }] : undefined;
    if (!stop) settlement.caveat = "if the player stopped by hand, give that multiplier as cashedAt";
    return settlement;
  }

  /** Stake's archive lacks the crash point, and tells only how the bet ended. */
  function settleByEnding(record: DealRecord): Settlement {
    const target = aboveOne(chosenNumber(record, TARGET));
    const expected = chanceFrom(cut(target)) * target;
    if (record.ending === "busted") return { multiplier: 0, expected };
    if (record.ending === "autocashout") return { multiplier: target, expected };
    if (record.ending !== "stopped") throw unsettled("the record does not tell how the bet ended");
    const stop = Math.min(Math.max(chosenNumber(record, PAYOUT_MULTIPLIER), 1), target);
    return { multiplier: stop, expected };
  }

  return cashOut ? payRule(rule, [TARGET, CASHED_AT], settleCashOut) : payRule(rule, [TARGET], settleTarget);
}

function aboveOne(target: number): number {
  if (target > 1) return target;
  throw unsettled(`target is ${target}; it must be above 1`);
}

const payout = v.pipe(v.number(), v.minValue(0.5, "must be from 0.5 to 1"), v.maxValue(1, "must be from 0.5 to 1"));
const formula = v.variant("kind", [
  tagged("reciprocal", { payout }),
  tagged("reciprocal-exact", {}),
  tagged("complement", { numerator: whole(1, 1e8), digits: v.optional(whole(1, 21)) }),
  tagged("ratio", { divisor: whole(2, 1e6) }),
  tagged("float-reciprocal", { payout }),
  tagged("floored-reciprocal", { payout }),
  tagged("drawn", { numerator: whole(1, 1e8), range: whole(2, 2 ** 32) }),
]);
const shape = tagged("multiplier", {
  formula,
  bits: width(52),
  decimals: whole(0, 8),
  shownDecimals: v.optional(whole(1, 7)),
  max: v.optional(v.pipe(v.number(), v.gtValue(1, "must be above 1"))),
  bustEvery: v.optional(whole(2, 1e6)),
  bustResult: v.optional(
    v.pipe(v.number(), v.minValue(0, "must be from 0 to 1"), v.maxValue(1, "must be from 0 to 1")),
  ),
  pays: multiplierPaysShape,
});
type Definition = v.InferOutput<typeof shape>;

/** An audit counts multipliers in bands that start at these. */
const BAND_EDGES = [1.01, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20, 50, 100, 1000];

/**
 * The multiplier in its smallest units, before the floor of 1, from a draw or the digest's leading `bits`. Each formula keeps its
 * operator's order of operations in doubles: an equal formula in another order is a cent off now and then.
 */
export function multiplierUnits({ formula, bits, decimals }: Definition, word: number): number {
  const span = 2 ** bits;
  const scale = 10 ** decimals;
  switch (formula.kind) {
    case "reciprocal":
      return Math.floor((span / (word + 1)) * formula.payout * scale);
    case "reciprocal-exact":
      return Number((BigInt(span) * BigInt(scale)) / BigInt(word + 1));
    case "complement": {
      const share = formula.digits ? Number((word / span).toPrecision(formula.digits)) : word / span;
      return Math.floor(formula.numerator / (1 - share));
    }
    case "ratio":
      return Math.floor(((span - word / formula.divisor) / (span - word)) * scale);
    case "drawn":
      return Number((BigInt(formula.numerator) * BigInt(formula.range)) / BigInt(word + 1));
    case "float-reciprocal":
      return Math.floor((1e8 / ((word / span) * 1e8)) * formula.payout * scale);
    case "floored-reciprocal":
      return Math.floor((1e8 / (Math.floor((word / span) * 1e8) + 1)) * formula.payout * scale);
  }
}

function compile(definition: Definition): Game<number> {
  const { formula, bits, decimals, shownDecimals, max = Infinity, bustEvery, bustResult = 1, pays } = definition;
  const scale = 10 ** decimals;

  const fromUnits = (units: number) => Math.min(max, Math.max(scale, units) / scale);

  function deal(source: Source): number {
    if (formula.kind === "drawn") return fromUnits(multiplierUnits(definition, source.below(formula.range)));
    const digest = bytesToHex(source.block() ?? lacks("digest"));
    if (bustEvery && BigInt(`0x${digest}`) % BigInt(bustEvery) === 0n) return bustResult;
    const units = multiplierUnits(definition, Number.parseInt(digest.slice(0, bits / 4), 16));
    if (units === Infinity && formula.kind === "complement") {
      throw new Unverifiable("unsupported-round", "the formula divides by zero for this round, so it has no result");
    }
    return fromUnits(units);
  }

  function read(record: DealRecord): number {
    const claim = readDecimal(record.result);
    if (claim === bustResult) return claim;
    // A claim with more decimals than the game shows is the unrounded value, which starts at the payout share.
    const unrounded = Math.round(claim * scale) / scale !== claim;
    const lowest = unrounded && "payout" in formula ? formula.payout : 1;
    if (claim < lowest) throw badResult(`result is ${claim}, and a multiplier is at least 1; is this the payout?`);
    return unrounded ? Math.max(scale, Math.floor(claim * scale)) / scale : claim;
  }

  /** Whether `seen` is `dealt` as the site's screen has it, cut or rounded. A record with more decimals must be exact. */
  function isShortFor(dealt: number, seen: number, { result }: DealRecord): boolean {
    if (!shownDecimals || new RegExp(`[.,]\\d{${shownDecimals + 1},}\\D*$`).test(String(result))) return false;
    const steps = Math.round(dealt * scale) / 10 ** (decimals - shownDecimals);
    return [Math.floor(steps), Math.round(steps)].some((shown) => shown / 10 ** shownDecimals === seen);
  }

  const outcomes = () => independent("multiplier", bands(definition), 1, (source) => [deal(source)]);

  return {
    fields: [],
    read,
    pays: pays && multiplierPays(pays, { scale, read, chanceFrom: (units) => shareFrom(definition, units) }),
    deal,
    compare(tally, dealt, seen, record) {
      // Some sites' own data counts in hundredths, as bustabit's does.
      if (seen !== dealt && seen === Math.round(dealt * 100) && decimals === 2)
        throw badResult(`result is ${seen}, which seems to be in hundredths; give a mapping "scale": {"result": 0.01}`);
      if (dealt === bustResult && seen === 1 && bustResult < 1)
        tally.lack(
          `the round crashed at once, and it is not known whether the site shows that as ${bustResult} or as 1`,
        );
      else if (dealt === seen || !isShortFor(dealt, seen, record)) return tally.number(dealt, seen);
      return { ...tally.finish("number", 1, dealt, seen), checked: 1, isCoarse: true };
    },

    resultNames: ["crash point", "crashed at", "crash", "crash multiplier", "bust", "busted at"],
    family: "multiplier",
    // The house's edge gathers a few rounds in a hundred at 1.
    chanceOfFit({ observed }) {
      const seen = observed as number;
      if (seen <= 1) return Math.min(1, 0.03 + (bustEvery ? 1 / bustEvery : 0));
      const isShort = shownDecimals && Number(seen.toFixed(shownDecimals)) === seen;
      return seen === max ? 1 / max : (isShort ? 1.5 / 10 ** shownDecimals : 1 / scale) / seen ** 2;
    },
    mistakes: (record, rebuilt) => [...olderFormulas(definition), ...shownShort(decimals, record, rebuilt)],
    look: { style: "multiplier" },
    draw({ record, result, other, isRebuilt }) {
      const fits = other === undefined || other === result || (isRebuilt && isShortFor(result, other, record));
      return [{ cells: [{ text: `${result.toFixed(decimals)}×`, wrong: !fits }] }];
    },
    boxes: () => [
      { kind: "number", path: [], label: "Multiplier", help: `Like ${(2).toFixed(shownDecimals ?? decimals)}` },
    ],
    outcomes,
    shown(record) {
      const seen = read(record);
      // A site that rounds what it shows moves results from one band into the next.
      return shownDecimals && Number(seen.toFixed(shownDecimals)) === seen ? undefined : { items: [seen], outcomes };
    },
  };
}

function fault({ formula, max, decimals, shownDecimals, bustEvery, bustResult }: Definition): string | undefined {
  if (formula.kind === "drawn" && bustEvery) return "game.bustEvery cannot go with the formula drawn";
  if (shownDecimals && shownDecimals >= decimals) return "game.shownDecimals must be below game.decimals";
  if (bustResult !== undefined && !bustEvery) return "game.bustResult needs game.bustEvery";
  if (max && Number(max.toFixed(decimals)) !== max) return "game.max has more decimals than game.decimals";
  return undefined;
}

export const multiplier: GameKind<typeof shape> = { shape, compile, fault, allowsEndless: true };

/** A site may keep six decimals and show two. */
function shownShort(decimals: number, record: DealRecord, rebuilt: () => unknown): Mistake[] {
  const shown = readDecimal(record.result);
  if (decimals <= 2 || Number(shown.toFixed(2)) !== shown) return [];
  const whole = rebuilt() as number;
  const fits = whole - shown >= -0.005 && whole - shown < 0.01;
  return [
    {
      code: "rounding",
      cause: "if the multiplier was shown with only two decimals",
      detail: `in full it is ${whole}`,
      likelihood: "variant",
      chance: Math.min(1, 0.015 / shown ** 2),
      record: fits ? { result: whole } : {},
    },
  ];
}

function olderFormulas({ formula }: Definition): Mistake[] {
  if (formula.kind !== "reciprocal") return [];
  const older = {
    "float-reciprocal": "the limbo formula in Stake's documentation",
    "floored-reciprocal": "the limbo formula of Stake's calculator in 2020–21",
  };
  return Object.entries(older).map(([kind, name]) => ({
    code: "formula",
    cause: `with ${name}`,
    likelihood: "variant",
    game: { bits: 32, formula: { kind, payout: formula.payout } },
  }));
}

/** The exact share of digests that give at least this many units. */
function shareFrom(game: Definition, units: number): number {
  const [scale, span] = [10 ** game.decimals, game.formula.kind === "drawn" ? game.formula.range : 2 ** game.bits];
  if (units <= scale) return 1;
  if (game.max && units / scale > game.max) return 0;
  const rising = multiplierUnits(game, 0) < multiplierUnits(game, span - 1);
  let [low, high] = [0, span];
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    if (multiplierUnits(game, middle) >= units === rising) high = middle;
    else low = middle + 1;
  }
  return ((rising ? span - low : low) / span) * (game.bustEvery ? 1 - 1 / game.bustEvery : 1);
}

/** Bands of multipliers, each with the exact share of words that the scheme's own formula sends there. */
function bands(game: Definition): Classes {
  const scale = 10 ** game.decimals;
  const wanted = [1, ...BAND_EDGES].map((edge) => Math.round(edge * scale));
  const shares = wanted.map((units) => shareFrom(game, units));
  // A band that no word reaches is left out.
  const edges = wanted.filter((_, n) => (shares[n] as number) > (shares[n + 1] ?? 0));
  const name = (units: number) => (units / scale).toFixed(game.decimals);
  const classes = edges.map((units, n) => {
    const next = edges[n + 1];
    return {
      from: name(units),
      to: next ? name(next - 1) : "",
      share: shareFrom(game, units) - (next ? shareFrom(game, next) : 0),
    };
  });
  // An instant crash that is shown below 1 counts in the lowest band.
  const classOf = (multiplier: number) => edges.findLastIndex((units) => Math.max(multiplier, 1) >= units / scale);
  return { classes, classOf };
}

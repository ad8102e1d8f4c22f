// Plinko and wheels show the player a multiplier, and not the slot or segment. So a result may be that multiplier.

import * as v from "valibot";
import type { Field } from "../../core/fields.js";
import { Unverifiable } from "../../core/problem.js";
import type { DealRecord } from "../../core/record.js";
import { isObject } from "../../core/record.js";
import { list, MAX_ITEMS, pattern, word } from "../../core/shapes.js";
import type { Comparison } from "../../core/tally.js";
import { wagerField } from "../../core/wager.js";
import { badResult, readDecimal, readParts } from "./claims.js";
import type { Box, Game } from "./game.js";
import { independent, type Outcomes, weightedClasses } from "./outcomes.js";
import type { Pays } from "./pays.js";
import { amountShape, chosenWord, unsettled } from "./pays.js";

// Tables of prizes that the player chooses by risk, with a line for each size of the game: plinko, keno, a wheel.

const count = pattern(/^[1-9]\d{0,3}$/, "must be a whole number from 1");
export const prizesShape = v.record(word, v.record(count, list(amountShape, 2, MAX_ITEMS)));
export type Prizes = v.InferOutput<typeof prizesShape>;

/** `unit` names what the size counts, such as rows. */
export function prizeTables(prizes: Prizes, unit: string) {
  const risk = wagerField("risk", { names: ["risk level"], values: Object.keys(prizes) });
  function lineFor(record: DealRecord, size: number): number[] {
    const level = chosenWord(record, risk);
    const line = prizes[level]?.[size];
    if (!line) throw unsettled(`the risk ${level} has no prizes for ${size} ${unit}`);
    return line;
  }
  return { risk, lineFor };
}

/** `lengthFor` is how many prizes a size needs, or undefined if the game has no such size. */
export function prizesFault(prizes: Prizes, lengthFor: (size: number) => number | undefined): string | undefined {
  if (Object.keys(prizes).length === 0) return "game.pays.prizes must name at least one risk";
  for (const [risk, lines] of Object.entries(prizes)) {
    if (Object.keys(lines).length === 0) return `game.pays.prizes.${risk} must hold at least one list of prizes`;
    for (const [size, { length }] of Object.entries(lines)) {
      const [path, wanted] = [`game.pays.prizes.${risk}.${size}`, lengthFor(Number(size))];
      if (wanted === undefined) return `${path} is for a size that the game does not have`;
      if (length !== wanted) return `${path} must list ${wanted} prizes, not ${length}`;
    }
  }
  return undefined;
}

export interface Prize {
  multiplier: number;
}

export interface PrizeLine<Result> {
  /** What a place is called, such as "slot". */
  place: string;
  risk: Field;
  /** The prize of each place, from left to right. */
  prizes(record: DealRecord): number[];
  /** Undefined if the result shows too little to tell. */
  placeOf(result: Result, record: DealRecord): number | undefined;
  resultAt(place: number): Result;
}

const isPrize = (result: unknown): result is Prize => isObject(result);

/** The multiplier that a result states, as `2x` or as `{"multiplier": 2}`. A bare number is a place. */
function statedIn(result: unknown): unknown {
  if (isObject(result)) return readParts(result, ["multiplier"]).multiplier ?? "";
  return typeof result === "string" && /^\s*[x×]|[x×]\s*$/i.test(result) ? result : undefined;
}

/** A site may round or cut a long prize. Such a spelling counts only if it fits one prize alone. */
function prizeMeant(stated: unknown, prizesOnOffer: () => number[]): number {
  const claim = readDecimal(stated);
  const prizes = prizesOnOffer();
  if (prizes.includes(claim)) return claim;
  const distinct = [...new Set(prizes)].sort((a, b) => a - b);
  const scale = 10 ** (/[.,](\d+)\D*$/.exec(String(stated))?.[1]?.length ?? 0);
  const shown = (prize: number) => [Math.round(prize * scale) / scale, Math.floor(prize * scale) / scale];
  const [meant, ...others] = distinct.filter((prize) => scale > 1 && shown(prize).includes(claim));
  if (meant !== undefined && others.length === 0) return meant;
  throw badResult(`${claim}× is no prize with these settings; the prizes are ${distinct.join(", ")}`);
}

const bareNumber = (place: string) =>
  `a plain number is read as the ${place}; if it is the multiplier that the site showed, give it as that, as in 2x`;
const PRIZE_BOX: Box = { kind: "number", path: ["multiplier"], label: "Multiplier", help: "Like 2x" };

/** The same game at a site whose prizes are not known. A prize is then recognised, so that it is never taken for a place. */
export function withUnknownPrizes<Result>(game: Game<Result>, place: string): Game<Result> {
  return {
    ...game,
    read(record) {
      const stated = statedIn(record.result);
      if (stated === undefined) return game.read(record);
      const advice = `see whether the ${place} that the seeds give pays that, or give the ${place} itself`;
      const message = `this site's prizes are not known, so ${readDecimal(stated)}× was not compared; ${advice}`;
      throw new Unverifiable("incomplete-result", message);
    },
    misreading: bareNumber(place),
    boxes: (record) => [
      ...game.boxes(record),
      { ...PRIZE_BOX, label: "Or the multiplier", help: `Like 2x. You then compare the ${place} yourself` },
    ],
  };
}

/** The same game, whose result may also be a prize. */
export function orPrize<Result>(game: Game<Result>, line: PrizeLine<Result>): Game<Result | Prize> {
  const pays = game.pays as Pays;
  const placesOf = ({ multiplier }: Prize, record: DealRecord) =>
    line.prizes(record).flatMap((prize, place) => (prize === multiplier ? [place] : []));

  function prizeOf(result: Result | Prize, record: DealRecord): Prize | undefined {
    if (isPrize(result)) return result;
    const place = line.placeOf(result, record);
    return place === undefined ? undefined : { multiplier: line.prizes(record)[place] as number };
  }

  function readPrize(record: DealRecord): Prize | undefined {
    const stated = statedIn(record.result);
    return stated === undefined ? undefined : { multiplier: prizeMeant(stated, () => line.prizes(record)) };
  }

  return {
    ...(game as Game<Result | Prize>),
    read: (record) => readPrize(record) ?? game.read(record),
    deal: (source, record) => game.deal(source, record),
    compare(tally, dealt, seen, record) {
      if (!isPrize(seen) && !isPrize(dealt)) return game.compare(tally, dealt, seen, record);
      const [due, shown] = [prizeOf(dealt, record), prizeOf(seen, record)];
      if (due && shown) tally.subset("the result", [`${due.multiplier}×`], [`${shown.multiplier}×`]);
      // A log may hold less than the player's own record does.
      if (!due || !isPrize(seen)) tally.lack(`the ${line.place}`);
      return tally.finish("multiplier", 1, due, shown);
    },
    pays: {
      ...pays,
      settle(record) {
        const prize = readPrize(record);
        // Places with the same prize settle alike.
        return pays.settle(prize ? { ...record, result: line.resultAt(placesOf(prize, record)[0] as number) } : record);
      },
    },

    chanceOfFit(comparison, record) {
      if (!isPrize(comparison.observed)) return game.chanceOfFit(comparison, record);
      const chanceOf = (place: number) => game.chanceOfFit({ ...comparison, observed: line.resultAt(place) }, record);
      return placesOf(comparison.observed, record).reduce((sum, place) => sum + chanceOf(place), 0);
    },
    misreading: bareNumber(line.place),
    draw(view) {
      const { result, other, isRebuilt } = view;
      const dealt = view.dealt as Result;
      if (!isPrize(result)) return game.draw({ ...view, dealt, result, other: other as Result });
      const wrong = isPrize(other) && other.multiplier !== result.multiplier;
      const rows = isRebuilt ? game.draw({ ...view, dealt, result: dealt, other: undefined }) : [];
      const named = rows.map((row) => (rows.length === 1 ? { label: line.place, ...row } : row));
      return [...named, { label: "prize", cells: [{ text: `${result.multiplier}×`, wrong }] }];
    },
    boxes: (record) => [
      { ...PRIZE_BOX, needs: [line.risk] },
      ...game.boxes(record).map((box) => ({
        ...box,
        label: `Or the ${line.place}`,
        help: `Only if you know it, counted from ${line.resultAt(0)}`,
      })),
    ],
    shown(record) {
      const prize = readPrize(record);
      if (!prize) return game.shown?.(record);
      const prizes = line.prizes(record);
      const distinct = [...new Set(prizes)].sort((a, b) => a - b);
      function outcomes() {
        const chanceOf = (place: number) => game.chanceOfFit({ observed: line.resultAt(place) } as Comparison, record);
        const chances = distinct.flatMap((multiplier) =>
          placesOf({ multiplier }, record).map((place): [string, number] => [`${multiplier}×`, chanceOf(place)]),
        );
        const read: Outcomes["read"] = (source) => [
          distinct.indexOf(prizeOf(game.deal(source, record), record)?.multiplier as number),
        ];
        return independent("prize", weightedClasses(chances), 1, read);
      }
      return { items: [distinct.indexOf(prize.multiplier)], form: { risk: chosenWord(record, line.risk) }, outcomes };
    },
    asShown: (record) => prizeOf(game.read(record), record),
  };
}

// What a game module provides. docs/architecture.md walks through adding one.

import type * as v from "valibot";
import type { Field } from "../../core/fields.js";
import type { Hint } from "../../core/finding.js";
import type { GameRules } from "../../core/parts.js";
import { type DealRecord, toWhole } from "../../core/record.js";
import type { Comparison } from "../../core/tally.js";
import { readList } from "./claims.js";
import type { Outcomes, Shown } from "./outcomes.js";
import type { Pays } from "./pays.js";
import type { Look, Row, View } from "./picture.js";

// Mistakes in copying that several games share.

/** Tiles counted from 1 where the scheme counts from 0, or the reverse. */
export function countedFromOther(first: number, record: DealRecord): Mistake {
  const shift = (tile: unknown): unknown =>
    Array.isArray(tile) ? tile.map(shift) : (toWhole(tile) ?? Number.NaN) + (first ? 1 : -1);
  return {
    code: "tile-numbering",
    cause: `if the tiles were counted from ${1 - first}, where this scheme counts from ${first}`,
    likelihood: "likely",
    record: { result: shift(readList(record.result, "result")) },
  };
}

/** Tiles counted down each column, from 0 or from 1, where the scheme counts along each row. */
export function countedByColumn(
  { tiles, columns }: { tiles: number[]; columns: number },
  record: DealRecord,
): Mistake[] {
  const rows = tiles.length / columns;
  if (!Number.isInteger(rows)) return [];
  const alongRows = (n: number) => tiles[n >= 0 && n < tiles.length ? (n % rows) * columns + Math.floor(n / rows) : -1];
  return [0, 1].map((first) => ({
    code: "tile-numbering",
    cause: `if the tiles were counted down the columns from ${first}, where this scheme counts along the rows`,
    likelihood: "unlikely",
    record: { result: readList(record.result, "result").map((tile) => alongRows((toWhole(tile) ?? -1) - first)) },
  }));
}

/** The rules decide a verdict. The rest serves hints, pictures, the page's form and audits. */
export interface Game<Result = unknown> extends GameRules<Result> {
  /** Only if the definition has a pay rule. */
  pays?: Pays | undefined;
  /** How many tiles or rows a round has. A site that spends a nonce on each draw spends this many on a bet. */
  places?(record: DealRecord): number;
  /** The headers under which histories list the result of such a game. */
  resultNames?: string[];
  /** Games of one family have results of the same form, so a hint may try one in place of another. */
  family: string;
  /** The probability that an unrelated, fair round would fit what was compared. It errs on the high side. */
  chanceOfFit(comparison: Comparison, record: DealRecord): number;
  /** The usual ways to miscopy a round of this game. */
  mistakes?(record: DealRecord, rebuilt: () => unknown): Mistake[];
  /** How a result that was typed as the site shows it can be read as something else. It is said beside a MISMATCH. */
  misreading?: string;
  look: Look;
  draw(view: View<Result>): Row[];
  /** The boxes in which a player enters the result. The record holds what has been entered so far, and may lack anything. */
  boxes(record: DealRecord): Box[];
  /** A record's result in the form that sites show, where that says less than the result does. */
  asShown?(record: DealRecord): unknown;
  /** What an audit counts in each round, unless whole rounds cannot be rebuilt. */
  outcomes?(record: DealRecord): Outcomes;
  /** The same from the record's result alone. Only a game that shows all of every round, won or lost, has this. */
  shown?(record: DealRecord): Shown | undefined;
  /** A setting that only says how much of one shuffle is shown, so that an audit tests all its values together. */
  auditedTogether?: Field;
}

export interface Mistake {
  code: Hint["code"];
  /** Completes "it fits …", in words that hold for every record with the same mistake. */
  cause: string;
  /** This record's own value, if the cause does not name it. */
  detail?: string | undefined;
  /** Likelier mistakes are tried first. A `variant` nearly always gives the same result as the scheme itself. */
  likelihood: "variant" | "likely" | "unlikely";
  /** The probability of a lucky fit, if the correction makes use of what the seeds give. */
  chance?: number | undefined;
  /** The corrected fields of the record, or of the game's definition. */
  record?: DealRecord;
  game?: object;
}

/**
 * One part of a result. `path` leads to it within the result, and is empty for the whole.
 * `needs` lists the fields of the wager without which this part cannot be read.
 */
export type Box = { path: (string | number)[]; label: string; help: string; needs?: Field[] } & (
  | { kind: "number" | "numbers" }
  | { kind: "cards"; most: number }
  | { kind: "tiles"; tiles: number[]; columns: number }
  | { kind: "symbols"; symbols: readonly string[]; most: number }
);

/** A kind of game, as a scheme file names it. */
export interface GameKind<Shape extends v.GenericSchema<unknown, { kind: string }>> {
  /** What its definition may hold. */
  shape: Shape;
  /** `endless` is whether the source puts each item back after drawing it. */
  compile(definition: v.InferOutput<Shape>, endless: boolean): Game;
  /** What is wrong with a definition of the right shape, if anything. The sentence starts with the field at fault. */
  fault?(definition: v.InferOutput<Shape>, endless: boolean): string | undefined;
  /** Whether an item may come twice in a round, so that an endless source suits the game. */
  allowsEndless: boolean;
}

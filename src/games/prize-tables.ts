// Tables of prizes that the player chooses by risk, with a line for each size of the game: plinko, keno, a wheel.
import * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { list, MAX_ITEMS, pattern, word } from "../core/shapes.js";
import { wagerField } from "../core/wager.js";
import { amountShape, chosenWord, unsettled } from "./pays.js";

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

// The games that are searched. Each of their choices only renames the items of an order, or says where to look in it.
import type { DigestDefinition } from "../core/definition.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, toWhole } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { NO_SOURCE } from "../core/sources/source.js";
import { type Comparison, Tally } from "../core/tally.js";
import type { GameDefinition } from "../games/list.js";
import { readList } from "../games/shared/claims.js";
import type { Game } from "../games/shared/game.js";
import { readSize, type Size } from "../games/shared/sizes.js";
import { compileScheme } from "../schemes/compile.js";

/** A card or tile that was seen, and the positions of the order at which it may lie. */
export interface Sighting {
  label: number;
  positions: number[];
}

/** What one record tells of its order. */
export interface Clue {
  /** The items before the shuffle. A shoe holds each item several times. */
  start: number[];
  /** The probability that an unrelated order would fit. */
  chance: number;
  sightings(layout: number): Sighting[];
}

export interface Target {
  /** What is shuffled, in words. */
  name: string;
  rarity: number;
  /** Whether the usual designs are tried on it. A shoe would take too long. */
  usual: boolean;
  /** Whether each item is put back after it is drawn. */
  endless: boolean;
  /** Whether each record brings its own starting deck, which the commitment covers. */
  startsFromRecord: boolean;
  /** For each starting deck or numbering of tiles, the label of every item. */
  labelings: number[][];
  /** How many ways there are to deal from an order. */
  layouts: number;
  game(labeling: number, layout: number): GameDefinition;
  read(record: DealRecord): Clue;
}

const MAX_TILES = 400;
const USUAL_TILES = 25;

/** The game of a scheme whose seeds play no part. */
export function gameOf(game: GameDefinition, endless = false): Game {
  const digest: DigestDefinition = { kind: "sha256", message: "" };
  const source = {
    kind: "stream",
    stream: { kind: "counter", digest },
    draw: { kind: "seedrandom" },
    shuffle: { kind: endless ? "replace" : "down" },
  } as const;
  return compileScheme("", { version: 1, commitment: digest, source, game }).game;
}

/** Has the game itself read a result, by comparing it with an order that nothing shuffled. */
export function readWith(game: Game, record: DealRecord): Comparison & { chance: number } {
  const seen = game.read(record);
  const order = (size: number, count: number) => range(count).map((position) => position % size);
  const comparison = game.compare(new Tally(), game.deal({ ...NO_SOURCE, order }, record, seen), seen, record);
  if (comparison.checked === 0) throw new Unverifiable("empty-result", "the result shows nothing to compare");
  return { ...comparison, chance: game.chanceOfFit(comparison, record) };
}

function minesTarget(tiles: Size): Target {
  const game = (firstTile: number): GameDefinition => ({ kind: "mines", tiles, firstTile });
  const [fromZero, fromOne] = [gameOf(game(0)), gameOf(game(1))];
  return {
    name: typeof tiles === "number" ? `a board of ${tiles} tiles` : "each record's board",
    rarity: 0,
    usual: true,
    endless: false,
    startsFromRecord: false,
    labelings: [0, 1].map((first) => range(MAX_TILES).map((item) => item + first)),
    layouts: 1,
    game,
    read(record) {
      const first = attempt(() => readWith(fromZero, record));
      const { observed, checked, total, chance } = first instanceof Unverifiable ? readWith(fromOne, record) : first;
      if (checked < total) throw new Unverifiable("incomplete-result", `only ${checked} of ${total} mines are shown`);
      const sightings = () => (observed as number[]).map((label) => ({ label, positions: range(total) }));
      return { start: range(readSize(tiles, record)), chance, sightings };
    },
  };
}

/** The board that the user or the records give, else the usual board and the smallest square that holds every mine. */
export function minesTargets(records: readonly DealRecord[], settings: DealRecord): Target[] {
  const given = toWhole(settings.grid) ?? 0;
  if (given >= 2 && given <= MAX_TILES) return [minesTarget(given)];
  if (records.some(({ grid }) => !isAbsent(grid))) return [minesTarget({ field: "grid", min: 2, max: MAX_TILES })];
  const highest = records
    .flatMap(({ result, mines }) => (isAbsent(mines) ? [] : attempt(() => readList(result, "result"))))
    .map((tile) => toWhole(tile) ?? 0)
    .reduce((most, tile) => (tile <= MAX_TILES ? Math.max(most, tile) : most), 2);
  const square = Math.ceil(Math.sqrt(highest)) ** 2;
  return (square < USUAL_TILES ? [USUAL_TILES, square] : [square]).map(minesTarget);
}

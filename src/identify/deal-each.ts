// Completes a scheme of any game by dealing under every candidate. Decks and poker have a faster way, in propose.ts.
import type { SourceDefinition } from "../core/definition.js";
import type { Context, Source } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { Tally } from "../core/tally.js";
import type { Game } from "../games/game.js";
import type { GameDefinition } from "../games/list.js";
import { compileScheme, isEndless } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { type Haul, MOST_PROPOSALS } from "./propose.js";
import { gameOf } from "./targets.js";

/** Tries every source with every game, on a few records. Pauses after each source. */
export function* dealEach(
  definition: SchemeDefinition,
  sources: readonly SourceDefinition[],
  games: readonly GameDefinition[],
  records: readonly DealRecord[],
  context: Context,
): Generator<void, Haul> {
  const haul: Haul = { schemes: sources.length * games.length, proposals: [], unlisted: 0 };
  const [finite, endless] = [false, true].map((putsBack) =>
    games.map((game) => testsOf(gameOf(game, putsBack), records)),
  );
  // One rigged record must not hide the scheme.
  const spared = records.length > 2 ? 1 : 0;
  for (const source of sources) {
    const whole = { ...definition, source };
    const part = compileScheme("", whole).source;
    const starts = records.map((record) => sharedOrders(() => part.start(record, context), games.length > 1));
    (isEndless(whole) ? endless : finite)?.forEach((tests, n) => {
      let misses = 0;
      if (!tests.every((fits, at) => fits(starts[at] as () => Source) || ++misses <= spared)) return;
      if (haul.proposals.length === MOST_PROPOSALS) haul.unlisted++;
      else haul.proposals.push({ values: definition.values, source, game: games[n] as GameDefinition });
    });
    yield;
  }
  return haul;
}

/** Games that differ only in their deck ask for the same order, so it is made once for all of them. */
function sharedOrders(start: () => Source, shared: boolean): () => Source {
  if (!shared) return start;
  const orders = new Map<string, number[] | Error>();
  function order(size: number, count: number): number[] {
    const key = `${size} ${count}`;
    const made = orders.get(key) ?? tryTo(() => start().order(size, count));
    orders.set(key, made);
    if (made instanceof Error) throw made;
    return made;
  }
  return () => ({ below: (n) => start().below(n), block: () => start().block(), order });
}

/** For each record, a test of whether a source gives its result. */
function testsOf(game: Game, records: readonly DealRecord[]) {
  return records.map((record) => {
    const seen = tryTo(() => game.read(record));
    const compare = (source: Source) => game.compare(new Tally(), game.deal(source, record, seen), seen, record).fit;
    return (start: () => Source) => !(seen instanceof Error) && tryTo(() => compare(start())) === "fits";
  });
}

/** A candidate may be one that the loader would refuse, such as a shuffle that does not suit the game. */
function tryTo<T>(step: () => T): T | Error {
  try {
    return step();
  } catch (error) {
    if (error instanceof Unverifiable || error instanceof RangeError) return error;
    throw error;
  }
}

// The search of `--like`: one stream, with every value of each key that the file leaves out.

import type { SourceDefinition } from "../core/definition.js";
import type { Context, Source } from "../core/parts.js";
import { Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { Tally } from "../core/tally.js";
import type { GameDefinition } from "../games/list.js";
import type { Game } from "../games/shared/game.js";
import { compileScheme, isEndless } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { cardsTarget, dealingsFor } from "./card-targets.js";
import { combinations, type Method } from "./choices.js";
import { allShoes, type Decks, SINGLE_DECK } from "./decks.js";
import { seedFields, spread } from "./evidence.js";
import type { Like } from "./like.js";
import { drawsFor, GROUPED, SHUFFLES, SORTS } from "./methods.js";
import { type Clues, gather } from "./panels.js";
import { committedDecks, decksFor, showsDeal, streamsOf } from "./plan.js";
import { type Haul, MOST_PROPOSALS } from "./propose.js";
import type { Search, Steps } from "./search.js";
import type { Target } from "./targets.js";
import { gameOf } from "./targets.js";

// Completes a scheme of any game by dealing under every candidate. Decks and poker have a faster way, in propose.ts.

/** Tries every source with every game, on a few records. Pauses after each source. */
function* dealEach(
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

const RECORDS_DEALT = 8;

export function* fillGaps(search: Search, like: Like): Steps<Clues | undefined> {
  const { scheme, gaps } = like;
  const { records } = search;
  search.searched.push(gaps.length > 0 ? `the scheme given, with each ${gaps.join(", ")}` : "the scheme given");
  search.notSearched.push("any scheme that hashes something other than what the file says");
  const sources = sourcesOf(like);
  const { source, game } = scheme.definition;
  const dealings =
    "dealing" in game
      ? gaps.includes("game.dealing") && showsDeal(records)
        ? dealingsFor(records)
        : [game.dealing]
      : [];

  if (scheme.game.family !== "cards" || source.kind !== "stream") {
    const all = [...committedDecks(records, scheme), SINGLE_DECK, ...allShoes()];
    const decks = gaps.includes("game.deck") ? all.flatMap(({ orders }) => orders) : [];
    const games = combinations(changes("deck", decks), changes("dealing", dealings)).map(
      ([deck, dealing]) => ({ ...game, ...deck, ...dealing }) as GameDefinition,
    );
    search.enter(yield* dealEach(scheme.definition, sources, games, spread(records, RECORDS_DEALT), search.context));
    return undefined;
  }

  const targets = decksOf(like, records).map((decks): Target => {
    const target = cardsTarget({ ...decks, rarity: 0 }, dealings);
    // The file may say more about its game, such as what it pays.
    return { ...target, game: (...choice) => ({ ...game, ...target.game(...choice) }) as GameDefinition };
  });
  const evidence = gather(records, targets, seedFields(scheme));
  const methods = sources.flatMap((one): Method[] =>
    one.kind === "stream" && one.shuffle ? [{ draws: [one.draw], shuffle: one.shuffle, rarity: 0 }] : [],
  );
  yield* search.sweep(streamsOf([scheme], methods), evidence.panels, () => 0);
  return evidence;
}

const changes = (key: string, values: readonly unknown[]) =>
  values.length > 0 ? values.map((value) => ({ [key]: value })) : [{}];

function sourcesOf({ scheme, gaps }: Like): SourceDefinition[] {
  const { source } = scheme.definition;
  const draws = gaps.includes("source.draw") && source.kind === "stream" ? drawsFor(source.stream) : [];
  const shuffles = gaps.includes("source.shuffle")
    ? [...SHUFFLES, ...GROUPED, ...SORTS].map(([shuffle]) => shuffle)
    : [];
  return combinations(changes("shuffle", shuffles), changes("draw", draws)).map(
    ([shuffle, draw]) => ({ ...source, ...draw, ...shuffle }) as SourceDefinition,
  );
}

/** Poker is dealt from one deck, so it gets no shoe. */
function decksOf({ scheme, gaps }: Like, records: readonly DealRecord[]): Decks[] {
  const { game } = scheme.definition;
  if (!("deck" in game)) return [];
  const isPoker = "dealing" in game;
  if (gaps.includes("game.deck")) return decksFor(records, scheme).filter((decks) => !isPoker || !decks.repeats);
  const own: Decks = { name: "the deck given", rarity: 0, orders: [game.deck] };
  return isPoker ? [own] : [own, { ...own, endless: true }];
}

// The search of `--like`: one stream, with every value of each key that the file leaves out.
import type { SourceDefinition } from "../core/definition.js";
import type { DealRecord } from "../core/record.js";
import type { GameDefinition } from "../games/list.js";
import { cardsTarget, DEALINGS } from "./card-targets.js";
import { combinations, type Method } from "./choices.js";
import { dealEach } from "./deal-each.js";
import { allShoes, type Decks, SINGLE_DECK } from "./decks.js";
import { seedFields, spread } from "./evidence.js";
import type { Like } from "./like.js";
import { EVERY_DRAW, GROUPED, SHUFFLES } from "./methods.js";
import { type Evidence, gather } from "./panels.js";
import { committedDecks, decksFor, showsDeal, streamsOf } from "./plan.js";
import type { Search, Steps } from "./search.js";
import type { Target } from "./targets.js";

const RECORDS_DEALT = 8;

export function* fillGaps(search: Search, like: Like): Steps<Evidence | undefined> {
  const { scheme, gaps } = like;
  const { records } = search;
  search.searched.push(gaps.length > 0 ? `the scheme given, with each ${gaps.join(", ")}` : "the scheme given");
  search.notSearched.push("any scheme that hashes something other than what the file says");
  const sources = sourcesOf(like);
  const { source, game } = scheme.definition;
  const dealings =
    "dealing" in game ? (gaps.includes("game.dealing") && showsDeal(records) ? DEALINGS : [game.dealing]) : [];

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
  const draws = gaps.includes("source.draw") ? EVERY_DRAW : [];
  const shuffles = gaps.includes("source.shuffle") ? [...SHUFFLES, ...GROUPED].map(([shuffle]) => shuffle) : [];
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

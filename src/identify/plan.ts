// What is worth searching for in some records: which games and decks, and which streams are already known.
import { withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isObject } from "../core/record.js";
import type { Dealing } from "../games/poker/dealing.js";
import type { Scheme } from "../schemes/compile.js";
import { cardsTarget, DEALINGS, dealingsFor } from "./card-targets.js";
import { type Designs, distinct, type Method, valuesUsed } from "./choices.js";
import { type Decks, freshDecks, recordDecks } from "./decks.js";
import { minesTargets, type Target } from "./targets.js";

export const showsDeal = (records: readonly DealRecord[]): boolean => records.some(({ result }) => isObject(result));

/** The decks that the records bring in a field that the commitment covers. */
export const committedDecks = (records: readonly DealRecord[], { commitment }: Scheme): Decks[] =>
  recordDecks(records, withRole(commitment.fields, "extra"));

export const decksFor = (records: readonly DealRecord[], committed: Scheme): Decks[] => [
  ...committedDecks(records, committed),
  ...freshDecks(records),
];

/** There are none for a game other than cards and mines. `known` is a scheme that already fits, if there is one. */
export function targetsFor(records: readonly DealRecord[], settings: DealRecord, committed: Scheme, known?: Scheme) {
  const having = (field: string) => records.filter((record) => !isAbsent(record[field])).length;
  if (2 * having("mines") > records.length) return minesTargets(records, settings);

  const game = known?.definition.game;
  const ownDealing = game && ("dealing" in game ? [game.dealing] : []);
  // Records that show no deal fit any dealing, so one stands for all.
  const dealings = (oneDeck: boolean): readonly Dealing[] =>
    showsDeal(records)
      ? dealingsFor(records)
      : !oneDeck
        ? []
        : (ownDealing ?? DEALINGS.slice(0, having("handId") > 0 ? 1 : 0));
  const reads = (target: Target) =>
    records.some((record) => !(attempt(() => target.read(record)) instanceof Unverifiable));
  return decksFor(records, committed)
    .map((decks) => cardsTarget(decks, dealings(decks.usual === true)))
    .filter(reads);
}

/** The streams of some schemes, labels and all, each with every one of `methods`. */
export function streamsOf(schemes: readonly Scheme[], methods: readonly Method[]): Designs[] {
  const streams = schemes.flatMap(({ definition: { values, source } }) =>
    source.kind === "stream" ? [{ values: valuesUsed(values, source), key: source.key, stream: source.stream }] : [],
  );
  return distinct(streams).map(({ values, key, stream }) => ({
    derivations: [{ values, key, rarity: 0 }],
    streams: [{ stream, methods, rarity: 0 }],
  }));
}

// `identify --like`: a scheme file that leaves out its draw, shuffle, deck or dealing, and the ways to complete it.
import type { ShuffleDefinition } from "../core/definition.js";
import { hashedField } from "../core/fields.js";
import { type DealRecord, isObject } from "../core/record.js";
import { type GameDefinition, kindOf } from "../games/list.js";
import { SchemeError } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { loadDefinition } from "../schemes/load.js";
import { slotsIn } from "../schemes/templates.js";
import { DEALINGS } from "./card-targets.js";
import { combinations } from "./choices.js";
import { SINGLE_DECK } from "./decks.js";

export type Gap = "source.draw" | "source.shuffle" | "game.deck" | "game.dealing";

export interface Like {
  /** The file's scheme with a stand-in for each key that it leaves out. */
  scheme: Scheme;
  gaps: Gap[];
}

/** A draw of one byte lasts even in a stream that has a single digest. */
const STAND_IN_DRAWS = [32, 8].map((bits) => ({ kind: "mod", bits, byteOrder: "big" }));
const STAND_IN_SHUFFLES: (ShuffleDefinition | undefined)[] = [
  undefined,
  { kind: "down" },
  { kind: "pick" },
  { kind: "replace" },
];

/** Throws a `SchemeError` if the file would not be valid however it were completed. */
export function readLike(json: unknown, label: string): Like {
  const file = isObject(json) ? json : {};
  const { source, game } = file;
  if (!isObject(source) || !isObject(game)) return { scheme: loadDefinition(json, label), gaps: [] };

  const keysOfGame = Object.keys(shapeOf(game) ?? {});
  const lacks = (key: string) => keysOfGame.includes(key) && game[key] === undefined;
  const isStream = source.kind === "stream";
  const committed = slotsOf(file).filter((name) => hashedField(name).role === "extra");
  const decks = [SINGLE_DECK.orders[0], ...committed.map((field) => ({ field, separator: "," }))];
  const standIns = combinations(
    isStream && source.draw === undefined ? STAND_IN_DRAWS : [undefined],
    isStream && source.shuffle === undefined ? STAND_IN_SHUFFLES : [undefined],
    lacks("deck") ? decks : [undefined],
    lacks("dealing") ? DEALINGS.slice(0, 1) : [undefined],
  );

  let fault: SchemeError | undefined;
  for (const [draw, shuffle, deck, dealing] of standIns) {
    const whole = {
      ...file,
      source: { ...source, ...(draw && { draw }), ...(shuffle && { shuffle }) },
      game: { ...game, ...(deck && { deck }), ...(dealing && { dealing }) },
    };
    const scheme = tryToLoad(whole, label);
    // A stand-in with no shuffle suits few games, and a complaint about that would not be the file's fault.
    const lacksShuffle = isStream && !shuffle && source.shuffle === undefined;
    if (scheme instanceof SchemeError) fault ??= lacksShuffle ? undefined : scheme;
    else {
      const filled = { "source.draw": draw, "source.shuffle": shuffle, "game.deck": deck, "game.dealing": dealing };
      return { scheme, gaps: (Object.keys(filled) as Gap[]).filter((gap) => filled[gap] !== undefined) };
    }
  }
  throw fault;
}

/** Undefined for an unknown kind of game, which the loader then refuses. */
const shapeOf = (game: DealRecord): object | undefined =>
  (kindOf(game as GameDefinition) as { shape: { entries?: object } } | undefined)?.shape.entries;

/** The names in the file's commitment. The file is not validated yet, so anything but plain text is passed over. */
function slotsOf({ commitment }: DealRecord): string[] {
  const message = isObject(commitment) && typeof commitment.message === "string" ? commitment.message : "";
  return slotsIn({ message }).map(({ name }) => name);
}

export function tryToLoad(definition: SchemeDefinition | object, label: string): Scheme | SchemeError {
  try {
    return loadDefinition(definition, label);
  } catch (error) {
    if (error instanceof SchemeError) return error;
    throw error;
  }
}

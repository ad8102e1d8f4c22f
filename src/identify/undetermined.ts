// What the records leave open, named by the fields of a scheme file.
import { isObject } from "../core/record.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { DEALINGS } from "./card-targets.js";
import { distinct } from "./choices.js";

export interface Undetermined {
  /** A dotted path in the scheme file. */
  field: string;
  /** Those that fit, the chosen one first. `null` stands for a field that is left out. */
  values: unknown[];
  message: string;
}

/** Every choice of a scheme by its path, with the defaults spelled out. Equal for schemes with the same rules. */
export function choicesOf({ values = {}, commitment, source, game }: SchemeDefinition): Map<string, unknown> {
  const leaves = (value: unknown, path: string): [string, unknown][] =>
    isObject(value) && path !== "game.tiles"
      ? Object.entries(value).flatMap(([name, part]) => leaves(part, path ? `${path}.${name}` : name))
      : [[path, value]];
  const choices = new Map(leaves({ values, commitment, source, game: { ...game, pays: {} } }, ""));
  if (source.kind === "stream" && !choices.get("source.stream.firstCounter"))
    choices.set("source.stream.firstCounter", 0);
  if (source.kind === "stream" && source.shuffle) choices.set("source.shuffle.top", source.shuffle.top ?? "start");
  // In these shuffles the position that a draw fills is its step.
  if (choices.has("source.stream.counter") && /^(up|pick)$/.test(String(choices.get("source.shuffle.kind")))) {
    choices.set("source.stream.counter", "step");
  }
  // With 32 bits these two are the same draw.
  if (choices.get("source.draw.kind") === "multiply" && choices.get("source.draw.bits") === 32) {
    choices.set("source.draw.kind", "float");
  }
  if (choices.get("source.draw.kind") === "mask" && !choices.has("source.draw.bits"))
    choices.set("source.draw.bits", 32);
  // It only shapes the picture of a board.
  choices.delete("game.columns");
  return new Map([...choices].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The fields in which the schemes differ. */
export function differences(definitions: readonly SchemeDefinition[]): Omit<Undetermined, "message">[] {
  const all = definitions.map(choicesOf);
  return [...new Set(all.flatMap((choices) => [...choices.keys()]))]
    .map((field) => ({ field, values: distinct(all.map((choices) => choices.get(field) ?? null)) }))
    .filter(({ values }) => values.length > 1);
}

/** The first of the fits is the one chosen. `dealt` is whether a record shows a deal, or the user gave the dealing. */
export function undetermined(fits: readonly SchemeDefinition[], dealt: boolean): Undetermined[] {
  const [chosen] = fits;
  const game = chosen?.game;
  const untold =
    chosen && game && "dealing" in game && !dealt
      ? DEALINGS.map((dealing) => ({ ...chosen, game: { ...game, dealing } }))
      : [];
  return differences([...fits, ...untold]).map((open) => ({ ...open, message: advice(open, dealt) }));
}

function advice({ field, values }: Omit<Undetermined, "message">, dealt: boolean): string {
  if (field === "source.draw.kind" && values.every((kind) => /^(reject|mod$)/.test(String(kind)))) {
    return "these differ only where a word is rejected, which with words of 32 bits is about one deck in 7 million";
  }
  if (field.startsWith("values.players.")) return "add hands with more players, listed in another order";
  if (!field.startsWith("game.dealing.")) return "these may differ on further records; add some of another kind";
  if (!dealt) return "a deck does not show how it is dealt; add hands with seats, hole cards and a board";
  return "these differ on further hands; add some with the button elsewhere, more hole cards shown and a board";
}

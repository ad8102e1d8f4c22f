// What the records leave open, named by the fields of a scheme file.
import { isObject } from "../core/record.js";
import { SchemeError } from "../schemes/catalog.js";
import type { Change, SchemeDefinition } from "../schemes/definition.js";
import { changed } from "../schemes/rivals.js";
import { distinct } from "./choices.js";
import { tryToLoad } from "./like.js";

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
  if (choices.get("source.draw.bits") === 8) choices.set("source.draw.byteOrder", "big");
  // A sort takes each word whole, and these then give the same key.
  const isWholeWord = /^(reject|float|mask)$/.test(String(choices.get("source.draw.kind")));
  if (choices.get("source.shuffle.kind") === "sort" && isWholeWord && Number(choices.get("source.draw.bits")) <= 52)
    choices.set("source.draw.kind", "mod");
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

/** The first of the fits is the one chosen. `dealt` is whether a record shows a deal. */
export const undetermined = (fits: readonly SchemeDefinition[], dealt: boolean): Undetermined[] =>
  differences(fits).map((open) => ({ ...open, message: advice(open, dealt) }));

export const rulesOf = (definition: SchemeDefinition): string => JSON.stringify([...choicesOf(definition)]);

/** What turns one part of a scheme into another. A part of another kind is replaced whole, unless it has the same fields. */
function changeTo(from: unknown, to: unknown, path: string): [string, unknown][] {
  if (JSON.stringify(from) === JSON.stringify(to) || path === "game.pays" || path === "game.columns") return [];
  if (!isObject(from) || !isObject(to)) return [[path, to ?? null]];
  const names = [...new Set([...Object.keys(from), ...Object.keys(to)])];
  const isOfOtherShape = from.kind !== to.kind && !names.every((name) => name in from && name in to);
  // Values are computed in the order written.
  const hasOtherValues = path === "values" && Object.keys(from).join() !== Object.keys(to).join();
  if (isOfOtherShape || hasOtherValues) return [[path, to]];
  return names.flatMap((name) => changeTo(from[name], to[name], `${path}.${name}`));
}

/**
 * The chosen scheme as it is saved. `near` holds the rivals for each near choice. The other fits make one more choice,
 * unless near choices alone lead to them.
 */
export function remembering(
  chosen: SchemeDefinition,
  near: SchemeDefinition[][],
  fits: readonly SchemeDefinition[],
): SchemeDefinition {
  const parts = ["values", "commitment", "source", "game"] as const;
  const changeFor = (rival: SchemeDefinition): Change =>
    Object.fromEntries(parts.flatMap((part) => changeTo(chosen[part], rival[part], part)));
  const changesFor = (rivals: readonly SchemeDefinition[]) =>
    [...new Map(rivals.map((rival) => [rulesOf(rival), rival]))]
      .filter(([rules]) => rules !== rulesOf(chosen))
      .map(([, rival]) => changeFor(rival));
  const lists = near.map(changesFor);

  function isReached(fit: SchemeDefinition): boolean {
    const whole = changeFor(fit);
    const isStep = (change: Change) =>
      Object.keys(change).every((path) => JSON.stringify(change[path]) === JSON.stringify(whole[path]));
    return rulesOf(changed(chosen, ...lists.flat().filter(isStep)) as SchemeDefinition) === rulesOf(fit);
  }
  const others = changesFor(fits.filter((fit) => !isReached(fit))).filter(
    (change) => !(tryToLoad(changed(chosen, change), "a rival") instanceof SchemeError),
  );
  const open = [...(chosen.undetermined ?? []), ...lists, others].filter((list) => list.length > 0);
  return open.length > 0 ? { ...chosen, undetermined: open } : chosen;
}

function advice({ field, values }: Omit<Undetermined, "message">, dealt: boolean): string {
  if (field === "source.draw.kind" && values.every((kind) => /^(reject|mod$)/.test(String(kind)))) {
    return "these differ only where a word is rejected, which with words of 32 bits is about one deck in 7 million";
  }
  if (field.startsWith("commitment.")) return "add records with the hash that was shown before play";
  if (field.startsWith("values.players.")) return "add hands with more players, listed in another order";
  if (!field.startsWith("game.dealing.")) return "these may differ on further records; add some of another kind";
  if (!dealt) return "a deck does not show how it is dealt; add hands with seats, hole cards and a board";
  return "these differ on further hands; add some with two players and with more, the button elsewhere, and a board";
}

import { quote } from "../core/problem.js";

const MOST_LISTED = 6;
const MOST_REMEMBERED = 1000;
/** A log repeats the same few unknown names, and ranking all the schemes for each of its rows would be slow. */
const suggestions = new WeakMap<readonly string[], Map<string, string>>();

/** The message for a name that is not among `known`, with the names that the user probably meant. */
export function unknownScheme(name: string, known: readonly string[]): string {
  const typed = name.trim().toLowerCase().slice(0, 80);
  const remembered = suggestions.get(known) ?? new Map<string, string>();
  const suggestion = remembered.get(typed) ?? ofGame(typed, known) ?? nearest(typed, known);
  if (remembered.size < MOST_REMEMBERED) suggestions.set(known, remembered.set(typed, suggestion));
  return `there is no scheme ${quote(name)}; ${suggestion}`;
}

/** The schemes of a game. The operator with the most schemes is the most played, so it comes first. */
function ofGame(game: string, known: readonly string[]): string | undefined {
  const size = (name: string) => known.filter((other) => other.split("/")[0] === name.split("/")[0]).length;
  const names = known.filter((name) => name.endsWith(`/${game}`)).sort((a, b) => size(b) - size(a));
  return names.length > 0 ? `name the site too, as in ${names.slice(0, MOST_LISTED).join(", ")}` : undefined;
}

/** Those that share the most pairs of letters with it. */
function nearest(name: string, known: readonly string[]): string {
  const pairs = (text: string) => [...text].map((_, n) => text.slice(n, n + 2));
  const typed = pairs(name);
  const likeness = (other: string) =>
    pairs(other).filter((pair) => typed.includes(pair)).length / (other.length + typed.length);
  const ranked = known.map((other) => [likeness(other), other] as const).sort(([a], [b]) => b - a);
  const names = ranked.slice(0, 3).map(([, other]) => other);
  return `the nearest are ${names.join(", ")}`;
}

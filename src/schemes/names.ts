import { quote } from "../core/reasons.js";

/** The message for a name that is not among `known`, with those that share the most pairs of letters with it. */
export function unknownScheme(name: string, known: readonly string[]): string {
  const pairs = (text: string) => [...text].map((_, n) => text.slice(n, n + 2));
  const typed = pairs(name.toLowerCase().slice(0, 80));
  const likeness = (other: string) =>
    pairs(other).filter((pair) => typed.includes(pair)).length / (other.length + typed.length);
  const ranked = known.map((other) => [likeness(other), other] as const).sort(([a], [b]) => b - a);
  const nearest = ranked.slice(0, 3).map(([, other]) => other);
  return `there is no scheme ${quote(name)}; the nearest are ${nearest.join(", ")} (\`dealproof schemes\` lists all)`;
}

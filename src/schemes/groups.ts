// The built-ins of one operator or one game, for `dealproof schemes` and the manual's list.
import { plainName } from "../core/record.js";
import { CATALOG, type CatalogEntry } from "./catalog.js";

export const operatorOf = ({ name }: CatalogEntry): string => name.slice(0, name.indexOf("/"));
export const gameOf = ({ name }: CatalogEntry): string => name.slice(name.indexOf("/") + 1);

/** Operators in the order of the alphabet, each with its schemes in that order too. */
export function byOperator(entries: readonly CatalogEntry[]): [operator: string, entries: CatalogEntry[]][] {
  const sorted = entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return [...new Set(sorted.map(operatorOf))].map((name) => [name, sorted.filter((one) => operatorOf(one) === name)]);
}

/** The words that find a scheme. For `stake/prime-dice` they are `stake`, `prime-dice`, `prime` and `dice`. */
const wordsFor = (entry: CatalogEntry) => [operatorOf(entry), gameOf(entry), ...gameOf(entry).split("-")];

export const schemesOf = (word: string): CatalogEntry[] =>
  CATALOG.filter((entry) => wordsFor(entry).some((one) => plainName(one) === plainName(word)));

export const operatorsAndGames = (): string[] => [...new Set(CATALOG.flatMap((one) => [operatorOf(one), gameOf(one)]))];

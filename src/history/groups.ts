// The lines of a history: its rows, grouped by some of their labels.

import type { Grouping, Labels } from "./rows.js";

/** The labels that lines have, in the order of the user's grouping. */
export const labelNames = (by: readonly Grouping[]): (keyof Labels)[] => [
  ...by.flatMap((name) => (name === "seed" ? ([name, "clientSeed"] as const) : [name])),
  "currency",
];

export interface Groups {
  /** The labels of each group, sorted, with a missing label last. */
  labels: Labels[];
  /** The group of each of the labels that were given. */
  of: number[];
}

export function group(all: readonly Labels[], names: readonly (keyof Labels)[]): Groups {
  const keys = all.map((labels) => names.map((name) => labels[name] ?? "\uffff").join("\0"));
  const places = new Map([...new Set(keys)].sort().map((key, place) => [key, place]));
  const of = keys.map((key) => places.get(key) as number);
  const labels = new Array<Labels>(places.size).fill({});
  all.forEach((one, n) => {
    labels[of[n] as number] = Object.fromEntries(names.flatMap((name) => (one[name] ? [[name, one[name]]] : [])));
  });
  return { labels, of };
}

// The terms in which the search is described. A design makes bytes from seeds, and a method makes an order from bytes.
import type {
  DrawDefinition,
  KeyDefinition,
  ShuffleDefinition,
  StreamDefinition,
  ValueDefinition,
} from "../core/definition.js";

/** `rarity` is 0 for a common choice. A scheme's rarity is the sum over its choices, and the search goes by it. */
export type Choice<T> = [value: T, rarity: number];

export type Definitions = Record<string, ValueDefinition>;

/** What is computed from a record before the stream starts. */
export interface Derivation {
  values?: Definitions;
  key?: KeyDefinition;
  rarity: number;
}

export interface Method {
  /** Draws that nearly always give the same numbers. The last is tried, and all are proposed if it fits. */
  draws: [DrawDefinition, ...DrawDefinition[]];
  shuffle: ShuffleDefinition;
  rarity: number;
}

export interface StreamChoice {
  stream: StreamDefinition;
  methods: readonly Method[];
  rarity: number;
}

/** Every derivation with every stream. All the derivations define the same names, which the streams use. */
export interface Designs {
  derivations: readonly Derivation[];
  streams: readonly StreamChoice[];
}

/** Every way to take one value from each list. The last list changes fastest. */
export function combinations<const Lists extends readonly (readonly unknown[])[]>(...lists: Lists) {
  const rows = lists.reduce<unknown[][]>((all, list) => all.flatMap((row) => list.map((one) => [...row, one])), [[]]);
  return rows as { -readonly [N in keyof Lists]: Lists[N][number] }[];
}

export const permutations = <T>(items: readonly T[]): T[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, n) => permutations(items.toSpliced(n, 1)).map((rest) => [first, ...rest]));

export const distinct = <T>(items: T[]): T[] => [...new Map(items.map((one) => [JSON.stringify(one), one])).values()];

export const rarer = <T>(extra: number, choices: readonly Choice<T>[]): Choice<T>[] =>
  choices.map(([value, rarity]) => [value, rarity + extra]);

/** The values that some parts of a scheme use, directly or through other values. Undefined if there are none. */
export function valuesUsed(values: Definitions | undefined, ...parts: object[]): Definitions | undefined {
  let text = JSON.stringify(parts);
  const used: [string, ValueDefinition][] = [];
  for (const [name, value] of Object.entries(values ?? {}).reverse()) {
    if (![`{${name}}`, `{${name}:`, `"field":"${name}"`].some((use) => text.includes(use))) continue;
    used.unshift([name, value]);
    text += JSON.stringify(value);
  }
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}

// A mapping to start from, for a file whose names are not understood. Its guesses are the user's to confirm.

import { type DealRecord, isObject } from "../core/record.js";
import { salvage, skipGap, UNFINISHED } from "../formats/json-scan.js";
import { follow, leafPaths } from "../formats/paths.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { unknownTable } from "./table.js";

const PATHS_LISTED = 60;
const SAMPLED = 200;

/** Words that often stand in the name of a field. The first field that fits a name takes it. */
const GUESSES: [field: string, words: RegExp][] = [
  ["serverSeedHash", /hash|commit|sha256|digest/i],
  ["clientSeed", /client|(player|user).?seed/i],
  ["serverSeed", /server|secret|seed/i],
  ["nonce", /nonce|counter|seq|index|(round|bet|spin).?(no|num|nr)|^(n|no|round)$/i],
  ["result", /result|outcome|roll|drawn|tiles|cards|multiplier/i],
];

/** The paths that were found, and a mapping file with the likeliest of them. */
export interface Starter {
  paths: string[];
  /** The first of them, for a message. */
  found: string;
  mapping: string;
}

function starterFrom(paths: string[], names: Vocabulary, records?: string): Starter {
  const fields: Record<string, string | string[]> = {};
  const free = new Set(paths);
  for (const [field, words] of GUESSES) {
    const sure = [...free].filter((path) => names.fieldOf(path.split(".").at(-1) ?? "")?.name === field);
    const fitting = sure.length > 0 ? sure : [...free].filter((path) => words.test(path));
    // Games keep their results in different places.
    const taken = field === "result" ? fitting.slice(0, 5) : fitting.slice(0, 1);
    for (const path of taken) free.delete(path);
    fields[field] = taken.length > 1 ? taken : (taken[0] ?? "?");
  }
  const found = paths.slice(0, PATHS_LISTED).join(", ") + (paths.length > PATHS_LISTED ? ", …" : "");
  return { paths, found, mapping: JSON.stringify({ version: 1, records, fields }) };
}

const distinct = (paths: string[]) => [...new Set(paths.filter((path) => path !== "" && path.length <= 80))];

export function starterForTable(lines: string[], names: Vocabulary): Starter | undefined {
  const { header, rows = [] } = unknownTable(lines) ?? {};
  if (!header) return undefined;
  const inCells = (name: string, n: number) => rows.flatMap((row) => (row[n] ? leafPaths(name.trim(), row[n]) : []));
  return starterFrom(
    distinct(header.flatMap((name, n) => (inCells(name, n).length > 0 ? inCells(name, n) : name.trim()))),
    names,
  );
}

/** The records are taken to be in the longest list of objects, and again in the longest list inside those. */
export function starterForJson(head: Uint8Array, names: Vocabulary): Starter | undefined {
  let objects = [salvage(head, { start: skipGap(head, 0), end: UNFINISHED })].flat().filter(isObject);
  const [steps, paths]: [string[], string[]] = [[], []];
  for (;;) {
    const list = longestList(objects[0] ?? {});
    const own = objects
      .slice(0, SAMPLED)
      .flatMap((object) => Object.entries(object).flatMap(([key, value]) => leafPaths(key, value)));
    paths.unshift(...own.filter((path) => path !== list?.join(".")));
    if (!list) break;
    steps.push(...list);
    objects = objects.flatMap((object) => follow(object, list)).filter(isObject);
  }
  return paths.length > 0 ? starterFrom(distinct(paths), names, steps.join(".") || undefined) : undefined;
}

function longestList(object: DealRecord): string[] | undefined {
  const lists = (value: unknown, steps: string[]): [string[], number][] => {
    if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => lists(item, [...steps, key]));
    // A list of cards or picks has small objects, and a record has at least a number, a seed and a result.
    const holdsRecords = Array.isArray(value) && isObject(value[0]) && Object.keys(value[0]).length > 2;
    const holdsLists = Array.isArray(value) && isObject(value[0]) && lists(value[0], []).length > 0;
    return holdsRecords || holdsLists ? [[steps, JSON.stringify(value).length]] : [];
  };
  return lists(object, []).toSorted(([, one], [, other]) => other - one)[0]?.[0];
}

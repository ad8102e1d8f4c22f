// Where the tables of a TOML file end. A line in brackets starts a table only if the TOML before it is complete.

import { parse, TomlError } from "smol-toml";
import { MAX_NESTING, refuseLarge, unreadable } from "../core/json.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject } from "../core/record.js";
import { afterLastLine, beforeLastLine, decode } from "./lines.js";

const IN_BRACKETS = /^\s*\[.*\]\s*(#.*)?$/;
const PLAIN_HEADER = /^\[\d+\]\s*$/;
/** A string or array that runs past this many lines like headers is taken to have lost its end. */
const MOST_FALSE_HEADERS = 200;

/** A table with its sub-tables, or the fields before the first table. */
export interface TomlTable {
  /** The keys in its header. */
  path: string[];
  /** It covers the lines from `start` up to `end`, counted from 0. */
  start: number;
  end: number;
  fields: DealRecord | Unverifiable;
  /** It holds a string or array that is still open where the lines end. */
  open?: boolean;
}

class Unfinished extends Unverifiable {}

function parseToml(text: string): DealRecord {
  refuseLarge(text.length);
  try {
    return parse(text, { integersAsBigInt: "asNeeded", maxDepth: MAX_NESTING });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const message = `line ${error.line} of the hand: ${error.message.split("\n")[0]}`;
    const atTheEnd = error.line >= text.split("\n").length || message.includes("unfinished string");
    throw atTheEnd ? new Unfinished("unreadable-record", message) : unreadable(message);
  }
}

const child = (table: DealRecord, key: string) => [table[key]].flat()[0] as DealRecord;

/** The keys of a line that is a table's header when it stands alone. */
function pathOf(line: string): string[] | undefined {
  let table = IN_BRACKETS.test(line) ? attempt(() => parseToml(line)) : undefined;
  if (table === undefined || table instanceof Unverifiable) return undefined;
  const path: string[] = [];
  for (let [key] = Object.keys(table); key !== undefined; [key] = Object.keys(table)) {
    path.push(key);
    table = child(table, key);
  }
  return path;
}

const fieldsOf = (lines: string[], path: string[], start: number, end: number) =>
  attempt(() => path.reduce(child, parseToml(`${lines.slice(start, end).join("\n")}\n`)));

/** Each header with the lines up to the next. A damaged table ends at the first line like a header, and spoils no other. */
function* sections(lines: string[]): Generator<TomlTable> {
  const headers = lines.flatMap((line, start) => {
    const path = pathOf(line);
    return path ? [{ path, start }] : [];
  });
  headers.unshift({ path: [], start: 0 });
  const lineOf = (n: number) => headers[n]?.start ?? lines.length;
  for (let n = 0; n < headers.length; n++) {
    const { path, start } = headers[n] as TomlTable;
    const shortest = fieldsOf(lines, path, start, lineOf(n + 1));
    let [fields, last] = [shortest, n];
    while (fields instanceof Unfinished && last + 1 < headers.length && last - n < MOST_FALSE_HEADERS)
      fields = fieldsOf(lines, path, start, lineOf(++last + 1));
    const open = fields instanceof Unfinished && last + 1 === headers.length;
    if (fields instanceof Unverifiable) fields = shortest;
    else n = last;
    yield { path, start, end: lineOf(n + 1), fields, open };
  }
}

const isUsers = (key: string) => key.startsWith("_");
const isHand = ({ fields }: TomlTable) => isObject(fields) && ("variant" in fields || "actions" in fields);

/** Whether a table holds only what PHH leaves to its users, which is no hand. */
export const isUserDefined = (table: TomlTable): boolean =>
  !isHand(table) && (table.path.length === 0 ? Object.keys(table.fields).every(isUsers) : table.path.some(isUsers));

function belongsTo(hand: TomlTable, table: TomlTable): boolean {
  if (table.path.length <= hand.path.length || hand.path.some((key, n) => key !== table.path[n])) return false;
  if (hand.path.length > 0) return isHand(hand) || !isHand(table);
  return isHand(hand) && (table.path.some(isUsers) || !(isHand(table) || table.fields instanceof Unverifiable));
}

export function readTables(lines: string[]): TomlTable[] {
  const groups: [TomlTable, ...TomlTable[]][] = [];
  for (const section of sections(lines)) {
    const group = groups.at(-1);
    if (group && belongsTo(group[0], section)) group.push(section);
    else groups.push([section]);
  }
  return groups.map((group) => {
    const [{ path, start }] = group;
    if (group.length === 1) return group[0];
    const { end } = group.at(-1) as TomlTable;
    return { path, start, end, fields: fieldsOf(lines, path, start, end), open: group.some((one) => one.open) };
  });
}

/** The offset of the first table that may go on past these bytes. */
export function cutTables(bytes: Uint8Array): number {
  const text = decode(bytes.subarray(0, afterLastLine(bytes)));
  // Only a string that spans lines can hold a header with a field under it, so most files need no parsing here.
  const plain = /'''|"""/.test(text)
    ? 0
    : beforeLastLine(bytes, (line, next) => PLAIN_HEADER.test(line) && /^\w+ *=/.test(next));
  if (plain > 0) return plain;
  const lines = text.split(/\r?\n/);
  const tables = readTables(lines);
  const { start } = tables.find(({ open }) => open) ?? (tables.at(-1) as TomlTable);
  if (start === 0) return 0;
  let copies = lines.slice(start).filter((line) => line === lines[start]).length;
  return beforeLastLine(bytes, (line) => line === lines[start]?.trimEnd() && --copies === 0);
}

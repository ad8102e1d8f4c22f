// What a program may hand to `check`, turned into the inputs that the commands read.

import { toBytes } from "../core/encodings.js";
import { DealproofError } from "../core/problem.js";
import type { Input } from "../mapping/reader.js";

type Items<Item> = Iterable<Item> | AsyncIterable<Item>;

/** A `Blob` or a `File`, described here so that a program needs no DOM types. */
interface BlobLike {
  readonly name?: string;
  stream(): unknown;
}

/** A file's content, a stream of it, or records. Text is always content, and never a path. */
export type Data = string | Uint8Array | BlobLike | Items<Uint8Array> | Items<string> | Items<object>;

/** Several files, as `openFiles` gives them. */
export interface FileSet {
  readonly files: readonly { name: string; optional?: boolean; chunks(): Items<Uint8Array> }[];
}

/** `name` is what findings give as their `file`. */
export type Source = Data | { name: string; data: Data } | FileSet;

/** @internal */
export function filesOf(source: Source | undefined, name: string): readonly Input[] {
  if (source === undefined) return [];
  if (typeof source === "object" && source !== null) {
    if ("files" in source) return source.files;
    if ("data" in source) return filesOf(source.data, source.name);
    if ("stream" in source) return filesOf(source.stream() as Items<Uint8Array>, source.name ?? name);
  }
  const items = typeof source === "string" || source instanceof Uint8Array ? [source] : source;
  if (!(Symbol.iterator in Object(items) || Symbol.asyncIterator in Object(items)))
    throw new TypeError(`${name} must be text, bytes, a stream, a list of records, or what openFiles gave`);
  return [{ name, chunks: () => bytesOf(items) }];
}

/** Records become JSON Lines, so they take the same way to a verdict as a file, and a record's line is its position. */
async function* bytesOf(items: Items<unknown>): AsyncGenerator<Uint8Array> {
  for await (const item of items) {
    yield toBytes(typeof item === "string" || item instanceof Uint8Array ? item : asLine(item));
  }
}

/** A number above 2⁵³ has lost digits already. It is written as a rounded one, which no check takes for a nonce or an id. */
function exactOrRounded(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && Number.isFinite(value)
    ? value.toExponential()
    : value;
}

/** A record that JSON cannot hold, such as one that contains itself, becomes a line that cannot be read. @internal */
export function asLine(record: unknown): string {
  try {
    return `${JSON.stringify(record, exactOrRounded)}\n`;
  } catch {
    return '{"nonce": this record cannot be written as JSON}\n';
  }
}

/** For seeds and hashes, a list of texts with no line end is a list of values. @internal */
export function listInputsOf(source: Source | undefined, name: string): readonly Input[] {
  const isList = Array.isArray(source) && source.every((item) => typeof item === "string" && !item.includes("\n"));
  const inputs = filesOf(isList ? source.join("\n") : source, name);
  if (source !== undefined && inputs.length === 0)
    throw new DealproofError("bad-input", `options.${name} holds no file`);
  return inputs;
}

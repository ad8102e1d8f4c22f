// What a program may hand to `check`, turned into the inputs that the commands read.
import { toBytes } from "../core/encodings.js";
import { quoteWhole } from "../core/reasons.js";
import type { Input } from "../readers/read.js";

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
export function inputsOf(source: Source | undefined, name: string): readonly Input[] {
  if (source === undefined) return [];
  if (typeof source === "object" && source !== null) {
    if ("files" in source) return source.files;
    if ("data" in source) return inputsOf(source.data, source.name);
    if ("stream" in source) return inputsOf(source.stream() as Items<Uint8Array>, source.name ?? name);
  }
  const items = typeof source === "string" || source instanceof Uint8Array ? [source] : source;
  if (!(Symbol.iterator in Object(items) || Symbol.asyncIterator in Object(items)))
    throw new TypeError(`${name} must be text, bytes, a stream, a list of records, or what openFiles gave`);
  return [{ name, chunks: () => bytesOf(items) }];
}

/** Records become JSON Lines, so they take the same way to a verdict as a file, and a record's line is its position. */
async function* bytesOf(items: Items<unknown>): AsyncGenerator<Uint8Array> {
  for await (const item of items) {
    yield toBytes(typeof item === "string" || item instanceof Uint8Array ? item : `${quoteWhole(item)}\n`);
  }
}

// Opens zip files and workbooks for every front. A zip file is read as a folder, and each sheet as a table in one.

import { ReadError } from "../formats/lines.js";
import { type Allowance, MAX_ENTRIES, MAX_UNPACKED, tooLarge } from "../formats/packed.js";
import { ByteQueue } from "../formats/pieces.js";
import type { Input } from "./reader.js";

/** A workbook in a zip file that lies in another is as deep as they go. */
const MAX_DEPTH = 3;

const isZip = ([p, k, kind = 0, next]: Uint8Array) =>
  p === 0x50 && k === 0x4b && (kind === 3 || kind === 5) && next === kind + 1;

/** Sees the start of each file that was met in a folder, zip file or workbook, while that is open anyway. */
type Look = (file: Input, start: ByteQueue) => Promise<void>;

export async function unpackAll(inputs: readonly Input[], look?: Look): Promise<Input[]> {
  const files: Input[] = [];
  for (const input of inputs) files.push(...(await unpack(input, look)));
  return files;
}

/** The files in an input, or the input itself. One that cannot be unpacked says why when it is read. */
async function unpack(
  input: Input,
  look: Look | undefined,
  left: Allowance = { bytes: MAX_UNPACKED, entries: MAX_ENTRIES },
  depth = 1,
): Promise<Input[]> {
  const queue = new ByteQueue(input.chunks());
  const isPacked = isZip(await queue.peek(4));
  // A pipe goes on from the bytes that were looked at. A file is opened again when its turn comes.
  if (!isPacked && !input.rereadable && !input.optional) return [{ ...input, chunks: () => queue.rest() }];
  try {
    if (!isPacked && input.optional) await look?.(input, queue);
    if (!isPacked) return [input];
    if (depth > MAX_DEPTH) throw new ReadError(`zip files are nested past the limit of ${MAX_DEPTH}; unpack them`);
    // The libraries are loaded only now, so that no other run waits for them.
    const { membersOf } = await import("../formats/archive.js");
    const members = await membersOf(await wholeOf(queue, left), left);
    if (members.length === 0) throw new ReadError("the zip file or workbook is empty");
    // A lone file or sheet is the one that the user means, so it is not skipped where its zip file would not be.
    const optional = input.optional === true || members.length > 1;
    const files: Input[] = [];
    for (const { name, chunks } of members)
      files.push(
        ...(await unpack({ name: `${input.name}/${name}`, optional, rereadable: true, chunks }, look, left, depth + 1)),
      );
    return files;
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    return [{ ...input, rereadable: true, chunks: () => failing(error) }];
  } finally {
    await queue.close();
  }
}

async function wholeOf(queue: ByteQueue, left: Allowance): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for await (const chunk of queue.rest()) {
    length += chunk.length;
    if (length > left.bytes) throw tooLarge();
    chunks.push(new Uint8Array(chunk));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

const failing = (error: ReadError): AsyncIterable<Uint8Array> => ({
  [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(error) }),
});

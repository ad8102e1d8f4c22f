// Unpacks a gzip file. Node's gunzip stops without an error at a zero byte after a member, so what it left is checked.

import { createGunzip } from "node:zlib";
import { ReadError } from "../formats/lines.js";

/** This much waits for the checksum, so that damaged text is not taken for an operator's record. */
const HELD_BYTES = 4 << 20;

/** A file's content, unpacked if it is gzipped. At a fault it throws, after yielding the sound content before it. */
export async function* unpacked(chunks: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start: Uint8Array = new Uint8Array();
  while (start.length < 2) {
    const { value } = await chunks.next();
    if (!value) break;
    start = Buffer.concat([start, value]);
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* chunks;
  }
  yield* start[0] === 0x1f && start[1] === 0x8b ? gunzip(all()) : all();
}

async function* gunzip(chunks: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const unpacker = createGunzip({ chunkSize: 1 << 16 });
  let hasUnread = false;
  async function feed(): Promise<void> {
    for await (const chunk of chunks) {
      const before = unpacker.bytesWritten;
      if (!unpacker.destroyed) await Promise.race([new Promise((taken) => unpacker.write(chunk, taken)), closed]);
      // Tape and archive tools pad a file with zeros, which hold no record.
      hasUnread ||= chunk.subarray(unpacker.bytesWritten - before).some((byte) => byte !== 0);
    }
    unpacker.end();
  }
  const closed = new Promise((resolve) => unpacker.once("close", resolve));
  const feeding = feed().catch((error) => unpacker.destroy(error));
  const held: Uint8Array[] = [];
  let heldBytes = 0;
  try {
    for await (const chunk of unpacker) {
      held.push(chunk);
      for (heldBytes += chunk.length; heldBytes > HELD_BYTES; held.shift()) {
        heldBytes -= (held[0] as Uint8Array).length;
        yield held[0] as Uint8Array;
      }
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "Z_DATA_ERROR") throw new ReadError("the gzip data is damaged; get the file again");
    if (code !== "Z_BUF_ERROR") throw error;
    // A file that is only cut off is sound up to the cut.
    yield* held;
    throw new ReadError("the gzip data stops early: the file is truncated");
  }
  await feeding;
  yield* held;
  if (hasUnread)
    throw new ReadError("the gzip data is followed by bytes that are damaged or are not gzip, and were not checked");
}

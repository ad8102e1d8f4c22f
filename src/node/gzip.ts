// Unpacks a gzip file, which is a series of members (RFC 1952). Node's own gunzip stops without an error at a zero byte
// after a member, and drops the end of a good member when a bad one follows it. So Node only inflates each member here.
import { constants, crc32, createInflateRaw } from "node:zlib";
import { ReadError } from "../readers/format.js";

const MAGIC = Buffer.from([0x1f, 0x8b]);
const DEFLATE = 8;
const FLAG = { headerChecksum: 2, extra: 4, name: 8, comment: 16, reserved: 0xe0 };
/** This much of a member waits for its checksum, so that damaged text is not taken for an operator's record. */
const HELD_BYTES = 4 << 20;

const truncated = () => new ReadError("the gzip data stops early: the file is truncated");
const damaged = () => new ReadError("the gzip data is damaged");

/** Chunks of bytes, with a way to put back what was not used. */
class Bytes {
  private readonly unread: Uint8Array[] = [];

  constructor(private readonly chunks: AsyncIterator<Uint8Array>) {}

  async next(): Promise<Uint8Array | undefined> {
    return this.unread.pop() ?? (await this.chunks.next()).value;
  }

  putBack(bytes: Uint8Array): void {
    if (bytes.length > 0) this.unread.push(bytes);
  }

  /** Gives fewer than `count` only at the end of the file. */
  async peek(count: number): Promise<Buffer> {
    let head: Uint8Array = new Uint8Array();
    while (head.length < count) {
      const chunk = await this.next();
      if (!chunk) break;
      head = head.length === 0 ? chunk : Buffer.concat([head, chunk]);
    }
    this.putBack(head);
    return Buffer.from(head.subarray(0, count));
  }

  async take(count: number): Promise<Buffer> {
    const head = await this.peek(count);
    if (head.length < count) throw truncated();
    if (count > 0) this.putBack(((await this.next()) as Uint8Array).subarray(count));
    return head;
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    for (let chunk = await this.next(); chunk; chunk = await this.next()) yield chunk;
  }
}

/** A file's content, unpacked if it is gzipped. At a fault it throws, after yielding the sound content before it. */
export async function* unpacked(chunks: AsyncIterator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const input = new Bytes(chunks);
  const atMember = async () => MAGIC.equals(await input.peek(MAGIC.length));
  if (!(await atMember())) return yield* input.rest();
  while (await atMember()) yield* readMember(input);
  // Tape and archive tools pad a file with zeros, which hold no record.
  for await (const chunk of input.rest()) {
    if (chunk.some((byte) => byte !== 0))
      throw new ReadError("the gzip data is followed by bytes that are damaged or are not gzip, and were not checked");
  }
}

async function* readMember(input: Bytes): AsyncGenerator<Uint8Array> {
  await skipHeader(input);
  const held: Uint8Array[] = [];
  let [checksum, length, heldBytes] = [0, 0, 0];
  for await (const chunk of inflate(input)) {
    checksum = crc32(chunk, checksum);
    length += chunk.length;
    held.push(chunk);
    heldBytes += chunk.length;
    while (heldBytes > HELD_BYTES) {
      const oldest = held.shift() as Uint8Array;
      heldBytes -= oldest.length;
      yield oldest;
    }
  }
  const trailer = await input.peek(8);
  if (trailer.length === 8 && (trailer.readUInt32LE(0) !== checksum || trailer.readUInt32LE(4) !== length % 2 ** 32))
    throw damaged();
  // A file that is only cut off is sound up to the cut, so its content goes out before the missing trailer is reported.
  yield* held;
  await input.take(8);
}

async function skipHeader(input: Bytes): Promise<void> {
  const header = await input.take(10);
  const flags = header.readUInt8(3);
  if (header.readUInt8(2) !== DEFLATE || flags & FLAG.reserved) throw damaged();
  if (flags & FLAG.extra) await input.take((await input.take(2)).readUInt16LE());
  if (flags & FLAG.name) await skipText(input);
  if (flags & FLAG.comment) await skipText(input);
  if (flags & FLAG.headerChecksum) await input.take(2);
}

/** A text in a header ends with a zero byte. */
async function skipText(input: Bytes): Promise<void> {
  for await (const chunk of input.rest()) {
    const end = chunk.indexOf(0);
    if (end >= 0) return input.putBack(chunk.subarray(end + 1));
  }
  throw truncated();
}

/** Inflates until the compressed data or the file ends, and leaves any later bytes in `input`. */
async function* inflate(input: Bytes): AsyncGenerator<Uint8Array> {
  const inflater = createInflateRaw({ chunkSize: 1 << 16, finishFlush: constants.Z_SYNC_FLUSH });
  async function feed(): Promise<void> {
    for await (const chunk of input.rest()) {
      const before = inflater.bytesWritten;
      await new Promise((taken) => inflater.write(chunk, taken));
      const used = inflater.bytesWritten - before;
      if (used < chunk.length) return input.putBack(chunk.subarray(used));
    }
    inflater.end();
  }
  const feeding = feed().catch((error) => inflater.destroy(error));
  yield* inflater;
  await feeding;
}

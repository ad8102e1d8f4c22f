// Finding and reading the user's files.
import { createHash } from "node:crypto";
import { createReadStream, fstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { ReadError } from "../readers/format.js";
import { type Input, PIECE_BYTES } from "../readers/read.js";
import type { Evidence } from "../reports/report.js";
import { causeOf, UsageError } from "./errors.js";

export const STDIN = "-";
/** Each read is a trip to another thread, so it fetches several pieces. */
const READ_BYTES = 8 * PIECE_BYTES;

/** Equal for two paths to one file. */
const identity = ({ dev, ino }: Stats) => `${dev}:${ino}`;

function stat(path: string): Stats {
  try {
    return path === STDIN ? fstatSync(0) : statSync(path);
  } catch (error) {
    throw new UsageError(`${path}: ${causeOf(error)}`);
  }
}

function tryStat(path: string): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

export function sameFile(a: string, b: string): boolean {
  const [first, second] = [tryStat(a), tryStat(b)];
  return first !== undefined && second !== undefined && first.isFile() && identity(first) === identity(second);
}

export class Files {
  /** Of the inputs, as they lie on disk. */
  totalBytes = 0;
  bytesRead = 0;
  /** Each file that was read to its end, if `digesting`. */
  readonly digests: Evidence["files"] = [];
  /** Files in the folders that were left out. */
  readonly leftOut: string[] = [];

  constructor(private readonly digesting = false) {}

  /** The files that paths name, folders walked in sorted order. A file met twice is read once. */
  expand(paths: readonly string[], leaveOut: readonly string[] = []): Input[] {
    const unwanted = new Set(leaveOut.flatMap((path) => tryStat(path) ?? []).map(identity));
    const met = new Set<string>();
    const visit = (path: string, optional: boolean): Input[] => {
      const stats = optional ? tryStat(path) : stat(path);
      if (stats && met.has(identity(stats))) return [];
      if (stats && optional && unwanted.has(identity(stats))) {
        this.leftOut.push(path);
        return [];
      }
      if (stats) met.add(identity(stats));
      if (stats?.isDirectory()) {
        const names = readdirSync(path).filter((name) => name !== ".git");
        return names.sort().flatMap((name) => visit(join(path, name), true));
      }
      if (optional && stats && !stats.isFile()) return [];
      this.totalBytes += stats?.size ?? 0;
      return [{ name: path, optional, chunks: () => this.read(path) }];
    };
    return paths.flatMap((path) => visit(path, false));
  }

  /** A file's content, unpacked if it is gzipped. */
  async *read(path: string): AsyncGenerator<Uint8Array> {
    const raw = this.readRaw(path);
    try {
      const first = await raw.next();
      if (first.done) return;
      const all = (async function* () {
        yield first.value;
        yield* raw;
      })();
      const gzipped = first.value[0] === 0x1f && first.value[1] === 0x8b;
      yield* gzipped ? pipeline(Readable.from(all), createGunzip({ chunkSize: 1 << 16 }), () => undefined) : all;
    } catch (error) {
      throw new ReadError(causeOf(error));
    } finally {
      await raw.return(undefined);
    }
  }

  async *readRaw(path: string): AsyncGenerator<Uint8Array> {
    const hash = this.digesting ? createHash("sha256") : undefined;
    for await (const chunk of path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: READ_BYTES })) {
      this.bytesRead += chunk.length;
      hash?.update(chunk);
      yield chunk;
    }
    if (hash) this.digests.push({ name: path, sha256: hash.digest("hex") });
  }

  /** A file that is small by nature, such as a scheme or a list of checksums. */
  async readText(path: string, limit: number): Promise<string> {
    const chunks: Uint8Array[] = [];
    let length = 0;
    try {
      for await (const chunk of this.read(path)) {
        length += chunk.length;
        if (length > limit) throw new ReadError(`the file is larger than the limit of ${limit >> 20} MiB`);
        chunks.push(chunk);
      }
    } catch (error) {
      throw new UsageError(`${path}: ${causeOf(error)}`);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  }
}

// Finding and reading the user's files.

import { createHash } from "node:crypto";
import { type BigIntStats, fstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { ReadError } from "../formats/lines.js";
import { type Chunks, PIECE_BYTES } from "../formats/pieces.js";
import type { Input } from "../mapping/reader.js";
import type { Evidence } from "../reports/report.js";
import { causeOf, UsageError } from "./errors.js";
import { unpacked } from "./gzip.js";

export const STDIN = "-";
/** Each read is a trip to another thread, so it fetches several pieces. */
const READ_BYTES = 8 * PIECE_BYTES;

interface Found {
  /** Equal for two paths to one file, and different for two files. */
  id: string;
  stats: BigIntStats;
}

function find(path: string): Found {
  try {
    // A file's id has 64 bits, and as a plain number it would be rounded into its neighbour's.
    const stats = path === STDIN ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    if (stats.ino !== 0n) return { id: `${stats.dev}:${stats.ino}`, stats };
    // Some network drives give every file the id 0.
    return { id: path === STDIN ? path : realpathSync(path), stats };
  } catch (error) {
    throw new UsageError(`${path}: ${causeOf(error)}`);
  }
}

function tryFind(path: string): Found | undefined {
  try {
    return find(path);
  } catch {
    return undefined;
  }
}

export function sameFile(a: string, b: string): boolean {
  const first = tryFind(a);
  return first?.stats.isFile() === true && first.id === tryFind(b)?.id;
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  try {
    for (let read = await file.read({ buffer }); read.bytesRead > 0; read = await file.read({ buffer }))
      yield buffer.subarray(0, read.bytesRead);
  } finally {
    await file.close();
  }
}

export class Files {
  /** Of the inputs, as they lie on disk. */
  totalBytes = 0;
  bytesRead = 0;
  /** Each file that was read to its end, if `digesting`. */
  readonly digests: Evidence["files"] = [];
  /** Files in the folders that were left out. */
  readonly leftOut: string[] = [];

  /** The scheme files and the mapping that were read. They are no logs, and must not be written over. */
  readonly sideFiles: string[] = [];
  /** The size that each file had when it was found. */
  private readonly sizes = new Map<string, number>();
  private smallReads = 0;
  private readonly listed = new Map<string, string>();

  constructor(private readonly digesting = false) {}

  /** The files that paths name, folders walked in sorted order. A file met twice is read once. */
  expand(paths: readonly string[], leaveOut: readonly string[] = []): Input[] {
    const unwanted = new Set([...leaveOut, ...this.sideFiles].flatMap((path) => tryFind(path)?.id ?? []));
    const met = new Set<string>();
    const visit = (path: string, optional: boolean): Input[] => {
      const { id, stats } = (optional ? tryFind(path) : find(path)) ?? {};
      if (id && met.has(id)) return [];
      if (id && optional && unwanted.has(id)) {
        this.leftOut.push(path);
        return [];
      }
      if (id) met.add(id);
      if (stats?.isDirectory()) {
        const names = readdirSync(path).filter((name) => name !== ".git");
        return names.sort().flatMap((name) => visit(join(path, name), true));
      }
      if (optional && stats && !stats.isFile()) return [];
      if (stats?.isFile() && path !== STDIN) this.sizes.set(path, Number(stats.size));
      this.totalBytes += Number(stats?.size ?? 0);
      return [{ name: path, optional, rereadable: path !== STDIN && stats?.isFile(), chunks: () => this.read(path) }];
    };
    return paths.flatMap((path) => visit(path, false));
  }

  /** A file's content, unpacked if it is gzipped. */
  async *read(path: string): AsyncGenerator<Uint8Array> {
    const raw = this.readRaw(path);
    try {
      yield* unpacked(raw);
    } catch (error) {
      throw new ReadError(causeOf(error));
    } finally {
      await raw.return(undefined);
    }
  }

  async *readRaw(path: string): AsyncGenerator<Uint8Array> {
    const hash = this.digesting ? createHash("sha256") : undefined;
    let length = 0;
    for await (const chunk of await this.open(path)) {
      length += chunk.length;
      this.bytesRead += chunk.length;
      hash?.update(chunk);
      yield chunk;
    }
    if (length < (this.sizes.get(path) ?? 0))
      throw new ReadError("the file became shorter while it was read; check a copy that nothing writes to");
    const sha256 = hash?.digest("hex");
    if (sha256 && this.listed.get(path) !== sha256) this.digests.push({ name: path, sha256 });
    if (sha256) this.listed.set(path, sha256);
  }

  /** A trip to another thread takes far longer than reading a small file whole. */
  private async open(path: string): Promise<Chunks> {
    if (path === STDIN) return process.stdin;
    const size = this.sizes.get(path);
    if (!size || size >= READ_BYTES) return chunksOf(path);
    // Such a read never waits, and Ctrl-C must still be heard.
    if (++this.smallReads % 64 === 0) await new Promise(setImmediate);
    return [readFileSync(path)];
  }

  /** A file that is small by nature, such as a scheme or a list of checksums. */
  async readText(path: string, limit: number): Promise<string> {
    this.sideFiles.push(path);
    const chunks: Uint8Array[] = [];
    let length = 0;
    try {
      for await (const chunk of this.read(path)) {
        length += chunk.length;
        if (length > limit) throw new ReadError(`the file is larger than the limit of ${limit >> 20} MiB`);
        chunks.push(Buffer.from(chunk));
      }
    } catch (error) {
      throw new UsageError(`${path}: ${causeOf(error)}`);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  }
}

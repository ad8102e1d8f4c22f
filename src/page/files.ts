// Reading the files that the user chose.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { reference } from "../core/hashes.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { MAX_RECORD, ReadError } from "../readers/format.js";
import { parseJson } from "../readers/formats/json-value.js";
import type { Evidence } from "../reports/report.js";
import type { Scheme } from "../schemes/compile.js";
import { loadDefinition } from "../schemes/load.js";
import { Mistake } from "./mistake.js";

/** Throws once the run is no longer wanted. */
export type Progress = (doing: string, done: number, total: number) => void;

/** The page answers the user between two slices. */
const SLICE_BYTES = 1 << 16;

export interface ChosenScheme {
  scheme: Scheme;
  /** Where a scheme that is not built in came from. */
  file?: Evidence["files"][number];
}

export async function readScheme(file: File): Promise<ChosenScheme> {
  if (file.size > MAX_RECORD) throw new Mistake(`${file.name} is too large to be a scheme file.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = attempt(() => parseJson(new TextDecoder().decode(bytes)));
  if (json instanceof Unverifiable) throw new Mistake(`${file.name}: ${json.message} (a scheme file is JSON)`);
  const digest = { name: file.name, sha256: reference.hex("sha256", undefined, bytes) };
  return { scheme: loadDefinition(json, file.name), file: digest };
}

/** A file's content, unpacked if it is gzipped. Its digest joins `digests` once it is read to its end. */
export async function* readFile(
  file: File,
  digests: Evidence["files"],
  progress: Progress,
): AsyncGenerator<Uint8Array> {
  const hash = sha256.create();
  let done = 0;
  const raw = file.stream().pipeThrough(
    new TransformStream({
      transform(chunk, stream) {
        hash.update(chunk);
        done += chunk.length;
        stream.enqueue(chunk);
      },
    }),
  );
  const refuse = (): never => {
    throw new ReadError("the file cannot be read: it is a folder, is damaged, or has changed since it was chosen");
  };
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer().catch(refuse));
  const reader = (
    first === 0x1f && second === 0x8b ? raw.pipeThrough(new DecompressionStream("gzip")) : raw
  ).getReader();
  for (;;) {
    const { value } = await reader.read().catch(refuse);
    if (!value) break;
    for (let at = 0; at < value.length; at += SLICE_BYTES) {
      progress(`Reading ${file.name}`, done, file.size);
      await new Promise((resume) => setTimeout(resume));
      yield value.subarray(at, at + SLICE_BYTES);
    }
  }
  digests.push({ name: file.name, sha256: bytesToHex(hash.digest()) });
}

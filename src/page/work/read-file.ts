// Reading a file that the user chose.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { ReadError } from "../../formats/lines.js";
import type { Evidence } from "../../reports/report.js";
import type { TellProgress } from "./messages.js";

/** Files that players take for a history, by their first bytes. */
const NO_HISTORY = [
  ["a PDF", /^%PDF-/],
  ["a picture", /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif))/s],
] as const;
const INSTEAD = "download your history from the site as text, CSV or JSON, or type the bet in under “One bet or hand”";

function refuse(): never {
  throw new ReadError("the file is a folder, is damaged, or has changed since it was chosen; choose it again");
}

/** A file's content, unpacked if it is gzipped. Its digest joins `digests` once it is read to its end. */
export async function* readFile(
  file: File,
  digests: Evidence["files"],
  progress: TellProgress,
): AsyncGenerator<Uint8Array> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer().catch(refuse)));
  const [kind] = NO_HISTORY.find(([, signature]) => signature.test(start)) ?? [];
  if (kind) throw new ReadError(`this is ${kind}, which cannot be checked; ${INSTEAD}`);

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
  const reader = (start.startsWith("\x1f\x8b") ? raw.pipeThrough(new DecompressionStream("gzip")) : raw).getReader();
  for (;;) {
    const { value } = await reader.read().catch(refuse);
    if (!value) break;
    progress(`Reading ${file.name}`, done, file.size);
    yield value;
  }
  const digest = { name: file.name, sha256: bytesToHex(hash.digest()) };
  // A file may be read twice, to find the seeds that it reveals.
  if (!digests.some(({ name, sha256 }) => name === digest.name && sha256 === digest.sha256)) digests.push(digest);
}

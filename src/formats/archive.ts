// What a zip file holds: files, or the sheets of a workbook.

import { byCodeUnit } from "../core/encodings.js";
import { decode, ReadError } from "./lines.js";
import type { Allowance } from "./packed.js";
import type { Chunks } from "./pieces.js";
import { sheetsOf } from "./workbook.js";
import { unzip } from "./zip.js";

export interface Member {
  name: string;
  chunks(): Chunks;
}

/** Files come in sorted order, as those of a folder do, and sheets in the workbook's own. */
export async function membersOf(zip: Uint8Array, left: Allowance): Promise<Member[]> {
  const files = unzip(zip, left);
  if (files["xl/workbook.xml"]) return (await sheetsOf(files)).map(({ name, csv }) => ({ name, chunks: () => csv }));
  const kind = decode(files.mimetype?.subarray(0, 100) ?? new Uint8Array());
  if (files["xl/workbook.bin"] || files["Index/Document.iwa"] || kind.includes("spreadsheet"))
    throw new ReadError("this kind of workbook is not read; save it as .xlsx or CSV");
  if (files["[Content_Types].xml"] || kind.startsWith("application/"))
    throw new ReadError("this is a document; save the bets as CSV or text in UTF-8", { isForeign: true });
  return Object.entries(files)
    .sort(([one], [other]) => byCodeUnit(one, other))
    .map(([name, bytes]) => ({
      name,
      chunks: () => (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : slices(bytes)),
    }));
}

/** A reader copies each chunk that it is given, and may want only a file's start. */
function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += 1 << 16) yield bytes.subarray(at, at + (1 << 16));
}

async function* gunzip(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  const packed = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw new ReadError("the gzip data is truncated or damaged; get the file again");
  }
}

// The files of a zip file, within limits, and only if each is as it was packed.

import { type UnzipFileInfo, unzipSync } from "fflate";
import { figure } from "../core/figures.js";
import { ReadError } from "./lines.js";
import { type Allowance, MAX_ENTRIES, tooLarge } from "./packed.js";

const DIRECTORY_ENTRY = 0x02014b50;
/** What a packer adds, and what a walk of a folder leaves out. */
const NO_CONTENT = /[/\\]$|(^|[/\\])(__MACOSX|\.git)[/\\]/;
const [STORED, DEFLATED] = [0, 8];

const damaged = () =>
  new ReadError("the zip file or workbook is truncated or damaged, or has a password; get it again, or unpack it");

/** The sizes are read from the zip file's directory, so one past the limits is refused before anything is unpacked. */
export function unzip(bytes: Uint8Array, left: Allowance): Record<string, Uint8Array> {
  const names = new Set<string>();
  function admit({ name, size, originalSize, compression }: UnzipFileInfo): false {
    if (--left.entries < 0)
      throw new ReadError(`the zip file is past the limit of ${figure(MAX_ENTRIES)} entries; unpack it into a folder`);
    left.bytes -= Math.max(size, originalSize);
    if (left.bytes < 0) throw tooLarge();
    if (compression !== STORED && compression !== DEFLATED)
      throw new ReadError("the zip file has a password, or is packed by a method other than Deflate; unpack it");
    if (names.has(name) && !NO_CONTENT.test(name))
      throw new ReadError("the zip file holds two files of one name; unpack it, and keep both");
    names.add(name);
    return false;
  }
  try {
    unzipSync(bytes, { filter: admit });
    const files = unzipSync(bytes, { filter: ({ name }) => !NO_CONTENT.test(name) });
    if (listsChecksums(bytes, Object.values(files).map(crc32))) return files;
  } catch (error) {
    if (error instanceof ReadError) throw error;
  }
  throw damaged();
}

/** fflate does not compare checksums, and a byte that changed on the way would be blamed on the operator. */
function listsChecksums(zip: Uint8Array, checksums: number[]): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const unseen = new Set(checksums);
  for (let at = zip.length - 20; at >= 0 && unseen.size > 0; at--)
    if (view.getUint32(at, true) === DIRECTORY_ENTRY) unseen.delete(view.getInt32(at + 16, true));
  return unseen.size === 0;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  return ~crc;
}

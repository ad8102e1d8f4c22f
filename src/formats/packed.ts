// The limits on a zip file or workbook, which is unpacked in memory.

import { ReadError } from "./lines.js";

export const MAX_UNPACKED = 512 << 20;
export const MAX_ENTRIES = 50_000;

/** What is left of the limits. A zip file shares them with those inside it. */
export interface Allowance {
  bytes: number;
  entries: number;
}

export const tooLarge = (): ReadError =>
  new ReadError(
    `the zip file or workbook is past the limit of ${MAX_UNPACKED >> 20} MiB unpacked; unpack it, or save it as CSV`,
  );

// How large a record may be. Input past a limit is refused before it is parsed.
import { Unverifiable } from "../core/reasons.js";

export const MAX_RECORD = 1 << 20;
/** For one JSON object that holds a whole capture. */
export const MAX_DOCUMENT = 64 << 20;
export const MAX_NESTING = 32;

export const unreadable = (message: string) => new Unverifiable("unreadable-record", message);

export function refuseLarge(text: { length: number }, limit = MAX_RECORD): void {
  if (text.length > limit)
    throw new Unverifiable("over-limit", `the record is larger than the limit of ${limit >> 20} MiB`);
}

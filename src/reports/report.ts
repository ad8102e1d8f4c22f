import type { Reported } from "../batch/run.js";
import type { Summary } from "../batch/summary.js";

/** What a run failed to check. A report that lists records must list this too, or it would look complete. */
export function unfinishedParts({ errors, counts }: Summary): { file?: string; message: string }[] {
  const isEmpty = errors.length + counts.match + counts.mismatch + counts.unverified === 0;
  return isEmpty ? [{ message: "no record was found, so nothing was checked" }] : errors;
}

/** A report turns findings into text as they come, and leaves the writing to its caller. */
export interface Report<Result = Summary> {
  /** Whether it lists matches one by one. */
  matches: boolean;
  /** Text that goes first but needs the totals. The caller then holds the rest back on disk. */
  head?(summary: Result): string;
  start?: string;
  add(reported: Reported): string;
  end(summary: Result): string;
  /** What concerns the whole run and has no place in the report. It goes to standard error. */
  remarks?(summary: Result): string[];
}

/** What someone else needs in order to repeat a run. */
export interface Evidence {
  version: string;
  command: string;
  /** Whether the inputs are the page's made-up example. */
  example?: boolean | undefined;
  /** What a reader must know of where the page's inputs came from. */
  cautions?: string[] | undefined;
  /** Complete once the inputs have been read. */
  files: { name: string; sha256: string }[];
}

import type { Reported } from "../batch/batch.js";
import type { Summary } from "../batch/summary.js";

/** A report turns findings into text as they come, and leaves the writing to its caller. */
export interface Report<Result = Summary> {
  /** Whether it lists matches one by one. */
  matches: boolean;
  /** Text that goes first but needs the totals. The caller then holds the rest back on disk. */
  head?(summary: Result): string;
  start?: string;
  add(reported: Reported): string;
  end(summary: Result): string;
}

/** What someone else needs in order to repeat a run. */
export interface Evidence {
  version: string;
  command: string;
  /** Whether the inputs are the page's made-up example. */
  example?: boolean | undefined;
  /** Complete once the inputs have been read. */
  files: { name: string; sha256: string }[];
}

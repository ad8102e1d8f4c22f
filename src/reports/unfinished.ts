import type { Summary } from "../batch/summary.js";

/** What a run failed to check. A report that lists records must list this too, or it would look complete. */
export function unfinishedParts({ errors, counts }: Summary): { file?: string; message: string }[] {
  const isEmpty = errors.length + counts.match + counts.mismatch + counts.unverified === 0;
  return isEmpty ? [{ message: "no record was found, so nothing was checked" }] : errors;
}

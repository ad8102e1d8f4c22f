import {
  inWords,
  type MismatchReason,
  type Reason,
  type Unverifiable,
  type UnverifiedReason,
  type Wording,
} from "./problem.js";

export type Verdict = "match" | "mismatch" | "unverified";

/** How one check went. `trust` says what a passed check took on trust, if that is not the usual. */
export type Check =
  | { status: "passed"; message: string; trust?: string }
  | { status: "failed"; message: string; reason: MismatchReason }
  | { status: "skipped"; message: string; reason: UnverifiedReason };

export interface Judgement {
  verdict: Verdict;
  /** The check that decided the verdict, unless it is a match. */
  decidedBy?: Check & { reason: Reason };
}

/**
 * The one place that gives a verdict. A failed check outranks a skipped one, and a match needs all to have passed.
 * A check that the user did not ask for is undefined.
 */
export function judge(checks: readonly [Check, ...(Check | undefined)[]]): Judgement {
  if (checks.every((check) => check === undefined || check.status === "passed")) return { verdict: "match" };
  const failure = checks.find((check) => check?.status === "failed");
  if (failure) return { verdict: "mismatch", decidedBy: failure };
  const open = checks.filter((check) => check?.status === "skipped");
  // Where a room gives no proof at all, any other reason tells the user more.
  return { verdict: "unverified", decidedBy: open.find(({ reason }) => reason !== "no-proof") ?? open[0] };
}

export const skipped = (problem: Unverifiable, wording?: Wording): Check => ({
  status: "skipped",
  reason: problem.code,
  message: inWords(problem, wording),
});

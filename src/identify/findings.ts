// What there is to say of single records: those that could not be used, and those that the scheme found does not match.

import { withRole } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { type Outcome, unverified, verify } from "../core/verify.js";
import type { Scheme } from "../schemes/compile.js";
import { seedFields, type Trial } from "./evidence.js";
import type { CommitmentFound } from "./intake.js";
import type { Evidence } from "./panels.js";

/** By the record's index. Hashes that are all missing or unopened are reported once, and not here. */
export function misfits({ outcomes }: Trial, commitment: CommitmentFound): Map<number, Outcome> {
  if (commitment.status === "opened") return outcomes;
  const byResult = new Map<number, Outcome>();
  for (const [n, outcome] of outcomes) {
    const { result } = outcome;
    if (result.status === "passed") continue;
    byResult.set(n, { ...outcome, verdict: result.status === "failed" ? "mismatch" : "unverified", decidedBy: result });
  }
  return byResult;
}

/** When nothing fits: the records that took no part, so that "no fit" is never said of input that was not tried. */
export function untried(
  records: readonly DealRecord[],
  evidence: Evidence | undefined,
  known: Scheme[],
  context: Context,
): Map<number, Outcome> {
  const schemes = [...known];
  const outcomes = new Map<number, Outcome>();
  for (const [n, record] of records.entries()) {
    const obstacle = evidence ? evidence.obstacles.get(record) : commonestObstacle(record, schemes, context);
    if (obstacle) outcomes.set(n, unverified(record, obstacle));
  }
  return outcomes;
}

/** Why no known scheme can compare a record's result, unless one can. That one is moved to the front for the next. */
function commonestObstacle(record: DealRecord, schemes: Scheme[], context: Context): Unverifiable | undefined {
  const met: { obstacle: Unverifiable; hasItsSeeds: boolean }[] = [];
  for (const [n, scheme] of schemes.entries()) {
    const { result } = verify(record, scheme, context);
    if (result.status !== "skipped") {
      schemes.unshift(...schemes.splice(n, 1));
      return undefined;
    }
    const fields = seedFields(scheme);
    const hasItsSeeds = withRole(fields, "player").length > 0 && fields.every(({ name }) => !isAbsent(record[name]));
    met.push({ obstacle: new Unverifiable(result.reason, result.message), hasItsSeeds });
  }
  const telling = met.some((one) => one.hasItsSeeds) ? met.filter((one) => one.hasItsSeeds) : met;
  const obstacles = telling.map((one) => one.obstacle);
  const times = ({ message }: Unverifiable) => obstacles.filter((one) => one.message === message).length;
  return obstacles.reduce((best, one) => (times(one) > times(best) ? one : best));
}

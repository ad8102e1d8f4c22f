// The library. What is exported here keeps working in every later version.

export type { Finding } from "./core/finding.js";
export type { Verdict } from "./core/judge.js";
export type { Reason } from "./core/problem.js";
export { DealproofError } from "./core/problem.js";
export type { DealRecord } from "./core/record.js";
export {
  type CheckOptions,
  check,
  type Statement,
  type StatementOptions,
  type Summary,
  statement,
} from "./library/history.js";
export { type JudgedFinding, rebuild, shuffle, type VerifyOptions, verify } from "./library/one-record.js";
export type { Run } from "./library/run.js";
export { loadScheme, type Scheme } from "./library/scheme.js";
export type { Source } from "./library/sources.js";

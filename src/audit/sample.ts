import type { DealRecord } from "../core/record.js";
import type { Outcomes } from "../games/outcomes.js";
import type { Scheme } from "../schemes/compile.js";
import type { Counts } from "./counts.js";

/** The counted rounds of one scheme and size of game. `seeds` are records for the properties that depend on a seed. */
export interface Sample {
  scheme: Scheme;
  settings: Record<string, string | number>;
  subject: Outcomes;
  counts: Counts;
  /** Of a history: also the rounds whose seed opens its hash, but which show too little to match. */
  withUnshown?: Counts;
  seeds: { weakest: DealRecord; longest: DealRecord };
}

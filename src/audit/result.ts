// From counts to the finding. `Audit` is what `--format json` prints, and docs/audit.md describes each field.
import type { Context } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import { labelOf } from "../games/shared/outcomes.js";
import { detectableSurplus } from "./chi-square.js";
import { rowsOf } from "./counts.js";
import { type Property, propertiesOf } from "./properties.js";
import { roundsNeeded, type Sample } from "./sample.js";
import { sumRows } from "./tables.js";
import { firstFit, neighbourMoments, runTests, type Test } from "./tests.js";

export type AuditFinding = "no-bias-found" | "bias-found" | "too-few-samples";
export type LeftOut = Record<"mismatch" | "unverified" | "duplicate" | "notRebuilt" | "overLimit", number>;

export interface Group {
  scheme: string;
  settings: Sample["settings"];
  finding: AuditFinding;
  samples: number;
  /** The fewest with which the finding can be `no-bias-found`. */
  samplesNeeded: number;
  /** Unverified rounds that were put back to see whether a bias stays. */
  unshown: number;
  /** The rounds have no seeds, and are counted as the log shows them. */
  asShown: boolean;
  unit: string;
  tests: (Test & { significant: boolean })[];
  /** The biases that would be found nine times in ten. Smaller ones could have been missed. */
  detectable: { what: string; ratio: number }[];
  facts: Property[];
  labels: string[];
  /** For each label, its fair count in any one position. */
  expected: number[];
  /** For each position of a round, the count of each label. */
  counts: number[][];
}

export interface Audit {
  finding: AuditFinding;
  samples: number;
  /** The chance of `bias-found` for a fair game, and the share of it that each test gets. */
  alpha: number;
  alphaPerTest: number;
  /** Of a trial run: what repeats it, and the fields of its first round. */
  seed?: string;
  firstRound?: DealRecord;
  varies?: string;
  /** Of a history. */
  leftOut?: LeftOut;
  groups: Group[];
}

const ALPHA = 0.001;

export function judgeSamples(samples: Sample[], context: Context, origin: Partial<Audit>): Audit {
  const tests = samples.map(testsOf);
  // Bonferroni's correction, which holds however the tests depend on each other.
  const alphaPerTest = ALPHA / Math.max(1, tests.flat().length);
  const groups = samples.map((sample, n) => judgeGroup(sample, tests[n] as Test[], alphaPerTest, context));
  const any = (finding: AuditFinding) => groups.some((group) => group.finding === finding);
  const finding = findingOf(any("bias-found"), groups.length > 0 && !any("too-few-samples"));
  const total = groups.reduce((count, group) => count + group.samples, 0);
  return { finding, samples: total, alpha: ALPHA, alphaPerTest, ...origin, groups };
}

/**
 * Whether a hand shows any card depends on its cards, so the matching hands of a fair table can be rich in aces.
 * Each test is therefore run again with the unshown rounds put back, and the milder outcome stands.
 */
function testsOf({ subject, counts, withUnshown = counts }: Sample): Test[] {
  const again = withUnshown.rounds > counts.rounds ? runTests(subject, withUnshown) : [];
  return runTests(subject, counts).map(
    (test) => again.find((other) => other.code === test.code && other.pValue > test.pValue) ?? test,
  );
}

/** A bias that follows from the scheme's own arithmetic is there whatever the sample shows. */
export const isKnownBias = ({ code, status }: Property): boolean => code === "draw-bias" && status === "warning";

const findingOf = (biased: boolean, enough: boolean): AuditFinding =>
  biased ? "bias-found" : enough ? "no-bias-found" : "too-few-samples";

function judgeGroup(sample: Sample, plain: Test[], level: number, context: Context): Group {
  const { scheme, settings, subject, counts } = sample;
  const { classes, unit } = subject;
  const tests = plain.map((test) => ({ ...test, significant: test.pValue < level }));
  const samplesNeeded = roundsNeeded(subject);
  const places = rowsOf(counts.byPosition, classes.length);
  const facts = propertiesOf(sample, context);
  const biased = tests.some((test) => test.significant) || facts.some(isKnownBias);
  return {
    scheme: scheme.name,
    settings,
    finding: findingOf(biased, counts.rounds >= samplesNeeded && tests.length > 0),
    samples: counts.rounds,
    samplesNeeded,
    unshown: (sample.withUnshown ?? counts).rounds - counts.rounds,
    asShown: sample.asShown ?? false,
    unit,
    tests,
    detectable: tests.length > 0 ? detectable(sample, level) : [],
    facts,
    labels: classes.map((one) => labelOf([one])),
    expected: classes.map((one) => one.share * counts.rounds * (subject.isUnordered ? subject.depth : 1)),
    counts: subject.isUnordered ? [sumRows(places)] : places,
  };
}

function detectable({ subject, counts }: Sample, level: number): Group["detectable"] {
  const { classes, unit, draws, depth } = subject;
  const found: Group["detectable"] = [];
  const fit = firstFit(subject, counts);
  const share = Math.max(...classes.map((one) => one.share));
  const likeliest = classes.findIndex((one) => one.share === share);
  const cell = fit?.cells.find(({ columns }) => columns.includes(likeliest));
  if (fit && cell && !subject.isUnordered) {
    const variance = cell.expected * (1 - cell.expected / counts.rounds);
    const ratio = 1 + detectableSurplus(fit.degrees, level, cell.expected, variance) / (share * counts.rounds);
    const alike = classes.every((one) => one.from === one.to && one.share === share);
    const name = alike ? `one ${unit}` : `${unit} ${labelOf(classes.slice(likeliest, likeliest + 1))}`;
    found.push({ what: draws * depth > 1 ? `${name} in first place` : name, ratio });
  }
  const moments = neighbourMoments(subject, counts);
  if (moments) {
    const ratio = 1 + detectableSurplus(1, level, moments.expected, moments.variance) / moments.expected;
    found.push({ what: "neighbours together", ratio });
  }
  return found;
}

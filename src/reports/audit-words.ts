// An audit in sentences and table rows, for the text and the HTML alike. Nothing here is escaped yet.

import { SMALLEST_P } from "../audit/chi-square.js";
import { type Audit, type Group, isKnownBias, type LeftOut } from "../audit/result.js";
import { shellQuote } from "../explain/command.js";

export const TEST_HEAD = ["test", "chi-square", "df", "p-value", "outcome"];

const CAUSES: Record<keyof LeftOut, string> = {
  mismatch: "MISMATCH (see `dealproof batch`)",
  unverified: "unverified (`dealproof batch` says why)",
  duplicate: "counted already",
  notRebuilt: "whose whole deck or board cannot be rebuilt",
  overLimit: "past the limit on rounds",
};

export const number = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });
const rounds = (count: number) => `${number(count)} ${count === 1 ? "round" : "rounds"}`;
const times = (ratio: number) => `${ratio.toFixed(Math.abs(ratio - 1) < 0.05 ? 3 : 2)} times`;
const chance = (p: number) => (p <= SMALLEST_P ? `< ${p}` : p < 0.001 ? p.toExponential(1) : p.toPrecision(2));

export const groupTitle = ({ scheme, settings, samples, asShown }: Group): string =>
  [
    scheme,
    ...Object.entries(settings).map(([field, value]) => `${field} ${value}`),
    rounds(samples) + (asShown ? " as shown" : ""),
  ].join(", ");

export const histogramTitle = ({ unit, counts }: Group): string =>
  `How often each ${unit} came${counts.length > 1 ? " first" : " up"}`;

/** Where the rounds came from. */
export function originLines({ seed, firstRound = {}, varies, leftOut, samples, groups }: Audit): string[] {
  if (leftOut) {
    const causes = Object.entries(CAUSES).flatMap(([cause, words]) => {
      const count = leftOut[cause as keyof LeftOut];
      return count > 0 ? [`${number(count)} ${words}`] : [];
    });
    const shown = groups.reduce((count, group) => count + (group.asShown ? group.samples : 0), 0);
    return [
      (shown === 0 || samples > shown) && `Rebuilt ${rounds(samples - shown)} from the seeds of matching records.`,
      shown > 0 &&
        `Counted ${rounds(shown)} as the log shows them. No seed proves these results, so only their spread is tested.`,
      causes.length > 0 && `Left out: ${causes.join("; ")}.`,
    ].filter((line) => line !== false);
  }
  return [
    `Repeat this run with --seed ${shellQuote(seed ?? "")}. Each round has the next ${varies}, starting from:`,
    ...Object.entries(firstRound).map(([field, value]) => `  ${field} ${value}`),
  ];
}

/** The extremes of the first place, where all outcomes are equally likely. */
export function spreadLine({ labels, expected, counts: [first = []], samples }: Group): string | undefined {
  const fair = expected[0] as number;
  if (samples === 0 || expected.some((own) => Math.abs(own / fair - 1) > 0.01)) return undefined;
  const [lowest, highest] = [Math.min(...first), Math.max(...first)];
  const show = (count: number) => `${number(count)} (${labels[first.indexOf(count)]})`;
  const byChance = number(expectedRange(first.length) * Math.sqrt(fair));
  const spread = `spread ${number(highest - lowest)}, about ${byChance} by chance`;
  return `Expected ${number(fair)}; lowest ${show(lowest)}, highest ${show(highest)}; ${spread}.`;
}

/** The mean range of `n` normal values, by Blom's plotting position and Tukey's lambda quantile. */
function expectedRange(n: number): number {
  const p = (n - 0.375) / (n + 0.25);
  return 2 * 4.91 * (p ** 0.14 - (1 - p) ** 0.14);
}

export const testRows = ({ tests }: Group): string[][] =>
  tests.map((test) => [
    test.title,
    number(test.chiSquare),
    number(test.degreesOfFreedom),
    chance(test.pValue),
    test.significant ? "BIASED" : "ok",
  ]);

export function findingLines({ finding, tests, facts, detectable, samples, samplesNeeded }: Group): string[] {
  if (finding === "bias-found") {
    const known = facts.filter(isKnownBias).map(({ message }) => `Bias, by the scheme's own arithmetic: ${message}.`);
    return known.concat(
      tests
        .filter((test) => test.significant)
        .map(({ effect: { what, observed, expected, ratio } }) => {
          const counts = `${number(observed)} against ${number(expected)}`;
          return `Bias: ${what} came ${times(ratio)} as often as is fair (${counts}).`;
        }),
    );
  }
  const missed = detectable.map(({ what, ratio }) => `${what} up to ${times(ratio)} as often as is fair`);
  const wanted = samples < samplesNeeded ? `at least ${number(samplesNeeded)} are needed` : "no test could run";
  return [
    finding === "too-few-samples" ? `Too few rounds to judge: ${wanted}.` : "No test found a bias.",
    ...(missed.length > 0 ? [`This many rounds could have missed ${missed.join(", or ")}.`] : []),
  ];
}

export function closingLines({ finding, groups, alpha, alphaPerTest, leftOut }: Audit): string[] {
  const tests = groups.flatMap((group) => group.tests).length;
  const odds = `a fair game is accused about once in ${number(1 / alpha)} audits`;
  const warnings = groups
    .flatMap((group) => group.facts)
    .filter((fact) => fact.status === "warning" && !isKnownBias(fact)).length;
  const unshown = groups.reduce((count, group) => count + group.unshown, 0);
  return [
    tests > 0 &&
      unshown > 0 &&
      `Each test also ran with ${rounds(unshown)} put back that showed too little to match, and the milder outcome stands.`,
    tests > 0 && `A test counts as biased below p = ${alphaPerTest.toPrecision(2)}, so ${odds}.`,
    leftOut &&
      finding === "bias-found" &&
      "The cause may be the scheme, an operator that picks its seeds, or a history that lacks some rounds, such as losses.",
    finding === "bias-found" &&
      groups.some((group) => group.asShown && group.finding === finding) &&
      "Without seeds, a log of another game than the scheme's looks biased too.",
    warnings > 0 && `The finding does not cover the ${warnings === 1 ? "warning" : "warnings"} about the scheme.`,
  ].filter((line) => typeof line === "string");
}

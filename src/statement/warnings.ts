// The warnings that only a statement gives. None of them changes a verdict.
import type { Warning } from "../batch/warnings.js";
import type { Tested } from "./fairness.js";
import { ALARM, type Luck } from "./luck.js";
import type { Labels } from "./part.js";

export const STATEMENT_WARNINGS = {
  "bad-luck": [
    true,
    "these bets lost more often than an honest game can explain. A file that leaves out winning bets looks the same, so first make sure that this is the whole history",
  ],
  "skipped-wins": [
    true,
    "the nonces that are missing between these bets would have won too often. Either the operator skipped them or the file leaves out winning bets, so first make sure that this is the whole history",
  ],
  "rebuild-limit": [false, "some missing nonces were not rebuilt, so wins that were skipped there would go unnoticed"],
  "unreadable-time": [false, "a time cannot be read, so its bet goes under no day; write it like 2026-03-04 17:20:05"],
} as const;

export const EXAMPLES = 5;

/** A list of one warning, or an empty list if there is nothing to count. */
export function warn(code: keyof typeof STATEMENT_WARNINGS, count: number, examples: string[]): Warning[] {
  const [serious, message] = STATEMENT_WARNINGS[code];
  return count > 0 ? [{ code, serious, message, count, examples: examples.slice(0, EXAMPLES) }] : [];
}

/** Of many honest lines one will look unlucky, so each line's chance is multiplied by their number. */
export const isAlarming = (luck: Luck | undefined, lines: number): luck is Luck =>
  luck !== undefined && luck.chance * lines <= ALARM;

export function warnOfLuck(code: "bad-luck" | "skipped-wins", { all, lines }: Tested, labels: Labels[]): Warning[] {
  const describe = (what: string, { wins, trials, expectedWins, chance }: Luck) =>
    `${what}: ${figure(wins)} wins in ${figure(trials)} tries${code === "skipped-wins" ? " on missing nonces" : ""}, ` +
    `against ${about(expectedWins)} on average; an honest game does this at most ${onceIn(chance)}`;
  const examples = lines
    .flatMap((luck, n) => (isAlarming(luck, lines.length) ? [{ luck, name: Object.values(labels[n] ?? {}) }] : []))
    .sort((a, b) => a.luck.chance - b.luck.chance)
    .map(({ luck, name }) => describe(name.join(", ") || "all bets", luck));
  if (examples.length === 0 && isAlarming(all, 1)) examples.push(describe("all bets together", all));
  return warn(code, examples.length, examples);
}

const figure = (count: number) => count.toLocaleString("en-US");

export const about = (value: number): string =>
  value.toLocaleString("en-US", value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });

/** The count is rounded down, so that the words stay an upper bound. */
export function onceIn(chance: number): string {
  if (chance <= 1e-9) return "once in a billion times";
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(1 / chance)) - 1);
  return `once in ${figure(Math.floor(1 / chance / unit) * unit)} times`;
}

// What a statement says, in the words that its text and its page share.

import type Big from "big.js";
import { about, figure, onceIn, some } from "../core/figures.js";
import { Decimal } from "../core/money.js";
import { labelNames } from "../history/groups.js";
import { type Luck, noticeableLoss } from "../history/luck.js";
import { shortfallOf } from "../schemes/catalog.js";
import type { Line } from "../statement/lines.js";
import type { Statement } from "../statement/statement.js";
import { suspicionLines } from "./lead.js";
import { HEADINGS, labelCells } from "./line-labels.js";
import {
  dealSentence,
  paidClause,
  money as pokerMoney,
  pokerRemarks,
  potSentence,
  resultSentence,
} from "./poker-words.js";

const CURRENCIES_NAMED = 3;
/** Luck with a chance above this is ordinary. */
const POOR = 0.01;

/** Rounding is worth a remark once it takes this share of the stakes. */
const NOTABLE_ROUNDING = 0.001;
const grouped = (number: Big) => number.toFixed().replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));
/** Eight decimals leave out the noise in a payout such as 55.00000000000001. */
const money = (sum: string) => grouped(new Decimal(sum).gte("1e-8") ? new Decimal(sum).round(8) : new Decimal(sum));
const average = (sum: string) =>
  grouped(new Decimal(sum).gte(10) ? new Decimal(sum).round(2) : new Decimal(sum).prec(4));

/** What was staked and returned, whether every bet was paid right, and whether the luck was ordinary. */
export function openingOf(statement: Statement): string[] {
  const { lines, poker } = statement;
  if (lines.length === 0 && !poker) return ["No bet was found."];
  const hasBets = lines.length > 0;
  return [
    poker && resultSentence(poker),
    hasBets && moneySentence(statement),
    paidSentence(statement),
    owedSentence(statement),
    poker && dealSentence(poker),
    hasBets && luckSentence(statement),
    ...otherSuspicions(statement),
  ].filter((sentence) => typeof sentence === "string");
}

/** The sentence on luck already tells of the warnings about luck. */
const otherSuspicions = (statement: Statement) =>
  suspicionLines({ ...statement, warnings: statement.warnings.filter(({ code }) => !LUCK_WARNINGS.includes(code)) });

/** How many of a line's bets give both their stake and their payout. */
export const withMoney = ({ bets, withoutMoney = 0 }: Line) => bets - withoutMoney;

function moneySentence({ totals }: Statement): string {
  const known = totals.filter(withMoney).sort((a, b) => withMoney(b) - withMoney(a));
  if (known.length === 0) return "No bet gives both its stake and its payout, so no money was added up.";
  const clauses = known.slice(0, CURRENCIES_NAMED).map((total) => {
    // Some sites give each currency a number.
    const unit = total.currency ? ` ${total.currency.replace(/^\d+$/, "in currency $&")}` : "";
    const usual = total.expected ? `, where average luck returns ${average(total.expected)}${unit}` : "";
    return `${some(withMoney(total), "bet")} staked ${money(total.staked)}${unit} and returned ${money(total.returned)}${unit}${usual}`;
  });
  const others = known.length - clauses.length;
  if (others > 0) clauses.push(`the table has ${some(others, "more currency", "more currencies")}`);
  // A file with no payout on its losses would otherwise read as one of wins alone.
  const leftOut = totals.reduce((sum, { withoutMoney = 0 }) => sum + withoutMoney, 0);
  if (leftOut > 0) clauses.push(`this leaves out ${some(leftOut, "record")}`);
  return `${clauses.join("; ")}.`;
}

function owedSentence({ totals, poker }: Statement): string | undefined {
  const owing = <T extends { owed: string }>(lines: T[] = []) => lines.filter(({ owed }) => owed !== "0");
  const sums = [
    ...owing(totals).map(({ owed, currency }) => `${money(owed)}${currency ? ` ${currency}` : ""}`),
    ...owing(poker?.totals).map(({ owed, currency }) => pokerMoney(owed, currency)),
  ];
  return sums.length > 0 ? `By the pay rules, the operator still owes ${sums.join(" and ")}.` : undefined;
}

export const paidSentence = (statement: Statement): string =>
  statement.poker && statement.lines.length === 0 ? potSentence(statement) : payoutSentence(statement);

function payoutSentence({ payouts, results }: Statement): string {
  const paid = paidClause(payouts, "bet", "payout");
  if (results.mismatch > 0)
    return `${paid}; ${some(results.mismatch, "bet does", "bets do")} NOT follow from the seeds.`;
  if (results.unverified === 0) return `${paid}; every result follows from its seeds.`;
  if (results.match === 0) return `${paid}; no result could be checked against its seeds.`;
  return `${paid}; ${some(results.match, "result follows", "results follow")} from the seeds, and ${figure(results.unverified)} could not be checked against them.`;
}

const hasWarning = ({ warnings }: Statement, wanted: string) => warnings.some(({ code }) => code === wanted);
const LUCK_WARNINGS = ["bad-luck", "favoured-player", "skipped-wins"];
const isAccused = (statement: Statement) => LUCK_WARNINGS.some((code) => hasWarning(statement, code));

const score = ({ wins, trials, expectedWins }: Luck) =>
  `${some(wins, "win")} in ${some(trials, "try", "tries")}, against ${about(expectedWins)} on average`;

function luckSentence(statement: Statement): string {
  const { luck, lines } = statement;
  if (!luck) return "Luck was not tested, because the odds of these bets are not known.";
  if (hasWarning(statement, "skipped-wins"))
    return "The luck was NOT ordinary: bets are missing from this history, and too many of them would have won, so either the file or the operator left out wins.";
  if (hasWarning(statement, "bad-luck"))
    return "The luck was NOT ordinary: if this is the whole history, some of its bets lost more often than an honest game can explain.";
  const chance = lines.reduce((least, line) => Math.min(least, (line.luck?.chance ?? 1) * lines.length), luck.chance);
  if (chance > POOR) return `The luck was ordinary for an honest game: ${score(luck)}.`;
  return `The luck was poor at times, though not poor enough to point to cheating: ${score(luck)}, with ${luck.worst ? `a stretch ${luck.worst.among}` : "a stretch"} that an honest game gives at most ${onceIn(chance)}.`;
}

/** What the figures leave out, and what they could not have shown. */
export function remarksOf(statement: Statement): string[] {
  const { totals, repeats, luck, missingNonces, assumedWins, uncheckedBecause, payouts } = statement;
  const total = (name: "withoutMoney" | "withoutOdds") => totals.reduce((sum, line) => sum + (line[name] ?? 0), 0);
  const [withoutMoney, withoutOdds] = [total("withoutMoney"), total("withoutOdds")];
  const isTold = luck && !isAccused(statement);
  return [
    ...(statement.poker ? pokerRemarks(statement.poker) : []),
    statement.missingSeeds.length > 0 &&
      totals.length > 0 &&
      "Some server seeds are not revealed yet. A site shows yours once you change your seed pair; then add them as a seeds file.",
    isTold && limitOf(luck),
    isTold &&
      missingNonces &&
      `Nonces are missing between the bets. Played, they give ${score(missingNonces)}, which is no sign of skipped wins.`,
    luck &&
      luck.trials > totals.reduce((sum, line) => sum + line.bets, 0) &&
      "In a game of several steps, such as mines, each step is one try.",
    assumedWins > 0 &&
      `The test of luck takes ${some(assumedWins, "bet")} with unknown odds as won, in the operator's favour.`,
    ...totals.map(roundingRemark),
    ...statement.schemes.map(({ scheme }) => shortfallOf(scheme)).map((said) => said && `The game ${said}.`),
    repeats > 0 && `${some(repeats, "record repeats", "records repeat")} a bet, and each bet is counted once.`,
    withoutMoney > 0 &&
      `The sums leave out ${some(withoutMoney, "record")} with no stake, no final payout or no sign of being a bet.`,
    withoutOdds > 0 && `The odds of ${some(withoutOdds, "bet")} are not known, so their lines give no expected sum.`,
    ...(payouts.unchecked > 0 ? uncheckedBecause.map((cause) => `Why a payout was not checked: ${cause}.`) : []),
  ].filter((remark) => typeof remark === "string");
}

function roundingRemark({ roundedOff = "0", staked, currency }: Line): string | undefined {
  const share = Number(roundedOff) / Number(staked);
  if (!(share > NOTABLE_ROUNDING)) return undefined;
  return `Rounding took ${average(roundedOff)}${currency ? ` ${currency}` : ""} off the payouts, which is ${about(100 * share)}% of the stakes.`;
}

function limitOf(luck: Luck): string {
  const percent = noticeableLoss(luck);
  return percent === undefined
    ? "These are too few bets to show a cheat by luck alone: even one that took most of the wins could go unnoticed."
    : `With this many bets, a cheat that takes less than about ${percent}% of the wins could go unnoticed.`;
}

/** The first lines as a table. Its first `labels` columns are words, and the rest are figures. */
export function tableOf({ by, lines }: Statement, most: number): { head: string[]; rows: string[][]; labels: number } {
  const names = labelNames(by).filter((name) => name === by[0] || lines.some((line) => line[name]));
  const hasFaults = lines.some(({ mismatches, owed }) => mismatches > 0 || owed !== "0");
  const rows = lines.slice(0, most).map((line) => {
    const hasMoney = line.withoutMoney !== line.bets;
    return [
      ...labelCells(line, names),
      figure(line.bets),
      hasMoney ? money(line.staked) : "",
      hasMoney ? money(line.returned) : "",
      line.expected ? average(line.expected) : "",
      line.luck ? `${figure(line.luck.wins)} of ${figure(line.luck.trials)}` : "",
      line.luck ? about(line.luck.expectedWins) : "",
      ...(hasFaults ? [figure(line.mismatches), money(line.owed)] : []),
    ];
  });
  const head = [
    ...names.map((name) => HEADINGS[name]),
    "bets",
    "staked",
    "returned",
    "expected",
    "wins",
    "expected wins",
    ...(hasFaults ? ["mismatch", "owed"] : []),
  ];
  return { head, rows, labels: names.length };
}

export const moreLines = ({ lines }: Pick<Statement, "lines">, most: number): string[] =>
  lines.length > most
    ? [`The table leaves out ${some(lines.length - most, "line")}; --format csv lists them all.`]
    : [];

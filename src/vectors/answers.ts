// Judges a dealer's answers to vectors. Each is checked against the inputs that were sent, whatever it says they were.

import type { Reported } from "../batch/run.js";
import { type Summary, summaryOf } from "../batch/summary.js";
import { Totals } from "../batch/totals.js";
import { toBet } from "../core/bet.js";
import { parseValue } from "../core/field-types.js";
import { SEED_HASH, withRole } from "../core/fields.js";
import { toFinding } from "../core/finding.js";
import { reference } from "../core/hashes.js";
import { parseKeepingDigits } from "../core/json.js";
import { attempt, DealproofError, quote, Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { type DealRecord, isAbsent, isObject } from "../core/record.js";
import { Tally } from "../core/tally.js";
import { type Outcome, verify } from "../core/verify.js";
import type { Scheme } from "../schemes/compile.js";

/** What a dealer is sent of a vector. */
export const questionOf = ({ result: _, ...inputs }: DealRecord): DealRecord => inputs;

/** The answer to each vector, if it has one. An answer names its vector by `id`, or else they come in order. */
export function readAnswers(output: string, vectors: DealRecord[]): (DealRecord | undefined)[] {
  const answers: (DealRecord | undefined)[] = vectors.map(() => undefined);
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  for (const [n, line] of lines.entries()) {
    const refusal = (fault: string) => new DealproofError("bad-input", `the dealer's answer ${n + 1} ${fault}`);
    const answer = attempt(() => parseKeepingDigits(line.trim()));
    if (answer instanceof Unverifiable || !isObject(answer))
      throw refusal(`is ${quote(line)}; it must print one JSON record a line, and anything else to standard error`);
    const at = isAbsent(answer.id) ? n : vectors.findIndex(({ id }) => id === String(answer.id));
    if (!vectors[at]) throw refusal("belongs to no vector; each answer must keep the id that it was sent");
    if (answers[at]) throw refusal(`is a second one for vector ${at + 1}`);
    answers[at] = answer;
  }
  return answers;
}

/** With `payouts`, each vector that has a stake must be paid. */
export function judgeAnswers(
  vectors: DealRecord[],
  answers: (DealRecord | undefined)[],
  scheme: Scheme,
  payouts: boolean | undefined,
): { reported: Reported[]; summary: Summary } {
  const totals = new Totals();
  const reported = vectors.map((vector, n) => {
    const outcome = judgeAnswer(vector, answers[n], scheme, payouts);
    totals.count(scheme, outcome);
    // The notes doubt the inputs or the scheme, and here both are the operator's own choice.
    const finding = { ...toFinding(outcome, scheme), trust: undefined, notes: undefined };
    return { finding: { ...finding, message: `${vector.note}: ${finding.message}` }, scheme, outcome };
  });
  const schemes = [...totals.data.schemes].map(([name, counts]) => ({ scheme: name, ...counts }));
  return { reported, summary: { ...summaryOf(reported.map(({ finding }) => finding)), ...totals.payouts(), schemes } };
}

function judgeAnswer(vector: DealRecord, answer: DealRecord | undefined, scheme: Scheme, payouts?: boolean): Outcome {
  const context = {
    ...plainContext(reference),
    ownAnchors: true,
    payouts: payouts && ("amount" in vector || undefined),
  };
  const sent = questionOf(vector);
  const refuse = (problem: Unverifiable) => verify({ record: sent, scheme, problem, pair: {} }, context);
  if (isAbsent(answer?.result)) return refuse(new Unverifiable("empty-result", "the dealer gave no result for it"));

  const record = attempt(() => withAnswer(sent, answer as DealRecord, scheme));
  if (record instanceof Unverifiable) return refuse(record);
  const outcome = verify(toBet(record, scheme), context);
  if (outcome.verdict !== "match" || showsAll(record, vector, scheme)) return outcome;
  return refuse(
    new Unverifiable("incomplete-result", `the dealer must give the whole result, ${quote(vector.result)}`),
  );
}

/** A dealer gives the result, its own hash of the seed if it likes, and any stake, choice or payout that was not sent. */
function withAnswer(sent: DealRecord, answer: DealRecord, { fields }: Scheme): DealRecord {
  const open = withRole(fields, "result", "wager").filter(({ name }) => isAbsent(sent[name]));
  const given = [...open, SEED_HASH].filter(({ name }) => !isAbsent(answer[name]));
  return { ...sent, ...Object.fromEntries(given.map((field) => [field.name, parseValue(field, answer[field.name])])) };
}

/** A rare path may change only the last card, so the start of a result is no pass. */
function showsAll(record: DealRecord, vector: DealRecord, { game }: Scheme): boolean {
  const comparison = attempt(() => game.compare(new Tally(), game.read(record), game.read(vector), vector));
  return !(comparison instanceof Unverifiable) && comparison.fit === "fits";
}

// What a report says first: what happened, and what to do next. Text and HTML share these sentences.

import { type Summary, seriousWarnings } from "../batch/summary.js";
import type { Unchecked } from "../batch/totals.js";
import { figure, some } from "../core/figures.js";
import type { Reason } from "../core/problem.js";

export const ROTATE = "On most sites the real seed is shown once you rotate your seed pair in the fairness settings.";
export const HOW_TO_GET_THE_SEED = `${ROTATE} You need not ask the operator.`;
export const ASK_THE_ROOM = "A poker room shows a hand's seed once the hand is over, or gives it on request.";

/** Whether the seeds that are missing are those of poker hands, for which a player has no seed pair to rotate. */
export const lacksOnlyHands = ({ missingSeeds }: Summary): boolean =>
  missingSeeds.length > 0 && missingSeeds.every((seed) => seed.startsWith("hand "));

const ONLY_POTS = "The room gives no proof of its deal, so only the pots can be checked.";

const NEXT_STEPS: Partial<Record<Reason, string[]>> = {
  "no-seed": ["Get the missing server seeds, save them in a file, and pass that file with --seeds.", ROTATE],
  "no-round-hash": [
    "Copy the hash of any later round from the site, save it in a file, and pass that file with --seeds.",
    "That one hash gives those of all earlier rounds. Each round needs its number, as the column nonce.",
  ],
  "hash-as-seed": ["Give the real server seed in place of its hash,  which looks just like it."],
  "no-proof": [ONLY_POTS],
  "no-hash": ["Add the hash of each server seed, as the site showed it before play."],
  "no-scheme": ["Name the site and the game with --scheme. `dealproof schemes` lists the names."],
  "no-result": ["Add the results that you saw. If the file has them, name their column with --column result=HEADER."],
};

/** For the reasons that many records tend to share. The message of any other record says itself what to do. */
export function nextSteps(reasons: Iterable<Reason | undefined>, summary?: Summary): string[] {
  const steps = new Set([...reasons].flatMap((reason) => (reason && NEXT_STEPS[reason]) || []));
  if (!summary) return [...steps];
  return [...steps].map((step) => {
    if (step === ONLY_POTS) return [step, ...potsPaid(summary)].join(" ");
    return step === ROTATE && lacksOnlyHands(summary) ? ASK_THE_ROOM : step;
  });
}

function potsPaid({ payouts: { right, wrong, unchecked } }: Summary): string[] {
  if (right === 0 || wrong > 0) return [];
  if (unchecked > 0) return [`${figure(right)} of ${figure(right + unchecked)} could be, and none was paid wrongly.`];
  return [right === 1 ? "This one was paid right." : `All ${figure(right)} were paid right.`];
}

const records = (count: number) => some(count, "record");
export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** What each serious warning found, and what else could explain it. */
export const suspicionLines = (summary: Summary): string[] =>
  seriousWarnings(summary).map(({ message }) => sentence(message));

const UNCHECKED: Record<Unchecked, string> = {
  sums: "no stake or payout is given",
  choices: "the player's choices are not given",
  rule: "no pay rule is known",
  award: "the hand names no winner or was cashed out",
  record: "the record is unclear",
  off: "the check was turned off",
};

/** How many payouts were checked, and why the others were not. */
export function payoutLines({ payouts: { right, wrong, unchecked: left }, unchecked }: Summary): string[] {
  if (!unchecked || right + wrong + left === 0) return [];
  const causes = Object.entries(unchecked).filter(([, count]) => count > 0);
  const why = causes.map(([cause, count]) => UNCHECKED[cause as Unchecked] + (causes.length > 1 ? ` (${count})` : ""));
  return [
    `Payouts: ${right} right, ${wrong} wrong, ${left} not checked${left > 0 ? `, because ${why.join(" or ")}` : ""}.`,
  ];
}

/** What did not match. A record that could not be checked must not read as an accusation. */
export function troubleLines({ counts: { match, mismatch, unverified } }: Summary): string[] {
  const total = match + mismatch + unverified;
  const unchecked =
    unverified < total
      ? `${records(unverified)} could not be fully checked`
      : `${total === 1 ? "The record could not" : `None of the ${records(total)} could`} be fully checked`;
  return [
    mismatch > 0 && `${figure(mismatch)} of ${records(total)} failed a check.`,
    unverified > 0 && `${unchecked}.${mismatch > 0 ? "" : " That alone is no sign of cheating."}`,
  ].filter((line) => line !== false);
}

/** What matched, if anything did. Scripts read the figures, so they have no separators. */
export function matchLines(summary: Summary): string[] {
  const { schemes, counts } = summary;
  const { match, mismatch, unverified } = counts;
  const checked = schemes.reduce((sum, row) => sum + row.checked, 0);
  const total = match + mismatch + unverified;
  return [
    ...(match > 0 ? [`${match} of ${total} records match, covering ${checked} cards, tiles or numbers.`] : []),
    ...payoutLines(summary),
  ];
}

// Why a verdict means something, for a reader who has never heard of seeds or of dealproof.

import type { Reported } from "../../batch/run.js";
import type { Reason } from "../../core/problem.js";
import { isPotCheck } from "../../games/poker/settle.js";
import type { Scheme } from "../../schemes/compile.js";
import { type Content, html, section } from "./markup.js";

const USUAL_PROMISE =
  "Before play, the operator shows the hash of a secret, the server seed. The player usually adds a client seed. After play the operator reveals its seed.";
const OTHER_PROMISES: Partial<Record<Scheme["definition"]["commitment"]["kind"], string>> = {
  chain:
    "Before play, the operator publishes one hash. Each round's own hash must lead to it when hashed again and again.",
  each: "Before play, each player shows the hash of a secret seed. Afterwards the seeds are revealed.",
  "opened-cards":
    "Before play, the operator shows one hash of the whole deck. Afterwards it opens only the cards that were shown. That proves that they were fixed before play, and not that they were shuffled fairly.",
  "card-hashes": "The operator lists a hash for each card before the shuffle. Afterwards it reveals the cards dealt.",
};
const HASH = "A hash is a fingerprint that fits only one value, so a seed that is changed later fails the hash check.";
const METHOD =
  "The seeds fix the result by a set method, here called the scheme. So anyone can work out what should have been dealt. The result check compares that with what the game showed.";

const MEANINGS: Partial<Record<Reason, string>> = {
  "result-mismatch":
    "The game did not show the result that the seeds give. Either it did not use these seeds and this scheme, or a value below was copied wrongly.",
  "commitment-mismatch":
    "The proof that the result was fixed before play does not hold. Either the operator changed something, or a value below was copied wrongly or belongs to another round.",
  "beacon-mismatch":
    "The value that should come from a public beacon is not the one that the beacon signed for this round. Either the operator chose it, or the round or the value was copied wrongly.",
  "saved-commitment-differs": "The record does not hold what the player saved before play.",
  "payout-differs": "The payout is not the one that the game's pay rule gives for the result shown.",
};

export function drawMethod(schemes: Scheme[]): Content {
  const promises = new Set(
    schemes.map(({ definition }) => OTHER_PROMISES[definition.commitment.kind] ?? USUAL_PROMISE),
  );
  return promises.size > 0 && section("How this check works", html`<p>${[...promises, HASH, METHOD].join(" ")}</p>`);
}

const WRONG_POT =
  "By the hand's own bets and cards, the pot was not paid as the rules of poker require. This needs no seed. Save the room's original file, and send the room this report with the hand's number.";

export function drawMeaning({ finding: { reason }, outcome }: Reported): Content {
  const isPot = reason === "payout-differs" && outcome && isPotCheck(outcome.payout);
  const meaning = isPot ? WRONG_POT : reason && MEANINGS[reason];
  return meaning && html`<p><strong>What this means:</strong> ${meaning}</p>`;
}

// What can be said of a history as a whole. A serious warning makes its verdict SUSPECT.

const WHOLE_HISTORY = "so first make sure that this is the whole history";

/** A serious warning says what was found, and what else could explain it. */
const KINDS = {
  "bad-luck": [
    true,
    `a player lost more often than an honest game can explain. A file that leaves out winning bets or hands looks the same, ${WHOLE_HISTORY}`,
  ],
  "favoured-player": [
    true,
    `a player got the best cards more often than an honest deal can explain, as an account of the house would. A file that leaves out that player's losing hands looks the same, ${WHOLE_HISTORY}`,
  ],
  "skipped-wins": [
    true,
    `the nonces that are missing between these bets would have won too often. Either the operator skipped them or the file leaves out winning bets, ${WHOLE_HISTORY}`,
  ],
  "repeated-round": [
    true,
    "a nonce or hand id is used twice with the same seeds, so one result was known in advance. An export that lists one bet twice, or under two ids or times, looks the same",
  ],
  "reused-seed": [
    true,
    "one server seed serves several hands, rounds or players, so revealing it to one gave away the others. A site that shares a seed for a whole session, or a player who changed their name, looks the same",
  ],
  "committed-late": [
    true,
    "a hash was committed after a bet under it, so the seed may have been picked for that bet. A wrong time in the file looks the same",
  ],
  "revealed-early": [
    true,
    "a seed or a beacon was public before a bet under it, so the result could be known in advance. A wrong time in the file looks the same",
  ],
  "other-seed-than-announced": [
    true,
    "the next seed is not the one whose hash was announced, so it may have been picked once the client seed was known. A seed that was changed again before any play looks the same",
  ],
  "guessable-seed": [
    true,
    "a table's seed is an earlier hash or the time of day, so anyone could work out the deal in advance. Hand ids or times that run backwards in the file could look the same",
  ],
  "round-out-of-order": [
    true,
    "a round of a hash chain was played ahead of its turn, so it may have been picked for its result. A wrong time in the file looks the same",
  ],
  "commitment-without-record": [
    true,
    "a hash saved before play has no record, so a hand may have been left out. A hash that you saved and then never played under looks the same",
  ],
  "payout-differs": [
    false,
    "a bet was not paid what its result calls for; that is no MISMATCH only because the check of payouts was turned off",
  ],
  "nonce-gap": [false, "nonces are skipped; that also happens in honest logs, as when other games share the counter"],
  "announced-seed-missing": [
    false,
    "an announced seed is not the next one in this history; a seed pair or hand may be missing, so ask the operator for it",
  ],
  "unused-seed": [false, "a seed in the seeds file belongs to no record"],
  "seed-differs": [false, "the seeds file lists other seeds than the record, so the record cannot be a match"],
  "stray-seed": [false, "a seed revealed in the file fits none of its hashes"],
  "tracking-limit": [false, "the history is too large for repeats, gaps and luck to be tested to its end"],
  "rebuild-limit": [false, "some missing nonces were not rebuilt, so wins that were skipped there would go unnoticed"],
  "unreadable-time": [
    false,
    "a time cannot be read, so it is compared with no other and gives no day; write it like 2026-03-04 17:20:05",
  ],
} as const;

export type WarningCode = keyof typeof KINDS;
export const WARNING_CODES = Object.keys(KINDS) as WarningCode[];

export interface Warning {
  code: string;
  serious: boolean;
  message: string;
  count: number;
  examples: string[];
}

const EXAMPLES = 5;

/** Each kind of warning once, with a count and the first few examples. */
export class Warnings {
  private readonly found = new Map<WarningCode, Warning>();

  add(code: WarningCode, example: () => string, count = 1): void {
    const [serious, message] = KINDS[code];
    const warning = this.found.get(code) ?? { code, serious, message, count: 0, examples: [] };
    this.found.set(code, warning);
    warning.count += count;
    if (warning.examples.length < EXAMPLES) warning.examples.push(example());
  }

  list(): Warning[] {
    return WARNING_CODES.flatMap((code) => this.found.get(code) ?? []);
  }
}

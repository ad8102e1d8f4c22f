// The poker hands of a history: what the thread that checks them packs, and what the run keeps.

import { idOf } from "../../core/finding.js";
import type { Hashes } from "../../core/hashes.js";
import { currencyIn } from "../../core/money.js";
import { DealproofError } from "../../core/problem.js";
import { asText } from "../../core/record.js";
import { dayOf } from "../../core/time.js";
import type { Outcome } from "../../core/verify.js";
import type { Play, Player } from "../../games/poker/pot.js";
import { isPotCheck } from "../../games/poker/settle.js";
import type { Scheme } from "../../schemes/compile.js";
import { seedNames } from "../round-key.js";
import { type Keeping, NO_SCHEME, payoutStateOf } from "../rows.js";
import { keyOfHand } from "./hand.js";
import { DealLedger, noTries, type PackedTries, packTries } from "./luck.js";
import { type HandResult, keepPictures, resultsOf } from "./results.js";
import { triesIn } from "./tries.js";

/** What a statement of poker hands is about. */
export interface PokerChoices {
  /** By default it is the player whose hole cards the file deals. */
  player?: string | undefined;
  /** How many of the biggest pots are listed. */
  top?: number | undefined;
}

export const USUAL_TOP = 10;
export const MOST_TOP = 1000;
const MAX_RESULTS = 2_000_000;
/** The currency of a tournament's hands, which keeps them apart from money. */
export const CHIPS = "tournament chips";

/** `results` is kept only for a statement. */
export interface PackedHands {
  tries: PackedTries;
  results: HandResult[];
}

export class HandPacker {
  private draft: PackedHands = { tries: noTries(), results: [] };

  private rows = 0;

  constructor(
    private readonly keeping: Keeping & PokerChoices,
    private readonly hashes: Hashes,
  ) {}

  /** Any record but a hand with its betting is passed over. */
  add(scheme: Scheme | undefined, outcome: Outcome): void {
    const { record, verdict, commitment, payout } = outcome;
    const row = this.rows++;
    if (!isPotCheck(payout)) return;
    const { play } = payout;
    const tries = triesIn(play, scheme, outcome);
    const wanted = this.keeping.statement ? this.wantedIn(play) : undefined;
    if (!tries && !wanted) return;
    const key = keyOfHand(record, play);
    if (tries) packTries(this.draft.tries, key, play, tries);
    if (!wanted) return;
    const results = resultsOf(payout, wanted, tries);
    this.draft.results.push({
      ...key,
      ...results,
      row,
      labels: {
        scheme: scheme?.name ?? NO_SCHEME,
        day: key.time >= 0 && this.keeping.by?.includes("day") ? dayOf(key.time) : undefined,
        seed: (this.keeping.by?.includes("seed") && seedNames(scheme, this.hashes)(record)) || undefined,
        currency: play.tournament ? CHIPS : currencyIn(play.currency),
      },
      id: idOf(record)?.slice(0, 80),
      timeAsWritten: asText(record.timeAsWritten).slice(0, 80) || undefined,
      verdict,
      payout: payoutStateOf(payout),
      noProof: commitment.status === "skipped" && commitment.reason === "no-proof" ? commitment.message : undefined,
      outcome: results.hasMoney && results.players.some(({ contested }) => contested) ? outcome : undefined,
    });
  }

  take(): PackedHands {
    const { tries, results } = this.draft;
    this.draft = { tries: noTries(), results: [] };
    this.rows = 0;
    keepPictures(results, this.keeping.top ?? USUAL_TOP);
    return { tries, results };
  }

  /** A hand that deals nobody's cards in private may be about anyone. */
  private wantedIn({ players, hero }: Play): Player[] {
    const { player, by } = this.keeping;
    if (player !== undefined) return players.filter(({ name }) => name === player);
    return by?.includes("player") || hero === undefined ? players : players.filter(({ seat }) => seat === hero);
  }
}

export class Hands {
  readonly deals = new DealLedger();
  readonly results: HandResult[] = [];
  private playerResults = 0;
  private pictured: HandResult[] = [];
  private readonly texts = new Map<string, string>();

  constructor(private readonly choices: PokerChoices) {}

  /** `firstRow` is where the piece starts in the ledger. */
  add({ tries, results }: PackedHands, firstRow: number): void {
    this.deals.add(tries);
    if (results.length === 0) return;
    for (const hand of results) {
      // Text that was cut out of a piece keeps the whole piece in memory, and a copy does not.
      [hand.id, hand.timeAsWritten] = JSON.parse(JSON.stringify([hand.id ?? "", hand.timeAsWritten ?? ""]));
      hand.noProof &&= this.shared(hand.noProof);
      for (const player of hand.players) player.name = this.shared(player.name);
      hand.row += firstRow;
      this.playerResults += hand.players.length;
      this.results.push(hand);
    }
    if (this.playerResults > MAX_RESULTS) {
      const limit = `a statement holds at most ${MAX_RESULTS} poker hands, counted once for each player whom it is about`;
      throw new DealproofError("too-large", `${limit}; choose one player, or split the history`);
    }
    this.pictured = keepPictures([...this.pictured, ...results], this.choices.top ?? USUAL_TOP);
  }

  private shared(text: string): string {
    const known = this.texts.get(text) ?? structuredClone(text);
    this.texts.set(known, known);
    return known;
  }
}

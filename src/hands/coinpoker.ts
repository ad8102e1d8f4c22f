import type { DealRecord } from "../core/record.js";
import { statesCards } from "./cards.js";
import { cannotRead, inconsistent } from "./hand.js";

const HEADINGS = {
  "Initial hashed deck": "initialDeck",
  "Seeds by seat index": "seeds",
  "Shuffled hashed deck": "shuffledDeck",
} as const;
const HASH_LINE = /^(?:-?\d+[.:]?\s+)?([0-9a-f]{64})(?:\s|$)/i;
/** These lines repeat the hand's id, the player's seed and the opened cards for display. They are no part of the proof. */
const DISPLAY_LINE = /^(phrase|cards|player_cards|HandId):/;

/** The proof that follows `*** RNG ***` in a CoinPoker hand. */
export function readProofLines(lines: string[]): DealRecord {
  const proof = {
    initialDeck: [] as string[],
    seeds: [] as string[],
    shuffledDeck: [] as string[],
    openings: [] as string[],
  };
  let combinedSeed: string | undefined;
  let list: string[] | undefined;
  for (const whole of lines) {
    // The ASCII column can hold any text, even a copy of another line.
    const line = (whole.split("ASCII:")[0] as string).replace(/\s+/g, " ");
    const heading = Object.entries(HEADINGS).find(([words]) => line.startsWith(words));
    const hash = HASH_LINE.exec(line)?.[1];
    const opening = /H\(([0-9a-f]{70})\)/i.exec(line)?.[1];
    if (heading) list = proof[heading[1]];
    else if (DISPLAY_LINE.test(line)) continue;
    else if (hash === undefined) {
      if (/[0-9a-f]{16}/i.test(line) || statesCards(line)) throw cannotRead(line);
    } else if (!list || (line.includes("H(") && !opening)) throw cannotRead(line);
    else if (!line.includes("(combined)")) list.push(hash);
    else if ((combinedSeed ?? hash) === hash) combinedSeed = hash;
    else throw inconsistent("the proof gives two different combined seeds");
    if (opening) proof.openings.push(opening);
  }
  return { ...proof, combinedSeed };
}

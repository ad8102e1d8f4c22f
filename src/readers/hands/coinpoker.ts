import { quote } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import { unreadable } from "../format.js";

const HEADINGS = {
  "Initial hashed deck": "initialDeck",
  "Seeds by seat index": "seeds",
  "Shuffled hashed deck": "shuffledDeck",
} as const;
const HASH_LINE = /^(?:-?\d+[.:]?\s+)?([0-9a-f]{64})(?:\s|$)/i;

/** The proof that follows `*** RNG ***` in a CoinPoker hand. */
export function readProof(lines: string[]): DealRecord {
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
    else if (!list) continue;
    else if (hash === undefined ? /[0-9a-f]{16}/i.test(line) : line.includes("H(") && !opening) {
      throw unreadable(`the proof's line ${quote(line)} cannot be read`);
    } else if (hash !== undefined && line.includes("(combined)")) combinedSeed = hash;
    else if (hash !== undefined) list.push(hash);
    if (opening) proof.openings.push(opening);
  }
  return { ...proof, combinedSeed };
}

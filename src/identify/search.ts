// Which searches suit some records, and the few records that each is run on.
import { CLIENT_SEED, hashedField, SERVER_SEED } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText, isAbsent } from "../core/record.js";
import { roundOf } from "./evidence.js";
import { sizeOf } from "./propose.js";
import { type Branch, derivedKeyBranches, hmacBranches, type IdField } from "./space.js";
import { boardSizes, type Clue, cardsTarget, minesTarget, type Target } from "./targets.js";

export interface Search {
  target: Target;
  branches: Branch[];
  /** How many schemes it tries. */
  size: number;
  /** Sets of records with none in common, so that a rigged hand spoils only one. */
  panels: Clue[][];
  /** Why it cannot use a record. */
  obstacles: Map<DealRecord, Unverifiable>;
}

export const PANELS = 3;

/** The likeliest first. There are none for a game that only built-in schemes cover. */
export function planSearches(records: readonly DealRecord[], settings: DealRecord): Search[] {
  const having = (field: string) => records.filter((record) => !isAbsent(record[field])).length;
  const idField = (usual: IdField, other: IdField) => (having(other) > having(usual) ? other : usual);
  const [hand, nonce] = [idField("handId", "nonce"), idField("nonce", "handId")];
  if (2 * having("mines") > records.length) {
    return boardSizes(records, settings).map((tiles) => plan(minesTarget(tiles), hmacBranches, nonce, records));
  }
  const cards = cardsTarget(records);
  if (records.every((record) => attempt(() => cards.read(record)) instanceof Unverifiable)) return [];
  const searches = [plan(cards, derivedKeyBranches, hand, records), plan(cards, hmacBranches, nonce, records)];
  return hand === "handId" ? searches : searches.reverse();
}

function plan(target: Target, family: (id: IdField) => Branch[], id: IdField, records: readonly DealRecord[]): Search {
  const fields = [SERVER_SEED, CLIENT_SEED, hashedField(id)];
  const obstacles = new Map<DealRecord, Unverifiable>();
  const clues = new Map<string, Clue>();
  for (const record of records) {
    const clue = attempt(() => {
      for (const field of fields) hashedText(record, field);
      return target.read(record);
    });
    if (clue instanceof Unverifiable) obstacles.set(record, clue);
    else if (clue.chance < (clues.get(roundOf(record, fields))?.chance ?? 2)) clues.set(roundOf(record, fields), clue);
  }
  const branches = family(id);
  const size = sizeOf(target, branches);
  return { target, branches, size: clues.size > 0 ? size : 0, panels: panelsOf([...clues.values()], size), obstacles };
}

/** A panel is full once less than one scheme is expected to fit it by luck. Only a first panel may fall short. */
function panelsOf(clues: Clue[], size: number): Clue[][] {
  const panels: Clue[][] = [];
  let panel: Clue[] = [];
  for (const clue of clues.sort((a, b) => a.chance - b.chance)) {
    panel.push(clue);
    if (panel.reduce((lucky, { chance }) => lucky * chance, size) >= 1) continue;
    if (panels.push(panel) === PANELS) break;
    panel = [];
  }
  return panels.length === 0 && panel.length > 0 ? [panel] : panels;
}

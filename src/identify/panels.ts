// Chooses the few records that a search is run on.
import type { Field } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { isSeedList, seedsIn } from "../core/seed-list.js";
import { roundOf } from "./evidence.js";
import { Matcher } from "./matcher.js";
import type { CluePanel } from "./propose.js";
import type { Clue, Target } from "./targets.js";

const MOST_PANELS = 3;
/** A panel is full once fewer than one in this many schemes would fit it by luck. No search is larger. */
const ENOUGH = 1e12;

export interface Clues {
  /** They have no record in common, so a rigged hand spoils only one of them. */
  panels: CluePanel[];
  /** The probability that an unrelated scheme would fit every record. */
  chance: number;
  /** Why a record cannot be used. */
  obstacles: Map<DealRecord, Unverifiable>;
}

interface Candidate {
  record: DealRecord;
  chance: number;
  seeds: number;
}

const readable = (target: Target, record: DealRecord) => attempt(() => target.read(record));

/** `fields` are those that every record must have. */
export function gather(records: readonly DealRecord[], targets: readonly Target[], fields: readonly Field[]): Clues {
  const obstacles = new Map<DealRecord, Unverifiable>();
  const byRound = new Map<string, Candidate>();
  for (const record of targets.length > 0 ? records : []) {
    const obstacle = attempt(() => {
      const round = roundOf(record, fields);
      const { chance } = firstClue(targets, record);
      const seeds = fields.filter(isSeedList).flatMap((field) => seedsIn(record, field)).length;
      if (chance < (byRound.get(round)?.chance ?? 2)) byRound.set(round, { record, chance, seeds });
    });
    if (obstacle) obstacles.set(record, obstacle);
  }
  // A longer list of seeds tells more about how the list is sorted and joined.
  const candidates = [...byRound.values()].sort((a, b) => a.chance - b.chance || b.seeds - a.seeds);
  const panels = divide(candidates).map((members) => panelOf(members, targets));
  return { panels, chance: chanceOfAll(candidates), obstacles };
}

function firstClue(targets: readonly Target[], record: DealRecord): Clue {
  let obstacle: Unverifiable | undefined;
  for (const target of targets) {
    const clue = readable(target, record);
    if (!(clue instanceof Unverifiable)) return clue;
    obstacle ??= clue;
  }
  throw obstacle;
}

const chanceOfAll = (candidates: Candidate[]) => candidates.reduce((all, { chance }) => all * chance, 1);

/** Only a first panel may be less than full. */
function divide(candidates: Candidate[]): Candidate[][] {
  const panels: Candidate[][] = [];
  let panel: Candidate[] = [];
  for (const candidate of candidates) {
    panel.push(candidate);
    if (chanceOfAll(panel) * ENOUGH >= 1) continue;
    if (panels.push(panel) === MOST_PANELS) break;
    panel = [];
  }
  return panels.length === 0 && panel.length > 0 ? [panel] : panels;
}

function panelOf(members: Candidate[], targets: readonly Target[]): CluePanel {
  const records = members.map(({ record }) => record);
  const matchers = targets.flatMap((target) => {
    const clues = records.map((record) => readable(target, record));
    return clues.some((clue) => clue instanceof Unverifiable) ? [] : [new Matcher(target, clues as Clue[])];
  });
  return { records, matchers };
}

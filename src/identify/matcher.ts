// Tests an order against what some records show, under all the starting decks and dealings at once.
import type { ShuffleDefinition } from "../core/definition.js";
import { range } from "../core/sources/shuffle.js";
import type { Clue, Sighting, Target } from "./targets.js";

/** The first `depth` items that the shuffle of record `n` settles, in that order. Undefined if it cannot be made. */
export type Settle = (n: number, size: number, depth: number) => number[] | undefined;

/** Labelings are tested this many at once, a bit each. */
const GROUP = 32;
/** The first test looks at this many cards or tiles. It rules out nearly every scheme after a few draws. */
const FIRST_SIGHTINGS = 3;

interface Group {
  first: number;
  /** At `label × items + item`, a bit for each labeling that gives the item that label. */
  table: Int32Array;
}

/** What one record shows under each layout. Positions count in the order in which the shuffle settles them. */
interface Test {
  record: number;
  start: number[];
  depth: number;
  byLayout: Sighting[][];
}

export class Matcher {
  private readonly groups: Group[];
  private readonly items: number;
  private readonly forwards: Test[];
  private readonly backwards: Test[];
  /** For each layout and group, the labelings that still fit. */
  private readonly left: Int32Array;

  constructor(
    readonly target: Target,
    clues: readonly Clue[],
  ) {
    this.items = target.labelings[0]?.length ?? 0;
    this.groups = groupsOf(target.labelings, this.items);
    this.forwards = testsOf(clues, target.layouts, false);
    this.backwards = testsOf(clues, target.layouts, true);
    this.left = new Int32Array(target.layouts * this.groups.length);
  }

  /** The pairs of a labeling and a layout under which every record fits. */
  fits({ kind, top }: ShuffleDefinition, settle: Settle): [labeling: number, layout: number][] | undefined {
    // `down` settles the last position first.
    const tests = (kind === "down") === (top === "end") ? this.forwards : this.backwards;
    for (let n = 0; n < tests.length; n++) {
      const test = tests[n] as Test;
      const order = settle(test.record, test.start.length, test.depth);
      if (!order || !this.narrow(test, order, n === 0)) return undefined;
    }
    return [...this.left].flatMap((bits, at) => {
      const { first } = this.groups[at % this.groups.length] as Group;
      const layout = Math.floor(at / this.groups.length);
      return range(GROUP).flatMap((bit): [number, number][] => ((bits >> bit) & 1 ? [[first + bit, layout]] : []));
    });
  }

  /** Keeps the labelings under which everything seen lies at one of its positions. Returns whether any is left. */
  private narrow({ start, byLayout }: Test, order: number[], isFirst: boolean): boolean {
    const { groups, items, left } = this;
    let [at, any] = [0, 0];
    for (const seen of byLayout) {
      for (const { table } of groups) {
        let bits = isFirst ? -1 : (left[at] as number);
        for (let n = 0; n < seen.length && bits !== 0; n++) {
          const { label, positions } = seen[n] as Sighting;
          let allowed = 0;
          for (const position of positions) {
            allowed |= table[label * items + (start[order[position] as number] as number)] as number;
          }
          bits &= allowed;
        }
        left[at++] = bits;
        any |= bits;
      }
    }
    return any !== 0;
  }
}

function groupsOf(labelings: number[][], items: number): Group[] {
  const labels = Math.max(52, items + 1);
  return range(Math.ceil(labelings.length / GROUP)).map((n) => {
    const table = new Int32Array(labels * items);
    for (const [bit, labeling] of labelings.slice(n * GROUP, (n + 1) * GROUP).entries()) {
      for (const [item, label] of labeling.entries()) (table[label * items + item] as number) |= 1 << bit;
    }
    return { first: n * GROUP, table };
  });
}

const depthOf = ({ positions }: Sighting) => Math.max(-1, ...positions) + 1;

/** A test of each record. If a few early draws already settle some of the first record, a test of those comes first. */
function testsOf(clues: readonly Clue[], layouts: number, backwards: boolean): Test[] {
  const testOf = (record: number, most: number): Test => {
    const { start, sightings } = clues[record] as Clue;
    const turned = ({ label, positions }: Sighting) => ({
      label,
      positions: positions.map((position) => (backwards ? start.length - 1 - position : position)),
    });
    const byLayout = range(layouts).map((layout) =>
      sightings(layout)
        .map(turned)
        .sort((a, b) => depthOf(a) - depthOf(b))
        .slice(0, most)
        .sort((a, b) => a.positions.length - b.positions.length),
    );
    return { record, start, byLayout, depth: Math.max(...byLayout.flat().map(depthOf)) };
  };
  const whole = range(clues.length).map((record) => testOf(record, Infinity));
  const early = testOf(0, FIRST_SIGHTINGS);
  return 2 * early.depth < (whole[0] as Test).depth ? [early, ...whole] : whole;
}

// The fast half of the search. It only proposes: evidence.ts confirms each proposal with `verify`.

import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import type { Blocks } from "../core/sources/blocks.js";
import { compileDraw, type Draw } from "../core/sources/draw.js";
import { range, shuffle } from "../core/sources/shuffle.js";
import { compileStream } from "../core/sources/stream.js";
import { Words } from "../core/sources/words.js";
import { Values } from "../core/values.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { type Branch, combinations, type Method } from "./space.js";
import type { Clue, Sighting, Target } from "./targets.js";

export type Proposal = Pick<SchemeDefinition, "source" | "game">;

const TOPS = ["start", "end"] as const;
/** Labelings are tested this many at once, a bit each. */
const GROUP = 32;

export const sizeOf = (target: Target, branches: readonly Branch[]): number =>
  branches.reduce((sum, { methods }) => sum + methods.length, 0) *
  (TOPS.length * target.layouts * target.labelings.length);

/** The first `most` schemes that fit all the clues, and how many do. */
export function propose(target: Target, branches: readonly Branch[], clues: Clue[], context: Context, most: number) {
  const lanes = combinations(TOPS, range(target.layouts), groupsOf(target)).map(([top, layout, group]) => ({
    top,
    layout,
    group,
    seen: clues.map((clue) => (top === "end" ? fromEnd(clue.sightings(layout), clue.size) : clue.sightings(layout))),
  }));
  const proposals: Proposal[] = [];
  let count = 0;
  for (const branch of branches) {
    const orderOf = shuffler(branch, clues, context);
    for (const method of branch.methods) {
      // Most schemes fail on the first clue, so the other orders are made only on demand.
      const orders = [orderOf(0, method)];
      if (orders[0] === NO_ORDER) continue;
      for (const { top, layout, group, seen } of lanes) {
        let bits = -1;
        for (let n = 0; n < seen.length && bits !== 0; n++) {
          if (n === orders.length) orders.push(orderOf(n, method));
          bits = narrow(bits, group, orders[n] as number[], seen[n] as Sighting[]);
        }
        for (; bits !== 0; bits &= bits - 1) {
          if (++count > most) continue;
          const labeling = group.first + 31 - Math.clz32(bits & -bits);
          proposals.push({ source: sourceOf(branch, method, top), game: target.game(labeling, layout) });
        }
      }
    }
  }
  // Reading an order from its end is the least plain of all the choices.
  const backwards = ({ source }: Proposal) => Number(source.kind === "stream" && source.shuffle?.top === "end");
  return { proposals: proposals.sort((a, b) => backwards(a) - backwards(b)), count };
}

const sourceOf = ({ key, stream }: Branch, { draw, walk }: Method, top: (typeof TOPS)[number]): Proposal["source"] => ({
  kind: "stream",
  ...(key && { key }),
  stream,
  draw,
  shuffle: top === "end" ? { kind: walk, top } : { kind: walk },
});

const fromEnd = (seen: Sighting[], size: number): Sighting[] =>
  seen.map(({ label, positions }) => ({ label, positions: positions.map((position) => size - 1 - position) }));

interface Group {
  first: number;
  items: number;
  /** At `label × items + item`, a bit for each labeling that gives the item that label. */
  table: Int32Array;
}

function groupsOf({ labelings }: Target): Group[] {
  const items = labelings[0]?.length ?? 0;
  return range(Math.ceil(labelings.length / GROUP)).map((n) => {
    const table = new Int32Array((items + 1) * items);
    for (const [bit, labels] of labelings.slice(n * GROUP, (n + 1) * GROUP).entries()) {
      for (const [item, label] of labels.entries()) (table[label * items + item] as number) |= 1 << bit;
    }
    return { first: n * GROUP, items, table };
  });
}

/** Those of the labelings in `bits` under which everything seen lies at one of its positions. */
function narrow(bits: number, { items, table }: Group, order: number[], seen: Sighting[]): number {
  let left = order === NO_ORDER ? 0 : bits;
  for (let n = 0; n < seen.length && left !== 0; n++) {
    const { label, positions } = seen[n] as Sighting;
    let allowed = 0;
    for (const position of positions) allowed |= table[label * items + (order[position] as number)] as number;
    left &= allowed;
  }
  return left;
}

/** For seeds that a branch cannot use, such as text where it needs hex. */
const NO_ORDER: number[] = [];
const draws = new WeakMap<Method, Draw>();

/** Shuffles as the core's stream source does, but hashes each block once for all the methods of a branch. */
function shuffler({ key, stream }: Branch, clues: Clue[], context: Context) {
  const { start } = compileStream(stream, new Values().withKey(key));
  const perDraw = stream.kind === "per-draw" ? stream.counter : undefined;
  const streams: (Blocks | Unverifiable)[] = [];
  return (n: number, method: Method): number[] => {
    const { record, size } = clues[n] as Clue;
    streams[n] ??= attempt(() => remembered(start(record, context)));
    const blocks = streams[n];
    if (blocks instanceof Unverifiable) return NO_ORDER;
    if (!draws.has(method)) draws.set(method, compileDraw(method.draw));
    const draw = draws.get(method) as Draw;
    const words = new Words(blocks, "byteOrder" in method.draw && method.draw.byteOrder === "little");
    let step = 0;
    const below = (bound: number, position: number) => {
      if (perDraw) words.useBlock(perDraw === "step" ? step++ : position);
      return draw(words, bound);
    };
    return shuffle({ kind: method.walk }, size, size, { below });
  };
}

function remembered(blocks: Blocks): Blocks {
  // The first block is made at once, because that shows whether the stream can use these seeds.
  const known = [new Uint8Array(blocks(0) as Uint8Array)];
  return (index) => {
    known[index] ??= new Uint8Array(blocks(index) as Uint8Array);
    return known[index];
  };
}

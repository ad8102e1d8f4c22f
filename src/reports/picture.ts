// A result laid out as the player saw it, in a form that text and HTML can both draw.

import { attempt, Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { Tally } from "../core/tally.js";
import type { Outcome } from "../core/verify.js";
import type { Row } from "../games/shared/picture.js";
import type { Scheme } from "../schemes/compile.js";

export interface Panel {
  title: string;
  rows: Row[];
  /** On a grid, what a tile with a star is. */
  starred?: string | undefined;
}

type Drawn = Pick<Outcome["result"], "dealt" | "comparison">;

/**
 * The rebuilt result, with what was seen beside it if the two differ. `found` is what the check of the result found.
 * There are no panels if nothing can be rebuilt.
 */
export function picture(scheme: Scheme, record: DealRecord, found?: Outcome["result"]): Panel[] {
  const panels = attempt(() => panelsOf(scheme, record, found?.dealt === undefined ? deal(scheme, record) : found));
  return panels instanceof Unverifiable ? [] : panels;
}

function panelsOf({ game, source }: Scheme, record: DealRecord, { dealt, comparison }: Drawn): Panel[] {
  const expected = comparison ? comparison.expected : (game.toResult?.(dealt, record) ?? dealt);
  const observed = comparison?.observed;
  const rows = (result: unknown, other: unknown, isRebuilt: boolean) =>
    game.draw({ record, result, other, isRebuilt, dealt });
  const rebuilt = {
    title: `What ${source.basis ?? "the seeds"} give`,
    rows: rows(expected, observed, true),
    starred: game.look.hit?.[1],
  };
  return comparison?.fit === "differs"
    ? [{ title: "What the game showed", rows: rows(observed, expected, false) }, rebuilt]
    : [rebuilt];
}

/** Deals a round that no check has dealt. If the record shows a result that can be read, it is marked in the picture. */
function deal({ source, game }: Scheme, record: DealRecord): Drawn {
  const start = () => source.start(record, plainContext());
  if (!isAbsent(record.result)) {
    const marked = attempt(() => {
      const seen = game.read(record);
      const dealt = game.deal(start(), record, seen);
      return { dealt, comparison: game.compare(new Tally(), dealt, seen, record) };
    });
    if (!(marked instanceof Unverifiable)) return marked;
  }
  return { dealt: game.deal(start(), record) };
}

/** What the marks in these panels mean. */
export function legend(panels: Panel[]): string[] {
  const cells = panels.flatMap((panel) => panel.rows.flatMap((row) => row.cells));
  return [
    ...(cells.some((cell) => cell.wrong) ? ["[ ] differs"] : []),
    ...(cells.some((cell) => cell.unseen) ? ["( ) not shown to the player, so not compared"] : []),
    ...panels.flatMap(({ starred }) => (starred ? [`* marks a ${starred}`] : [])),
  ];
}

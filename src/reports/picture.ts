// A result laid out as the player saw it, in a form that text and HTML can both draw.

import { Walker } from "../core/commitments/walker.js";
import { reference } from "../core/hashes.js";
import type { Comparison, Context, Scheme, Source } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { type Row, rowsOf } from "./layouts.js";

export type { Cell, Row } from "./layouts.js";

export interface Panel {
  title: string;
  rows: Row[];
}

/** One panel, or what was seen beside what was rebuilt where they differ. None where nothing can be rebuilt. */
export function picture(scheme: Scheme, record: DealRecord): Panel[] {
  const context: Context = { hashes: reference, walker: new Walker(reference), ownAnchors: false };
  const source = (): Source => scheme.source.start(record, context);
  const draw = (comparison?: Comparison): Panel[] => {
    const rebuilt = comparison ? comparison.expected : scheme.game.rebuild(source(), record);
    const rows = (result: unknown, other: unknown, isRebuilt: boolean) =>
      rowsOf({ scheme, record, source, result, other, isRebuilt });
    if (comparison?.fit !== "differs")
      return [{ title: "Rebuilt from the seeds", rows: rows(rebuilt, comparison?.observed, true) }];
    return [
      { title: "Seen", rows: rows(comparison.observed, rebuilt, false) },
      { title: "Rebuilt from the seeds", rows: rows(rebuilt, comparison.observed, true) },
    ];
  };
  const compared = isAbsent(record.result) ? undefined : attempt(() => scheme.game.compare(source(), record));
  const panels = attempt(() => draw(compared instanceof Unverifiable ? undefined : compared));
  return panels instanceof Unverifiable ? [] : panels;
}

/** What the marks in these panels mean. */
export function legend(panels: Panel[]): string[] {
  const cells = panels.flatMap((panel) => panel.rows.flatMap((row) => row.cells));
  return [
    ...(cells.some((cell) => cell.wrong) ? ["[ ] differs"] : []),
    ...(cells.some((cell) => cell.unseen) ? ["( ) not shown to the player, so not compared"] : []),
    ...(cells.some((cell) => cell.hit && cell.text.startsWith("*")) ? ["* drawn"] : []),
  ];
}

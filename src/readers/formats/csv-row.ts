// The cells of one row as a record, or as a finding if they do not fit the header.

import type { FieldNames } from "../field-names.js";
import { guard, type Sink } from "../format.js";
import { MAX_RECORD, refuseLarge, unreadable } from "../limits.js";
import { plain } from "../paths.js";
import { isEssential } from "../signs.js";
import type { Table } from "./csv-header.js";

const isBlank = (cell: string) => cell.trim() === "";

export function rowReader({ header, above = [] }: Table, names: FieldNames, sink: Sink) {
  const plan = names.plan([...header, ...above.map(([label]) => label)], header.length);
  const used = plan.slots.flatMap(({ places }) => places.flat().flatMap(({ column, outer }) => (outer ? [] : column)));
  const needed = Math.max(...used, ...plan.cards) + 1;
  const isWhole = (cells: string[]) =>
    cells.length === header.length || (cells.length >= needed && cells.slice(header.length).every(isBlank));

  const isHeader = (cells: string[]) => cells.every((cell, n) => cell.trim() === header[n]?.trim());

  const withAbove = (cells: string[]) => [...header.map((_, n) => cells[n]), ...above.map(([, value]) => value)];
  // A hash or a nonce has digits, which spares a closer look at nearly every row.
  const telling = plan.slots.find(({ field }) => field.role === "commitment" || field.role === "round")?.only ?? 0;
  const isOtherHeader = (cells: string[]) =>
    !/\d/.test(cells[telling] ?? "") && cells.filter((cell) => isEssential(cell, names)).length > 1;
  let isStopped = false;

  function readRow(cells: string[], quotesBroken: boolean, line: number, size: number): void {
    if (isStopped || cells.every(isBlank) || isHeader(cells)) return;
    if (isOtherHeader(cells)) {
      if (header.every((name, n) => plain(name) === plain(cells[n] ?? ""))) return;
      isStopped = true;
      sink.fault("a second header with other columns follows the first; save each table as a file of its own");
      return;
    }
    guard(sink, line, () => {
      if (size > MAX_RECORD) refuseLarge(cells.join());
      if (quotesBroken) throw unreadable("a quote in this row is not closed, or stands in the middle of a cell");
      if (!isWhole(cells)) {
        throw unreadable(
          `the row has ${cells.length} cells and the header ${header.length}; quote any cell that holds the separator`,
        );
      }
      sink.record(line, names.fromRow(plan, above.length > 0 ? withAbove(cells) : cells));
    });
  }

  return { readRow, isWhole };
}

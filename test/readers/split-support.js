// One piece of a file, handed straight to its format.
import { FieldNames } from "../../src/readers/field-names.js";
import { parsePiece } from "../../src/readers/read.js";

export const namesWith = (options, columns = {}) => new FieldNames(columns, [], options);

/** The lists and objects that earlier pieces left open, outermost first, each with the number of items so far. */
export const openOf = (levels) =>
  levels.reduce((outer, [text, items = 0], n) => ({ text, items, depth: n + 1, outer }), undefined);

/** The records of a piece, and its faults, in the order in which they come. */
export function entriesOf(text, layout, { names = new FieldNames(), last = true } = {}) {
  const entries = [];
  parsePiece({ layout, bytes: Buffer.from(text), first: true, last }, names, {
    record: (line, record, problem, _revealed, path) => entries.push({ line, record, problem, path }),
    fault: (fault) => entries.push({ fault }),
  });
  return entries;
}

/** A record, or else the words that stand in its place. */
export const told = ({ record, problem, fault }) =>
  fault ?? (problem ? `${problem.reason}: ${problem.message}` : record);

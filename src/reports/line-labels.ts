// The labels of a table's lines, which `--by` chooses.

import type { Labels } from "../history/rows.js";

export const HEADINGS = {
  player: "player",
  scheme: "scheme",
  day: "day",
  seed: "seed hash",
  clientSeed: "client seed",
  currency: "currency",
};

export const labelCells = (line: Labels, names: readonly (keyof Labels)[]): string[] =>
  names.map((name) => (name === "seed" && line.seed ? `${line.seed.slice(0, 12)}…` : (line[name] ?? "(none)")));

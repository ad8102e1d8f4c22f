import { toBet } from "../../src/core/bet.js";
import { plainContext } from "../../src/core/rebuild.js";
import { verify } from "../../src/core/verify.js";
import { bulkHashes } from "../../src/fast/kernel.js";
import { identify } from "../../src/identify/identify.js";
import { loadDefinition } from "../../src/schemes/load.js";

/** A search in this process. */
export const search = (records, options = {}) =>
  identify(
    records.map((record, n) => ({ record, line: n + 1 })),
    {},
    { fast: bulkHashes(), ...options },
  );

/** The verdicts on some records under the first scheme found, loaded as a saved file would be. */
export function verdictsUnder({ fits: [fit] }, records) {
  const scheme = loadDefinition(JSON.parse(JSON.stringify(fit.definition)), "found");
  return records.map((record) => verify(toBet(record, scheme), plainContext()).verdict);
}

/** A copy of a scheme file without the keys that `--like` fills in. */
export function withGaps({ name: _name, source, game, ...rest }) {
  const { draw: _draw, shuffle: _shuffle, ...stream } = source;
  const { deck: _deck, dealing: _dealing, ...kind } = game;
  return { ...rest, source: stream, game: kind };
}

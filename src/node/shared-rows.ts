// A seeds file can be large, so the threads share one copy of it, as JSON text.
import type { Rows } from "../check/seeds.js";

/** Row `n` is the text from `offsets[n]` to `offsets[n + 1]`. Sending this to a thread copies neither. */
export interface SharedRows {
  text: SharedArrayBuffer;
  offsets: Float64Array;
}

export function shareRows(rows: Rows): SharedRows {
  const offsets = new Float64Array(new SharedArrayBuffer(8 * (rows.length + 1)));
  const textOf = (n: number) => JSON.stringify(rows.at(n));
  for (let n = 0; n < rows.length; n++) offsets[n + 1] = (offsets[n] as number) + Buffer.byteLength(textOf(n));
  const text = new SharedArrayBuffer(offsets[rows.length] as number);
  const bytes = Buffer.from(text);
  for (let n = 0; n < rows.length; n++) bytes.write(textOf(n), offsets[n] as number);
  return { text, offsets };
}

export function rowsIn({ text, offsets }: SharedRows): Rows {
  const bytes = Buffer.from(text);
  // A join asks for the same row several times running.
  let last = { n: -1, row: undefined };
  return {
    length: offsets.length - 1,
    at(n) {
      if (n !== last.n) last = { n, row: JSON.parse(bytes.toString("utf8", offsets[n], offsets[n + 1])) };
      return last.row;
    },
  };
}

import { afterLastLine, type Format } from "../format.js";

/** One seed or one hash a line. Lines that start with `#` are remarks. */
export const list: Format = {
  cut: afterLastLine,
  parse(text, { layout }, _names, sink) {
    text.split("\n").forEach((row, n) => {
      if (row.trim() !== "" && !row.startsWith("#")) sink.record(n + 1, { [layout.field as string]: row });
    });
  },
};

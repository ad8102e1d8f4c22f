import { afterLastLine, eachLine, type Format } from "../format.js";

/** One seed or one hash a line. Lines that start with `#` are remarks. */
export const list: Format = {
  cut: afterLastLine,
  parse(text, { layout }, _names, sink) {
    eachLine(text, (row, line) => {
      if (!row.startsWith("#")) sink.record(line, { [layout.field as string]: row });
    });
  },
};

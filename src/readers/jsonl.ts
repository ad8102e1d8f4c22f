import { afterLastLine, type Format } from "./format.js";
import { readJsonItem } from "./json-item.js";

export const jsonl: Format = {
  cut: afterLastLine,
  parse(text, _piece, names, sink) {
    let line = 0;
    for (const row of text.split("\n")) {
      line++;
      const item = row.trim();
      if (item !== "") readJsonItem(item.endsWith("},") ? item.slice(0, -1) : item, line, names, sink);
    }
  },
};

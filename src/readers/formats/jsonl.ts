import { afterLastLine, type Format } from "../format.js";
import { readJsonItem } from "./json-item.js";

export const jsonl: Format = {
  cut: afterLastLine,
  parse(text, _piece, names, sink) {
    let line = 0;
    for (const row of text.split("\n")) {
      line++;
      const bare = row[0] === "{" && row[row.length - 1] === "}";
      const item = bare ? row : row.trim().replace(/\},$/, "}");
      if (item !== "") readJsonItem(item, line, names, sink);
    }
  },
};

import { beforeLastLine, eachBlock, type Format } from "../format.js";
import { json } from "../formats/json.js";
import { afterLastObject } from "../formats/json-scan.js";

// A hand starts with a brace in the first column, so a damaged hand does not swallow the next.
const START = /^\uFEFF?\{\s*("ohh"|$)/;

/** A run of Open Hand History objects, each on one line or many. */
export const ohhFile: Format = {
  cut: (bytes) => beforeLastLine(bytes, (line) => /^\{\s*"ohh"/.test(line)) || afterLastObject(bytes),
  parse(text, piece, names, sink) {
    const starts = (line: string, block: string[]) =>
      START.test(line) && (line.includes("ohh") || (block.at(-1) as string).trim() === "");
    eachBlock(text, starts, (lines, first) => {
      json.parse(lines.join("\n"), piece, names, {
        record: (line, record, problem) => sink.record(first + line - 1, record, problem),
        fault: (message) => sink.fault(message),
      });
    });
  },
};

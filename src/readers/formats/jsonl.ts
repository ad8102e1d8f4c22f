import { isObject } from "../../core/record.js";
import type { FieldNames } from "../field-names.js";
import { afterLastLine, eachLine, type Format, guard, type Sink } from "../format.js";
import { unreadable } from "../limits.js";
import { isDuelCapture } from "../operators/duel.js";
import { readRecord } from "./json-item.js";
import { keysOfRecords, NOTHING_SHARED } from "./json-shared.js";
import { parseJson } from "./json-value.js";
import { JsonWalk } from "./json-walk.js";

export const jsonl: Format = {
  cut: afterLastLine,
  parse(text, _piece, names, sink) {
    eachLine(text, (row, line) => {
      const bare = row[0] === "{" && row[row.length - 1] === "}";
      guard(sink, line, () => readLine(bare ? row : row.trim().replace(/\},$/, "}"), line, names, sink));
    });
  },
};

function readLine(text: string, line: number, names: FieldNames, sink: Sink): void {
  const value = parseJson(text);
  const isOne = isObject(value) && !names.options.records && !isDuelCapture(value);
  if (isOne && keysOfRecords(value, names).length === 0) {
    const { record, problem } = readRecord(value, text, NOTHING_SHARED, names);
    sink.record(line, record, problem);
  } else if (isObject(value) || (Array.isArray(value) && value.some(isObject))) {
    const onThisLine: Sink = { ...sink, record: (_line, ...rest) => sink.record(line, ...rest) };
    new JsonWalk(text, undefined, names, onThisLine).run();
  } else throw unreadable("a record must be a JSON object");
}

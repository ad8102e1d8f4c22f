// One JSON value into records: a record itself, an operator's own shape, or a list of either.
import { Unverifiable } from "../core/reasons.js";
import { type DealRecord, isObject } from "../core/record.js";
import { isBcGameBet, readBcGameBet } from "./bcgame.js";
import { isDuelCapture, readDuelCapture } from "./duel.js";
import type { FieldNames } from "./fields.js";
import { guard, MAX_DOCUMENT, type Read, refuseLarge, type Sink, unreadable } from "./format.js";
import { mayBeRounded, parseExactly, parseJson } from "./json-value.js";
import { readOhhHand } from "./ohh.js";
import { isStakeBet, readStakeBet } from "./stake.js";

export function readJsonItem(text: string, line: number, names: FieldNames, sink: Sink): void {
  guard(sink, line, () => {
    refuseLarge(text, MAX_DOCUMENT);
    const value = parseJson(text);
    if (isDuelCapture(value) || listIn(value, names)) {
      readMany(parseExactly(text), line, names, sink);
      return;
    }
    refuseLarge(text);
    const first = readOne(value, names);
    const { record, problem } = mayBeRounded(first.record, text) ? readOne(parseExactly(text), names) : first;
    sink.record(line, record, problem);
  });
}

function readMany(value: unknown, line: number, names: FieldNames, sink: Sink): void {
  const put = ({ record, problem }: Read) => sink.record(line, record, problem);
  if (isDuelCapture(value)) readDuelCapture(value, sink).forEach(put);
  else for (const item of listIn(value, names) ?? []) guard(sink, line, () => put(readOne(item, names)));
}

function readOne(value: unknown, names: FieldNames): Read {
  if (!isObject(value)) throw unreadable("a record must be a JSON object");
  if (isObject(value.ohh)) return readOhhHand(value.ohh);
  if (isStakeBet(value)) return readStakeBet(value);
  if (isBcGameBet(value)) return readBcGameBet(value);
  return { record: names.toRecord(value) };
}

/** The records of `[…]`, or of a wrapper such as `{"bets":[…]}` that has no result of its own. */
function listIn(value: unknown, names: FieldNames): unknown[] | undefined {
  if (Array.isArray(value)) return value.some(isObject) ? value : undefined;
  if (
    !isObject(value) ||
    value.result !== undefined ||
    Object.keys(value).some((name) => names.knows(name) && !Array.isArray(value[name]))
  ) {
    return undefined;
  }
  const holdsRecords = (item: unknown) =>
    isObject(item) && (item.data || Object.keys(item).some((name) => names.knows(name)));
  const lists = Object.values(value as DealRecord).filter((list) => Array.isArray(list) && list.some(holdsRecords));
  if (lists.length > 1)
    throw new Unverifiable("unreadable-record", "this object holds several lists; save the bets as one JSON array");
  return lists[0] as unknown[] | undefined;
}

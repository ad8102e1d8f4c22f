// One JSON value into records: a record itself, an operator's own shape, or a list of either.
import { type DealRecord, isObject } from "../../core/record.js";
import type { FieldNames } from "../field-names.js";
import { guard, MAX_DOCUMENT, type Read, refuseLarge, type Sink, unreadable } from "../format.js";
import { readOhhHand } from "../hands/ohh.js";
import { isBcGameBet, readBcGameBet } from "../operators/bcgame.js";
import { isDuelCapture, readDuelCapture } from "../operators/duel.js";
import { isStakeBet, readStakeBet } from "../operators/stake.js";
import { mayBeRounded, parseExactly, parseJson } from "./json-value.js";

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
  const put = ({ record, problem, revealed }: Read) => sink.record(line, record, problem, revealed);
  if (isDuelCapture(value)) readDuelCapture(value).forEach(put);
  else for (const item of listIn(value, names) ?? []) guard(sink, line, () => put(readOne(item, names)));
}

function readOne(value: unknown, names: FieldNames): Read {
  if (!isObject(value)) throw unreadable("a record must be a JSON object");
  if (isObject(value.ohh)) return readOhhHand(value, names);
  if (isStakeBet(value)) return readStakeBet(value);
  if (isBcGameBet(value)) return readBcGameBet(value);
  return { record: names.toRecord(value) };
}

const isOperators = (item: DealRecord) => isObject(item.ohh) || isStakeBet(item) || isBcGameBet(item);

/** The records of `[…]`, or of a wrapper such as `{"bets":[…]}`, whose own fields hold for each of them. */
function listIn(value: unknown, names: FieldNames): unknown[] | undefined {
  if (Array.isArray(value)) return value.some(isObject) ? value : undefined;
  if (!isObject(value) || (value.result !== undefined && value.bets === undefined) || isOperators(value))
    return undefined;
  const isBet = (item: unknown) =>
    isObject(item) && (isOperators(item) || Object.keys(item).some((name) => names.marksBet(name)));
  const lists = Object.keys(value).filter((name) => Array.isArray(value[name]) && value[name].some(isBet));
  const own = Object.fromEntries(Object.entries(value).filter(([name]) => names.knows(name) && !lists.includes(name)));
  const [list, another] = lists;
  if (list === undefined)
    return Object.keys(own).length === 0 && isObject(value.data) ? listIn(value.data, names) : undefined;
  if (another !== undefined || names.toRecord(own).result !== undefined) {
    throw unreadable("this object holds bets in more than one place; save them as one JSON array");
  }
  const { id: _wrappersId, ...shared } = own;
  // A wrapper's sums and times are those of the whole export.
  for (const name of ["player", "currency"]) if (typeof value[name] === "string") shared[name] = value[name];
  return (value[list] as unknown[]).map((item) => (isObject(item) ? { ...shared, ...item } : item));
}

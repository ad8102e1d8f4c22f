// One JSON object as a record: in the fields' own names or the user's, or in an operator's own shape.

import { attempt, quote, Unverifiable } from "../../core/reasons.js";
import { type DealRecord, isGiven, isObject } from "../../core/record.js";
import type { FieldNames } from "../field-names.js";
import type { Read } from "../format.js";
import { readOhhHand } from "../hands/ohh.js";
import type { Shared } from "../inner-fields.js";
import { refuseLarge, unreadable } from "../limits.js";
import { isBcGameBet, readBcGameBet } from "../operators/bcgame.js";
import { completeRoomsHand } from "../operators/rooms.js";
import { isStakeBet, readStakeBet } from "../operators/stake.js";
import { bearsOnDeal, isSameValue } from "../plan.js";
import { mayBeRounded, parseExactly } from "./json-value.js";

/** `value` is what JSON.parse made of `text`. */
export function readRecord(value: unknown, text: string, around: Shared, names: FieldNames): Read {
  refuseLarge(text);
  const first = readObject(value, around, names);
  return mayBeRounded(first.record, text, names.byName) ? readObject(parseExactly(text), around, names) : first;
}

function readObject(value: unknown, around: Shared, names: FieldNames): Read {
  if (!isObject(value)) throw unreadable("a record must be a JSON object");
  if (isObject(value.ohh)) return withShared(readOhhHand(value, names), {}, around, names);
  if (isStakeBet(value)) return withShared(readStakeBet(value), value, around, names);
  if (isBcGameBet(value)) return withShared(readBcGameBet(value), value, around, names);
  return { record: completeRoomsHand(names.toRecord(value, around), value, around, names.options.scheme) };
}

/** An operator's shape has fixed places for its fields. Whatever else stands beside it is added, or must agree. */
export function withShared(read: Read, item: DealRecord, around: Shared, names: FieldNames): Read {
  const record = { ...read.record };
  const problem = attempt(() => {
    for (const stated of [names.toRecord(item, around), seedsIn(item.data, names), seedsIn(read.inner, names)]) {
      for (const name in stated) {
        const field = names.byName.get(name);
        if (!field || !(bearsOnDeal(field) || names.binds(name)) || !isGiven(stated[name], field)) continue;
        if (!isGiven(record[name], field) || names.binds(name)) record[name] = stated[name];
        else if (!isSameValue(field, record[name], stated[name])) {
          const both = `${quote(record[name])} in the bet and ${quote(stated[name])} beside it`;
          throw new Unverifiable("conflicting-fields", `${name} is ${both}; ask the operator which is right`);
        }
      }
    }
  });
  return { ...read, record, problem: read.problem ?? problem ?? undefined };
}

/** The seeds, the hash and the nonce among the fields of an operator's bet, under any of their sure names. */
function seedsIn(bet: unknown, names: FieldNames): DealRecord {
  const isSeed = ([key, value]: [string, unknown]) =>
    !isObject(value) && ["secret", "commitment", "player", "round"].includes(names.fieldOf(key)?.role ?? "");
  return isObject(bet) ? names.toRecord(Object.fromEntries(Object.entries(bet).filter(isSeed))) : {};
}

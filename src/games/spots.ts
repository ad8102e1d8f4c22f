// Stakes that are spread over the spots of a table, as in roulette and baccarat.

import { readMoney } from "../core/money.js";
import { quote } from "../core/reasons.js";
import { type DealRecord, isAbsent, isObject, missing, plainName } from "../core/record.js";
import { AMOUNT, wagerField } from "../core/wager.js";
import { unsettled } from "./pays.js";

export const BETS = wagerField("bets", { type: "json", help: "The stake on each spot, like player=1, tie=0.5" });

const SMALLEST_UNIT = 1e-8;

/** Each spot that holds a stake, with its share of everything staked. */
export function readSpots<Spot>(record: DealRecord, byPlainName: ReadonlyMap<string, Spot>): [Spot, number][] {
  const stakes = pairsOf(record.bets).map(([name, value]): [Spot, number] => {
    const spot = byPlainName.get(plainName(name));
    if (spot === undefined) throw unsettled(`bets names ${quote(name)}, which is no spot of this game`);
    return [spot, readMoney({ bets: value }, BETS) ?? 0];
  });
  const total = stakes.reduce((sum, [, stake]) => sum + stake, 0);
  if (total === 0) throw unsettled("bets holds no stake");
  const amount = readMoney(record, AMOUNT) ?? total;
  if (Math.abs(amount - total) > SMALLEST_UNIT / 2 + total * 1e-12)
    throw unsettled(`the stakes in bets add up to ${Number(total.toPrecision(12))}, but amount is ${amount}`);
  return stakes.filter(([, stake]) => stake > 0).map(([spot, stake]) => [spot, stake / total]);
}

/** An object, or text such as `player=1, tie=0.5` or that object's JSON. */
function pairsOf(value: unknown): [string, unknown][] {
  if (isAbsent(value)) throw missing(BETS.name);
  if (isObject(value)) return Object.entries(value);
  const text = typeof value === "string" ? value.trim().replace(/^\{(.*)\}$/s, "$1") : "";
  return text.split(/[,;](?!\d)/).map((pair) => {
    const [name = "", stake, surplus] = pair.replaceAll('"', "").split(/[=:]/);
    if (stake !== undefined && surplus === undefined && !name.includes("{")) return [name, stake];
    throw unsettled(`bets is ${quote(value)}; it must give each spot its stake, like {"player":"1"}`);
  });
}

// Compares a user's own record of a round with the log's record of it. No seed is needed.

import type { Read } from "../core/bet.js";
import { CARDS } from "../core/cards.js";
import { meaningOf } from "../core/field-types.js";
import { distinctFields, type Field, STANDARD_FIELDS, withRole } from "../core/fields.js";
import type { Check } from "../core/judge.js";
import { currencyOf, isSameCurrency, readSum } from "../core/money.js";
import type { GameRules } from "../core/parts.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, hasSeed, isAbsent, isGiven, isObject, plainName, toWhole } from "../core/record.js";
import { isSeedList, notListed } from "../core/seed-list.js";
import { MAX_ITEMS } from "../core/shapes.js";
import type { Items } from "../core/tally.js";
import { Tally } from "../core/tally.js";
import { MONEY_FIELDS } from "../core/wager.js";
import { compareDeals } from "../games/poker/game.js";
import { type Play, type Player, putIn, showSum, toDecimal } from "../games/poker/pot.js";
import { type Deal, readDeal, readTable, UNKNOWN_CARD } from "../games/poker/table.js";
import { readCards } from "../games/shared/cards.js";
import { readDecimal, readList } from "../games/shared/claims.js";
import { builtinFields } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";

// How to compare two records of one round when no scheme says which game it was.

type Comparer<Result = unknown> = Pick<GameRules<Result>, "fields" | "read" | "compare">;
/** The parts of a result by name. Within a part, order does not matter. */
type Parts = Map<string, Items>;

const isDeal = (result: unknown) =>
  isObject(result) && Object.keys(result).some((key) => /^(holecards|board)$/.test(plainName(key)));

/** The scheme's own game if there is one, and otherwise a comparison that goes by the form of the two results. */
function gameShownBy(first: unknown, second: unknown, known: Comparer | undefined): Comparer {
  const deals = [first, second].filter(isDeal).length;
  if (known && (deals === 0 || known.fields.some(({ name }) => name === "seats"))) return known;
  if (deals !== 1) return deals === 2 ? anyDeal : anyResult;
  throw new Unverifiable(
    "no-scheme",
    "one side lists the deck and the other a deal, so how it is dealt must be known",
    { to: "name-scheme" },
  );
}

const anyDeal: Comparer<Deal> = {
  fields: [],
  read: (record) => readDeal(record.result, readTable(record)),
  compare: (tally, first, second, record) => compareDeals(tally, first, second, readTable(record), CARDS.length),
};

const anyResult: Comparer<Parts> = {
  fields: [],
  read: (record) => new Map(partsOf("the result", record.result, minesIn(record) > 0)),
  compare(tally, first, second, record) {
    for (const [name, items] of second) {
      const other = first.get(name) ?? [];
      tally.subset(name, other, items, Math.max(minesIn(record), items.length));
    }
    return tally.finish("item", second.size, first, second);
  },
};

const minesIn = (record: DealRecord) => toWhole(record.mines) ?? 0;

function partsOf(name: string, value: unknown, isSet = false): [string, Items][] {
  if (isObject(value)) return Object.entries(value).flatMap(([key, part]) => partsOf(plainName(key), part));
  const number = isSet ? undefined : attempt(() => readDecimal(value));
  if (typeof number === "number") return [[name, [Number(number.toPrecision(12))]]];
  const cards = attempt(() => readCards(value, name, MAX_ITEMS));
  const items = cards instanceof Unverifiable ? readList(value, name) : cards;
  const tiles = items.map(toWhole);
  if (tiles.every((tile) => tile !== undefined)) return [[name, tiles]];
  return items.flatMap((item, n) =>
    typeof item === "object" ? partsOf(`${name}, item ${n + 1}`, item) : [[`${name}, item ${n + 1}`, [String(item)]]],
  );
}

export type LogCheck = Check & { checked?: number };

const GAPS_LISTED = 8;

const differs = (message: string): LogCheck => ({ status: "failed", reason: "differs-from-log", message });
export const showsLess = (what: string): LogCheck => ({
  status: "skipped",
  reason: "log-shows-less",
  message: `the log does not show ${what}`,
});

/** The log stands in for the seeds. It may show only part of a round, so what it lacks is a gap and no difference. */
class LogTally extends Tally {
  readonly gaps: string[] = [];
  firstDifference: string | undefined;

  override prefix(what: string, logged: Items, own: Items): this {
    for (const [n, item] of own.entries()) this.subset(`${what} ${n + 1}`, logged.slice(n, n + 1), [item], 1);
    return this;
  }

  override subset(what: string, places: Items, own: Items, size = places.length): this {
    const logged = places.filter((item) => item !== UNKNOWN_CARD);
    const lacking = own.filter((item) => !logged.includes(item));
    if (logged.length + lacking.length > size) {
      this.firstDifference ??= `${what} is ${own.join(" ")}, and in the log ${logged.join(" ")}`;
      return this;
    }
    if (lacking.length > 0) this.gaps.push(what);
    this.checked += own.length - lacking.length;
    return this;
  }

  /** The first difference is enough to show that the log holds another round. */
  override differ(detail: string): this {
    return this.difference ? this : super.differ(detail);
  }

  override whole(): this {
    return this;
  }
}

function stated(record: DealRecord, field: Field): string | undefined {
  const given = field.role === "secret" ? hasSeed(record) : isGiven(record[field.name], field);
  return given ? meaningOf(field, record[field.name]) : undefined;
}

const nameOf = ({ role, label }: Field) => (role === "commitment" ? "the hash" : `the ${label.toLowerCase()}`);

export function compareWithLog(ownRead: Read, loggedRead: Read, scheme: Scheme | undefined): LogCheck {
  const [own, logged] = [ownRead.record, loggedRead.record];
  const tally = new LogTally();
  const fields = distinctFields([...STANDARD_FIELDS, ...(scheme?.fields ?? builtinFields())]);
  const hasList = fields.some((field) => isSeedList(field) && !isAbsent(logged[field.name]));
  for (const field of withRole(fields, "secret", "commitment", "player", "round", "extra")) {
    // The hand id is what the two records were paired by.
    if (field.role === "round" && field.type !== "count") continue;
    if (isSeedList(field) && !isAbsent(logged[field.name])) {
      const lost = notListed(own, logged, field);
      if (lost === undefined) continue;
      return differs(`the seed ${quote(lost)} is not among the players' seeds in the log`);
    }
    const [mine, theirs] = [stated(own, field), stated(logged, field)];
    if (mine === undefined || mine === theirs) continue;
    if (theirs !== undefined) return differs(`${nameOf(field)} is ${quote(mine)}, and in the log ${quote(theirs)}`);
    if (field.role !== "player" || !hasList) tally.gaps.push(nameOf(field));
  }
  const difference = differingSetting(own, logged, fields);
  if (difference) return differs(difference);

  const { checked = 0, fit, detail = "" } = compareResults(tally, own, logged, scheme) ?? {};
  if (tally.firstDifference || fit === "differs") return differs(tally.firstDifference ?? detail);
  const otherSums = differingBet(own, logged) ?? differingPlay(ownRead, loggedRead, tally.gaps);
  if (otherSums) return differs(otherSums);
  if (tally.gaps.length > 0) return { ...showsLess(tally.gaps.slice(0, GAPS_LISTED).join(", ")), checked };
  if (fit === "incomplete") return { status: "skipped", reason: "incomplete-result", message: detail, checked };
  if (checked > 0) return { status: "passed", message: "the hand is in the log as it was seen", checked };
  return { status: "skipped", reason: "empty-result", message: "the hand is in the log, but shows nothing to compare" };
}

function differingSetting(own: DealRecord, logged: DealRecord, fields: Field[]): string | undefined {
  for (const field of fields.filter(({ name, role }) => name === "scheme" || role === "setting")) {
    const [mine, theirs] = [stated(own, field), stated(logged, field)];
    if (mine === undefined || theirs === undefined || mine === theirs) continue;
    return `${field.name} is ${quote(own[field.name])}, and in the log ${quote(logged[field.name])}`;
  }
  if (isAbsent(own.seats) || isAbsent(logged.seats)) return undefined;
  const sameTable = JSON.stringify(readTable(own)) === JSON.stringify(readTable(logged));
  return sameTable ? undefined : "the log has another button, other seats or another game";
}

/** Two sums differ only if neither is the other one, rounded or cut to fewer decimals. */
function differingBet(own: DealRecord, logged: DealRecord): string | undefined {
  for (const field of MONEY_FIELDS) {
    const [mine, theirs] = [own, logged].map((record) => attempt(() => readSum(record, field)));
    if (!mine || !theirs || mine instanceof Unverifiable || theirs instanceof Unverifiable) continue;
    if (!isSameCurrency(currencyOf(mine, own.currency), currencyOf(theirs, logged.currency))) continue;
    const [rough, fine] = [mine.decimals, theirs.decimals].map((count) => Math.max(2, count)).sort((a, b) => a - b);
    const room = rough === fine ? mine.value * 1e-12 : 10 ** -(rough as number);
    if (mine.value !== theirs.value && Math.abs(mine.value - theirs.value) >= room)
      return `${nameOf(field)} is ${mine.text}, and in the log ${theirs.text}`;
  }
  return undefined;
}

/** Players are paired by seat, because a published log may hide their names. */
function differingPlay(own: Read, logged: Read, gaps: string[]): string | undefined {
  const [mine, theirs] = [own, logged].map(({ wager }) => wager?.play as Play | undefined);
  if (!mine || mine.obstacle || !theirs) return undefined;
  if (theirs.obstacle) {
    gaps.push(theirs.obstacle.unpaid ? "who collected the pot" : "bets that add up");
    return undefined;
  }
  const sums = { collected: (_: Play, { collected }: Player) => collected, "put in": putIn };
  for (const [verb, sumOf] of Object.entries(sums)) {
    for (const player of mine.players) {
      const twin = theirs.players.find(({ seat }) => seat === player.seat);
      const [one, other] = [sumOf(mine, player), twin ? sumOf(theirs, twin) : 0];
      if (Number(toDecimal(mine, one)) !== Number(toDecimal(theirs, other)))
        return `${player.name} ${verb} ${showSum(mine, one)}, and in the log ${showSum(theirs, other)}`;
    }
  }
  return undefined;
}

function compareResults(tally: LogTally, own: DealRecord, logged: DealRecord, scheme: Scheme | undefined) {
  if (isAbsent(own.result)) return undefined;
  if (isAbsent(logged.result)) {
    tally.gaps.push("the result");
    return undefined;
  }
  // Either record may lend the other its table or its settings.
  const given = [logged, own].flatMap((record) => Object.entries(record).filter(([, value]) => !isAbsent(value)));
  const record = Object.fromEntries(given);
  const game = gameShownBy(own.result, logged.result, scheme?.game);
  return game.compare(tally, game.read({ ...record, result: logged.result }), game.read(record), record);
}

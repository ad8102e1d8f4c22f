// The statement of poker hands: each player's net result, rake, all-ins, biggest pots and luck of the deal.

import type { Verdict } from "../core/judge.js";
import { Decimal } from "../core/money.js";
import { DealproofError, quote } from "../core/problem.js";
import type { Outcome } from "../core/verify.js";
import { toDecimal } from "../games/poker/pot.js";
import { group, labelNames } from "../history/groups.js";
import { byOrderOfPlay } from "../history/poker/hand.js";
import { CHIPS, type PokerChoices, USUAL_TOP } from "../history/poker/hands.js";
import { luckOf, type PlayerLuck } from "../history/poker/luck.js";
import { type HandResult, type PlayerResult, potOf } from "../history/poker/results.js";
import type { Grouping, Labels } from "../history/rows.js";
import { type Balance, RunningBalance } from "./balance.js";
import type { Line } from "./lines.js";

/** One hand of one player. `net` is what it gained that player, and is negative for a loss. */
export interface BigPot {
  id?: string | undefined;
  time?: string | undefined;
  player: string;
  pot: string;
  cards: string;
  board: string;
  net: string;
  verdict: Verdict;
  payout: HandResult["payout"];
}

/** `bets` counts hands, `expected` takes each all-in at its average, and `luck` is that of the deal. */
export interface PokerLine extends Line {
  net: string;
  /** What was taken out of the pots that the player won, and the highest share of a pot that the rake came to. */
  rake: string;
  otherFees?: string | undefined;
  highestRakeRate: number;
  /**
   * The all-ins with cards to come. `error` is twice the standard error of `expected`, where boards were sampled.
   * `unknown` counts those that are left out, because someone's cards were not shown.
   */
  allIns: { count: number; won: string; expected: string; error: string; unknown?: number | undefined };
  biggestPots: BigPot[];
}

export interface PokerStatement {
  /** Those whom it is about, and how many hands they played. */
  players: string[];
  hands: number;
  /** Why the cards cannot be checked, if no hand comes from a room that gives a proof. */
  noProof: string[];
  lines: PokerLine[];
  /** A line for each currency, with money before chips. */
  totals: PokerLine[];
  /** The tests of every player at the tables, with the oddest luck first. */
  luck: PlayerLuck[];
  /** For one player only, since a table as a whole loses just the rake. */
  balances: Balance[];
  /** The hands behind the biggest pots of `totals`, for their pictures. */
  outcomes: Map<BigPot, Outcome>;
}

interface Entry {
  hand: HandResult;
  own: PlayerResult;
}

/** Undefined if the history has no poker hand. */
export function pokerStatement(
  hands: HandResult[],
  luck: PlayerLuck[],
  { by, player, top = USUAL_TOP }: PokerChoices & { by: Grouping[] },
): PokerStatement | undefined {
  const entries = entriesOf(hands, player !== undefined || by.includes("player"));
  if (entries.length === 0 && player !== undefined) {
    const advice = "write the name exactly as the hand history does";
    throw new DealproofError("bad-input", `no poker hand has a player named ${quote(player)}; ${advice}`);
  }
  if (entries.length === 0) return undefined;
  const players = [...new Set(entries.map(({ own }) => own.name))].sort();
  const isOfOne = players.length === 1;
  const outcomes: PokerStatement["outcomes"] = new Map();
  const byCurrency = split(entries, ["currency"]).sort(
    (a, b) => Number(a.labels.currency === CHIPS) - Number(b.labels.currency === CHIPS) || b.of.length - a.of.length,
  );
  const lineOf = ({ labels, of }: Part, hasLuck: boolean): PokerLine => ({
    ...sumsOf(labels, of),
    luck: hasLuck
      ? luckOf(
          of.flatMap(({ own }) => own.deal ?? []),
          "bad-luck",
        )
      : undefined,
    biggestPots: biggest(of, top).map((entry) => {
      const pot = bigPotOf(entry);
      if (entry.hand.outcome) outcomes.set(pot, entry.hand.outcome);
      return pot;
    }),
  });
  return {
    players,
    hands: new Set(entries.map(({ hand }) => hand.print)).size,
    noProof: hands.every(({ noProof }) => noProof) ? [...new Set(hands.flatMap(({ noProof }) => noProof ?? []))] : [],
    lines: split(entries, pokerLabelNames(by)).map((part) => lineOf(part, true)),
    totals: byCurrency.map((part) => lineOf(part, isOfOne)),
    luck,
    balances: isOfOne ? byCurrency.flatMap(balanceOf) : [],
    outcomes,
  };
}

/** Two players' results are never one line. */
export const pokerLabelNames = (by: readonly Grouping[]): (keyof Labels)[] =>
  labelNames(by.includes("player") ? by : ["player", ...by]);

/** Each hand of each player once, in the order of play. Of two copies, the one that shows more is kept. */
function entriesOf(hands: HandResult[], isEveryoneWanted: boolean): Entry[] {
  const heroes = new Set(hands.flatMap(({ players }) => players.flatMap(({ name, isHero }) => (isHero ? name : []))));
  const isWanted = ({ name }: PlayerResult) => isEveryoneWanted || heroes.size === 0 || heroes.has(name);
  const worthOf = ({ hand, own }: Entry) =>
    8 * Number(hand.verdict === "mismatch") +
    4 * Number(hand.hasMoney) +
    2 * Number(hand.verdict === "match") +
    Number(own.isHero);
  const copies = new Map<number, Entry[]>();
  for (const hand of hands) {
    const known = copies.get(hand.print) ?? [];
    for (const own of hand.players.filter(isWanted)) {
      const place = known.findIndex((entry) => entry.own.name === own.name);
      if (place < 0) known.push({ hand, own });
      else if (worthOf({ hand, own }) > worthOf(known[place] as Entry)) known[place] = { hand, own };
    }
    copies.set(hand.print, known);
  }
  return [...copies.values()].flat().sort((a, b) => byOrderOfPlay(a.hand, b.hand));
}

interface Part {
  labels: Labels;
  of: Entry[];
}

function split(entries: Entry[], names: (keyof Labels)[]): Part[] {
  const [places, all] = [new Map<string, number>(), [] as Labels[]];
  const placeOf = entries.map(({ hand, own }) => {
    const key = names.map((name) => (name === "player" ? own.name : hand.labels[name])).join("\0");
    if (!places.has(key)) places.set(key, all.push({ ...hand.labels, player: own.name }) - 1);
    return places.get(key) as number;
  });
  const groups = group(all, names);
  const parts = groups.labels.map((labels): Part => ({ labels, of: [] }));
  for (const [n, entry] of entries.entries()) parts[groups.of[placeOf[n] as number] as number]?.of.push(entry);
  return parts;
}

const inMoney = ({ hand }: Entry, sum: number) => sum / 10 ** hand.decimals;
const averageOf = ({ own }: Entry) => (typeof own.allIn === "object" ? own.allIn : undefined);
const expectedOf = (entry: Entry) => inMoney(entry, averageOf(entry)?.mean ?? entry.own.returned);

/** An exact sum. Hands may have different smallest units, so each unit is first added up by itself. */
function total(entries: Entry[], name: "staked" | "returned" | "owed" | "rake" | "otherFees"): string {
  const sums = new Map<number, bigint>();
  for (const { hand, own } of entries) sums.set(hand.decimals, (sums.get(hand.decimals) ?? 0n) + BigInt(own[name]));
  return [...sums].reduce((all, [decimals, sum]) => all.plus(`${sum}e-${decimals}`), new Decimal(0)).toFixed();
}

function sumsOf(labels: Labels, entries: Entry[]): Omit<PokerLine, "biggestPots"> {
  const paid = entries.filter(({ hand }) => hand.hasMoney);
  const allIns = paid.filter(averageOf);
  const decimals = paid.reduce((most, { hand }) => Math.max(most, hand.decimals), 2);
  const rounded = (sum: number) => new Decimal(sum).round(decimals);
  const [staked, returned, won] = [total(paid, "staked"), total(paid, "returned"), total(allIns, "returned")];
  const expected = rounded(allIns.reduce((sum, entry) => sum + expectedOf(entry), 0));
  const variance = allIns.reduce(
    (sum, entry) => sum + inMoney(entry, inMoney(entry, averageOf(entry)?.variance ?? 0)),
    0,
  );
  const rate = paid.reduce((most, { hand, own }) => (own.rake > 0 ? Math.max(most, hand.rake / hand.pot) : most), 0);
  const otherFees = total(paid, "otherFees");
  return {
    ...labels,
    bets: entries.length,
    staked,
    returned,
    expected: paid.length > 0 ? expected.plus(returned).minus(won).toFixed() : undefined,
    mismatches: entries.filter(({ hand }) => hand.verdict === "mismatch").length,
    owed: total(paid, "owed"),
    withoutMoney: entries.length - paid.length || undefined,
    net: new Decimal(returned).minus(staked).toFixed(),
    rake: total(paid, "rake"),
    otherFees: otherFees === "0" ? undefined : otherFees,
    highestRakeRate: Number(rate.toFixed(4)),
    allIns: {
      count: allIns.length,
      won,
      expected: expected.toFixed(),
      error: rounded(2 * Math.sqrt(variance)).toFixed(),
      unknown: paid.filter(({ own }) => own.allIn === "unknown").length || undefined,
    },
  };
}

/** Each hand once. Where several players played for it, it is told from the side of the one who gained most. */
function biggest(entries: Entry[], top: number): Entry[] {
  const netOf = ({ own }: Entry) => own.returned - own.staked;
  const byHand = new Map<number, Entry>();
  for (const entry of entries) {
    const known = byHand.get(entry.hand.print);
    if (entry.hand.hasMoney && entry.own.contested && (!known || netOf(entry) > netOf(known)))
      byHand.set(entry.hand.print, entry);
  }
  return [...byHand.values()]
    .sort((a, b) => potOf(b.hand) - potOf(a.hand) || byOrderOfPlay(a.hand, b.hand))
    .slice(0, top);
}

const bigPotOf = ({ hand, own }: Entry): BigPot => ({
  id: hand.id || undefined,
  time: hand.timeAsWritten || undefined,
  player: own.name,
  pot: toDecimal(hand, hand.pot),
  cards: own.cards,
  board: hand.boards,
  net: toDecimal(hand, own.returned - own.staked),
  verdict: hand.verdict,
  payout: hand.payout,
});

function balanceOf({ labels, of }: Part): Balance[] {
  const paid = of.filter(({ hand }) => hand.hasMoney);
  const running = new RunningBalance(labels.currency, paid.length, "hand");
  for (const entry of paid) {
    const { hand, own } = entry;
    running.add(inMoney(entry, own.staked), inMoney(entry, own.returned), expectedOf(entry), hand.payout === "wrong");
  }
  return paid.length > 0 ? [running.balance] : [];
}

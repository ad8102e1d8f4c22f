// Video poker pays by the final hand. The player's skill decides the return, so there is no expected one.
import * as v from "valibot";
import { type DealRecord, toWhole } from "../core/record.js";
import { word } from "../core/shapes.js";
import { wagerField } from "../core/wager.js";
import { amountShape, chosenWord, type Pays, payRule, paysShape, unsettled } from "./pays.js";

const HANDS = [
  "royalFlush",
  "straightFlush",
  "fourOfAKind",
  "fullHouse",
  "flush",
  "straight",
  "threeOfAKind",
  "twoPair",
  "jacksOrBetter",
  "nothing",
] as const;
type Hand = (typeof HANDS)[number];

const table = v.strictObject(v.entriesFromList(HANDS, amountShape));
export const videoPokerPaysShape = paysShape({ tables: v.record(word, table), usual: v.optional(word) });
type Rule = NonNullable<v.InferOutput<typeof videoPokerPaysShape>>;

const RANKS = "23456789TJQKA";
const BY_GROUPS: Record<string, Hand> = { 41: "fourOfAKind", 32: "fullHouse", 311: "threeOfAKind", 221: "twoPair" };

function handOf(cards: readonly string[]): Hand {
  const ranks = [...RANKS].filter((rank) => cards.some((card) => card[0] === rank));
  const sizeOf = (rank: string) => cards.filter((card) => card[0] === rank).length;
  const grouped = BY_GROUPS[ranks.map(sizeOf).sort().reverse().join("")];
  if (grouped) return grouped;
  if (ranks.length < 5) return [..."JQKA"].some((rank) => sizeOf(rank) === 2) ? "jacksOrBetter" : "nothing";
  const run = ranks.join("");
  const isStraight = RANKS.includes(run) || run === "2345A";
  if (cards.some((card) => card[1] !== cards[0]?.[1])) return isStraight ? "straight" : "nothing";
  return run === "TJQKA" ? "royalFlush" : isStraight ? "straightFlush" : "flush";
}

export function videoPokerPays(rule: Rule, read: (record: DealRecord) => { final: string[] }): Pays {
  const { tables, usual } = rule;
  const values = Object.keys(tables).map((name) => toWhole(name) ?? name);
  const rtp = wagerField("rtp", { label: "Return to player", help: "The table that was chosen", values, usual });
  return payRule(rule, values.length > 1 ? [rtp] : [], (record) => {
    const { final } = read(record);
    if (final.length < 5) throw unsettled("the result does not show the whole final hand");
    const chosen = tables[chosenWord(values.length > 1 ? record : {}, rtp)] as Record<Hand, number>;
    return { multiplier: chosen[handOf(final)] };
  });
}

export function videoPokerPaysFault(rule: Rule | undefined): string | undefined {
  const names = Object.keys(rule?.tables ?? {});
  if (rule && names.length === 0) return "game.pays.tables must hold at least one table";
  if (names.some((name) => /^0\d+$/.test(name))) return "game.pays.tables must not name a table with a leading 0";
  return rule?.usual && !names.includes(rule.usual) ? "game.pays.usual must name one of game.pays.tables" : undefined;
}

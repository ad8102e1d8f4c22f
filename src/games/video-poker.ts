import * as v from "valibot";
import type { Field } from "../core/fields.js";
import { Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, toWhole } from "../core/record.js";
import { tagged, word } from "../core/shapes.js";
import { wagerField } from "../core/wager.js";
import { cardSet, categoryOf, highOf, madeOf } from "./poker/rank.js";
import { cardBox, Deck, deckShape, readCards } from "./shared/cards.js";
import { readParts } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { amountShape, chosenWord, type Pays, payRule, paysShape, unsettled } from "./shared/pays.js";
import { handRow } from "./shared/picture.js";

// Video poker pays by the final hand. The player's skill decides the return, so there is no expected one.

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
const videoPokerPaysShape = paysShape({ tables: v.record(word, table), usual: v.optional(word) });
type Rule = NonNullable<v.InferOutput<typeof videoPokerPaysShape>>;

function handOf(cards: readonly string[]): Hand {
  const rank = highOf(cardSet(cards));
  const category = categoryOf(rank);
  const [top = ""] = madeOf(rank);
  if (category === "pair") return "JQKA".includes(top) ? "jacksOrBetter" : "nothing";
  if (category === "straightFlush" && top === "A") return "royalFlush";
  return category === "highCard" ? "nothing" : category;
}

function videoPokerPays(rule: Rule, read: (record: DealRecord) => { final: string[] }): Pays {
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

function videoPokerPaysFault(rule: Rule | undefined): string | undefined {
  const names = Object.keys(rule?.tables ?? {});
  if (rule && names.length === 0) return "game.pays.tables must hold at least one table";
  if (names.some((name) => /^0\d+$/.test(name))) return "game.pays.tables must not name a table with a leading 0";
  return rule?.usual && !names.includes(rule.usual) ? "game.pays.usual must name one of game.pays.tables" : undefined;
}

const shape = tagged("video-poker", { deck: deckShape, pays: videoPokerPaysShape });
type Hands = Record<"initial" | "final", string[]>;

const MOST_CARDS = 10;
const HELD: Field = { name: "held", role: "choice", type: "list", label: "Held cards", help: "Optional, like As Kd" };

/** Held cards keep their places. The others are replaced from left to right. */
function play(cards: string[], held: readonly string[]): Hands {
  const initial = cards.slice(0, 5);
  let next = 5;
  return { initial, final: initial.map((card) => (held.includes(card) ? card : (cards[next++] as string))) };
}

function readHold(value: unknown, initial: string[]): string[] {
  const held = readCards(value, "held", 5);
  const stray = held.find((card) => !initial.includes(card));
  if (stray) throw new Unverifiable("bad-field", `held names ${stray}, which is not in the initial hand`);
  return held;
}

function compile(definition: v.InferOutput<typeof shape>): Game<Hands> {
  const deck = new Deck(definition.deck, false);

  function read(record: DealRecord): Hands {
    const parts = readParts(record.result, ["initial", "final"]);
    const initial = readCards(parts.initial, "the initial hand", 5);
    const final = readCards(parts.final, "the final hand", 5);
    deck.refuseRepeats(initial, "the initial hand");
    deck.refuseRepeats(final, "the final hand");
    return { initial, final };
  }

  return {
    fields: [HELD],
    read,
    pays: definition.pays && videoPokerPays(definition.pays, read),
    deal(source, { held }, seen) {
      const cards = deck.deal(source, MOST_CARDS);
      // Where the record does not say which cards were held, those that are still in the final hand were.
      if (seen && isAbsent(held)) return play(cards, seen.final);
      return play(cards, readHold(held, [...(seen?.initial ?? []), ...cards.slice(0, 5)]));
    },
    compare: (tally, dealt, seen) =>
      tally
        .hand("the initial hand", dealt.initial, seen.initial)
        .hand("the final hand", dealt.final, seen.final)
        .finish("card", MOST_CARDS, dealt, seen),

    family: "video-poker",
    chanceOfFit: ({ observed }) => deck.chanceOf(new Set(Object.values(observed as Hands).flat()).size),
    look: { style: "cards" },
    draw: (view) => [handRow(view, "initial", "dealt"), handRow(view, "final", "final")],
    boxes: () => [cardBox(["initial"], "Dealt hand", 5), cardBox(["final"], "Final hand", 5)],
    outcomes: () => deck.outcomes(MOST_CARDS),
  };
}

export const videoPoker: GameKind<typeof shape> = {
  shape,
  compile,
  fault: ({ deck, pays }) => new Deck(deck, false).fault(MOST_CARDS, true) ?? videoPokerPaysFault(pays),
  allowsEndless: false,
};

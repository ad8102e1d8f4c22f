import type * as v from "valibot";
import type { Field } from "../core/fields.js";
import { Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { isAbsent } from "../core/record.js";
import { tagged } from "../core/shapes.js";
import { cardBox, Deck, deckShape, readCards } from "./cards.js";
import { readParts } from "./claims.js";
import type { Game, GameKind } from "./game.js";
import { handRow } from "./picture.js";
import { videoPokerPays, videoPokerPaysFault, videoPokerPaysShape } from "./video-poker-pays.js";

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

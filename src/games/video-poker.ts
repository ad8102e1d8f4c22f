import type { Game } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import { isAbsent } from "../core/record.js";
import { type Deck, readCards } from "./cards.js";
import { readParts } from "./claims.js";
import { Tally } from "./compare.js";

/** Held cards keep their places. The others are replaced from left to right. */
function play(cards: string[], held: readonly string[]) {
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

export function videoPokerGame(deck: Deck): Game {
  return {
    settings: [],
    choices: ["held"],
    rebuild(source, record) {
      const cards = deck.deal(source, 10);
      return play(cards, readHold(record.held, cards.slice(0, 5)));
    },
    compare(source, record) {
      const parts = readParts(record.result, ["initial", "final"]);
      const initial = readCards(parts.initial, "the initial hand", 5);
      const final = readCards(parts.final, "the final hand", 5);
      deck.refuseRepeats(initial, "the initial hand");
      deck.refuseRepeats(final, "the final hand");
      const cards = deck.deal(source, 10);
      const dealt = play(
        cards,
        isAbsent(record.held) ? final : readHold(record.held, [...initial, ...cards.slice(0, 5)]),
      );
      return new Tally()
        .hand("the initial hand", dealt.initial, initial)
        .hand("the final hand", dealt.final, final)
        .finish("card", 10, dealt, { initial, final });
    },
  };
}

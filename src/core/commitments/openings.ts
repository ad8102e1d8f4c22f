// The cards that a room opened after a hand, as a record lists them. The other cards stay secret.

import type { OpenedCardsDefinition } from "../definition.js";
import { type Field, hashedField } from "../fields.js";
import type { SourcePart } from "../parts.js";
import { fieldProblem, quote } from "../problem.js";
import { type DealRecord, isAbsent, isObject, isPlaceholder, missing, textOf, toWhole } from "../record.js";
import { proofField } from "../sources/salted-deck.js";
import { range } from "../sources/shuffle.js";
import { NO_SOURCE } from "../sources/source.js";

/** The scheme's deck. `nameOf` gives the usual name of a card as a room writes it, if it is one. */
export interface KnownDeck {
  cards: readonly string[];
  nameOf(text: string): string | undefined;
}

export interface OpenedCard {
  /** Its place in the deck, from 0, and the card's usual name. */
  index: number;
  name: string;
  /** What its leaf hashes, as the room wrote it. */
  written: { place: string; card: string; salt: string };
  /** The whole entry, which may also hold siblings. */
  entry: DealRecord;
}

const AS_WRITTEN = hashedField("salt");

export const copiesOf = (card: string, cards: readonly string[]): number => cards.filter((one) => one === card).length;

export class Openings {
  readonly field: Field;

  constructor(
    private readonly keys: OpenedCardsDefinition["openings"],
    readonly deck: KnownDeck,
  ) {
    this.field = proofField(keys.field);
  }

  read(record: DealRecord): OpenedCard[] {
    const { field, card, salt } = this.keys;
    const list = record[field];
    if (isAbsent(list)) throw missing(field);
    if (!Array.isArray(list) || list.length > this.deck.cards.length || ![...list].every(isObject))
      throw fieldProblem("bad-field", field, "must be a list with one object for each opened card");
    // Some rooms list the sealed places too.
    const isOpened = (entry: DealRecord) => !isAbsent(entry[card]) || (salt !== undefined && !isAbsent(entry[salt]));
    const opened = list.filter(isOpened).map((entry) => this.readOne(entry));
    if (opened.length === 0) throw fieldProblem("missing-field", field, `opens no card: no entry has ${quote(card)}`);
    const twice = opened.find(({ index }, n) => opened.findIndex((other) => other.index === index) < n);
    if (twice) throw fieldProblem("bad-field", field, `opens place ${twice.written.place} twice`);
    return opened;
  }

  private readOne(entry: DealRecord): OpenedCard {
    const { keys, deck } = this;
    const { firstPlace = 0, firstNumber } = keys;
    const refuse = (key: string, wanted: string) => {
      const found = isAbsent(entry[key]) ? `no ${quote(key)}` : `the ${key} ${quote(entry[key])}`;
      return fieldProblem("bad-field", keys.field, `has an entry with ${found}; it must be ${wanted}`);
    };
    const textIn = (key: string) =>
      isAbsent(entry[key]) ? "" : textOf(entry[key], AS_WRITTEN, `a ${key} in ${keys.field}`);

    const index = (toWhole(entry[keys.place]) ?? -1) - firstPlace;
    if (index < 0 || index >= deck.cards.length)
      throw refuse(keys.place, `from ${firstPlace} to ${firstPlace + deck.cards.length - 1}`);
    const card = textIn(keys.card);
    const name = firstNumber === undefined ? deck.nameOf(card) : deck.cards[(toWhole(card) ?? -1) - firstNumber];
    if (name === undefined || !deck.cards.includes(name)) throw refuse(keys.card, "a card of the scheme's deck");
    const salt = keys.salt === undefined ? "" : textIn(keys.salt);
    if (keys.salt !== undefined && (salt === "" || isPlaceholder(salt))) throw refuse(keys.salt, "the whole salt");
    return { index, name, written: { place: String(index + firstPlace), card, salt }, entry };
  }

  /** The deck as far as it was opened. */
  get source(): SourcePart {
    return {
      fields: [],
      basis: "the opened cards",
      start: (record) => {
        const { cards } = this.deck;
        const opened = this.read(record);
        const names = opened.map(({ name }) => name);
        const items = new Map(opened.map(({ index, name }) => [index, cards.indexOf(name)]));
        return {
          ...NO_SOURCE,
          order: (_size, count) => range(count).map((index) => items.get(index) ?? -1),
          placed: names.filter((name) => copiesOf(name, names) >= copiesOf(name, cards)),
        };
      },
    };
  }
}

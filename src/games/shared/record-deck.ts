// A starting deck that the operator commits to and that each record brings, for any game of cards.

import { type Field, hashedField } from "../../core/fields.js";
import type { Commitment } from "../../core/parts.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../../core/problem.js";
import { type DealRecord, hashedText, isAbsent, missing } from "../../core/record.js";
import { type GameDefinition, kindOf } from "../list.js";
import { Deck, type DeckDefinition } from "./cards.js";
import type { Game } from "./game.js";
import type { Outcomes } from "./outcomes.js";

type Definition = Extract<DeckDefinition, { field: string }>;

export class RecordDeck {
  readonly field: Field;
  /** One full deck, and how the operator writes each of its cards. */
  private readonly full: string[];
  private readonly names: string[];

  static of(game: GameDefinition): RecordDeck | undefined {
    return "deck" in game && "field" in game.deck ? new RecordDeck(game.deck) : undefined;
  }

  private constructor(private readonly definition: Definition) {
    this.field = { ...hashedField(definition.field), help: "The deck that was committed to, exactly as it is written" };
    this.full = new Deck(definition, false).cards;
    if ("firstNumber" in definition) this.names = this.full.map((_, n) => String(n + definition.firstNumber));
    else this.names = "names" in definition ? [...definition.names] : this.full;
  }

  /** A fresh deck, written as the operator would write it. */
  get example(): string {
    return this.names.join(this.definition.separator);
  }

  get reversed(): string {
    return this.names.toReversed().join(this.definition.separator);
  }

  get fault(): string | undefined {
    const { names, full, definition } = this;
    if (this.field.role !== "extra") return "game.deck.field must be a name of the scheme's own, like initialDeck";
    if (names.length !== full.length || new Set(names).size < names.length) {
      return `game.deck.names must be ${full.length} different characters, one for each card`;
    }
    const read = attempt(() => this.read({ [definition.field]: this.example }));
    return read instanceof Unverifiable || read.length !== full.length
      ? "game.deck.separator must part the cards; it may be empty only with game.deck.names"
      : undefined;
  }

  read(record: DealRecord): string[] {
    const { definition, field } = this;
    if (isAbsent(record[field.name])) throw missing(field.name);
    const text = hashedText(record, field);
    const pieces = definition.separator === "" ? [...text] : text.split(definition.separator);
    return pieces.map((piece) => {
      const card = this.full[this.names.indexOf("order" in definition ? piece : usualSpelling(piece))];
      if (card) return card;
      const advice = "give the deck exactly as the operator wrote it";
      throw fieldProblem("bad-field", field.name, `holds ${quote(piece)}, which is not a card; ${advice}`);
    });
  }

  /** The commitment, which now holds only if the deck is made of full decks. Stacking it is how this design is cheated. */
  checkedBy(commitment: Commitment): Commitment {
    const open: Commitment["open"] = (record, context) => {
      const opening = commitment.open(record, context);
      const cards = this.read(record);
      if (opening.status !== "passed") return opening;
      const copiesOf = (card: string) => cards.filter((one) => one === card).length;
      const byCopies = this.full.map((card) => ({ card, copies: copiesOf(card) })).sort((a, b) => a.copies - b.copies);
      const [fewest, most] = [byCopies[0], byCopies.at(-1)];
      if (fewest?.copies === most?.copies) return opening;
      const found = `it has ${most?.copies} of ${most?.card} and ${fewest?.copies} of ${fewest?.card}`;
      const message = `the starting deck fits its hash, but is not made of full decks: ${found}`;
      return { ...opening, status: "failed", reason: "commitment-mismatch", message };
    };
    return { ...commitment, open };
  }

  /** An audit counts the cards that were dealt, so each position is looked up in the record's own deck. */
  private countedIn(plain: Outcomes): Outcomes {
    const read: Outcomes["read"] = (source, record) => {
      const cards = this.read(record);
      if (cards.length !== this.full.length) {
        throw new Unverifiable("unsupported-game", `an audit needs ${this.field.name} to be one deck, not a shoe`);
      }
      return plain.read(source, record).map((position) => this.full.indexOf(cards[position] as string));
    };
    return { ...plain, read };
  }

  /** The game, dealt from each record's own deck. `plain` has one full deck, and serves where there is no record. */
  dealtIn(plain: Game, definition: GameDefinition, endless: boolean): Game {
    const { name } = this.field;
    const { outcomes } = plain;
    let last: { text: unknown; game: Game } | undefined;
    const gameFor = (record: DealRecord): Game => {
      if (last && last.text === record[name]) return last.game;
      const own = { ...definition, deck: { cards: this.read(record) } } as GameDefinition;
      const fault = kindOf(own).fault?.(own, endless);
      if (fault) throw new Unverifiable("bad-field", fault.replace("game.deck", name));
      last = { text: record[name], game: kindOf(own).compile(own, endless) };
      return last.game;
    };
    const gameOrPlain = (record: DealRecord) => (isAbsent(record[name]) ? plain : gameFor(record));
    return {
      ...plain,
      fields: [...plain.fields, this.field],
      read: (record) => gameOrPlain(record).read(record),
      deal: (source, record, seen) => gameFor(record).deal(source, record, seen),
      compare: (tally, dealt, seen, record) => gameOrPlain(record).compare(tally, dealt, seen, record),
      chanceOfFit: (comparison, record) => gameOrPlain(record).chanceOfFit(comparison, record),
      outcomes: outcomes && ((settings) => this.countedIn(outcomes(settings))),
    };
  }
}

/** `10D` becomes `Td`. */
function usualSpelling(card: string): string {
  return card.slice(0, -1).toUpperCase().replace("10", "T") + card.slice(-1).toLowerCase();
}

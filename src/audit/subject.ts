// What an audit looks at in each kind of game.
import type { Scheme, Source } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import { choiceField, type DealRecord, wholeField } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { NO_SOURCE } from "../core/sources/source.js";
import { CARDS } from "../games/cards.js";
import { readAmount } from "../games/claims.js";
import { dropBall, slotOf } from "../games/plinko.js";
import { towerLevel } from "../games/tower.js";
import { deckOf } from "../schemes/compile.js";
import { type Classes, evenClasses, multiplierClasses, namedClasses, slotClasses } from "./classes.js";

/** A round is `draws` independent draws, and each draw is the first `depth` items of a fresh order of `size`. */
export interface Subject extends Classes {
  unit: string;
  draws: number;
  depth: number;
  size: number;
  /** How many of a draw's first items make the opening hand or board. */
  opening: number;
  /** Whether a round is one shuffle of a deck or a board. */
  shuffled: boolean;
  /** The items of one round, draw after draw. */
  read(source: Source, record: DealRecord): number[];
}

const MOST_PLACES = 100;
const OPENING_CARDS: Record<string, number> = { baccarat: 4, blackjack: 4 };
const USUAL_OPENING = 5;

/** `record` gives the settings. It has no `mines` when boards with any number of them are tested together. */
export function subjectOf(scheme: Scheme, record: DealRecord): Subject {
  const { game } = scheme.definition;
  switch (game.kind) {
    case "mines":
    case "keno": {
      const size = readAmount(game.tiles, record);
      const tiles = evenClasses(size, (tile) => String(tile + game.firstTile));
      if (game.kind === "keno") return shuffle("number", tiles, size, game.drawn, game.drawn);
      const opening = record.mines === undefined ? USUAL_OPENING : wholeField(record, "mines", 1, size - 1);
      return shuffle("tile", tiles, size, size - 1, opening);
    }
    case "tower": {
      const { columns, eggs } = towerLevel(game, record);
      const row = shuffle("column", evenClasses(columns, String), columns, eggs, eggs);
      const draws = Math.min(game.rows, Math.floor(MOST_PLACES / eggs));
      const read = (source: Source) => range(draws).flatMap(() => row.read(source, record));
      return { ...row, draws, shuffled: false, read };
    }
    case "roll": {
      const size = readAmount(game.range, record);
      const name = (roll: number) => (((game.first ?? 0) + roll) / 10 ** game.decimals).toFixed(game.decimals);
      return independent("roll", evenClasses(size, name), 1, (source) => [source.below(size)]);
    }
    case "multiplier": {
      const read: Subject["read"] = (source, own) => [scheme.game.rebuild(source, own) as number];
      return independent("multiplier", multiplierClasses(game), 1, read);
    }
    case "plinko": {
      const rows = readAmount(game.rows, record);
      return independent("slot", slotClasses(rows), 1, (source) => [slotOf(dropBall(source, rows))]);
    }
    case "symbols": {
      const draws = Math.min(game.count, MOST_PLACES);
      const read = (source: Source) => range(draws).map(() => source.below(game.symbols.length));
      return independent("symbol", namedClasses(game.symbols), draws, read);
    }
    case "opened-poker":
      throw new Unverifiable("unsupported-game", `${scheme.name} reveals only some cards, so no deck can be rebuilt`);
    default: {
      const { cards, endless } = deckOf(scheme.definition, game.deck);
      const classes = namedClasses(cards, CARDS);
      const count = Math.min(cardsUsed(scheme), MOST_PLACES);
      if (endless) return independent("card", classes, count, (source) => source.order(cards.length, count));
      return shuffle("card", classes, cards.length, count, OPENING_CARDS[game.kind] ?? USUAL_OPENING);
    }
  }
}

function shuffle(unit: string, classes: Classes, size: number, count: number, opening: number): Subject {
  const depth = Math.min(count, size, MOST_PLACES);
  const read = (source: Source) => source.order(size, depth);
  return { ...classes, unit, draws: 1, depth, size, opening: Math.min(opening, depth, size - 1), shuffled: true, read };
}

/** With one item a draw, the formulas for shuffles hold whatever the `size`. */
const independent = (unit: string, classes: Classes, draws: number, read: Subject["read"]): Subject => ({
  ...classes,
  unit,
  draws,
  depth: 1,
  size: 2,
  opening: 1,
  shuffled: false,
  read,
});

/** How deep the game can deal. A flaw below that reaches no player, and the stream may not even last. */
function cardsUsed({ game }: Scheme): number {
  let used = 0;
  const order = (size: number, count: number) => {
    used = count;
    return range(count).map((place) => place % size);
  };
  game.rebuild({ ...NO_SOURCE, order }, {});
  return used;
}

/** A record's settings, each in its one spelling. */
export const settingsIn = ({ game }: Scheme, record: DealRecord): Record<string, string | number> =>
  Object.fromEntries(
    game.settings.map((setting) => [
      setting.field,
      "values" in setting ? choiceField(record, setting.field, setting.values) : readAmount(setting, record),
    ]),
  );

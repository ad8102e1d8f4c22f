// Some sites show a colour or the side of a coin, and not the number behind it. So a result may be that name.

import { readWord } from "./claims.js";
import type { Game } from "./game.js";

/** The same game, whose result may also be a name. `names` gives the numbers that each one stands for. */
export function orName(game: Game, names: Record<string, number[]>): Game {
  const words = Object.keys(names);
  const numbersOf = (result: unknown) => (typeof result === "string" ? (names[result] as number[]) : [result]);
  const namesOf = (result: unknown) => words.filter((name) => numbersOf(name).includes(result));
  const isName = (result: unknown) => typeof result === "string" && /^\s*[a-z][a-z\s-]*$/i.test(result);

  return {
    ...game,
    read: (record) => (isName(record.result) ? readWord(record.result, words, "result") : game.read(record)),
    deal: (source, record) => game.deal(source, record),
    compare(tally, dealt, seen, record) {
      if (!isName(seen) && !isName(dealt)) return game.compare(tally, dealt, seen, record);
      const shared = numbersOf(dealt).filter((number) => numbersOf(seen).includes(number));
      if (shared.length === 0)
        tally.differ(`the result shows ${seen}; the seeds give ${[dealt, ...namesOf(dealt)].join(", ")}`);
      // A log may hold less than the player's own record does.
      else if (shared.length < numbersOf(dealt).length) tally.lack("the number");
      return { ...tally.finish("number", 1, dealt, seen), checked: 1, isCoarse: true };
    },

    chanceOfFit: (comparison, record) => numbersOf(comparison.observed).length * game.chanceOfFit(comparison, record),
    draw(view) {
      const { result, other } = view;
      if (typeof result === "string") return [{ cells: [{ text: result, wrong: !numbersOf(result).includes(other) }] }];
      const rows = game.draw(isName(other) && numbersOf(other).includes(result) ? { ...view, other: result } : view);
      return rows.map((row) => ({ ...row, note: namesOf(result).join(", ") }));
    },
    boxes: (record) =>
      game.boxes(record).map((box) => ({
        kind: "symbols",
        path: box.path,
        label: "Result",
        help: `One of ${words.join(", ")}, or the number`,
        symbols: words,
        most: 1,
      })),
  };
}

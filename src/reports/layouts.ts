// How each game is laid out: hands, boards, paths and towers as rows of cells.
import type { Scheme, Source } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { baccaratTotal } from "../games/baccarat.js";
import { blackjackTotal, type Round } from "../games/blackjack-rules.js";
import { readAmount } from "../games/claims.js";
import { dropBall, slotOf } from "../games/plinko.js";
import { placesOf } from "../games/poker.js";
import { type Deal, readTable, STREETS, sharedCards } from "../games/table.js";
import { towerLevel } from "../games/tower.js";
import type { GameOf } from "../schemes/definition.js";

export interface Cell {
  text: string;
  /** A mine, a drawn number, an egg or the ball. */
  hit?: boolean;
  /** Not in the other panel at this place. */
  wrong?: boolean;
  /** Rebuilt, but not shown to the player. */
  unseen?: boolean;
}

export interface Row {
  label?: string;
  cells: Cell[];
  note?: string;
}

/** One result to draw, and the one it was compared with, if any. */
export interface Subject {
  scheme: Scheme;
  record: DealRecord;
  source(): Source;
  result: unknown;
  other: unknown;
  isRebuilt: boolean;
}

type Item = string | number;
const CARDS_A_ROW = 13;

const chunk = <T>(items: T[], size: number) =>
  range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));

export function rowsOf(subject: Subject): Row[] {
  const { scheme, record, result, other, isRebuilt } = subject;
  const { game } = scheme.definition;
  const hand = (label: string, name: string, total?: (cards: string[]) => number): Row => {
    const cards = (result as Record<string, string[]>)[name] as string[];
    return {
      label,
      cells: inOrder(cards, (other as Record<string, string[]> | undefined)?.[name], isRebuilt),
      note: total && `= ${total(cards)}`,
    };
  };
  switch (game.kind) {
    case "mines":
    case "keno": {
      const size = readAmount(game.tiles, record);
      const tiles = range(size).map((n) => n + game.firstTile);
      const cells = board(tiles, result as number[], other as number[] | undefined, isRebuilt, String);
      return chunk(cells, game.columns ?? Math.ceil(Math.sqrt(size))).map((row) => ({ cells: row }));
    }
    case "deck":
    case "poker":
    case "opened-poker": {
      if (!Array.isArray(result)) return dealRows(subject);
      const cells = inOrder(result, other as Item[] | undefined, isRebuilt);
      return chunk(cells, CARDS_A_ROW).map((row, n) => ({ label: `from card ${n * CARDS_A_ROW + 1}`, cells: row }));
    }
    case "video-poker":
      return [hand("dealt", "initial"), hand("final", "final")];
    case "baccarat":
      return [hand("player", "player", baccaratTotal), hand("banker", "banker", baccaratTotal)];
    case "blackjack": {
      const { player } = result as Round;
      const hands = player.map((cards, n) => ({
        label: player.length > 1 ? `hand ${n + 1}` : "player",
        cells: inOrder(cards, other ? ((other as Round).player[n] ?? []) : undefined, isRebuilt),
        note: `= ${blackjackTotal(cards)}`,
      }));
      return [...hands, hand("dealer", "dealer", blackjackTotal)];
    }
    case "roll":
    case "multiplier": {
      const text = (result as number).toFixed(game.decimals) + (game.kind === "multiplier" ? "×" : "");
      return [{ cells: [{ text, wrong: other !== undefined && other !== result }] }];
    }
    case "symbols":
      return [{ cells: inOrder(result as Item[], other as Item[] | undefined, isRebuilt) }];
    case "plinko":
      return plinkoRows(subject, readAmount(game.rows, record));
    case "tower":
      return towerRows(subject, game);
  }
}

function inOrder(items: Item[], others: Item[] | undefined, isRebuilt: boolean): Cell[] {
  return items.map((item, n) => {
    const unseen = isRebuilt && others !== undefined && n >= others.length;
    return { text: String(item), unseen, wrong: others !== undefined && !unseen && others[n] !== item };
  });
}

/** Items that the other side lacks are wrong if it has strangers in their place, and otherwise were not shown. */
function asSet(items: Item[], others: Item[] | undefined, isRebuilt: boolean): Cell[] {
  const contested = !isRebuilt || others?.some((item) => !items.includes(item));
  return items.map((item) => {
    const lacking = others !== undefined && !others.includes(item);
    return { text: String(item), wrong: lacking && contested, unseen: lacking && !contested };
  });
}

function board(
  tiles: number[],
  drawn: number[],
  others: number[] | undefined,
  isRebuilt: boolean,
  name: (tile: number) => string,
): Cell[] {
  const marks = asSet(drawn, others, isRebuilt);
  return tiles.map((tile) =>
    drawn.includes(tile) ? { ...marks[drawn.indexOf(tile)], text: `*${name(tile)}`, hit: true } : { text: name(tile) },
  );
}

function dealRows({ scheme, record, source, result, other, isRebuilt }: Subject): Row[] {
  const { game } = scheme.definition;
  const table = readTable(record);
  const against = other as Deal | undefined;
  let deal = result as Deal;
  let order = table.seats;
  const burns: Row[] = [];
  if (game.kind === "poker") {
    const places = placesOf(game.dealing, table, deal.board2 && sharedCards(against && isRebuilt ? against : deal));
    order = [...places.holeCards.keys()];
    if (isRebuilt) {
      const deck = scheme.game.rebuild(source(), { ...record, seats: undefined, button: undefined }) as string[];
      deal = { ...(scheme.game.rebuild(source(), record) as Deal), board2: deal.board2 };
      if (places.burns.length > 0)
        burns.push({
          label: "burns",
          cells: inOrder(
            places.burns.map((place) => deck[place] as string),
            against && [],
            true,
          ),
        });
    }
  }
  const seats = order.map((seat) => ({
    label: `seat ${seat}`,
    cells: asSet(deal.holeCards[seat] ?? [], against && (against.holeCards[seat] ?? []), isRebuilt),
    note: seat === table.button ? "button" : undefined,
  }));
  const boards = (["board", "board2"] as const).flatMap((name) => {
    const cells = STREETS.flatMap(([, from, to]) =>
      asSet(deal[name]?.slice(from, to) ?? [], against?.[name]?.slice(from, to), isRebuilt),
    );
    return deal[name] ? [{ label: name === "board" ? "board" : "board 2", cells }] : [];
  });
  return [...seats, ...boards, ...burns];
}

function plinkoRows({ source, result, other, isRebuilt }: Subject, rows: number): Row[] {
  const path = isRebuilt ? dropBall(source(), rows) : Array.isArray(result) ? (result as string[]) : [];
  const turns = inOrder(path, Array.isArray(other) ? other : undefined, isRebuilt);
  const pegs = path.map((turn, n) => {
    const ball = slotOf(path.slice(0, n));
    const line =
      " ".repeat(rows - n) +
      range(n + 1)
        .map((peg) => (peg !== ball ? "." : turn === "L" ? "/" : "\\"))
        .join(" ");
    return { cells: [turns[n] as Cell], note: line };
  });
  const slot = typeof result === "number" ? result : slotOf(path);
  return [
    ...pegs,
    { label: "slot", cells: [{ text: String(slot), hit: true, wrong: typeof other === "number" && other !== slot }] },
  ];
}

function towerRows({ record, result, other, isRebuilt }: Subject, game: GameOf<"tower">): Row[] {
  const columns = range(towerLevel(game, record).columns);
  const rows = (result as number[][]).map((eggs, n) => ({
    label: `row ${n + 1}`,
    cells: board(columns, eggs, other ? ((other as number[][])[n] ?? []) : undefined, isRebuilt, String),
  }));
  return rows.reverse();
}

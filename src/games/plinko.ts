// Plinko. A result is the ball's whole path, or the slot where it landed.

import * as v from "valibot";
import type { Source } from "../core/parts.js";
import { quote } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { toWhole } from "../core/record.js";
import { tagged } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { badResult, readList, refuseSurplus } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { type Classes, independent, product } from "./shared/outcomes.js";
import { fromPrizes, type Pays, payRule, paysShape, unsettled } from "./shared/pays.js";
import { type Cell, inOrder, type Row, type View } from "./shared/picture.js";
import { orPrize, prizesFault, prizesShape, prizeTables, withUnknownPrizes } from "./shared/prizes.js";
import { allowsSize, readSize, type Size, settingsOf, size } from "./shared/sizes.js";

const shape = tagged("plinko", {
  rows: size(1, 100),
  shows: v.picklist(["path", "slot"]),
  pays: paysShape({ prizes: prizesShape }),
});
type Drop = string[] | number;

const dropBall = (source: Source, rows: number): string[] => range(rows).map(() => (source.below(2) ? "R" : "L"));
const slotOf = (drop: Drop): number => (typeof drop === "number" ? drop : drop.filter((turn) => turn === "R").length);

function compile(definition: v.InferOutput<typeof shape>): Game {
  const { rows, pays } = definition;
  if (!pays) return withUnknownPrizes(plainPlinko(definition), "slot");
  const { risk, lineFor } = prizeTables(pays.prizes, "rows");
  return orPrize<Drop>(plainPlinko(definition), {
    place: "slot",
    risk,
    prizes: (record) => lineFor(record, readSize(rows, record)),
    placeOf: (drop, record) => (Array.isArray(drop) && drop.length < readSize(rows, record) ? undefined : slotOf(drop)),
    resultAt: (slot) => slot,
  });
}

function plainPlinko({ rows, shows, pays }: v.InferOutput<typeof shape>): Game<Drop> {
  function read(record: DealRecord): Drop {
    const bounces = readSize(rows, record);
    // Some sites write the path as one digit a row, with 1 for right.
    const digits = typeof record.result === "string" && bounces > 2 ? record.result.replace(/[\s,;]/g, "") : "";
    if (digits.length === bounces && /^[01]+$/.test(digits)) return [...digits].map((bit) => (bit === "1" ? "R" : "L"));
    const slot = toWhole(record.result);
    if (slot !== undefined) {
      if (slot < 0 || slot > bounces) throw badResult(`result is ${slot}; the slots are 0 to ${bounces}`);
      return slot;
    }
    const path = readList(record.result, "result").flatMap((item) => {
      if (typeof item === "string" && /^[LR]+$/i.test(item.trim())) return [...item.trim().toUpperCase()];
      throw badResult(`result holds ${quote(item)}; it must be a slot, or a path of L and R`);
    });
    refuseSurplus(path, bounces, "the path");
    return path;
  }

  function outcomes(record: DealRecord) {
    const bounces = readSize(rows, record);
    return independent("slot", slotClasses(bounces), 1, (source) => [slotOf(dropBall(source, bounces))]);
  }

  return {
    fields: settingsOf(rows),
    read,
    pays: pays && plinkoPays(pays, rows, read),
    deal: (source, record) => dropBall(source, readSize(rows, record)),
    compare(tally, dealt, seen, record) {
      if (typeof dealt !== "number" && typeof seen !== "number") {
        return tally
          .prefix("bounce", dealt, seen)
          .whole("the path", dealt, seen)
          .finish("bounce", dealt.length, dealt, seen);
      }
      const isWhole = (drop: Drop) => typeof drop === "number" || drop.length === readSize(rows, record);
      if (isWhole(dealt) && isWhole(seen)) return tally.number(slotOf(dealt), slotOf(seen));
      return tally.lack("the whole path").finish("number", 1, dealt, seen);
    },
    toResult: (dealt) => (shows === "slot" ? slotOf(dealt) : dealt),

    places: (record) => readSize(rows, record),
    family: "plinko",
    chanceOfFit({ observed, checked }, record) {
      const bounces = readSize(rows, record);
      return typeof observed === "number"
        ? product(observed, (n) => (bounces - n) / (n + 1)) / 2 ** bounces
        : 2 ** -checked;
    },
    look: { style: "plinko" },
    draw: (view) => drawPegs(view, readSize(rows, view.record)),
    boxes: () => [
      {
        kind: "number",
        path: [],
        label: "Slot or path",
        help: "Not the multiplier, but the slot, counted from 0 at the left, or the path, like LRRL…",
      },
    ],
    outcomes,
    shown(record) {
      const drop = read(record);
      const isWhole = typeof drop === "number" || drop.length === readSize(rows, record);
      return isWhole ? { items: [slotOf(drop)], outcomes: () => outcomes(record) } : undefined;
    },
  };
}

export const plinko: GameKind<typeof shape> = {
  shape,
  compile,
  fault: ({ rows, pays }) =>
    pays && prizesFault(pays.prizes, (count) => (allowsSize(rows, count) ? count + 1 : undefined)),
  allowsEndless: true,
};

function plinkoPays(
  rule: NonNullable<v.InferOutput<typeof shape>["pays"]>,
  rows: Size,
  read: (record: DealRecord) => Drop,
): Pays {
  const { risk, lineFor } = prizeTables(rule.prizes, "rows");
  return payRule(rule, [risk], (record) => {
    const [bounces, drop] = [readSize(rows, record), read(record)];
    if (typeof drop !== "number" && drop.length < bounces) throw unsettled("the result does not show the whole path");
    const shares = slotShares(bounces);
    return fromPrizes(lineFor(record, bounces), (slot) => shares[slot] as number, slotOf(drop));
  });
}

function drawPegs({ dealt, result, other, isRebuilt }: View<Drop>, rows: number): Row[] {
  const drop = isRebuilt ? dealt : result;
  const path = typeof drop === "number" ? [] : drop;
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
  const slot = slotOf(drop);
  return [
    ...pegs,
    { label: "slot", cells: [{ text: String(slot), hit: true, wrong: typeof other === "number" && other !== slot }] },
  ];
}

/** Where a ball lands after fair bounces. */
function slotShares(rows: number): number[] {
  let share = 2 ** -rows;
  return range(rows + 1).map((slot) => {
    if (slot > 0) share *= (rows - slot + 1) / slot;
    return share;
  });
}

function slotClasses(rows: number): Classes {
  const classes = slotShares(rows).map((share, slot) => ({ from: String(slot), to: String(slot), share }));
  return { classes, classOf: (slot) => slot };
}

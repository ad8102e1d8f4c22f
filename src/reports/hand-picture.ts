// A poker hand as its players saw it, with each pot as due and as paid. Text and HTML both draw this.

import type { Outcome } from "../core/verify.js";
import { type Play, type Player, potName, putIn, showSum } from "../games/poker/pot.js";
import { isPotCheck, rankInWords, type Settled, shareOf } from "../games/poker/settle.js";
import { printable } from "./escape.js";
import type { Paint } from "./paint.js";

export interface PotLine {
  pot: string;
  sum: string;
  to: string;
  /** It was paid to someone who was due nothing. */
  wrong?: boolean;
}

export interface HandPicture {
  boards: { label: string; cards: string[] }[];
  players: { seat: number; name: string; putIn: string; cards: string[]; hand: string }[];
  /** What was due, if the pot could be settled, and what was paid. */
  pots: { title: string; lines: PotLine[] }[];
}

export function handPicture({ payout }: Outcome): HandPicture | undefined {
  if (!isPotCheck(payout)) return undefined;
  const { play, settled } = payout;
  const { boards } = play;
  const pots = [
    { title: play.fees > 0 ? "Due, before fees" : "Due", lines: settled ? dueLines(play, settled) : [] },
    { title: "Paid", lines: paidLines(play, settled) },
  ];
  return {
    boards: boards.flatMap((cards, n) =>
      cards.length > 0 ? [{ label: boards.length > 1 ? `board ${n + 1}` : "board", cards }] : [],
    ),
    players: play.players.map((player) => ({
      seat: player.seat,
      name: player.name,
      putIn: showSum(play, putIn(play, player)),
      cards: player.cards,
      hand: handInWords(play, player),
    })),
    pots: pots.filter(({ lines }) => lines.length > 0),
  };
}

function handInWords(play: Play, player: Player): string {
  if (player.gaveUp === "folded") return "folded";
  const ranks = play.boards.flatMap((board) => rankInWords(play, player, board) ?? []).join("; ");
  const state = player.gaveUp && play.players.filter(({ gaveUp }) => gaveUp !== "folded").length > 1 && "mucked";
  const remark = state || (player.allIn && "all-in");
  return remark && ranks ? `${ranks} (${remark})` : remark || ranks;
}

function dueLines(play: Play, { pots, awards }: Settled): PotLine[] {
  return awards.map(({ pot, board, low, size, winners, open }) => {
    const parts = awards.filter((other) => other.pot === pot);
    const name = [
      potName(pots.length, pot),
      parts.some((other) => other.board > 0) && `board ${board + 1}`,
      parts.some((other) => other.board === board && other.low) && (low ? "low" : "high"),
    ];
    const to = winners.map((winner) => winner.name).join(open ? " or " : " and ");
    return { pot: name.filter(Boolean).join(", "), sum: showSum(play, size), to };
  });
}

function paidLines(play: Play, settled: Settled | undefined): PotLine[] {
  const lines = play.players.flatMap((player): PotLine[] => {
    const { name, collected, payments, cashout } = player;
    const wrong = settled && shareOf(settled, player) === 0;
    const parts = payments.length > 0 ? payments : collected > 0 ? [{ pot: "pot", sum: collected }] : [];
    return [
      ...parts.map(({ pot, sum }) => ({ pot, sum: showSum(play, sum), to: name, ...(wrong && { wrong }) })),
      ...(cashout > 0 ? [{ pot: "cashout", sum: showSum(play, cashout), to: name }] : []),
    ];
  });
  const fees =
    play.fees > 0 && lines.length > 0 ? [{ pot: "fees", sum: showSum(play, play.fees), to: "the room" }] : [];
  return [...lines.sort((a, b) => a.pot.localeCompare(b.pot, "en")), ...fees];
}

export const DUE_NOTHING = "who was due nothing";

/** Rows of cells as lines, with the sums of one column set to the right. */
function aligned(rows: string[][], sums: number): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widthOf = (n: number) => Math.max(...cells.map((row) => row[n]?.length ?? 0));
  const pad = (cell: string, n: number) => (n === sums ? cell.padStart(widthOf(n)) : cell.padEnd(widthOf(n)));
  return cells.map((row) => row.map(pad).join("  ").trimEnd());
}

export function handText({ boards, players, pots }: HandPicture, paint: Paint): string[] {
  const [heading = "", ...rows] = aligned(
    [
      ["The hand", "", "put in"],
      ...players.map(({ seat, name, putIn, cards, hand }) => [`seat ${seat}`, name, putIn, cards.join(" "), hand]),
    ],
    2,
  );
  const all = pots.flatMap(({ lines }) => lines);
  const texts = aligned(
    all.map(({ pot, sum, to, wrong }) => [pot, sum, `to ${to}${wrong ? `, ${DUE_NOTHING}` : ""}`]),
    1,
  );
  const draw = (line: PotLine) => (line.wrong ? paint.red.bold : String)(texts[all.indexOf(line)] as string);
  return [
    heading.replace("The hand", (title) => paint.underline(title)),
    ...rows,
    ...boards.map(({ label, cards }) => `${label.padEnd("The hand".length)}  ${cards.join(" ")}`),
    ...pots.flatMap(({ title, lines }) => ["", paint.underline(title), ...lines.map(draw)]),
  ];
}

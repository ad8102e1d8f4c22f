// A picture as playing cards and grids. Each mark has a shape and a spoken name as well as a colour.

import type { Outcome } from "../../core/verify.js";
import type { Cell, Row } from "../../games/shared/picture.js";
import type { Scheme } from "../../schemes/compile.js";
import { picture } from "../picture.js";
import { type Content, html } from "./markup.js";

const SUITS: Record<string, [symbol: string, name: string]> = {
  c: ["♣", "clubs"],
  d: ["♦", "diamonds"],
  h: ["♥", "hearts"],
  s: ["♠", "spades"],
};
const RANKS: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
// Keeps a phone from drawing a suit as an emoji, in colours of its own.
const AS_TEXT = "\ufe0e";
const DIFFERS = "differs";
const UNSEEN = "not shown to the player, so not compared";

export function drawDeal(scheme: Scheme, { record, result }: Outcome): Content {
  const { style, hit } = scheme.game.look;
  const draw = hit ? (cell: Cell) => tile(cell, hit) : style === "cards" || style === "table" ? card : value;
  const drawRow = ({ label, cells, note }: Row) =>
    html`<div class="row">${label && html`<span class="label">${label}</span>`}<span class="cells">${cells.map(draw)}${
      note && html`<span class="note"${style === "plinko" && html` aria-hidden="true"`}>${note}</span>`
    }</span></div>\n`;

  const panels = picture(scheme, record, result);
  const cells = panels.flatMap((panel) => panel.rows.flatMap((row) => row.cells));
  const legend = [
    hit && html`<span>${hit[0]} ${hit[1]}</span>`,
    cells.some((cell) => cell.wrong) && html`<span><span class="cell wrong"></span> ${DIFFERS}</span>`,
    cells.some((cell) => cell.unseen) && html`<span><span class="cell unseen"></span> ${UNSEEN}</span>`,
  ].filter(Boolean);
  return (
    panels.length > 0 &&
    html`<div class="panels ${style === "table" && "cards "}${style}">${panels.map(
      ({ title, rows }) => html`<figure><figcaption>${title}</figcaption>\n${rows.map(drawRow)}</figure>`,
    )}</div>${legend.length > 0 && html`<p class="legend">${legend}</p>`}\n`
  );
}

function box({ hit, wrong, unseen }: Cell, name: string, face: Content, look?: string): Content {
  const classes = ["cell", look, hit && "hit", wrong && "wrong", unseen && "unseen"].filter(Boolean).join(" ");
  const spoken = [name, wrong && DIFFERS, unseen && "not shown"].filter(Boolean).join(", ");
  return html`<span class="${classes}" role="img" aria-label="${spoken}">${face}</span>`;
}

const value = (cell: Cell) => box(cell, cell.text, cell.text);

/** A card's spoken name, its face and its class. */
export function cardLook([rank = "", letter = ""]: string): { name: string; face: Content; look?: string } {
  const suit = SUITS[letter];
  if (!suit) return { name: "hidden card", face: "?" };
  const face = html`${rank === "T" ? "10" : rank}<i>${suit[0] + AS_TEXT}</i>`;
  return { name: `${RANKS[rank] ?? rank} of ${suit[1]}`, face, look: suit[1] };
}

export function card(cell: Cell): Content {
  const { name, face, look } = cardLook(cell.text);
  return box(cell, name, face, look);
}

function tile(cell: Cell, [symbol, name]: [string, string]): Content {
  const number = cell.text.replace("*", "");
  return cell.hit ? box(cell, `${number}, ${name}`, html`<i>${symbol}</i>${number}`) : value(cell);
}

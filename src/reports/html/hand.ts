// A poker hand with its names, ranks and pots.

import type { Outcome } from "../../core/verify.js";
import { DUE_NOTHING, handPicture, type PotLine } from "../hand-picture.js";
import { type Content, html, table } from "./markup.js";
import { card } from "./panels.js";

const drawCards = (cards: string[]) => html`<span class="cells">${cards.map((text) => card({ text }))}</span>`;

const drawPot = ({ pot, sum, to, wrong }: PotLine) => [
  pot,
  sum,
  wrong ? html`<strong>${to}, ${DUE_NOTHING}</strong>` : to,
];

export function drawHand(outcome: Outcome): Content {
  const picture = handPicture(outcome);
  if (!picture) return false;
  const { boards, players, pots } = picture;
  const rows = players.map(({ seat, name, putIn, cards, hand }) => [
    html`${name}<br><span class="aside">seat ${seat}, put in ${putIn}</span>`,
    html`${cards.length > 0 && drawCards(cards)}${hand}`,
  ]);
  return html`<div class="panels cards"><figure><figcaption>The hand</figcaption>
${boards.map(({ label, cards }) => html`<div class="row"><span class="label">${label}</span>${drawCards(cards)}</div>\n`)}
${table("players", ["player", "hand"], rows)}</figure>${
    pots.length > 0 &&
    html`<figure><figcaption>The pot</figcaption>
${pots.map(({ title, lines }) => table("pots", [title, "sum", "to"], lines.map(drawPot)))}</figure>`
  }</div>\n`;
}

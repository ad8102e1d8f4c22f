// The tiles, cards and symbols that can be tapped. A tap only edits the text in their box.
import { CARDS, SUITS } from "../../core/cards.js";
import { attempt, Unverifiable } from "../../core/problem.js";
import { Deck, type DeckDefinition, readCards } from "../../games/shared/cards.js";
import { readList } from "../../games/shared/claims.js";
import type { Box } from "../../games/shared/game.js";
import { chunk } from "../../games/shared/picture.js";
import { type Content, html } from "../../reports/html/markup.js";
import { cardLook } from "../../reports/html/panels.js";
import { isEndless, type Scheme } from "../../schemes/compile.js";

/** More than this are quicker to type. */
const MOST_TAPS = 150;
/** The tap that takes the last item away. */
const UNDO = "";

const tap = (item: string | number, face: Content = item, more?: Content) =>
  html`<button type="button" data-tap="${item}"${more}>${face}</button>`;
const undo = tap(UNDO, "Take back the last", html` class="undo"`);

function cardTap(card: string): Content {
  const { name, face, look } = cardLook(card);
  return tap(
    card,
    html`<span aria-hidden="true">${face}</span><span class="spoken">${name}</span>`,
    html` class="${look}"`,
  );
}

export function drawTaps(box: Box, label: string): Content {
  const group = (kind: string, taps: Content) =>
    html`<div class="taps ${kind}" role="group" aria-label="Tap to fill in: ${label}">${taps}</div>`;
  if (box.kind === "tiles" && box.tiles.length <= MOST_TAPS) {
    const rows = chunk(box.tiles, box.columns).map((row) => html`<div>${row.map((tile) => tap(tile))}</div>`);
    return group("tiles", rows);
  }
  if (box.kind === "symbols") {
    const symbols = [...new Set(box.symbols)];
    return symbols.length <= MOST_TAPS && group("words", html`<div>${symbols.map((one) => tap(one))}${undo}</div>`);
  }
  if (box.kind !== "cards") return false;
  const suits = [...SUITS].map((suit) => html`<div>${CARDS.filter((card) => card[1] === suit).map(cardTap)}</div>`);
  return html`<details name="cards"><summary>Pick cards</summary>${group("deck", [suits, undo])}</details>`;
}

export function itemsIn(box: Box, text: string): string[] {
  const cards = box.kind === "cards" ? attempt(() => readCards(text, box.label, Infinity)) : undefined;
  return cards && !(cards instanceof Unverifiable) ? cards : readList(text, box.label).map(String);
}

/** A card of a single deck comes once. Any other card, and any symbol, may come again. */
export function mayRepeat({ definition }: Scheme, { kind }: Box): boolean {
  if (kind !== "cards") return kind === "symbols";
  const { deck } = definition.game as { deck?: DeckDefinition };
  return deck ? !new Deck(deck, isEndless(definition)).single : isEndless(definition);
}

/** An item that cannot come twice is switched on and off. Any other is added at the end while there is room. */
export function afterTap(box: Box, text: string, item: string, repeats: boolean): string {
  const items = itemsIn(box, text);
  if (item === UNDO) return items.slice(0, -1).join(" ");
  if (!repeats && items.includes(item)) return items.filter((one) => one !== item).join(" ");
  return "most" in box && items.length >= box.most ? text : [...items, item].join(" ");
}

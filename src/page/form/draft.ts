// What has been typed. It outlives the boxes, so that a box that goes away and comes back has lost nothing.
import { named, type Role } from "../../core/fields.js";
import { NAMES } from "../../schemes/catalog.js";
import type { Scheme } from "../../schemes/compile.js";
import { gameOf } from "../sites.js";

/** The text of each control, by the control's name. */
export interface Typed {
  get(name: string): string | undefined;
  set(name: string, text: string): void;
}

const SAME_IN_EVERY_GAME: (Role | undefined)[] = ["secret", "commitment", "player", "round", "extra"];

/** Whether the operator has published some of the scheme's inputs, as for a chain of crash rounds. */
export const hasPublished = ({ commitment }: Scheme): boolean => commitment.complete !== undefined;

export class Draft {
  private readonly texts = new Map<string, string>();

  /** A bet's seeds follow the player from game to game. Settings and results stay with their game. */
  under(scheme: Scheme): Typed {
    const { name: schemeName, game, fields } = scheme;
    const gameName = NAMES.includes(schemeName) && game.look.style !== "table" ? gameOf(schemeName) : game.family;
    function keyOf(name: string): string {
      if (hasPublished(scheme)) return `${schemeName} ${name}`;
      const field = named(fields, name.split(".")[0] as string);
      return SAME_IN_EVERY_GAME.includes(field?.role) ? name : `${gameName} ${name}`;
    }
    return { get: (name) => this.texts.get(keyOf(name)), set: (name, text) => this.texts.set(keyOf(name), text) };
  }

  /** Forgets all that has been typed, and holds these texts instead. */
  replace(scheme: Scheme, texts: ReadonlyMap<string, string>): void {
    this.clear();
    const typed = this.under(scheme);
    for (const [name, text] of texts) typed.set(name, text);
  }

  clear(): void {
    this.texts.clear();
  }
}

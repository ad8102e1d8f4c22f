// Choosing a scheme: by site and game, by a search, or from the user's own file.
import { html } from "../reports/html/markup.js";
import { findBuiltin } from "../schemes/catalog.js";
import { element, fill, onPress } from "./dom.js";
import type { ChosenScheme } from "./files.js";
import { allSites, gameOf, gameTitle, schemesAt, search, siteOf, siteTitle, titleOf } from "./sites.js";

const OWN = "own file";
const MOST_FOUND = 12;

const option = (value: string, text: string) => html`<option value="${value}">${text}</option>`;

export class Picker {
  private readonly site = element<HTMLSelectElement>("site");
  private readonly game = element<HTMLSelectElement>("game");
  private readonly query = element<HTMLInputElement>("search");
  private own: ChosenScheme | undefined;
  /** The game last chosen. It is chosen again at each site that has it. */
  private wanted = "";
  private byKeys = false;

  /** `settled` is false while the player may still be on the way to their game. */
  constructor(private readonly onChange: (settled: boolean) => void) {
    for (const type of ["keydown", "pointerdown"]) {
      document.addEventListener(type, () => {
        this.byKeys = type === "keydown";
      });
    }
    const listChanged = () => onChange(!this.byKeys && this.chosen !== undefined);
    this.site.addEventListener("change", () => {
      this.listGames();
      listChanged();
    });
    this.game.addEventListener("change", () => {
      this.wanted = gameOf(this.game.value);
      listChanged();
    });
    this.query.addEventListener("input", () => this.listFound());
    this.query.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const [first, ...others] = element("found").querySelectorAll("button");
      if (others.length === 0) first?.click();
      else first?.focus();
    });
    onPress("data-scheme", (name) => {
      this.choose(name);
      this.game.focus();
    });
    this.listSites();
    this.listGames();
  }

  get chosen(): ChosenScheme | undefined {
    if (this.site.value === OWN) return this.own;
    const scheme = findBuiltin(this.game.value);
    return scheme && { scheme };
  }

  /** Chooses a built-in by its name, or none by an empty name. */
  choose(name: string): void {
    this.wanted = gameOf(name);
    this.select(siteOf(name));
  }

  chooseOwn(own: ChosenScheme): void {
    this.own = own;
    this.listSites();
    this.select(OWN);
  }

  private select(site: string): void {
    this.site.value = site;
    this.query.value = "";
    this.listFound();
    this.listGames();
    this.onChange(true);
  }

  private listSites(): void {
    const own = this.own && option(OWN, `Your file: ${this.own.file?.name}`);
    fill("site", html`${option("", "Not chosen")}${own}${allSites().map((site) => option(site, siteTitle(site)))}`);
  }

  private listGames(): void {
    const names = schemesAt(this.site.value);
    const none =
      this.site.value === OWN ? "As in your file" : names.length > 0 ? "Not chosen" : "Choose the site first";
    fill("game", html`${option("", none)}${names.map((name) => option(name, gameTitle(name)))}`);
    this.game.value = names.find((name) => names.length === 1 || gameOf(name) === this.wanted) ?? "";
  }

  private listFound(): void {
    const found = search(this.query.value);
    const buttons = found
      .slice(0, MOST_FOUND)
      .map((name) => html`<button type="button" data-scheme="${name}">${titleOf(name)}</button>`);
    fill("found", html`${buttons}`);
    element("found-note").textContent = this.query.value.trim() && describeFound(found.length);
  }
}

function describeFound(count: number): string {
  if (count === 0) return "Nothing on the list has that name. Look through the sites below, or load a scheme file.";
  return count > MOST_FOUND ? `${count} found. Type more to narrow them down.` : `${count} found.`;
}

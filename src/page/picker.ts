// Choosing a scheme: by site and game, by a search, or from the user's own file.
import { block, html } from "../reports/html/markup.js";
import { findBuiltin } from "../schemes/catalog.js";
import { compileHosted, HOSTED, type HostedScheme } from "../schemes/hosted.js";
import { element, fill, onPress, option } from "./dom.js";
import type { ChosenScheme } from "./files.js";
import { allSchemes, allSites, gameOf, gameTitle, schemesAt, search, siteOf, siteTitle, titleOf } from "./sites.js";

const OWN = "own file";
const HOST = "this site";
const SCHEME_OF_EXAMPLE = "stake/mines";
const SUPPLIED =
  "The operator who hosts the verifier supplied this scheme, and it is not built into dealproof. A match shows that a bet follows it, and not that it is fair.";

/** The schemes that `dealproof page` put first, by name. */
function readHosted(): Map<string, ChosenScheme> {
  const hosted: HostedScheme[] = JSON.parse(
    document.querySelector<HTMLMetaElement>(`[name=${HOSTED}]`)?.content ?? "[]",
  );
  const chosen = hosted.map((one) => ({
    scheme: compileHosted(one),
    file: typeof one === "string" ? undefined : one.file,
  }));
  return new Map(chosen.map((one) => [one.scheme.name, one]));
}

export class Picker {
  private readonly hosted = readHosted();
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
    const listChanged = () => this.changed(!this.byKeys && this.chosen !== undefined);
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
    if (this.hosted.size > 0) this.site.value = HOST;
    this.listGames();
    this.showSupplied();
  }

  get chosen(): ChosenScheme | undefined {
    if (this.site.value === OWN) return this.own;
    return this.find(this.game.value);
  }

  /** What a verdict under the chosen scheme must be read with. */
  get cautions(): string[] {
    return this.site.value === HOST && this.chosen?.file ? [SUPPLIED] : [];
  }

  /** A scheme that came with the page. */
  find(name: string): ChosenScheme | undefined {
    const scheme = findBuiltin(name);
    return this.hosted.get(name) ?? (scheme && { scheme });
  }

  /** Chooses a scheme that came with the page, or none by an empty name. */
  choose(name: string): void {
    this.wanted = gameOf(name);
    this.select(this.hosted.has(name) ? HOST : siteOf(name), name);
  }

  /** An operator's page shows its own first game, and not another site's. */
  chooseForExample(): void {
    const [first = SCHEME_OF_EXAMPLE] = this.hosted.keys();
    this.choose(first);
  }

  chooseOwn(own: ChosenScheme): void {
    this.own = own;
    this.listSites();
    this.select(OWN);
  }

  private select(site: string, game = ""): void {
    this.site.value = site;
    this.query.value = "";
    this.listFound();
    this.listGames();
    this.game.value = game;
    this.changed(true);
  }

  private changed(settled: boolean): void {
    this.showSupplied();
    this.onChange(settled);
  }

  private showSupplied(): void {
    const notes = this.cautions.map(
      (text) => html`<div class="advice">${text}
<details><summary>Show the scheme</summary>${block(JSON.stringify(this.chosen?.scheme.definition, null, 2))}</details></div>`,
    );
    fill("supplied", html`${notes}`);
  }

  private listSites(): void {
    const own = this.own && option(OWN, `Your file: ${this.own.file?.name}`);
    const host = this.hosted.size > 0 && option(HOST, "This site");
    fill(
      "site",
      html`${option("", "Not chosen")}${host}${own}${allSites().map((site) => option(site, siteTitle(site)))}`,
    );
  }

  private listGames(): void {
    const isHost = this.site.value === HOST;
    const names = isHost ? [...this.hosted.keys()] : schemesAt(this.site.value);
    const none =
      this.site.value === OWN ? "As in your file" : names.length > 0 ? "Not chosen" : "Choose the site first";
    fill(
      "game",
      html`${option("", none)}${names.map((name) => option(name, isHost ? titleOf(name) : gameTitle(name)))}`,
    );
    this.game.value = names.find((name) => names.length === 1 || gameOf(name) === this.wanted) ?? "";
  }

  private listFound(): void {
    const found = search(this.query.value, [...new Set([...this.hosted.keys(), ...allSchemes()])]);
    const buttons = found.map((name) => html`<button type="button" data-scheme="${name}">${titleOf(name)}</button>`);
    fill("found", html`${buttons}`);
    element("found-note").textContent = this.query.value.trim() && describeFound(found.length);
  }
}

function describeFound(count: number): string {
  if (count === 0) return "Nothing on the list has that name. Look through the sites below, or load a scheme file.";
  return `${count} found.`;
}

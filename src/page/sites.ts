// The names by which players know the sites and games behind the built-in schemes.
import { labelFor } from "../core/fields.js";
import { plainName } from "../core/record.js";
import { NAMES } from "../schemes/catalog.js";

/** A name that is not listed here is its code with a capital, and with spaces for hyphens. */
const SITES: Record<string, string> = {
  bcgame: "BC.Game",
  betbtc: "BetBTC",
  coinpoker: "CoinPoker",
  csgoempire: "CSGOEmpire",
  duckdice: "DuckDice",
  fortunejack: "FortuneJack",
  hmac: "Other: HMAC-SHA256",
  housebets: "HouseBets",
  justdice: "Just-Dice",
  liqd: "LIQD",
  onetouch: "OneTouch",
  oss: "Other: open-source servers",
  poker: "Other: poker with ChaCha",
  roatpkz: "Roat Pkz",
  "sha256-counter": "Other: SHA-256 with a counter",
};
const GAMES: Record<string, string> = {
  "coinpoker/deck": "Hold'em",
  "poker/chacha20": "ChaCha20",
  "poker/chacha20-rand08": "ChaCha20, Rust rand 0.8",
  "poker/chacha12-rand08": "ChaCha12, Rust rand 0.8",
  "poker/chacha20-rand09": "ChaCha20, Rust rand 0.9",
  "poker/chacha20-go": "ChaCha20, Go",
};

/** A site's own word for a field, by the field's usual label. */
const LABELS: Record<string, Record<string, string>> = {
  stake: { "Server seed hash": "Server seed (hashed)" },
  bustabit: { "Round hash": "Game hash", "Round number": "Game number" },
};

export const siteOf = (scheme: string): string => scheme.slice(0, Math.max(scheme.indexOf("/"), 0));
export const gameOf = (scheme: string): string => scheme.slice(scheme.indexOf("/") + 1);

const spelled = (code: string) => labelFor(code).replaceAll("-", " ");
export const siteTitle = (site: string): string => SITES[site] ?? spelled(site);
export const gameTitle = (scheme: string): string => GAMES[scheme] ?? spelled(gameOf(scheme));
export const titleOf = (scheme: string): string =>
  NAMES.includes(scheme) ? `${siteTitle(siteOf(scheme))} · ${gameTitle(scheme)}` : scheme;

export const siteLabel = (scheme: string, label: string): string => LABELS[siteOf(scheme)]?.[label] ?? label;

const sortedBy = (codes: string[], title: (code: string) => string) =>
  codes.toSorted((a, b) => title(a).localeCompare(title(b), "en"));

/** Named sites come first, then the schemes that belong to no one site. */
export const allSites = (): string[] =>
  sortedBy([...new Set(NAMES.map(siteOf))], (site) => siteTitle(site).replace(/^Other:/, "zz"));

export const schemesAt = (site: string): string[] =>
  sortedBy(
    NAMES.filter((name) => siteOf(name) === site),
    gameTitle,
  );

export const allSchemes = (): string[] => allSites().flatMap(schemesAt);

/** Those of `names` whose title or code holds every word of the query. It may also be a site's address. */
export function search(query: string, names: string[]): string[] {
  const [, host, path = ""] = /^\s*(?:\w+:\/\/)?(?:www\.)?([\w.-]+)\.[a-z]+(?![\w.-])(\/\S*)?/i.exec(query) ?? [];
  const wordsIn = (text: string) =>
    text
      .split(/[\s/?#]+/)
      .map(plainName)
      .filter(Boolean);
  const holding = (words: string[], among: string[]) =>
    among.filter((name) => words.every((word) => plainName(titleOf(name) + name).includes(word)));
  const words = wordsIn(query);
  const found = words.length > 0 ? holding(words, names) : [];
  if (found.length > 0 || !host) return found;
  const atSite = holding(
    [plainName(host.split(".").at(-1) as string), ...wordsIn(query.trim().replace(/^\S+/, ""))],
    names,
  );
  // Most steps of a path, such as `casino`, name no game.
  const narrowed = wordsIn(path).map((word) => holding([word], atSite));
  return narrowed.findLast((some) => some.length > 0) ?? atSite;
}

// The list of built-in schemes, by operator.
import { byOperator, CATALOG, type CatalogEntry } from "../schemes/catalog.js";

const LEGEND = [
  '"Real bets" counts the operator\'s own bets that a scheme reproduces.',
  "A scheme with none is not known to be what the site really does.",
];
const SHOW_ONE = "`dealproof schemes stake/mines` shows what one scheme needs, and its definition.";

const shortfall = (entry: CatalogEntry) => (entry.shortfall ? [`warning: it ${entry.shortfall}`] : []);

/** One line a scheme. A star stands for the unconfirmed points, which would double the list's length. */
export const listAll = (): string =>
  [
    table(CATALOG, (entry) => [entry.confirmedBy + (entry.unconfirmed.length > 0 ? " *" : ""), ...shortfall(entry)]),
    "",
    ...LEGEND,
    "* Some points are unconfirmed. To read them, name an operator or a game:",
    "  `dealproof schemes stake`, `dealproof schemes mines`.",
    SHOW_ONE,
  ].join("\n");

export const listSome = (entries: CatalogEntry[]): string =>
  [
    table(entries, (entry) => [
      entry.confirmedBy,
      ...shortfall(entry),
      ...entry.unconfirmed.map((one) => `unconfirmed: ${one}`),
    ]),
    "",
    ...LEGEND,
    SHOW_ONE.replace("stake/mines", entries[0]?.name ?? ""),
  ].join("\n");

const WIDTH = 100;

function table(entries: CatalogEntry[], remarks: (entry: CatalogEntry) => string[]): string {
  const nameWidth = Math.max(...entries.map(({ name }) => name.length));
  const start = (name: string, bets: string | number) => `  ${name.padEnd(nameWidth)}  ${String(bets).padStart(9)}  `;
  const indent = start("", "");
  const wrapped = new RegExp(`\\S.{0,${WIDTH - indent.length - 1}}(?= |$)`, "g");
  const row = (entry: CatalogEntry) => {
    const lines = remarks(entry).flatMap((remark) => remark.match(wrapped) ?? []);
    return start(entry.name, entry.realBets) + lines.join(`\n${indent}`);
  };
  const groups = byOperator(entries).map(([operator, own]) => [operator, ...own.map(row)].join("\n"));
  return `${start("scheme", "real bets")}confirmed by\n${groups.join("\n\n")}`;
}

import { oneIn } from "../core/figures.js";
import { shellQuote } from "../explain/command.js";
import type { Fit } from "../identify/fit.js";
import type { Identification } from "../identify/identify.js";
import { differences } from "../identify/undetermined.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { findingLine } from "./batch-text.js";
import { printable } from "./escape.js";
import type { Paint } from "./paint.js";

type Report = Identification & { truncated: boolean; saved?: string };

const MOST_FINDINGS = 20;
const MOST_FITS = 3;

const line = (name: string, text: string) => `${name.padEnd(14)}${text}`;
const lines = (name: string, texts: string[]) => texts.map((text, n) => line(n === 0 ? name : "", text));
const indented = (text: string) => `  ${text}`;
const count = (n: number, noun: string) => `${n.toLocaleString("en-US")} ${noun}${n === 1 ? "" : "s"}`;

/** `save` is the file that the user asked for, written or not. */
export function identifyText(report: Report, save: string | undefined, paint: Paint): string {
  const { status, commitment, findings } = report;
  const unread = report.truncated ? "; the rest were not read, so check them with batch" : "";
  const opened = commitment.definition ? `: ${inWords(commitment.definition)}` : "";
  const blocks = [
    [
      line("read", count(report.records, "record") + unread),
      ...(status === "no-usable-record"
        ? []
        : [
            line("commitment", commitment.message + opened),
            ...lines("searched", [
              `${count(report.schemesSearched, "scheme")}, from:`,
              ...report.searched.map(indented),
            ]),
            ...lines("not searched", report.notSearched),
          ]),
    ].map(printable),
    fitLines(report).map(printable),
    lines("limits", report.fits[0]?.credible ? report.fits[0].limits : []).map(printable),
    report.undetermined
      .flatMap(({ field, values, message }, n, all) => [
        line(n === 0 ? "undetermined" : "", `${field}: ${values.map(inWords).join(" or ")}`),
        ...(all[n + 1]?.message === message ? [] : [line("", `  ${message}`)]),
      ])
      .map(printable),
    [
      ...findings.slice(0, MOST_FINDINGS).map((finding) => findingLine(finding, paint)),
      ...(findings.length > MOST_FINDINGS
        ? [`and ${findings.length - MOST_FINDINGS} more, which --format json lists`]
        : []),
    ],
    [
      ...conclusion(report).map(printable),
      ...(save && !report.saved ? [printable(`Nothing was saved to ${save}.`)] : []),
      status === "identified" ? paint.green.bold("identified") : paint.yellow.bold("not identified"),
    ],
  ];
  return `${blocks.flatMap((block) => (block.length > 0 ? [block.join("\n")] : [])).join("\n\n")}\n`;
}

/** A part of a scheme file on one line, in the file's own terms. */
function inWords(part: unknown): string {
  if (part === "" || (typeof part === "string" && /^\W+$/.test(part))) return JSON.stringify(part);
  if (typeof part !== "object" || part === null) return String(part ?? "none");
  if (Array.isArray(part)) return `(${count(part.length, "item")})`;
  const { kind, ...rest } = part as Record<string, unknown>;
  const details = Object.entries(rest).map(([name, value]) =>
    name === "digest" ? inWords(value) : `${name} ${inWords(value)}`,
  );
  if (kind === undefined) return details.join(", ");
  return details.length > 0 ? `${kind} (${details.join(", ")})` : String(kind);
}

function recipe({ values = {}, source, game }: SchemeDefinition): string[] {
  const { deck, dealing, ...rest } = game as Record<string, unknown>;
  const { kind: _stream, ...steps } = source;
  const named = Object.entries(values).map(([name, value]) => line("  value", `${name} is ${inWords(value)}`));
  const parts = Object.entries({ ...(source.kind === "stream" ? steps : { source }), game: rest, deck, dealing })
    .filter(([, part]) => part !== undefined)
    .map(([name, part]) => line(`  ${name}`, inWords(part)));
  return [...named, ...parts];
}

/** The first fit in full, and each other by how it differs from that. */
function fitLines({ fits, unlistedFits, records }: Report): string[] {
  const [first] = fits;
  if (!first) return [];
  const shown = fits.slice(0, MOST_FITS);
  const more = fits.length - shown.length + unlistedFits;
  const heading = (fit: Fit, n: number) => {
    const name = fit.builtin ? `the built-in ${fit.builtin} ` : "";
    const repeats = fit.distinctRecords < fit.records ? ` (${fit.distinctRecords} distinct)` : "";
    const luck = fit.chance > 0.5 ? "to be expected" : oneIn(fit.chance);
    return line(
      `fit ${n + 1}`,
      `${name}fits ${fit.records.toLocaleString("en-US")} of ${count(records, "record")}${repeats}; by luck: ${luck}`,
    );
  };
  const changes = ({ definition }: Fit) => {
    const changed = differences([first.definition, definition]);
    if (changed.length > 3) return recipe(definition);
    const listed = changed.map(({ field, values }) => `${field} ${inWords(values[1])}`);
    return [line("", `as fit 1, but with ${listed.join(", ")}`)];
  };
  return [
    ...shown.flatMap((fit, n) => [heading(fit, n), ...(n === 0 ? recipe(fit.definition) : changes(fit))]),
    ...(more > 0 ? [`and ${count(more, "more fit")}`] : []),
  ];
}

function conclusion(report: Report): string[] {
  switch (report.status) {
    case "no-usable-record":
      return [
        "No record can be used. Each needs its revealed seeds (--seeds joins them from a file) and its result.",
        "A room that opens single cards has no seed to reveal. docs/unknown-room.md says how to check one.",
      ];
    case "no-fit":
      return [
        "No scheme fits. That is not evidence of cheating: the site may make a choice outside the search.",
        "Check the seeds and ids as copied, and ask the operator for the exact algorithm.",
        "If its fairness page says what it hashes, write that in a scheme file and pass it with --like.",
        "Mines need their count and board, such as --set mines=3 --set grid=25.",
      ];
    case "thin-evidence":
      return [
        "The evidence is too thin: luck could explain these fits.",
        `Add more hands or bets: about ${report.recordsWanted} more like these, or fewer that show more.`,
      ];
    case "commitment-unopened":
      return [
        "The results follow from the seeds, but nothing ties those seeds to the hashes.",
        "Either the site makes its hashes in a way that was not searched, or they are the hashes of other seeds.",
      ];
    case "identified":
      return nextSteps(report);
  }
}

function nextSteps({ fits, findings, commitment, undetermined, saved }: Report): string[] {
  const mismatches = findings.filter(({ verdict }) => verdict === "mismatch").length;
  const scheme = saved ? shellQuote(saved) : fits[0]?.builtin;
  return [
    ...(mismatches > 0
      ? [`Fit 1 does not match ${count(mismatches, "record")} above: rigged, miscopied or of another game.`]
      : []),
    ...(mismatches >= (fits[0]?.records ?? 0)
      ? ["With so many, the records may come from more than one scheme. Identify those apart before you accuse anyone."]
      : []),
    ...(fits[0]?.assumesNonce
      ? ["Fit 1 takes the missing nonce as 0. Give each record its nonce, or pass --set nonce=0 if it never changes."]
      : []),
    ...(commitment.status === "missing" ? ["With no hash to try, how fit 1 hashes the seed is only a guess."] : []),
    ...(saved
      ? [
          `Saved fit 1 to ${saved}${undetermined.length > 0 ? ". A record that fits only another undetermined value will be unverified" : ""}.`,
        ]
      : []),
    "A fit is not a verdict: the scheme was chosen to suit these records.",
    scheme
      ? `Check further ones with: dealproof batch FILE --scheme ${scheme}`
      : "Write it to a file with --save, and check further ones with batch --scheme.",
  ];
}

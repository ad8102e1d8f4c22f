// What a person who checks one bet is told besides its verdict. What they typed is more often wrong than the site.

import { type Field, named, SERVER_SEED, withRole } from "../core/fields.js";
import type { Finding } from "../core/finding.js";
import { reference } from "../core/hashes.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { isSeedList, seedsIn } from "../core/seed-list.js";
import type { Scheme } from "../schemes/compile.js";
import { type HintOptions, Hints } from "./hints.js";
import { isDigitShort, nameOf } from "./seed-variants.js";

/** The finding with its hint, its notes on the seeds, and, if a MISMATCH has no hint, what to check first. */
export function explainOneBet(
  finding: Finding,
  record: DealRecord,
  scheme: Scheme,
  options: Pick<HintOptions, "schemePath" | "findCommitment"> = {},
): Finding {
  const hints = new Hints({ ...options, hashes: reference, isOneBet: true }).explain(record, scheme, finding);
  const notes = [
    ...spacesAtEnds(record, scheme),
    ...(finding.verdict === "match" ? [] : shortSeed(record)),
    ...(finding.reason === "result-mismatch" && !hints && scheme.game.misreading ? [scheme.game.misreading] : []),
    ...(finding.notes ?? []),
  ];
  return {
    ...finding,
    notes: notes.length > 0 ? notes : undefined,
    hints,
    checkFirst: finding.verdict === "mismatch" && !hints ? whatToCheck(finding, record, scheme) : undefined,
  };
}

/** Where a text has white space that nobody would see, in words that go on from its name. */
export function unseenSpace(text: string): string | undefined {
  const where = [/^\s/.test(text) && "starts", /\s$/.test(text) && "ends"].filter(Boolean).join(" and ");
  return where ? `${where} with ${text.trim() === text.replace(/^ | $/g, "") ? "a space" : "white space"}` : undefined;
}

function spacesAtEnds(record: DealRecord, { needs }: Scheme): string[] {
  return withRole(needs, "secret", "player", "round", "extra").flatMap((field) => {
    const name = isSeedList(field) ? "player's seed" : nameOf(field);
    const seeds = attempt(() => seedsIn(record, field));
    return (seeds instanceof Unverifiable ? [] : seeds).flatMap((seed) => {
      const space = unseenSpace(seed);
      return space ? [`the ${name} ${quote(seed)} ${space}, which counts as part of it`] : [];
    });
  });
}

function shortSeed(record: DealRecord): string[] {
  const seed = record[SERVER_SEED.name];
  if (typeof seed !== "string" || !isDigitShort(seed.trim())) return [];
  const { length } = seed.trim();
  return [`the server seed has ${length} digits, one short of the usual ${length + 1}; copy it again, from end to end`];
}

function whatToCheck({ reason }: Finding, record: DealRecord, scheme: Scheme): string[] {
  const site = `The site and the game are those of ${scheme.name}.`;
  const copied = (fields: Field[]) =>
    fields.filter(({ name }) => !isAbsent(record[name])).flatMap((field) => checkOf(field) ?? []);
  switch (reason) {
    case "result-mismatch":
      return [
        ...copied(withRole(scheme.fields, "round", "player", "extra", "setting", "choice")),
        "The result is the one that this bet showed, with nothing left out and in the same order.",
        site,
      ];
    case "payout-differs":
      if (named(scheme.fields, "seats")) return ["The hand is as the room wrote it, and no converter has changed it."];
      return [
        "The stake is everything that you put in, and the payout is everything that came back, the stake included.",
        "Both sums are in the same currency, and your choices are those of this bet.",
        site,
      ];
    case "commitment-mismatch":
      return [
        "The seed and its hash were both copied whole.",
        "They belong together. After you change seeds, a site also shows the hash of the next one.",
        ...(scheme.commitment.hashOf ? [] : copied(withRole(scheme.fields, "round", "player"))),
        site,
      ];
    default:
      return ["Every value was copied whole, and all of them belong to this one bet.", site];
  }
}

function checkOf(field: Field): string | undefined {
  const name = nameOf(field);
  if (isSeedList(field)) return "Every player's seed is listed, in the site's order.";
  if (field.role === "round") return `The ${name} is this bet's own, and not that of the bet before or after it.`;
  if (field.role === "player") return `The ${name} is the one that was set for this bet. Capitals and spaces count.`;
  return `What you gave as “${field.label}” is what this bet was played with.`;
}

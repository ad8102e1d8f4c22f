// The vectors that need no search: ordinary rounds, the ends of each setting, and unusual seeds and ids.
import { type Field, named, withRole } from "../core/fields.js";
import type { DealRecord } from "../core/record.js";
import { isSeedList, readSeedList } from "../core/seed-list.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import type { Scheme } from "../schemes/compile.js";

/** A change to an ordinary round. The first of `values` that the scheme accepts is used, if there is one. */
export interface Case {
  note: string;
  field: string;
  values: unknown[];
}

const NON_ASCII = "ключ é 🎲";
const LARGEST_IDS = [64n, 32n, 16n, 8n].map((bits) => String(2n ** bits - 1n));
/** Longer than a block of SHA-512, so that an HMAC hashes it before it uses it as a key. */
const LONG_SEED = "0123456789abcdef".repeat(17);

const caseOf = ({ name }: Field, note: string, ...values: unknown[]): Case => ({ note, field: name, values });

/** Each listed value of a setting. A range gives its two ends, or else only its middle. */
export function settingCases({ game }: Scheme, ofRange: "ends" | "middle"): Case[] {
  return withRole(game.fields, "setting").flatMap((field) => {
    const { label, values, min, max } = field;
    const name = label.toLowerCase();
    if (values) return values.map((value) => caseOf(field, `${name}: ${value}`, value));
    if (min === undefined || max === undefined) return [];
    // One setting can limit another, as a board's size limits its mines.
    const downFrom = (top: number) => Array.from({ length: Math.min(top - min + 1, 100) }, (_, n) => top - n);
    if (ofRange === "middle") return [caseOf(field, name, ...downFrom(Math.floor((min + max) / 2)))];
    return [caseOf(field, `${name}: the fewest`, min), caseOf(field, `${name}: the most`, ...downFrom(max))];
  });
}

export function inputCases(scheme: Scheme, ordinary: DealRecord): Case[] {
  // A chain fixes its seeds and its salt.
  if (scheme.commitment.complete) return [];
  const deck = RecordDeck.of(scheme.definition.game);
  return withRole(scheme.fields, "secret", "player", "round", "extra").flatMap((field) => {
    const name = field.label.toLowerCase();
    if (field.name === deck?.field.name) return [caseOf(field, "a starting deck in another order", deck.reversed)];
    if (isSeedList(field)) return listCases(field, ordinary);
    if (field.role === "round") {
      const zeros = field.type === "text" ? [caseOf(field, `a ${name} with leading zeros`, "007198")] : [];
      return [caseOf(field, `the ${name} 0`, "0"), caseOf(field, `the largest ${name}`, ...LARGEST_IDS), ...zeros];
    }
    const nonAscii = caseOf(field, `a non-ASCII ${name}`, NON_ASCII);
    if (field.role === "secret") return [nonAscii, caseOf(field, `a long ${name}`, LONG_SEED)];
    // In a log, an empty salt of the hash reads as one that has not been revealed yet.
    const isSalt = field.role === "extra" && named(scheme.commitment.fields, field.name);
    return [
      ...(isSalt ? [] : [caseOf(field, `an empty ${name}`, "")]),
      nonAscii,
      caseOf(field, `spaces and separators in the ${name}`, " a:b,c|d "),
    ];
  });
}

function listCases(field: Field, ordinary: DealRecord): Case[] {
  const entries = readSeedList(ordinary, field).map(({ id, seed }) => ({ id, seed }));
  const changed = (part: "id" | "seed", ...texts: unknown[]) =>
    entries.map((entry, n) => ({ ...entry, [part]: texts[n] ?? entry[part] }));
  const [first] = entries;
  return [
    caseOf(field, "an empty list of seeds", []),
    caseOf(field, "a list of one seed", [first]),
    caseOf(field, "a list with an empty seed", changed("seed", "")),
    caseOf(field, "a list with a non-ASCII seed", changed("seed", NON_ASCII)),
    caseOf(field, "a list with two equal seeds", changed("seed", first?.seed, first?.seed)),
    caseOf(field, "seeds whose order depends on letter case", changed("seed", "b0", "C0", "a0")),
    caseOf(field, "ids out of order", changed("id", "2", "10", "1"), entries.toReversed()),
  ];
}

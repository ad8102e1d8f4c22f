// The mistakes that people make when they copy a bet, likeliest first.
import type { Hint } from "../core/finding.js";
import type { Scheme } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText, isAbsent, isObject, toWhole } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { readList } from "../games/claims.js";
import { clockwiseFrom, readTable } from "../games/table.js";
import { allBuiltins } from "../schemes/catalog.js";
import { compileScheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";

export interface Slip {
  code: Hint["code"];
  /** Completes "it fits …", in words that hold for every row with the same slip. */
  cause: string;
  /** This row's own value, if the cause does not name it. */
  detail?: string;
  record: DealRecord;
  scheme: Scheme;
}

type Variant = Omit<Slip, "record" | "scheme"> & { change?: DealRecord; scheme?: Scheme };

const FARTHEST_NONCE = 20;
const HIGHEST_SEAT = 10;

export function* slips(record: DealRecord, scheme: Scheme): Generator<Slip> {
  const kinds: (() => Variant[])[] = [
    () => formulas(scheme),
    () => trimmed(record, scheme),
    () => recomposed(record, scheme),
    () => nonces(record, scheme, 1, 1),
    () => tileNumbers(record, scheme),
    () => otherSchemes(record, scheme),
    () => swapped(record, scheme),
    () => encodings(scheme),
    () => seats(record, scheme),
    () => padded(record, scheme),
    () => nonces(record, scheme, 2, FARTHEST_NONCE),
  ];
  for (const kind of kinds) {
    const variants = attempt(kind);
    if (variants instanceof Unverifiable) continue;
    for (const { change, ...slip } of variants)
      yield { ...slip, record: { ...record, ...change }, scheme: slip.scheme ?? scheme };
  }
}

const edited = (scheme: Scheme, change: Partial<SchemeDefinition>) =>
  compileScheme("variant", { ...scheme.definition, ...change });

/** A part of a definition with its templates changed. */
const rewritten = <Part>(part: Part, slots: RegExp, change: (slot: string) => string): Part =>
  JSON.parse(JSON.stringify(part).replace(slots, change));

function formulas(scheme: Scheme): Variant[] {
  const { game } = scheme.definition;
  if (game.kind !== "multiplier" || game.formula.kind !== "reciprocal") return [];
  const { payout } = game.formula;
  const older = [
    ["float-reciprocal", "the limbo formula in Stake's documentation"],
    ["floored-reciprocal", "the limbo formula of Stake's calculator in 2020–21"],
  ] as const;
  return older.map(([kind, name]) => ({
    code: "formula",
    cause: `with ${name}`,
    scheme: edited(scheme, { game: { ...game, bits: 32, formula: { kind, payout } } }),
  }));
}

function trimmed(record: DealRecord, scheme: Scheme): Variant[] {
  return Object.entries({ clientSeed: "client seed", handId: "hand id" }).flatMap(([field, name]) => {
    const text = record[field];
    if (!scheme.needs.includes(field) || typeof text !== "string") return [];
    const others = [...new Set([text.trim(), text.trimEnd(), text.trimStart()])].filter((other) => other !== text);
    return others.map((other) => ({
      code: "client-seed" as const,
      cause: `with white space taken off the ${name}`,
      change: { [field]: other },
    }));
  });
}

/** Some editors and file systems change whether an accent is a character of its own. */
function recomposed({ clientSeed }: DealRecord, scheme: Scheme): Variant[] {
  if (!scheme.needs.includes("clientSeed") || typeof clientSeed !== "string") return [];
  return ["NFC", "NFD"]
    .filter((form) => clientSeed.normalize(form) !== clientSeed)
    .map((form) => ({
      code: "client-seed",
      cause: `with the client seed's accents in Unicode form ${form}`,
      change: { clientSeed: clientSeed.normalize(form) },
    }));
}

function padded(record: DealRecord, scheme: Scheme): Variant[] {
  if (!scheme.needs.includes("clientSeed")) return [];
  const seed = hashedText(record, "clientSeed");
  const spellings = {
    "a space after": `${seed} `,
    "a space before": ` ${seed}`,
    "a space on both sides of": ` ${seed} `,
    "a line end after": `${seed}\n`,
  };
  return Object.entries(spellings).map(([where, clientSeed]) => ({
    code: "client-seed",
    cause: `with ${where} the client seed`,
    change: { clientSeed },
  }));
}

function nonces(record: DealRecord, scheme: Scheme, nearest: number, farthest: number): Variant[] {
  const [field, name] = scheme.needs.includes("nonce") ? ["nonce", "nonce"] : ["handId", "hand id"];
  const written = scheme.needs.includes(field) ? hashedText(record, field) : "";
  if (!/^\d{1,30}$/.test(written)) return [];
  return range(farthest + 1)
    .slice(nearest)
    .flatMap((distance) => [distance, -distance])
    .flatMap((offset) => {
      const number = BigInt(written) + BigInt(offset);
      const text = String(number).padStart(written.startsWith("0") ? written.length : 0, "0");
      const cause = `with the ${name} ${Math.abs(offset)} ${offset > 0 ? "higher" : "lower"}`;
      return number < 0n
        ? []
        : [{ code: "nonce" as const, cause, detail: `${name} ${text}`, change: { [field]: text } }];
    });
}

function tileNumbers(record: DealRecord, { definition: { game } }: Scheme): Variant[] {
  if (game.kind !== "mines" && game.kind !== "keno" && game.kind !== "tower") return [];
  const first = game.kind === "tower" ? 0 : game.firstTile;
  const shift = (tile: unknown): unknown =>
    Array.isArray(tile) ? tile.map(shift) : (toWhole(tile) ?? Number.NaN) + (first ? 1 : -1);
  const cause = `if the tiles were counted from ${1 - first}, where this scheme counts from ${first}`;
  return [{ code: "tile-numbering", cause, change: { result: shift(readList(record.result, "result")) } }];
}

function otherSchemes(record: DealRecord, scheme: Scheme): Variant[] {
  const kindOf = ({ definition }: Scheme) => definition.game.kind.replace(/^poker$/, "deck");
  return allBuiltins()
    .filter((other) => other !== scheme && kindOf(other) === kindOf(scheme) && other.commitment.hashOf)
    .filter((other) => other.needs.every((field) => field === "grid" || record[field] != null))
    .map((other) => ({
      code: "scheme",
      cause: `under the scheme ${other.name}`,
      scheme: other,
      change: isAbsent(record.grid) ? { grid: 25 } : {},
    }));
}

function swapped({ serverSeed, clientSeed }: DealRecord, scheme: Scheme): Variant[] {
  if (!scheme.needs.includes("clientSeed")) return [];
  const source = rewritten(scheme.definition.source, /\{(server|client)Seed/g, (slot) =>
    slot === "{serverSeed" ? "{clientSeed" : "{serverSeed",
  );
  const cause = "with the server seed and the client seed exchanged";
  return [
    { code: "seeds-swapped", cause, change: { serverSeed: clientSeed, clientSeed: serverSeed } },
    { code: "seeds-swapped", cause: `${cause} for the result only`, scheme: edited(scheme, { source }) },
  ];
}

function encodings(scheme: Scheme): Variant[] {
  const { commitment, source } = scheme.definition;
  const flip = <Part>(part: Part) =>
    rewritten(part, /\{serverSeed(:hex)?\}/g, (slot) => (slot.includes(":hex") ? "{serverSeed}" : "{serverSeed:hex}"));
  const way = (part: object) => (JSON.stringify(part).includes("{serverSeed:hex}") ? "as text" : "as hex bytes");
  const variant = (where: string, change: Partial<SchemeDefinition>): Variant => ({
    code: "seed-encoding",
    cause: `with the server seed read ${where}`,
    scheme: edited(scheme, change),
  });
  return [
    variant(`${way(source)} for the result`, { source: flip(source) }),
    variant(`${way(commitment)} for the hash`, { commitment: flip(commitment) }),
    variant(`${way(commitment)} for the hash and ${way(source)} for the result`, {
      commitment: flip(commitment),
      source: flip(source),
    }),
  ];
}

function seats(record: DealRecord, scheme: Scheme): Variant[] {
  if (scheme.definition.game.kind !== "poker" || !isObject(record.result)) return [];
  const table = readTable(record);
  const last = clockwiseFrom(table.button + 1, table.seats).at(-1);
  const buttons = table.seats.filter((seat) => seat !== last);
  const empty = range(HIGHEST_SEAT + 1).filter((seat) => seat > 0 && !table.seats.includes(seat));
  const variant = (cause: string, detail: string, change: DealRecord): Variant => ({
    code: "seats",
    cause,
    detail,
    change,
  });
  return [
    ...buttons.map((button) => variant("with the button on another seat", `seat ${button}`, { button })),
    ...empty.map((seat) =>
      variant("with one more seat dealt in", `such as seat ${seat}`, {
        seats: [...table.seats, seat].sort((a, b) => a - b),
      }),
    ),
    ...table.seats.map((seat) =>
      variant("with one seat not dealt in", `such as seat ${seat}`, {
        seats: table.seats.filter((one) => one !== seat),
      }),
    ),
  ];
}

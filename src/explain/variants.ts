// The mistakes that people make when they copy a bet. Each is a variant of the record or of its scheme.
import { type Field, SERVER_SEED, withRole } from "../core/fields.js";
import type { Hint } from "../core/finding.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { Mistake } from "../games/game.js";
import { compileScheme, type Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";

/** A record and scheme with one possible mistake undone. */
export interface Variant {
  code: Hint["code"];
  /** Completes "it fits …", in words that hold for every record with the same mistake. */
  cause: string;
  /** This record's own value, if the cause does not name it. */
  detail?: string;
  record: DealRecord;
  scheme: Scheme;
}

/** What a variant changes: some fields of the record, the scheme, or both. */
type Change = Omit<Variant, "record" | "scheme"> & { fields?: DealRecord; scheme?: Scheme };

const FARTHEST_NONCE = 20;

/** The likeliest come first. `others` are the variants under other schemes. */
export function* variants(record: DealRecord, scheme: Scheme, others: Variant[]): Generator<Variant> {
  const kinds: (() => Change[])[] = [
    () => ofGame(record, scheme, "variant"),
    () => trimmed(record, scheme),
    () => recomposed(record, scheme),
    () => nonces(record, scheme, 1, 1),
    () => ofGame(record, scheme, "likely"),
    () => others,
    () => swapped(record, scheme),
    () => encodings(scheme),
    () => ofGame(record, scheme, "unlikely"),
    () => padded(record, scheme),
    () => nonces(record, scheme, 2, FARTHEST_NONCE),
  ];
  for (const kind of kinds) {
    const changes = attempt(kind);
    if (changes instanceof Unverifiable) continue;
    for (const { fields, ...change } of changes) yield { record: { ...record, ...fields }, scheme, ...change };
  }
}

const nameOf = ({ label }: Field) => label.toLowerCase();
const isText = ({ type }: Field) => type === "text";
const playerSeed = ({ needs }: Scheme) => withRole(needs, "player").find(isText);

const edited = (scheme: Scheme, change: Partial<SchemeDefinition>) =>
  compileScheme("variant", { ...scheme.definition, ...change });

/** A part of a definition with its templates changed. */
const rewritten = <Part>(part: Part, slots: RegExp, change: (slot: string) => string): Part =>
  JSON.parse(JSON.stringify(part).replace(slots, change));

function ofGame(record: DealRecord, scheme: Scheme, wanted: Mistake["likelihood"]): Change[] {
  const mistakes = scheme.game.mistakes?.(record) ?? [];
  return mistakes
    .filter(({ likelihood }) => likelihood === wanted)
    .map(({ code, cause, detail, record: fields, game }) => ({
      code,
      cause,
      detail,
      fields,
      scheme: game ? edited(scheme, { game: { ...scheme.definition.game, ...game } }) : scheme,
    }));
}

function trimmed(record: DealRecord, { needs }: Scheme): Change[] {
  return [...withRole(needs, "player"), ...withRole(needs, "round")].filter(isText).flatMap((field) => {
    const text = record[field.name];
    if (typeof text !== "string") return [];
    const others = [...new Set([text.trim(), text.trimEnd(), text.trimStart()])].filter((other) => other !== text);
    return others.map((other) => ({
      code: "client-seed" as const,
      cause: `with white space taken off the ${nameOf(field)}`,
      fields: { [field.name]: other },
    }));
  });
}

/** Some editors and file systems change whether an accent is a character of its own. */
function recomposed(record: DealRecord, scheme: Scheme): Change[] {
  const field = playerSeed(scheme);
  const seed = field && record[field.name];
  if (!field || typeof seed !== "string") return [];
  return ["NFC", "NFD"]
    .filter((form) => seed.normalize(form) !== seed)
    .map((form) => ({
      code: "client-seed",
      cause: `with the ${nameOf(field)}'s accents in Unicode form ${form}`,
      fields: { [field.name]: seed.normalize(form) },
    }));
}

function padded(record: DealRecord, scheme: Scheme): Change[] {
  const field = playerSeed(scheme);
  if (!field) return [];
  const seed = hashedText(record, field);
  const spellings = {
    "a space after": `${seed} `,
    "a space before": ` ${seed}`,
    "a space on both sides of": ` ${seed} `,
    "a line end after": `${seed}\n`,
  };
  return Object.entries(spellings).map(([where, spelling]) => ({
    code: "client-seed",
    cause: `with ${where} the ${nameOf(field)}`,
    fields: { [field.name]: spelling },
  }));
}

function nonces(record: DealRecord, { needs }: Scheme, nearest: number, farthest: number): Change[] {
  const field = counterOf(needs);
  const written = field ? hashedText(record, field) : "";
  if (!field || !/^\d{1,30}$/.test(written)) return [];
  return range(farthest + 1)
    .slice(nearest)
    .flatMap((distance) => [distance, -distance])
    .filter((offset) => BigInt(written) + BigInt(offset) >= 0n)
    .map((offset) => {
      const text = String(BigInt(written) + BigInt(offset)).padStart(written.startsWith("0") ? written.length : 0, "0");
      const cause = `with the ${nameOf(field)} ${Math.abs(offset)} ${offset > 0 ? "higher" : "lower"}`;
      return { code: "nonce", cause, detail: `${nameOf(field)} ${text}`, fields: { [field.name]: text } };
    });
}

/** The field that tells one round from the next. Of several, it is the one that counts. */
export function counterOf(fields: readonly Field[]): Field | undefined {
  const ofRound = withRole(fields, "round");
  return ofRound.find(({ type }) => type === "count") ?? ofRound[0];
}

function swapped(record: DealRecord, scheme: Scheme): Change[] {
  const field = playerSeed(scheme);
  if (!field) return [];
  const [server, player] = [SERVER_SEED.name, field.name];
  const source = rewritten(scheme.definition.source, new RegExp(`\\{(${server}|${player})`, "g"), (slot) =>
    slot === `{${server}` ? `{${player}` : `{${server}`,
  );
  const cause = `with the server seed and the ${nameOf(field)} exchanged`;
  return [
    { code: "seeds-swapped", cause, fields: { [server]: record[player], [player]: record[server] } },
    { code: "seeds-swapped", cause: `${cause} for the result only`, scheme: edited(scheme, { source }) },
  ];
}

function encodings(scheme: Scheme): Change[] {
  const { commitment, source } = scheme.definition;
  const flip = <Part>(part: Part) =>
    rewritten(part, /\{serverSeed(:hex)?\}/g, (slot) => (slot.includes(":hex") ? "{serverSeed}" : "{serverSeed:hex}"));
  const way = (part: object) => (JSON.stringify(part).includes("{serverSeed:hex}") ? "as text" : "as hex bytes");
  const change = (where: string, parts: Partial<SchemeDefinition>): Change => ({
    code: "seed-encoding",
    cause: `with the server seed read ${where}`,
    scheme: edited(scheme, parts),
  });
  return [
    change(`${way(source)} for the result`, { source: flip(source) }),
    change(`${way(commitment)} for the hash`, { commitment: flip(commitment) }),
    change(`${way(commitment)} for the hash and ${way(source)} for the result`, {
      commitment: flip(commitment),
      source: flip(source),
    }),
  ];
}

// The mistakes that people make when they copy a bet. Each is a variant of the record or of its scheme.
import { type Field, SERVER_SEED, withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { rebuild } from "../core/rebuild.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { Mistake } from "../games/shared/game.js";
import { compileScheme, type Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { digitLost, nameOf, otherLists, padded, playerSeed, suggested, zerosLost } from "./seed-variants.js";

/** A record and scheme with one possible mistake undone. */
export interface Variant extends Pick<Mistake, "code" | "cause" | "detail" | "chance"> {
  /** Whether it nearly always gives the same result as the record itself, so that trying it invites no lucky fit. */
  isSlight?: boolean;
  record: DealRecord;
  scheme: Scheme;
}

/** What a variant changes: some fields of the record, the scheme, or both. */
type Change = Omit<Variant, "record" | "scheme"> & { fields?: DealRecord; scheme?: Scheme };

const FARTHEST_NONCE = 20;

/** The likeliest come first. `others` are the variants under other schemes. */
export function* variants(
  record: DealRecord,
  scheme: Scheme,
  others: Variant[],
  hashFailed: boolean,
): Generator<Variant> {
  const { needs } = scheme;
  const kinds: (() => Change[])[] = [
    () => ofGame(record, scheme, "variant"),
    () => (hashFailed ? [...lineEnds(scheme), ...digitLost(record)] : []),
    () => suggested(record, needs),
    () => otherLists(record, needs),
    () => nonces(record, scheme, 1, 1),
    () => ofGame(record, scheme, "likely"),
    () => zerosLost(record, withRole(needs, "player")),
    () => others,
    () => padded(record, needs).slice(0, 1),
    () => ofGame(record, scheme, "unlikely"),
    () => swapped(record, scheme),
    () => encodings(scheme),
    () => padded(record, needs).slice(1),
    () => zerosLost(record, withRole(needs, "round", "extra")),
    () => nonces(record, scheme, 2, FARTHEST_NONCE),
  ];
  for (const kind of kinds) {
    const changes = attempt(kind);
    if (changes instanceof Unverifiable) continue;
    for (const { fields, ...change } of changes) yield { record: { ...record, ...fields }, scheme, ...change };
  }
}

const edited = (scheme: Scheme, change: Partial<SchemeDefinition>) =>
  compileScheme("variant", { ...scheme.definition, ...change });

/** A part of a definition with its templates changed. */
const rewritten = <Part>(part: Part, slots: RegExp, change: (slot: string) => string): Part =>
  JSON.parse(JSON.stringify(part).replace(slots, change));

function ofGame(record: DealRecord, scheme: Scheme, wanted: Mistake["likelihood"]): Change[] {
  const mistakes = scheme.game.mistakes?.(record, () => rebuild(record, scheme)) ?? [];
  return mistakes
    .filter(({ likelihood }) => likelihood === wanted)
    .map(({ code, cause, detail, chance, record: fields, game }) => ({
      isSlight: wanted === "variant",
      chance,
      code,
      cause,
      detail,
      fields,
      scheme: game ? edited(scheme, { game: { ...scheme.definition.game, ...game } }) : scheme,
    }));
}

/** `echo SEED | sha256sum` hashes the seed with a newline after it. */
function lineEnds(scheme: Scheme): Change[] {
  const ends = { "a newline": "\\n", "a Windows newline": "\\r\\n", "a space and a Windows newline": " \\r\\n" };
  return Object.entries(ends).map(([name, end]) => ({
    code: "seed-encoding",
    cause: `if the hash was made of the server seed and ${name}, as \`echo\` prints it`,
    scheme: edited(scheme, {
      commitment: rewritten(scheme.definition.commitment, /\{serverSeed\}/g, (slot) => slot + end),
    }),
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
  const field = playerSeed(scheme.needs);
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

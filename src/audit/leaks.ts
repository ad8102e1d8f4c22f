// Weaknesses that a scheme's templates show: a result that follows from the hash, or a seed that can be respelled.

import type { DigestDefinition } from "../core/definition.js";
import { toBytes } from "../core/encodings.js";
import { hashedField } from "../core/fields.js";
import { reference } from "../core/hashes.js";
import type { DealRecord } from "../core/record.js";
import { SLOT } from "../core/template.js";
import { Values } from "../core/values.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { slotsIn, templatesIn } from "../schemes/templates.js";

/** A digest, or a template such as a cipher's key. */
type Step = { kind: string; key?: string; message?: string };

const BLOCK_BYTES: Record<string, number> = { sha256: 64, sha512: 128 };

/** Whether a player knows a field before play. */
const isPublic = (name: string) => ["player", "round", "commitment"].includes(hashedField(name).role);
const plain = (template = "") => template.replaceAll(":text}", "}");
const slotsOf = (step: Step) => [...`${plain(step.key)}${plain(step.message)}`.matchAll(SLOT)];
const seedSlots = (steps: Step[]) =>
  steps.flatMap(slotsOf).filter(([, field]) => hashedField(field as string).role === "secret");

/** A part's steps, and those of the values behind it. A template outside a digest is a step that hashes nothing. */
function stepsOf(part: object, { values = {} }: SchemeDefinition): Step[] {
  const parts = [part];
  for (const [name, value] of Object.entries(values).reverse()) {
    if (slotsIn(parts).some((slot) => slot.name === name)) parts.push(value);
  }
  return stepsIn(parts);
}

function stepsIn(part: object): Step[] {
  if ("message" in part) return [part as Step];
  const own = [...templatesIn(part)].filter(({ path }) => !path.includes("."));
  const inner = Object.values(part).flatMap((value) => (typeof value === "object" ? stepsIn(value) : []));
  return [...own.map(({ text }) => ({ kind: "text", message: text })), ...inner];
}

/** The digests of the server seed that are public before play. In a chain, that is the round before. */
function publishedBy({ commitment, game }: SchemeDefinition): DigestDefinition[] {
  // A starting deck is a secret that no step reads.
  if (commitment.kind === "each" || RecordDeck.of(game)) return [];
  if (commitment.kind === "card-hashes" || commitment.kind === "opened-cards") return [];
  if (commitment.kind !== "chain") return [commitment];
  return commitment.chains.map(({ step, digest = "sha256" }) => ({ kind: digest, message: `{serverSeed:${step}}` }));
}

function bytesOf(text: string, record: DealRecord, definition: SchemeDefinition): Uint8Array {
  const values = Values.of(definition.values);
  const template = values.template(text);
  return toBytes(template.fill(record, values.behind(template).compute(record, reference)));
}

/** How the result follows from the published hash without the seed, if it does. `record` gives the seed's length. */
export function hashLeak(definition: SchemeDefinition, record: DealRecord): string | undefined {
  for (const published of publishedBy(definition)) {
    const secrets = stepsOf(published, definition)
      .flatMap(slotsOf)
      .map(([, field]) => field as string)
      .filter((field) => !isPublic(field) && !Object.hasOwn(definition.values ?? {}, field));
    const isSecret = (step: Step) => slotsOf(step).some(([, field]) => secrets.includes(field as string));
    const same = (step: Step, other: Step) =>
      step.kind === other.kind && plain(step.key) === plain(other.key) && plain(step.message) === plain(other.message);
    const block = BLOCK_BYTES[published.kind] ?? Infinity;
    // RFC 2104, section 2: a key longer than the hash's block is replaced with its hash.
    const hashesKey = (step: Step) =>
      step.kind === `hmac-${published.kind}` &&
      plain(step.key) === plain(published.message) &&
      !isSecret({ ...step, key: "" }) &&
      bytesOf(published.message, record, definition).length > block;

    const secret = stepsOf(definition.source, definition).filter(isSecret);
    if (secret.length === 0) return "the source reads the hash and never the seed";
    if (!secret.every((step) => same(step, published) || hashesKey(step))) continue;
    if (!secret.some(hashesKey)) return "the source starts from the very digest that is published";
    return `HMAC replaces a key of over ${block} bytes with that key's hash, which is the one published`;
  }
  return undefined;
}

/** Whether the commitment reads the seed as hex only, while the source reads its text. */
export const respellable = (definition: SchemeDefinition): boolean =>
  publishedBy(definition).some((digest) =>
    seedSlots(stepsOf(digest, definition)).every(([, , encoding]) => encoding === "hex"),
  ) && seedSlots(stepsOf(definition.source, definition)).some(([, , encoding]) => encoding === undefined);

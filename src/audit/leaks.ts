// Weaknesses that a scheme's templates show: a result that follows from the hash, or a seed that can be respelled.

import type { DigestDefinition } from "../core/definition.js";
import { toBytes } from "../core/encodings.js";
import { hashedField } from "../core/fields.js";
import type { DealRecord } from "../core/record.js";
import { compileTemplate, SLOT } from "../core/template.js";
import type { SchemeDefinition } from "../schemes/definition.js";

/** A step of the source: a digest, or ChaCha with its key. */
type Step = { kind: string; key?: string; message?: string };

const BLOCK_BYTES: Record<string, number> = { sha256: 64, sha512: 128 };

/** Whether a player knows a field before play. */
const isPublic = (name: string) => ["player", "round", "commitment"].includes(hashedField(name).role);
const plain = (template = "") => template.replaceAll(":text}", "}");
const slotsOf = (step: Step) => [...`${plain(step.key)}${plain(step.message)}`.matchAll(SLOT)];
const seedSlots = (steps: Step[]) =>
  steps.flatMap(slotsOf).filter(([, field]) => hashedField(field as string).role === "secret");

function stepsOf({ source }: SchemeDefinition): Step[] {
  if (source.kind === "salted-deck") return [];
  if (source.kind !== "stream") return [source.digest];
  return [...(source.key ? [source.key.digest] : []), "digest" in source.stream ? source.stream.digest : source.stream];
}

/** The digests that are public before play. In a chain, that is the round before. */
function publishedBy({ commitment }: SchemeDefinition): DigestDefinition[] {
  if (commitment.kind === "card-hashes") return [];
  if (commitment.kind !== "chain") return [commitment];
  return commitment.chains.map(({ step }) => ({ kind: "sha256", message: `{serverSeed:${step}}` }));
}

/** How the result follows from the published hash without the seed, if it does. `record` gives the seed's length. */
export function hashLeak(definition: SchemeDefinition, record: DealRecord): string | undefined {
  for (const published of publishedBy(definition)) {
    const secrets = slotsOf(published)
      .map(([, field]) => field as string)
      .filter((field) => !isPublic(field));
    const isSecret = (step: Step) => slotsOf(step).some(([, field]) => secrets.includes(field as string));
    const same = (step: Step, other: Step) =>
      step.kind === other.kind && plain(step.key) === plain(other.key) && plain(step.message) === plain(other.message);
    const block = BLOCK_BYTES[published.kind] ?? Infinity;
    // RFC 2104, section 2: a key longer than the hash's block is replaced with its hash.
    const hashesKey = (step: Step) =>
      step.kind === `hmac-${published.kind}` &&
      plain(step.key) === plain(published.message) &&
      !isSecret({ ...step, key: "" }) &&
      toBytes(compileTemplate(published.message).fill(record, {})).length > block;

    const secret = stepsOf(definition).filter(isSecret);
    if (secret.length === 0) return "the source reads the hash and never the seed";
    if (!secret.every((step) => same(step, published) || hashesKey(step))) continue;
    if (!secret.some(hashesKey)) return "the source starts from the very digest that is published";
    return `HMAC replaces a key of over ${block} bytes with that key's hash, which is the one published`;
  }
  return undefined;
}

/** Whether the commitment reads the seed as hex only, while the source reads its text. */
export const respellable = (definition: SchemeDefinition): boolean =>
  publishedBy(definition).some((digest) => seedSlots([digest]).every(([, , encoding]) => encoding === "hex")) &&
  seedSlots(stepsOf(definition)).some(([, , encoding]) => encoding === undefined);

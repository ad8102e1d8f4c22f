// Made-up inputs that suit a scheme's templates, for the loader's trial round and for examples.
import { SAMPLE_BEACON } from "../core/beacon.js";
import { encode } from "../core/encodings.js";
import { type Field, SERVER_SEED, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { isSeedList } from "../core/seed-list.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import type { Scheme } from "./compile.js";
import { slotsIn } from "./templates.js";

/**
 * Every field that a scheme hashes, except the hash itself. `textFor` gives hex text for a field. For one seed of a list
 * the name is like `clientSeeds 2`. The text is reshaped where the scheme needs a number, a UUID or several parts.
 */
export function sampleInputs(scheme: Scheme, textFor: (field: Field) => string): DealRecord {
  const { values = {}, commitment, source, game } = scheme.definition;
  const slots = slotsIn({ values, commitment, source });

  function shaped(name: string, text: string): string {
    const encodings = slots.filter((slot) => slot.name === name).map(({ encoding }) => encoding);
    if (encodings.includes("uuid")) {
      return text.padStart(32, "0").replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
    }
    if (encodings.some((encoding) => encoding.startsWith("hex")) && text.length % 2 === 1) return `1${text}`;
    const bits = Math.min(...encodings.map((encoding) => Number(/^[uf](\d+)/.exec(encoding)?.[1] ?? Infinity)));
    if (bits < Infinity) return String(BigInt.asUintN(bits, BigInt(/^\d+$/.test(text) ? text : `0x${text}`)));
    const split = Object.values(values).find((value) => value.kind === "split" && value.field === name);
    if (split?.kind !== "split") return text;
    return Array.from({ length: split.parts }, (_, n) => text.slice(n) + text.slice(0, n)).join(split.separator);
  }

  const deck = RecordDeck.of(game);
  function sampleOf(field: Field): unknown {
    if (scheme.hasBeacon && field.name in SAMPLE_BEACON) return SAMPLE_BEACON[field.name];
    if (field.name === deck?.field.name) return deck.example;
    if (!isSeedList(field)) return shaped(field.name, textFor(field));
    return ["1", "2", "3"].map((id) => ({
      id: shaped("id", id),
      seed: shaped("seed", textFor({ ...field, name: `${field.name} ${id}` })),
    }));
  }
  const hashed = withRole(scheme.fields, "secret", "player", "round", "extra");
  return Object.fromEntries(hashed.map((field) => [field.name, sampleOf(field)]));
}

export const usualSettings = ({ game }: Scheme): DealRecord =>
  Object.fromEntries(
    withRole(game.fields, "setting").map(({ name, usual, values, max }) => [name, usual ?? values?.[0] ?? max]),
  );

/** The inputs with the commitment that they open. In a chain, that is the hash of the round before. */
export function withCommitment(inputs: DealRecord, { commitment, definition }: Scheme, hashes: Hashes): DealRecord {
  const chain = definition.commitment.kind === "chain" ? definition.commitment.chains[0] : undefined;
  if (!chain) {
    return (
      commitment.withHashes?.(inputs, hashes) ?? { ...inputs, serverSeedHash: commitment.hashOf?.(inputs, hashes) }
    );
  }
  const seed = encode(SERVER_SEED.name, hashedText(inputs, SERVER_SEED), chain.step);
  const serverSeedHash = hashes.hex(chain.digest ?? "sha256", undefined, seed);
  return { ...inputs, serverSeedHash, clientSeed: chain.salt ?? inputs.clientSeed, nonce: chain.firstRound + 1 };
}

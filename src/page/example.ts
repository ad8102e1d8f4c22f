import { hexToBytes } from "@noble/hashes/utils.js";
import { Checker } from "../check/checker.js";
import { reference } from "../core/hashes.js";
import type { Scheme } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";

// Hex, because a scheme may read any of its fields as bytes.
const SERVER_SEED = reference.hex("sha256", undefined, "dealproof example seed");
const OTHER_FIELD = "c0ffee42";
const USUAL: DealRecord = { serverSeed: SERVER_SEED, nonce: 1, handId: 1001, button: 4, seats: "1,4,6" };

/** A made-up bet that matches under this scheme. */
export function exampleOf(scheme: Scheme): DealRecord {
  const { commitment, source, game, definition } = scheme;
  const record: Record<string, unknown> = {};
  for (const field of [...commitment.fields, ...source.fields]) record[field] = USUAL[field] ?? OTHER_FIELD;
  for (const field of game.choices) if (field in USUAL) record[field] = USUAL[field];
  for (const setting of game.settings) {
    record[setting.field] = "values" in setting ? setting.values[0] : Math.min(setting.min + 2, setting.max);
  }
  const chain = definition.commitment.kind === "chain" ? definition.commitment.chains[0] : undefined;
  if (chain) {
    const next = reference.hex("sha256", undefined, chain.step === "hex" ? hexToBytes(SERVER_SEED) : SERVER_SEED);
    Object.assign(record, { serverSeedHash: next, clientSeed: chain.salt, nonce: chain.firstRound + 1 });
  } else record.serverSeedHash = commitment.hashOf?.(record, reference);
  return { ...record, result: game.rebuild(source.start(record, new Checker({}).context), record) };
}

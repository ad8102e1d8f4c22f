import { hexToBytes } from "@noble/hashes/utils.js";
import { withRole } from "../core/fields.js";
import { reference } from "../core/hashes.js";
import { rebuild } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";

// Hex, because a scheme may read any of its fields as bytes.
const SERVER_SEED = reference.hex("sha256", undefined, "dealproof example seed");
const OTHER_FIELD = "c0ffee42";
const USUAL: DealRecord = { serverSeed: SERVER_SEED, nonce: 1, handId: 1001 };

/** A made-up bet that matches under this scheme. */
export function exampleOf(scheme: Scheme): DealRecord {
  const { commitment, source, game, definition } = scheme;
  const record: Record<string, unknown> = {};
  for (const { name } of [...commitment.fields, ...source.fields]) record[name] = USUAL[name] ?? OTHER_FIELD;
  for (const { name, usual } of withRole(game.fields, "choice")) if (usual !== undefined) record[name] = usual;
  for (const { name, values, min = 0, max = min } of withRole(game.fields, "setting")) {
    record[name] = values ? values[0] : Math.min(min + 2, max);
  }
  const chain = definition.commitment.kind === "chain" ? definition.commitment.chains[0] : undefined;
  if (chain) {
    const next = reference.hex("sha256", undefined, chain.step === "hex" ? hexToBytes(SERVER_SEED) : SERVER_SEED);
    Object.assign(record, { serverSeedHash: next, clientSeed: chain.salt, nonce: chain.firstRound + 1 });
  } else record.serverSeedHash = commitment.hashOf?.(record, reference);
  return { ...record, result: rebuild(record, scheme) };
}

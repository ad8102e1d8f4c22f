import { type Field, withRole } from "../../core/fields.js";
import { reference } from "../../core/hashes.js";
import { rebuild } from "../../core/rebuild.js";
import type { DealRecord } from "../../core/record.js";
import type { Scheme } from "../../schemes/compile.js";
import { sampleInputs, withCommitment } from "../../schemes/sample.js";

const USUAL: Record<string, string> = { nonce: "1", handId: "1001" };

/** Hex, because a scheme may read any of its fields as bytes. In a chain the seed is itself one of the chain's hashes. */
function madeUp({ name, role }: Field, { definition: { commitment } }: Scheme): string {
  if (role !== "secret") return USUAL[name] ?? reference.hex("sha256", undefined, name).slice(0, 8);
  const digest = commitment.kind === "chain" ? commitment.chains[0]?.digest : undefined;
  return reference.hex(digest ?? "sha256", undefined, "dealproof example seed");
}

/** A made-up bet that matches under this scheme. */
export function exampleOf(scheme: Scheme): DealRecord {
  const { game } = scheme;
  const inputs: Record<string, unknown> = { ...sampleInputs(scheme, (field) => madeUp(field, scheme)) };
  for (const { name, usual } of withRole(game.fields, "choice")) if (usual !== undefined) inputs[name] = usual;
  for (const { name, values, min = 0, max = min } of withRole(game.fields, "setting")) {
    inputs[name] = values ? values[0] : Math.min(min + 2, max);
  }
  const record = withCommitment(inputs, scheme, reference);
  const choices = game.boxes(record).flatMap(({ needs = [] }) => needs.map(({ name, values }) => [name, values?.[0]]));
  const bet = { ...record, ...Object.fromEntries(choices), result: rebuild(record, scheme) };
  return { ...bet, result: game.asShown?.(bet) ?? bet.result };
}

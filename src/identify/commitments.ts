// The first stage: which commitment the seeds open. It is searched alone, because it does not depend on the shuffle.
import type { DigestDefinition } from "../core/definition.js";
import { CLIENT_SEED, type Field, HAND_ID, NONCE, SERVER_SEED } from "../core/fields.js";
import { CLIENT_SEEDS } from "../core/seed-list.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { combinations, permutations, valuesUsed } from "./choices.js";
import type { Ingredients } from "./ingredients.js";

/** A commitment, with the values that it uses. */
export type Way = Pick<SchemeDefinition, "values" | "commitment">;

const SEPARATORS = ["", ":", "-", ",", "|"];
const KINDS = ["sha256", "sha512", "keccak256"] as const;
const SEEDS = ["{serverSeed}", "{serverSeed:hex}"];

export const wayOf = ({ values, commitment }: Way): Way => ({ values: valuesUsed(values, commitment), commitment });

const hashesOf = (messages: string[]): DigestDefinition[] =>
  combinations(messages, KINDS).map(([message, kind]) => ({ kind, message }));

/** A hash of the server seed, alone or with the nonce or hand id after it. The first is the usual one. */
export function plainCommitments(): Way[] {
  const appended = [NONCE, HAND_ID].flatMap(({ name }) => [
    ...SEPARATORS.map((separator) => `${separator}{${name}}`),
    ...["hex", "u32be", "u64be", "u64le"].map((encoding) => `{${name}:${encoding}}`),
  ]);
  const messages = combinations(["", ...appended], SEEDS).map(([tail, seed]) => seed + tail);
  return hashesOf([...messages, "{serverSeed:u64le}", "{serverSeed:u64be}"]).map((commitment) => ({ commitment }));
}

/** The seed with one or two other fields of the records, and hashes that each player made of their own seed. */
export function widerCommitments({ player, ids, others, suits }: Ingredients): Way[] {
  const fields = [...others, ...ids, ...(player === CLIENT_SEED ? [player] : [])];
  const slot = ({ name }: Field) => `{${name}}`;
  const seeds = suits(SERVER_SEED, "hex") ? SEEDS : SEEDS.slice(0, 1);
  const single = fields.flatMap((field) => [slot(field), ...(suits(field, "hex") ? [`{${field.name}:hex}`] : [])]);
  const pairs = fields.flatMap((field, n) => fields.slice(n + 1).map((other) => [slot(field), slot(other)]));
  const messages = combinations([...single.map((one) => [one]), ...pairs], seeds, SEPARATORS).flatMap(
    ([rest, seed, separator]) => permutations([seed, ...rest]).map((order) => order.join(separator)),
  );
  const hmacs = combinations(single, seeds).flatMap(([other, seed]): DigestDefinition[] => [
    { kind: "hmac-sha256", key: seed, message: other },
    { kind: "hmac-sha256", key: other, message: seed },
  ]);
  const ofPlayers = hashesOf(player === CLIENT_SEEDS ? ["{seed}", "{seed:hex}", "{id}:{seed}"] : []).map(
    (digest) => ({ kind: "each", field: CLIENT_SEEDS.name, digest }) as const,
  );
  return [...hashesOf(messages), ...hmacs, ...ofPlayers].map((commitment) => ({ commitment }));
}

// From records as read to records with their seeds, and the commitment that those seeds open.

import { applySettings } from "../batch/bind.js";
import type { Job } from "../batch/job.js";
import type { DigestDefinition } from "../core/definition.js";
import {
  CLIENT_SEED,
  distinctFields,
  type Field,
  HAND_ID,
  hashedField,
  NONCE,
  named,
  SERVER_SEED,
  STANDARD_FIELDS,
  withRole,
} from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, hasSeed, isAbsent, isObject, missing } from "../core/record.js";
import { CLIENT_SEEDS } from "../core/seed-list.js";
import { range } from "../core/sources/shuffle.js";
import type { Located } from "../mapping/reader.js";
import { builtin, builtinFields } from "../schemes/catalog.js";
import { compileScheme, type Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { SeedIndex } from "../seeds/index.js";
import { combinations, distinct, permutations, valuesUsed } from "./choices.js";
import { spread } from "./evidence.js";
import type { Ingredients } from "./ingredients.js";
import { ingredientsOf, slotOf } from "./ingredients.js";

// The first stage: which commitment the seeds open. It is searched alone, because it does not depend on the shuffle.

/** A commitment, with the values that it uses. */
export type Way = Pick<SchemeDefinition, "values" | "commitment">;

const SEPARATORS = ["", ":", "-", ",", "|"];
/** The other marks of ASCII, its control characters, and the symbols that stand for those. */
const RARE_SEPARATORS = [...range(128), ...range(32).map((code) => 0x2400 + code)]
  .map((code) => String.fromCharCode(code))
  .filter((mark) => /[^a-z0-9{}]/i.test(mark) && !SEPARATORS.includes(mark));
const KINDS = ["sha256", "sha512", "keccak256"] as const;
const SEEDS = ["{serverSeed}", "{serverSeed:hex}"];

export const wayOf = ({ values, commitment }: Way): Way => ({ values: valuesUsed(values, commitment), commitment });

const hashesOf = (messages: string[]): DigestDefinition[] =>
  combinations(messages, KINDS).map(([message, kind]) => ({ kind, message }));

export const bareCommitments = (): DigestDefinition[] => hashesOf(SEEDS);

/** A hash of the server seed, alone or with the nonce or hand id after it. The first is the usual one. */
function plainCommitments(): Way[] {
  const appended = [NONCE, HAND_ID].flatMap(({ name }) => [
    ...SEPARATORS.map((separator) => `${separator}{${name}}`),
    ...["hex", "u32be", "u64be", "u64le"].map((encoding) => `{${name}:${encoding}}`),
  ]);
  const messages = combinations(["", ...appended], SEEDS).map(([tail, seed]) => seed + tail);
  return hashesOf([...messages, "{serverSeed:u64le}", "{serverSeed:u64be}"]).map((commitment) => ({ commitment }));
}

/** The seed with one or two other fields of the records, and hashes that each player made of their own seed. */
function widerCommitments({ player, ids, others, joins, suits }: Ingredients): Way[] {
  const fields = [...others, ...ids, ...(player === CLIENT_SEED ? [player] : [])];

  const seeds = suits(SERVER_SEED, "hex") ? SEEDS : SEEDS.slice(0, 1);
  const single = fields.flatMap((field) => [slotOf(field), ...(suits(field, "hex") ? [`{${field.name}:hex}`] : [])]);
  const pairs = fields.flatMap((field, n) => fields.slice(n + 1).map((other) => [slotOf(field), slotOf(other)]));
  const messages = combinations([...single.map((one) => [one]), ...pairs], seeds, SEPARATORS).flatMap(
    ([rest, seed, separator]) => permutations([seed, ...rest]).map((order) => order.join(separator)),
  );
  const hmacs = combinations(single, seeds).flatMap(([other, seed]): DigestDefinition[] => [
    { kind: "hmac-sha256", key: seed, message: other },
    { kind: "hmac-sha256", key: other, message: seed },
  ]);
  const rarelyParted = combinations(fields.map(slotOf), RARE_SEPARATORS).flatMap(([other, separator]) =>
    permutations(["{serverSeed}", other]).map((order) => ({ kind: "sha256", message: order.join(separator) }) as const),
  );
  const ofPlayers = hashesOf(player === CLIENT_SEEDS ? ["{seed}", "{seed:hex}", "{id}:{seed}"] : []).map(
    (digest) => ({ kind: "each", field: CLIENT_SEEDS.name, digest }) as const,
  );
  // Where the players commit first, the operator's hash may cover theirs.
  const ofHashes = joins.flatMap(({ values }) =>
    values?.players?.kind === "join" && values.players.hash ? [values.players] : [],
  );
  const withHashes = combinations(ofHashes, [[], ...fields.map((field) => [slotOf(field)])]).flatMap(([hashes, rest]) =>
    permutations(["{serverSeed}", ...rest, "{hashes}"]).map(
      (order): Way => ({ values: { hashes }, commitment: { kind: "sha256", message: order.join(hashes.separator) } }),
    ),
  );
  return [
    ...[...hashesOf(messages), ...hmacs, ...ofPlayers, ...rarelyParted].map((commitment) => ({ commitment })),
    ...withHashes,
  ];
}

export interface CommitmentFound {
  status: "opened" | "missing" | "unopened";
  message: string;
  /** Only when it is opened. */
  definition?: SchemeDefinition["commitment"];
}

export interface Intake {
  /** Each has its seeds and settings, or a `problem`. */
  entries: Located[];
  commitment: CommitmentFound;
  /** A scheme with the commitment that was opened, or else with the usual one. Its other parts mean nothing. */
  committed: Scheme;
}

const RECORDS_TRIED = 50;
/** There are thousands of wider commitments, so they are tried on fewer records. */
const RECORDS_TRIED_WIDELY = 5;

const schemeWith = (way: Way) => {
  const { source, game } = builtin("poker/chacha20").definition;
  return compileScheme("", { version: 1, ...way, source, game });
};

const hasPlayersHashes = (list: unknown) => Array.isArray(list) && list.some((one) => isObject(one) && one.hash);
/** A proof of card hashes has no server seed, and nor has a table at which only the players commit. */
const needsNoSeed = (record: DealRecord) =>
  Array.isArray(record.initialDeck) || (isAbsent(record.serverSeedHash) && hasPlayersHashes(record.clientSeeds));

/** `known` are the schemes whose commitments are tried. With `onlyKnown`, no other commitment is. */
export function intake(
  read: readonly Located[],
  job: Job,
  context: Context,
  known: Scheme[],
  onlyKnown: boolean,
): Intake {
  const { seeds, settings = {} } = job;
  const ways = distinct([
    ...(onlyKnown ? [] : plainCommitments()),
    ...known.map(({ definition }) => wayOf(definition)),
  ]);
  const candidates = ways.map(schemeWith);
  const usual = candidates[0] as Scheme;
  const book = seeds?.length ? new SeedIndex(seeds, context.hashes) : undefined;
  const fields = distinctFields([...STANDARD_FIELDS, CLIENT_SEEDS, ...known.flatMap((scheme) => scheme.fields)]);
  const bound = bind(read, settings, book, fields, usual);

  const join = (record: DealRecord, way: Scheme) => book?.join(record, way) ?? record;
  const open = (record: DealRecord, way: Scheme) =>
    attempt(() => way.commitment.open(hasSeed(record) ? record : join(record, way), context));
  const opens = (record: DealRecord, way: Scheme) => {
    const opening = open(record, way);
    return !(opening instanceof Unverifiable) && opening.status === "passed";
  };
  const readable = bound.flatMap(({ record, problem }) => (problem ? [] : [record]));
  const hashed = readable.filter((record) => !isAbsent(record.serverSeedHash) || needsNoSeed(record));
  const revealed = hashed.filter((record) => hasSeed(record) || needsNoSeed(record));
  const few = spread(revealed, RECORDS_TRIED_WIDELY);
  let way = likeliest(candidates, spread(revealed.length > 0 ? revealed : hashed, RECORDS_TRIED), opens);
  const wider = way || onlyKnown || few.length === 0 ? [] : widerCommitments(ingredientsOf(few));
  way ??= likeliest(compiled(wider), few, opens);

  const committed = way ?? usual;
  const entries = bound.map((entry) =>
    amend(entry, (given) => {
      const record = join(given, committed);
      const opening = open(record, committed);
      if (opening instanceof Unverifiable && opening.code === "seed-and-hash-swapped") throw opening;
      if (!hasSeed(record) && !needsNoSeed(record) && withRole(committed.commitment.fields, "secret").length > 0) {
        throw opening instanceof Unverifiable && opening.code === "hash-as-seed" ? opening : missing("serverSeed");
      }
      if (isAbsent(record.result)) throw new Unverifiable("no-result", "result is missing, so nothing was compared");
      return "respelled" in opening ? { ...record, serverSeed: opening.respelled } : record;
    }),
  );
  const first = entries.find(
    ({ record, problem }) => !problem && (!isAbsent(record.serverSeedHash) || needsNoSeed(record)),
  );
  const commitment = describe(way, first && open(first.record, usual), ways.length + wider.length);
  return { entries, commitment, committed };
}

function* compiled(ways: Way[]): Generator<Scheme> {
  for (const way of ways) yield schemeWith(way);
}

/** Applies `--set`, and joins what the seeds file lists for each hand. The scheme that a record names is ignored. */
function bind(
  read: readonly Located[],
  settings: DealRecord,
  book: SeedIndex | undefined,
  fields: Field[],
  usual: Scheme,
) {
  const set = Object.keys(settings).map((name) => named([...fields, ...builtinFields()], name) ?? hashedField(name));
  const hashed = withRole(fields, "secret", "commitment", "player", "round", "extra");
  return read.map((entry) =>
    amend(entry, ({ scheme: _ignored, ...record }) => {
      const own = applySettings(record, settings, { ...usual, fields: set });
      return book?.joinByHandId(own, hashed) ?? own;
    }),
  );
}

function amend(entry: Located, change: (record: DealRecord) => DealRecord): Located {
  const record = entry.problem ?? attempt(() => change(entry.record));
  return record instanceof Unverifiable ? { ...entry, problem: record } : { ...entry, record };
}

/** The way that opens the most hashes. No hash opens by luck, so one is enough. */
function likeliest(
  ways: Iterable<Scheme>,
  records: readonly DealRecord[],
  opens: (record: DealRecord, way: Scheme) => boolean,
) {
  let best: Scheme | undefined;
  let most = 0;
  for (const way of ways) {
    const count = records.filter((record) => opens(record, way)).length;
    if (count > most) [best, most] = [way, count];
    if (2 * most >= records.length) break;
  }
  return best;
}

/** `usual` is what the usual commitment makes of the first hash. */
function describe(way: Scheme | undefined, usual: object | undefined, tried: number): CommitmentFound {
  if (way) return { status: "opened", message: "the seeds fit their hashes", definition: way.definition.commitment };
  if (!usual) {
    const message = "no record with a seed has a hash, so nothing shows that the seeds were fixed before play";
    return { status: "missing", message };
  }
  const cause = usual instanceof Unverifiable ? usual.message : "check that each seed belongs to its hash";
  const ways = tried > 1 ? `any of ${tried.toLocaleString("en-US")} commitments` : "the commitment given";
  return { status: "unopened", message: `no seed fits its hash under ${ways}; ${cause}` };
}

// From records as read to records with their seeds, and the commitment that those seeds open.

import { applySettings } from "../check/bind.js";
import type { Job } from "../check/checker.js";
import { hasSeed, SeedBook } from "../check/seeds.js";
import { CLIENT_SEED, distinctFields, hashedField, named } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, missing } from "../core/record.js";
import { RecordDeck } from "../games/record-deck.js";
import type { Entry } from "../readers/read.js";
import { allBuiltins, builtin, builtinFields } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { compileScheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { slotsIn } from "../schemes/templates.js";
import { spread } from "./evidence.js";
import { commitments, distinct } from "./space.js";

export type Located = Entry & { file?: string };

export interface CommitmentFound {
  status: "opened" | "missing" | "unopened";
  message: string;
  /** Only when it is opened. */
  definition?: SchemeDefinition["commitment"];
}

const RECORDS_TRIED = 50;

/** A chain's rounds are not told apart by their seeds alone, and checking one can take minutes. */
export const unchained = (): Scheme[] =>
  allBuiltins().filter(({ definition }) => definition.commitment.kind !== "chain");

/** Whether another digest of the server seed could take the place of its commitment. */
export const hashesOneSeed = ({ definition: { commitment, game } }: Scheme): boolean =>
  "message" in commitment && slotsIn(commitment).some(({ name }) => name === "serverSeed") && !RecordDeck.of(game);

/** Each entry gets its seeds and settings, or a `problem`. */
export function intake(read: readonly Located[], { seeds, settings = {} }: Job, context: Context) {
  const plain = builtin("poker/chacha20");
  const known = unchained().filter((one) => hashesOneSeed(one) || one.definition.commitment.kind === "card-hashes");
  const ways = distinct([...commitments(), ...known.map(({ definition }) => definition.commitment)]).map((commitment) =>
    compileScheme("", { ...plain.definition, commitment }),
  );
  const book = seeds?.length ? new SeedBook(seeds, context.hashes) : undefined;
  const hashed = distinctFields([...ways.flatMap((way) => way.commitment.fields), CLIENT_SEED]);
  const settingFields = Object.keys(settings).map((name) => named(builtinFields(), name) ?? hashedField(name));
  const bound = read.map((entry) =>
    amend(entry, ({ scheme: _ignored, ...record }) => {
      const set = applySettings(record, settings, { ...plain, fields: settingFields });
      return book?.joinByHandId(set, hashed) ?? set;
    }),
  );

  const join = (record: DealRecord, way: Scheme) => book?.join(record, way) ?? record;
  const open = (record: DealRecord, way: Scheme) => attempt(() => way.commitment.open(join(record, way), context));
  const readable = bound.flatMap(({ record, problem }) => (problem ? [] : [record]));
  const committed = readable.filter((record) => !isAbsent(record.serverSeedHash ?? record.initialDeck));
  const revealed = committed.filter(hasSeed);
  const tried = spread(revealed.length > 0 ? revealed : committed, RECORDS_TRIED);
  const way = likeliest(ways, tried, (record, one) => {
    const opening = open(record, one);
    return !(opening instanceof Unverifiable) && opening.status === "passed";
  });

  const entries = bound.map((entry) =>
    amend(entry, (given) => {
      const record = join(given, way ?? plain);
      const opening = open(record, way ?? plain);
      if (opening instanceof Unverifiable && opening.reason === "seed-and-hash-swapped") throw opening;
      if (!hasSeed(record) && isAbsent(record.initialDeck)) {
        throw opening instanceof Unverifiable && opening.reason === "hash-as-seed" ? opening : missing("serverSeed");
      }
      if (isAbsent(record.result)) throw new Unverifiable("no-result", "result is missing, so nothing was compared");
      return "respelled" in opening ? { ...record, serverSeed: opening.respelled } : record;
    }),
  );
  const first = entries.find(({ record, problem }) => !problem && !isAbsent(record.serverSeedHash));
  return { entries, commitment: describe(way, first && open(first.record, plain), ways.length) };
}

function amend(entry: Located, change: (record: DealRecord) => DealRecord): Located {
  const record = entry.problem ?? attempt(() => change(entry.record));
  return record instanceof Unverifiable ? { ...entry, problem: record } : { ...entry, record };
}

/** The way that opens the most hashes. No hash opens by luck, so one is enough. */
function likeliest(
  ways: Scheme[],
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
  if (way) return { status: "opened", message: "the seeds open their hashes", definition: way.definition.commitment };
  if (!usual) {
    const message = "no record with a seed has a hash, so nothing shows that the seeds were fixed before play";
    return { status: "missing", message };
  }
  const cause = usual instanceof Unverifiable ? usual.message : "check that each seed belongs to its hash";
  return { status: "unopened", message: `no seed opens its hash under any of ${tried} commitments; ${cause}` };
}

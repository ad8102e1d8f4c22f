// What the user asked for. The commands, the page and the library all turn their requests into a job here.

import { type Field, JOIN_KEY, SEED_HASH, SERVER_SEED } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import { decode } from "../formats/lines.js";
import { ByteQueue, PIECE_BYTES } from "../formats/pieces.js";
import { type Expected, listsOnly } from "../guess/layout.js";
import type { PokerChoices } from "../history/poker/hands.js";
import type { Keeping } from "../history/rows.js";
import type { Mapping } from "../mapping/file.js";
import type { Input } from "../mapping/reader.js";
import { unpackAll } from "../mapping/unpack.js";
import { type PortableScheme, portable, schemeOf } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { type Columns, Vocabulary } from "../schemes/vocabulary.js";
import { distinctCommitments, loadRows, type RowStore } from "../seeds/files.js";
import type { SeedRows } from "../seeds/index.js";

/** Plain data, so that it can be sent to another thread. */
export interface Job extends Keeping, PokerChoices {
  scheme?: PortableScheme | undefined;
  settings?: DealRecord | undefined;
  columns?: Record<string, string> | undefined;
  mapping?: Mapping | undefined;
  from?: Expected["from"];
  /** Mapped fields whose columns the seeds or commitments files have, so that the log need not. */
  columnsElsewhere?: string[] | undefined;
  seeds?: SeedRows | undefined;
  commitments?: readonly DealRecord[] | undefined;
  ownAnchors?: boolean | undefined;
  maxSteps?: number | undefined;
  payouts?: Context["payouts"];
}

/** A job whose scheme is compiled, and whose seeds and commitments are still files. */
export interface JobRequest extends Omit<Job, "scheme" | "seeds" | "commitments"> {
  scheme?: Scheme | undefined;
  seeds?: readonly Input[] | undefined;
  commitments?: readonly Input[] | undefined;
}

/** The fields of the schemes that the user named, and the key of a join. */
export function ownFields({ scheme, mapping }: Job): readonly Field[] | undefined {
  if (!mapping) return schemeOf({ scheme })?.fields;
  const schemes = mapping.schemes?.map(([, one]) => one) ?? [scheme];
  return [
    ...schemes.flatMap((one) => schemeOf({ scheme: one })?.fields ?? []),
    ...(mapping.fields.joinKey ? [JOIN_KEY] : []),
  ];
}

/** A flag wins over a mapping, both for a whole field and for its parts. */
function withFlags(flags: Columns = {}, file: Columns = {}): Columns {
  const kept = Object.entries(file).filter(([target]) => !(target in flags || `${target.split(".")[0]}` in flags));
  return { ...Object.fromEntries(kept), ...flags };
}

/** How to read the history. */
export function namesOf(job: Job): Vocabulary {
  const { columns, mapping, columnsElsewhere: optional, scheme } = job;
  const { records, decimal, scale, fields } = mapping ?? {};
  return new Vocabulary({
    columns: withFlags(columns, fields),
    optional,
    records,
    decimal,
    scale,
    scheme: scheme?.name,
    fields: ownFields(job),
  });
}

/** How to read any other file, which need not have the history's columns. It must have those in `own`. */
export function sideNamesOf(job: Job, own?: Columns, holds?: Field): Vocabulary {
  const columns = withFlags(job.columns, own ?? job.mapping?.fields);
  const optional = Object.keys(columns).filter((target) => !own || !(target in own) || job.columns?.[target]);
  // In a crash history `hash` is the round's own, but in a file of commitments it is what was saved.
  const strictly = (field: Field) => (field.role === "secret" ? { ...field, looseNames: [] } : field);
  const fields = holds === SEED_HASH ? ownFields(job)?.map(strictly) : ownFields(job);
  return new Vocabulary({ columns, optional, scheme: job.scheme?.name, fields });
}

/** Reads the seeds files into `seedRows`, and the commitments files. */
export async function loadJob(request: JobRequest, seedRows: RowStore = []): Promise<Job> {
  const { scheme, seeds = [], commitments, ...rest } = request;
  const job = { ...rest, scheme: portable(scheme) };
  const columnsElsewhere: string[] = [];
  async function load(rows: RowStore, files: readonly Input[], field: Field, own?: Columns): Promise<void> {
    for (const file of await withoutNotes(await unpackAll(files))) {
      const found = await loadRows(rows, file, sideNamesOf(job, own, field), field);
      columnsElsewhere.push(...found.filter((target) => target !== JOIN_KEY.name && (!own || job.columns?.[target])));
    }
  }
  await load(seedRows, seeds, SERVER_SEED, job.mapping?.seedFields);
  const saved: DealRecord[] = [];
  await load(saved, commitments ?? [], SEED_HASH);
  return {
    ...job,
    seeds: seedRows,
    commitments: commitments?.length ? distinctCommitments(saved, sideNamesOf(job)) : undefined,
    columnsElsewhere,
  };
}

/** A workbook or zip file of seeds may also hold notes. Those have nothing as long as a seed or a hash. */
async function withoutNotes(files: Input[]): Promise<Input[]> {
  const kept: Input[] = [];
  for (const file of files) {
    const queue = file.optional ? new ByteQueue(file.chunks()) : undefined;
    const start = await queue?.peek(PIECE_BYTES).finally(() => queue.close());
    if (!start || queue?.failure || start.length === PIECE_BYTES || /[\w+/-]{16}/.test(decode(start))) kept.push(file);
  }
  return kept.length > 0 ? kept : files;
}

/** A job and the files of its history. A seeds file that was met in a folder, zip file or workbook is used as one. */
export async function openJob(
  given: readonly Input[],
  request: JobRequest,
  seedRows?: RowStore,
): Promise<{ inputs: Input[]; job: Job }> {
  const seeds = new Set<Input>();
  const names = sideNamesOf({ ...request, scheme: portable(request.scheme), seeds: undefined, commitments: undefined });
  const inputs = await unpackAll(given, async (file, start) => {
    if (await listsOnly("secret", start, file.name, names)) seeds.add(file);
  });
  const job = await loadJob({ ...request, seeds: [...(request.seeds ?? []), ...seeds] }, seedRows);
  return { inputs: inputs.filter((input) => !seeds.has(input)), job };
}

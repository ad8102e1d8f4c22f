import { type Job, namesOf } from "../batch/job.js";
import { eachRecord } from "../batch/records.js";
import { isSameValue } from "../core/field-types.js";
import { type Field, named } from "../core/fields.js";
import { idOf } from "../core/finding.js";
import { quote } from "../core/problem.js";
import { type DealRecord, isGiven } from "../core/record.js";
import type { Located } from "../mapping/reader.js";
import { UsageError } from "../node/errors.js";
import type { Files } from "../node/files.js";
import type { ReadFlags } from "./open-inputs.js";

type Flags = ReadFlags & { handId?: string | undefined; nonce?: string | undefined };

const IDS_LISTED = 5;

/**
 * The one record of a file or folder that `--hand-id` or `--nonce` names. A file of one record needs neither. If several
 * records have that id, the other flags choose among them.
 */
export async function findHand(path: string, flags: Flags, job: Job, files: Files): Promise<Located> {
  const { handId, nonce } = flags;
  const wanted = (handId ?? nonce)?.replace(/^#/, "");
  const names = namesOf(job);

  const first: Located[] = [];
  let [found, contradicting]: (Located | undefined)[] = [];
  for await (const entry of eachRecord(files.expand([path], flags.seeds), job, names)) {
    const { record } = entry;
    if (first.length < IDS_LISTED) first.push(entry);

    const ids = handId === undefined ? [record.nonce] : [record.handId, idOf(record)];
    if (wanted === undefined || !ids.some((id) => typeof id !== "object" && String(id) === wanted)) continue;
    if (contradicts(record, job, names.fields)) contradicting ??= entry;
    else if (!found) found = entry;
    else if (contentOf(found) !== contentOf(entry)) throw foundTwice(wanted, found, entry);
  }
  return found ?? contradicting ?? onlyRecord(path, first, wanted, handId);
}

/** Two exports of one hand may write its time in different zones. */
const contentOf = ({ record: { timeAsWritten: _time, ...record }, wager }: Located) =>
  JSON.stringify([record, wager?.play]);

function contradicts(record: DealRecord, { settings = {}, scheme }: Job, fields: readonly Field[]): boolean {
  return Object.entries({ ...settings, scheme: scheme?.name }).some(([name, value]) => {
    const field = named(fields, name) as Field;
    if (!isGiven(value, field) || !isGiven(record[name], field)) return false;
    return !isSameValue(field, record[name], value);
  });
}

const foundTwice = (wanted: string, one: Located, other: Located) =>
  new UsageError(
    `${wanted} stands at ${one.file}:${one.line} and, differently, at ${other.file}:${other.line}; ` +
      "choose one with a flag such as --client-seed, or check both with batch",
  );

function onlyRecord(path: string, first: Located[], wanted: string | undefined, handId: string | undefined): Located {
  const [only] = first;
  if (!only) throw new UsageError(`${path} holds no record`);
  if (first.length === 1 && wanted === undefined) return only;
  if (first.length === 1 && idOf(only.record) === undefined) return { ...only, record: { ...only.record, handId } };
  const ids = `its first ids are ${first.map(({ record }) => idOf(record) ?? "(none)").join(", ")}`;
  throw new UsageError(
    wanted === undefined ? `--file needs --hand-id; ${ids}` : `${path} has no hand ${quote(wanted)}; ${ids}`,
  );
}

import { eachEntry, type Located } from "../check/inputs.js";
import { idOf } from "../core/finding.js";
import { quote } from "../core/reasons.js";
import { UsageError } from "../node/errors.js";
import type { Files } from "../node/files.js";
import type { FieldNames } from "../readers/field-names.js";
import type { ReadFlags } from "./open-inputs.js";

/** The one record of a file or folder that `--hand-id` or `--nonce` names. A file of one record needs neither. */
export async function findHand(
  path: string,
  flags: ReadFlags & { handId?: string | undefined; nonce?: string | undefined },
  names: FieldNames,
  files: Files,
): Promise<Located> {
  const { handId, nonce } = flags;
  const wanted = (handId ?? nonce)?.replace(/^#/, "");
  const first: Located[] = [];
  let found: Located | undefined;
  for await (const entry of eachEntry(files.expand([path], flags.seeds), names, flags.from)) {
    const { record } = entry;
    if (first.length < 5) first.push(entry);
    const ids = handId === undefined ? [record.nonce] : [record.handId, idOf(record)];
    if (wanted === undefined || !ids.some((id) => typeof id !== "object" && String(id) === wanted)) continue;
    if (found && JSON.stringify(found.record) !== JSON.stringify(record)) {
      throw new UsageError(
        `${wanted} stands at ${found.file}:${found.line} and, differently, at ${entry.file}:${entry.line}; check both with batch`,
      );
    }
    found ??= entry;
  }
  if (found) return found;
  const [only] = first;
  if (only && first.length === 1 && wanted === undefined) return only;
  if (only && first.length === 1 && idOf(only.record) === undefined)
    return { ...only, record: { ...only.record, handId } };
  if (!only) throw new UsageError(`${path} holds no record`);
  const ids = `its first ids are ${first.map(({ record }) => idOf(record) ?? "(none)").join(", ")}`;
  throw new UsageError(
    wanted === undefined ? `--file needs --hand-id; ${ids}` : `${path} has no hand ${quote(wanted)}; ${ids}`,
  );
}

// Telling apart the files that were dropped together. The page lists each with its kind, and the player can correct it.

import { type Job, sideNamesOf } from "../../batch/job.js";
import { RESULT } from "../../core/fields.js";
import { decode } from "../../formats/lines.js";
import { ByteQueue } from "../../formats/pieces.js";
import { listsOnly } from "../../guess/layout.js";
import { keysIn, looksLikeHistory } from "../../guess/signs.js";
import { starterForJson, starterForTable } from "../../guess/starter.js";
import type { Input } from "../../mapping/reader.js";
import { unpackAll } from "../../mapping/unpack.js";
import { Vocabulary } from "../../schemes/vocabulary.js";
import type { Kind } from "./messages.js";

const HEAD_BYTES = 1 << 16;

/** A file that cannot be read looks empty here. The check itself then says what is wrong with it. */
async function peek<T>(input: Input, look: (queue: ByteQueue) => Promise<T>): Promise<T> {
  const queue = new ByteQueue(input.chunks());
  return look(queue).finally(() => queue.close());
}

const headOf = (input: Input) => peek(input, (queue) => queue.head(HEAD_BYTES));

/** Whether a file is a scheme file or a mapping. These are told first, since they say how to read the others. */
export async function kindOfRules(input: Input): Promise<Kind | undefined> {
  const head = decode(await headOf(input));
  const keys = new Set(/^\s*\{/.test(head) ? keysIn(head) : []);
  if (["version", "commitment", "source", "kind"].every((key) => keys.has(key))) return "scheme";
  const hasMappingKey = ["fields", "records", "scheme", "seeds", "set", "decimal"].some((key) => keys.has(key));
  // A dump can have such keys too, but a mapping holds no seed or hash.
  return keys.has("version") && hasMappingKey && !/[0-9a-f]{32}/i.test(head) && !looksLikeHistory(head)
    ? "mapping"
    : undefined;
}

type Told = Pick<Job, "scheme" | "mapping">;

/** A file that might hold a bet is a history, so that no bet goes unchecked. So is a zip file of several kinds. */
export async function kindOfData(input: Input, job: Told): Promise<Kind> {
  const kinds = new Set<Kind>();
  for (const member of await unpackAll([input])) kinds.add(await kindOfOne(member, job));
  return kinds.size === 1 ? ([...kinds][0] as Kind) : "history";
}

async function kindOfOne(input: Input, job: Told): Promise<Kind> {
  const names = sideNamesOf({ scheme: job.scheme });
  const lists = (role: "secret" | "commitment") => peek(input, (queue) => listsOnly(role, queue, input.name, names));
  // In a chain, the hashes that a site shows are its seeds.
  const isChain = job.scheme?.definition.commitment.kind === "chain";
  if (!isChain && (await lists("commitment"))) return "commitments";
  if ((await lists("secret")) || (await isMappedSeeds(input, job, names))) return "seeds";
  // A bare list cannot be a history, whatever it is called.
  const lines = decode(await headOf(input))
    .trim()
    .split("\n");
  return lines.every((line) => /^[0-9a-f]*$/i.test(line.trim())) && /^\w{16}/.test(lines[0] as string)
    ? "seeds"
    : "history";
}

/** Whether a file has the columns that the mapping gives for its seeds file, and no result. */
async function isMappedSeeds(input: Input, { mapping }: Told, names: Vocabulary): Promise<boolean> {
  if (!mapping?.seedFields) return false;
  const steps = (await headersOf(input)).flatMap((path) => [path, ...path.split(".")]);
  const has = (paths: string | readonly string[] = []) =>
    [paths].flat().some((path) => steps.includes(path.split(".")[0] as string));
  const hasResult =
    has(mapping.fields.result) || steps.some((step) => names.meaningOf(step)?.field.name === RESULT.name);
  return Object.values(mapping.seedFields).every(has) && !hasResult;
}

/** The headers of a table, or the paths in JSON, whether or not they are understood. */
export async function headersOf(input: Input): Promise<string[]> {
  const [bytes, names] = [await headOf(input), new Vocabulary()];
  const head = decode(bytes);
  const starter = /^\s*[[{]/.test(head) ? starterForJson(bytes, names) : starterForTable(head.split("\n"), names);
  return starter?.paths ?? [];
}

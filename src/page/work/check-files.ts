// The page's check of files, which is `batch` or `statement` without their flags.

import { openJob } from "../../batch/job.js";
import type { Reported } from "../../batch/run.js";
import type { Summary } from "../../batch/summary.js";
import { toBytes } from "../../core/encodings.js";
import { distinctFields, STANDARD_FIELDS } from "../../core/fields.js";
import { reference } from "../../core/hashes.js";
import type { Reason } from "../../core/problem.js";
import { shellQuote } from "../../explain/command.js";
import { Hints } from "../../explain/hints.js";
import { loadMapping, type Mapped } from "../../mapping/file.js";
import type { Input } from "../../mapping/reader.js";
import { LISTED } from "../../reports/html/findings.js";
import type { Evidence } from "../../reports/report.js";
import { builtin, portable } from "../../schemes/catalog.js";
import type { Scheme } from "../../schemes/compile.js";
import { loadDefinition } from "../../schemes/load.js";
import { runStatement } from "../../statement/statement.js";
import { VERSION } from "../../version.js";
import { type ChosenScheme, type JsonFile, readJson } from "../files.js";
import { FormError, wordingFor } from "../words.js";
import type { FinishedCheck } from "./answer.js";
import type { ColumnsMet, FilesTask, Kind, PageTask, Tell } from "./messages.js";
import { readFile } from "./read-file.js";
import { asSeedsFile } from "./seed-list.js";
import { headersOf, kindOfData, kindOfRules } from "./sort-files.js";

/** The scheme and mapping of a check, and the flags that name them. */
type Rules = Mapped & { flags: string[]; schemePath?: string | undefined };

export async function checkFiles(
  task: FilesTask & PageTask,
  chosen: Partial<ChosenScheme>,
  tell: Tell,
): Promise<FinishedCheck> {
  const { columns = {}, ownAnchors } = task;
  const digests: Evidence["files"] = [];
  const open = (file: File, list = digests): Input => ({
    name: file.name,
    rereadable: true,
    chunks: () => readFile(file, list, tell.progress),
  });

  const kinds: (Kind | undefined)[] = [];
  const filesOf = (kind: Kind) => task.files.filter((_, n) => kinds[n] === kind).map(({ file }) => file);
  for (const { file, kind } of task.files) kinds.push(kind ?? (await kindOfRules(open(file, []))));
  const tellKinds = () => tell.learnt({ kinds: kinds.map((kind) => kind ?? "history") });
  const { flags, schemePath, ...mapped } = await readRules(
    filesOf("mapping"),
    filesOf("scheme"),
    chosen,
    digests,
  ).catch((error) => {
    tellKinds();
    throw error;
  });
  const told = { scheme: portable(mapped.scheme), mapping: mapped.mapping };
  for (const [n, { file }] of task.files.entries()) kinds[n] ??= await kindOfData(open(file, []), told);
  tellKinds();

  const pasted = task.pasted?.kind === "seeds" ? asSeedsFile(task.pasted.text) : task.pasted?.text.trimEnd();
  const isPasted = (kind: Kind) => Boolean(pasted) && task.pasted?.kind === kind;
  const inputsOf = (kind: Kind): Input[] => [
    ...filesOf(kind).map((file) => open(file)),
    ...(isPasted(kind) ? [{ name: `pasted ${kind}`, rereadable: true, chunks: () => [toBytes(`${pasted}\n`)] }] : []),
  ];
  if (inputsOf("history").length === 0) throw new FormError(NO_HISTORY);

  const sides = { seeds: inputsOf("seeds"), commitments: inputsOf("commitments") };
  const { inputs, job } = await openJob(inputsOf("history"), { ...mapped, ...sides, columns, ownAnchors });
  const reported: Reported[] = [];
  const counts = { match: 0, mismatch: 0, unverified: 0 };
  const summary = await runStatement(inputs, {
    job,
    front: { wording: wordingFor(mapped.scheme) },
    matches: true,
    hints: (findCommitment) => new Hints({ hashes: reference, schemePath, findCommitment }),
    onWalk: (steps, limit) => tell.progress("Following the chain of rounds", steps, limit),
    report(batch) {
      for (const one of batch) if (counts[one.finding.verdict]++ < LISTED) reported.push(one);
    },
  });
  const met = await columnsIn(inputs, summary, reported, mapped.scheme);
  tell.learnt({ columns: met });

  const paid = summary.balances.length > 0 || reported.some(({ outcome }) => outcome?.payoutCounts);
  const pathsOf = (kind: Kind) => [
    ...filesOf(kind).map(({ name }) => name.replace(/^-/, "./-")),
    ...(isPasted(kind) ? ["-"] : []),
  ];
  const words = [
    "dealproof",
    paid && summary.payouts.unchecked === 0 ? "statement" : "batch",
    ...pathsOf("history"),
    ...flags,
    ...Object.entries(columns).flatMap(([field, header]) => ["--column", `${field}=${header}`]),
    ...pathsOf("seeds").flatMap((path) => ["--seeds", path]),
    ...pathsOf("commitments").flatMap((path) => ["--commitments", path]),
    ...(ownAnchors ? ["--own-anchors"] : []),
  ];
  // Pasted text is in no file, so the command carries it.
  const piped = pasted ? `printf '%s\\n' ${pasted.split("\n").map(shellQuote).join(" \\\n")} |\n` : "";
  return {
    reported,
    summary,
    statement: paid ? summary : undefined,
    evidence: { version: VERSION, command: piped + words.map(shellQuote).join(" "), files: digests },
    hasUnclearColumns: met.isUnclear,
  };
}

const NO_HISTORY =
  "None of these files shows a bet or a hand. Add the file that holds yours. If it is listed already, choose “History” beside it.";

/** A scheme file that the mapping does not name stands in for the game that was chosen on the page. */
async function readRules(
  mappings: File[],
  schemes: File[],
  chosen: Partial<ChosenScheme>,
  digests: Evidence["files"],
): Promise<Rules> {
  const [mapping, another] = await Promise.all(mappings.map((file) => readJson(file, "a mapping")));
  const schemeFiles = await Promise.all(schemes.map((file) => readJson(file, "a scheme file")));
  if (another) throw new FormError("There are two mappings, and only one can be used. Remove the other.");

  const used = new Set<JsonFile>();
  // A browser does not tell a file's folder, so a scheme file is found by its name alone.
  function findScheme(path: string): Scheme {
    const found = schemeFiles.find(({ file }) => file.name === path.split(/[/\\]/).at(-1));
    if (!found && /\.json$/i.test(path)) throw new FormError(`The mapping names ${path}. Add that file too.`);
    if (found) used.add(found);
    return found ? loadDefinition(found.json, path) : builtin(path);
  }
  const load = (passed?: Scheme) => mapping && loadMapping(mapping.json, mapping.file.name, findScheme, passed);
  // This shows which of the scheme files the mapping names.
  if (schemeFiles.length > 0) await load();
  const [own, second] = schemeFiles.filter((one) => !used.has(one));
  if (second)
    throw new FormError("There are two scheme files, and no mapping says which bet follows which. Remove one.");

  const { scheme, file } = own ? { scheme: loadDefinition(own.json, own.file.name), file: own.file } : chosen;
  digests.push(...[file, mapping?.file, ...[...used].map((one) => one.file)].filter((one) => one !== undefined));
  return {
    scheme,
    ...(await load(scheme)),
    schemePath: file?.name,
    flags: [
      ...(scheme ? ["--scheme", file?.name ?? scheme.name] : []),
      ...(mapping ? ["--map", mapping.file.name] : []),
    ],
  };
}

/** The reasons for which a column that was not understood may be to blame. */
const FOR_WANT_OF_A_FIELD: (Reason | undefined)[] = [
  "no-result",
  "no-seed",
  "no-hash",
  "missing-field",
  "conflicting-fields",
  "payout-unchecked",
];

async function columnsIn(
  inputs: readonly Input[],
  { read, errors }: Summary,
  reported: readonly Reported[],
  scheme: Scheme | undefined,
): Promise<ColumnsMet> {
  const unread: string[] = [];
  for (const input of inputs)
    if (errors.some(({ file }) => file === input.name)) unread.push(...(await headersOf(input)));
  const headers = [...new Set([...(read?.used.found ?? []), ...unread])];
  const schemes = new Set([scheme, ...reported.map((one) => one.scheme)].filter((one) => one !== undefined));
  const fields = distinctFields(
    schemes.size > 0 ? [...schemes].flatMap((one) => one.fields) : STANDARD_FIELDS.filter(({ flag }) => flag),
  ).map((field) => ({ ...field, found: [...(read?.used.fields.get(field.name) ?? [])][0] }));

  const taken = [...(read?.used.fields.values() ?? []), read?.used.cards ?? []].flatMap((paths) => [...paths]);
  const hasSpare = headers.some((header) => !taken.some((path) => header === path || header.startsWith(`${path}.`)));
  // A seed that is not revealed yet is an empty cell in a column that was understood.
  const isLacking = ({ finding: { reason } }: Reported) =>
    FOR_WANT_OF_A_FIELD.includes(reason) && !(reason === "no-seed" && read?.used.fields.has("serverSeed"));
  return {
    headers,
    fields: fields.map(({ name, label, found }) => ({ name, label, found })),
    isUnclear: unread.length > 0 || (hasSpare && reported.some(isLacking)),
  };
}

import { runBatch } from "../src/batch/batch.js";
import { portable } from "../src/check/checker.js";
import { readRows } from "../src/check/seed-files.js";
import { fastHashes } from "../src/fast/hashes.js";
import { FieldNames } from "../src/readers/field-names.js";
import { builtin } from "../src/schemes/catalog.js";

const fast = fastHashes(false);

/** A batch over one file's content, in this process. `seeds` and `commitments` are contents too. */
export async function check(content, { scheme, seeds, commitments, ...job } = {}) {
  const rows = (text, name, field) => text && readRows(name, [Buffer.from(text)], new FieldNames(), field);
  const reported = [];
  const summary = await runBatch([{ name: "log", chunks: () => [Buffer.from(content)] }], {
    job: {
      ...job,
      scheme: portable(typeof scheme === "string" ? builtin(scheme) : scheme),
      seeds: await rows(seeds, "seeds", "serverSeed"),
      commitments: await rows(commitments, "saved", "serverSeedHash"),
    },
    fast,
    matches: true,
    report: (some) => void reported.push(...some),
  });
  const findings = reported.map(({ finding }) => finding);
  const warned = Object.fromEntries(summary.warnings.map(({ code, count }) => [code, count]));
  return { ...summary, reported, findings, warned, reasons: findings.map(({ reason }) => reason ?? "match") };
}

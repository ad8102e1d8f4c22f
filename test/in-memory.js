import { loadJob } from "../src/batch/job.js";
import { runBatch } from "../src/batch/run.js";
import { commandFront } from "../src/commands/wording.js";
import { Hints } from "../src/explain/hints.js";
import { builtin } from "../src/schemes/catalog.js";

const front = commandFront(false);
const input = (name, content) => ({ name, chunks: () => [Buffer.from(content)] });

/**
 * A batch over the content of one file, or of a list of files, in this process. `seeds` and `commitments` are contents too.
 * The search for hints is slow, so it runs only `withHints`.
 */
export async function check(content, { scheme, seeds, commitments, withHints = false, ...job } = {}) {
  const reported = [];
  const files = Array.isArray(content) ? content.map((one, n) => input(`log${n + 1}`, one)) : [input("log", content)];
  const summary = await runBatch(files, {
    job: await loadJob({
      ...job,
      scheme: typeof scheme === "string" ? builtin(scheme) : scheme,
      seeds: seeds ? [input("seeds", seeds)] : [],
      commitments: commitments ? [input("saved", commitments)] : [],
    }),
    front,
    hints: withHints ? (findCommitment) => new Hints({ hashes: front.bulk, findCommitment }) : undefined,
    matches: true,
    report: (some) => void reported.push(...some),
  });
  const findings = reported.map(({ finding }) => finding);
  const warned = Object.fromEntries(summary.warnings.map(({ code, count }) => [code, count]));
  return { ...summary, reported, findings, warned, reasons: findings.map(({ reason }) => reason ?? "match") };
}

export const checkWithHints = (content, options) => check(content, { ...options, withHints: true });

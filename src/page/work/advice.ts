// What a player can do next, in terms of the page's own boxes.
import type { Reported } from "../../batch/batch.js";
import type { Summary } from "../../batch/summary.js";
import { withRole } from "../../core/fields.js";
import type { Reason } from "../../core/reasons.js";
import { isAbsent } from "../../core/record.js";
import { type Content, html } from "../../reports/html/markup.js";
import { HOW_TO_GET_THE_SEED } from "../../reports/lead.js";
import { reword } from "../words.js";
import type { Run } from "./run.js";

const NOT_COMPARED =
  "Not compared: you entered no result. The picture below is what the seeds give. Enter what you saw to get a verdict.";
const NO_HASH = `With no hash, nothing shows that you entered the real server seed. Its hash looks just like it, and would cause this MISMATCH. ${HOW_TO_GET_THE_SEED}`;
const onlySeeds = (file: string) =>
  `${file} lists seeds, but no bets or hands. Choose it under “Seeds”, and choose your bets or hands under “Histories”.`;
const NOT_READ =
  "The page reads poker hand histories, and bets that a site exports as CSV or JSON. A table needs a first row that names its columns, such as Server seed, Nonce and Result. A list of seeds belongs under “Seeds”.";

const ON_FILES: Partial<Record<Reason, Content>> = {
  "no-scheme": "The file does not say which site and game it is from. Choose them above, and it is checked again.",
  "scheme-conflict": html`The file names other games than the one chosen above.
<button type="button" data-scheme="">Use the games that the file names</button>`,
  "own-anchor": "If you noted the earlier hashes in this file yourself, tick the box under the files.",
};

export function adviceOnBet({ finding, outcome, scheme }: Reported): Content[] {
  if (!outcome || !scheme) return [];
  const { record, result } = outcome;
  const lacksHash = withRole(scheme.fields, "commitment").some(({ name }) => isAbsent(record[name]));
  return [
    finding.reason === "result-mismatch" && lacksHash && !finding.hints && NO_HASH,
    result.status === "skipped" && result.reason === "no-result" && NOT_COMPARED,
  ].filter(Boolean);
}

/** For files that gave no record at all. */
export const adviceOnUnread = ({ errors }: Summary): string =>
  [...errors.map(({ file, message }) => `${file}: ${reword(message)}.`), NOT_READ].join(" ");

export function adviceOnFiles({ reported, seedFiles }: Run): Content[] {
  if (seedFiles.length > 0) return seedFiles.map(onlySeeds);
  const reasons = new Set(reported.map(({ finding }) => finding.reason));
  return [...reasons].flatMap((reason) => (reason && ON_FILES[reason]) || []);
}

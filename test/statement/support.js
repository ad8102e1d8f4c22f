import { fastHashes } from "../../src/fast/hashes.js";
import { runStatement } from "../../src/statement/statement.js";
import { toLines } from "../support.js";

const fast = fastHashes(false);

/** The statement of some files, each a list of records. `warned` lists the codes of its serious warnings. */
export async function statementOf(files, options) {
  const inputs = files.map((bets, n) => ({ name: `file${n}`, chunks: () => [Buffer.from(toLines(bets))] }));
  const statement = await runStatement(inputs, { job: {}, fast, ...options });
  return { ...statement, warned: statement.warnings.filter(({ serious }) => serious).map(({ code }) => code) };
}

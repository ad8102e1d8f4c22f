import { commandFront } from "../../src/commands/wording.js";
import { runStatement } from "../../src/statement/statement.js";
import { toLines } from "../support.js";

const front = commandFront(false);

/** The statement of some files, each a list of records. `warned` lists the codes of its serious warnings. */
export async function statementOf(files, { by, job } = {}) {
  const inputs = files.map((bets, n) => ({ name: `file${n}`, chunks: () => [Buffer.from(toLines(bets))] }));
  const statement = await runStatement(inputs, { job: { payouts: true, by, ...job }, front, report() {} });
  return { ...statement, warned: statement.warnings.filter(({ serious }) => serious).map(({ code }) => code) };
}

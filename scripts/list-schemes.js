// Writes the table of built-in schemes in docs/schemes.md from the catalog.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGE = `${ROOT}docs/schemes.md`;
const HEAD = "| operator | confirmed by real bets | by no real bet |";

export async function schemesTable() {
  const contents = 'export * from "./groups.js"; export { CATALOG } from "./catalog.js";';
  const stdin = { contents, resolveDir: `${ROOT}src/schemes` };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  const { CATALOG, byOperator, gameOf } = await import(`data:text/javascript;base64,${code}`);
  const rows = byOperator(CATALOG).map(([operator, entries]) => {
    const games = (real) => entries.flatMap((one) => (one.realBets > 0 === real ? [gameOf(one)] : [])).join(", ");
    return `| \`${operator}\` | ${games(true)} | ${games(false)} |`;
  });
  return [HEAD, "| --- | --- | --- |", ...rows].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const table = await schemesTable();
  const blocks = readFileSync(PAGE, "utf8").split("\n\n");
  writeFileSync(PAGE, blocks.map((block) => (block.startsWith(HEAD) ? table : block)).join("\n\n"));
}

// Writes the list of built-in schemes in docs/schemes.md from the catalog.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGE = `${ROOT}docs/schemes.md`;

export async function schemesList() {
  const contents = 'export * from "./catalog.js";';
  const stdin = { contents, resolveDir: `${ROOT}src/schemes` };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  const { CATALOG, byOperator, gameOf } = await import(`data:text/javascript;base64,${code}`);
  const rows = byOperator(CATALOG).map(([operator, entries]) => {
    const games = entries.map((one) => (one.realBets > 0 ? `**${gameOf(one)}**` : gameOf(one)));
    return `- \`${operator}\`: ${games.join(", ")}`;
  });
  return rows.join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const list = await schemesList();
  const blocks = readFileSync(PAGE, "utf8").split("\n\n");
  writeFileSync(PAGE, blocks.map((block) => (/^- `\w+`: /.test(block) ? list : block)).join("\n\n"));
}

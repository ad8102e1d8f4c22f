// Builds dist/dealproof.html. The script is left readable, so that the page can be audited as it is.
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SELF = fileURLToPath(import.meta.url);
const ROOT = join(dirname(SELF), "..");

async function bundle(entry, format) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format,
    target: "es2023",
    legalComments: "inline",
    // Paths appear in comments, and must not depend on where a linked node_modules lies.
    preserveSymlinks: true,
    metafile: true,
    write: false,
    logLevel: "warning",
  });
  return { code: withPlainLineEnds(outputFiles[0].text), inputs: Object.keys(metafile.inputs) };
}

// A browser does this to a script before it checks the script's hash.
const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/** Some libraries carry no licence comment, so the page also holds each one's licence file. */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [".", ...[...folders].sort()].map((folder) => {
    const read = (name) => readFileSync(join(ROOT, folder, name), "utf8");
    const { name, version } = JSON.parse(read("package.json"));
    const licence = readdirSync(join(ROOT, folder)).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}\n\n${withPlainLineEnds(read(licence)).trim()}`;
  });
  return texts.join("\n\n\n");
}

export async function buildPage(outfile = join(ROOT, "dist/dealproof.html")) {
  const script = await bundle("src/page/main.ts", "iife");
  if (/<!--|<\/script/i.test(script.code)) throw new Error("the page's script holds text that would end its element");
  const template = await bundle("src/page/document.ts", "esm");
  const { pageDocument } = await import(`data:text/javascript;base64,${Buffer.from(template.code).toString("base64")}`);
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, pageDocument(script.code, licencesOf(script.inputs)));
}

if (process.argv[1] && realpathSync(process.argv[1]) === SELF) await buildPage(process.argv[2]);

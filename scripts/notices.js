import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

/** Only a build tool, but its runtime is compiled into the kernel. */
const COMPILED_IN = "node_modules/assemblyscript";
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const LIBRARY_IMPORT = /(?:\bfrom |\bimport[( ])"(?!node:)([@a-z][\w./@-]*)"/g;

const readText = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** The folders of the libraries that any source file imports, and of those that they import. */
function libraryFolders() {
  const sources = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const names = sources.flatMap((file) => [...readText(join("src", file)).matchAll(LIBRARY_IMPORT)]);
  const contents = names.map(([, name]) => `import("${name}");`).join("");
  const options = { bundle: true, platform: "node", write: false, metafile: true, absWorkingDir: process.cwd() };
  const { inputs } = buildSync({ ...options, stdin: { contents, resolveDir: "." } }).metafile;
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort();
}

/** One part of a notices file. */
export const notice = (names, text) => `${"=".repeat(80)}\n${names.join("\n")}\n${"=".repeat(80)}\n\n${text}\n\n`;

/** The licences of dealproof and of every library that its bundles can hold, each distinct text once. */
export function notices() {
  const namesByText = new Map();
  for (const folder of [".", ...libraryFolders(), COMPILED_IN]) {
    const { name, version } = JSON.parse(readText(join(folder, "package.json")));
    const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
    if (files.length === 0) throw new Error(`${name} has no licence file to pass on`);
    for (const file of files.sort()) {
      const text = readText(join(folder, file));
      namesByText.set(text, [...(namesByText.get(text) ?? []), `${name} ${version}`]);
    }
  }
  const parts = [...namesByText].map(([text, names]) => notice(names, text));
  return `The licences of dealproof, and of the libraries that it is built from.\n\n${parts.join("")}`;
}

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Command } from "commander";
import { UsageError } from "../node/errors.js";
import { Files } from "../node/files.js";
import { toJson } from "../reports/escape.js";
import { html } from "../reports/html/markup.js";
import { builtin, findBuiltin } from "../schemes/catalog.js";
import { compileHosted, HOSTED, type HostedScheme } from "../schemes/hosted.js";
import { VERSION } from "../version.js";
import { isSchemeFile, readSchemeFile, runs } from "./options.js";
import { writeAll } from "./reporting.js";

export function define(command: Command): void {
  command
    .description("write the offline page with your own schemes first, to host on your site")
    .option("--scheme <name|file...>", "the built-in schemes or scheme files to list first")
    .option("--output <file>", "write to a file, which appears only when it is complete");
  runs(
    command,
    "dealproof page --scheme hmac/mines poker/chacha20 --output verify.html",
    async ({ scheme = [], output }: { scheme?: string[]; output?: string }) => {
      if (!output && process.stdout.isTTY) throw new UsageError("name the page's file, as in --output verify.html");
      const hosted: HostedScheme[] = [];
      for (const name of new Set(scheme)) hosted.push(await readHosted(name));
      refuseSharedNames(hosted.map((one) => compileHosted(one).name));
      const list = html`<meta name="${HOSTED}" content="${toJson(hosted)}">\n`.source;
      await writeAll(
        output,
        readPage().replace("<title>", (title) => list + title),
      );
      return 0;
    },
  );
}

/** The page is public, so it holds a file's name without its folder. */
async function readHosted(name: string): Promise<HostedScheme> {
  if (findBuiltin(name) || !isSchemeFile(name)) return builtin(name).name;
  const files = new Files(true);
  const json = await readSchemeFile(name, files);
  return { json, file: { name: basename(name), sha256: files.digests[0]?.sha256 as string } };
}

/** A link chooses its scheme by name. */
function refuseSharedNames(names: string[]): void {
  const shared = names.find((name, n) => names.indexOf(name) !== n);
  if (shared) throw new UsageError(`two of the schemes are called ${shared}; give each file a "name" of its own`);
}

/** The page lies beside the program, both in the package and in the release folder. */
function readPage(): string {
  const path = join(__dirname, "dealproof.html");
  const page = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (page.includes(`<summary>dealproof ${VERSION}:`)) return page;
  throw new UsageError(`${path} is missing or of another version; copy it there from dealproof ${VERSION}'s release`);
}

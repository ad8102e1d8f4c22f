// Where results go: standard output, or a file that appears only when it is complete.
import {
  closeSync,
  createReadStream,
  fstatSync,
  mkdtempSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { printable } from "../reports/escape.js";
import { type Paint, UNPAINTED } from "../reports/paint.js";
import { ClosedPipe, causeOf, UsageError } from "./errors.js";

export interface Output {
  /** Resolves once the text is taken, so that a slow reader holds the run back. */
  write(text: string | Uint8Array): Promise<void>;
  close(): void;
}

export const say = (message: string): void => void process.stderr.write(`dealproof: ${printable(message)}\n`);

// Setting up `process.stdout` takes as long as checking a bet, so one short answer into a pipe or file goes around it.
const mayBeTerminal = () => process.platform === "win32" || fstatSync(1).isCharacterDevice();
const ATOMIC_WRITE = 4096;
let firstWrite = true;
const ignore = () => undefined;

/** Colour only on a terminal, and never with NO_COLOR. */
export async function paintFor(path: string | undefined): Promise<Paint> {
  const colour =
    !path && !process.env.NO_COLOR && process.env.TERM !== "dumb" && mayBeTerminal() && process.stdout.isTTY;
  return colour ? new (await import("chalk")).Chalk({ level: 1 }) : UNPAINTED;
}

function writeAtOnce(text: string | Uint8Array): boolean {
  const fits = firstWrite && Buffer.byteLength(text) <= ATOMIC_WRITE && !mayBeTerminal();
  firstWrite = false;
  try {
    if (fits) writeFileSync(1, text);
    return fits;
  } catch {
    // The stream waits for a full pipe, and reports any other failure.
    return false;
  }
}

export const stdout: Output = {
  write: (text) =>
    new Promise((resolve, reject) => {
      if (writeAtOnce(text)) return resolve();
      // The callback gets the error too. Without a listener, Node would also throw it.
      process.stdout.off("error", ignore).on("error", ignore);
      process.stdout.write(text, (error) => {
        if (!error) resolve();
        else if ((error as NodeJS.ErrnoException).code === "EPIPE") reject(new ClosedPipe());
        else reject(new UsageError(`cannot write the output: ${causeOf(error)}`));
      });
    }),
  close: () => undefined,
};

/** A folder that is removed however the run ends. */
function scratchFolder(prefix: string): string {
  const folder = mkdtempSync(prefix);
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function openOutput(path: string | undefined): Output {
  if (path === undefined || path === "-") return stdout;
  const writing = <T>(step: () => T): T => {
    try {
      return step();
    } catch (error) {
      throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
    }
  };
  return writing(() => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, only written to.
    const target = existing?.isFile() ? realpathSync(path) : path;
    const draft =
      existing && !existing.isFile()
        ? undefined
        : join(scratchFolder(join(dirname(target), ".dealproof-")), basename(target));
    const file = openSync(draft ?? target, "w");
    return {
      write: async (text) => writing(() => writeFileSync(file, text)),
      close: () =>
        writing(() => {
          closeSync(file);
          if (draft) renameSync(draft, target);
        }),
    };
  });
}

/** Holds text back on disk, for a report whose first lines need its totals. */
export async function openSpool(): Promise<Output & { copyTo(output: Output): Promise<void> }> {
  const { tmpdir } = await import("node:os");
  const path = join(scratchFolder(join(tmpdir(), "dealproof-")), "report");
  const spool = openOutput(path);
  return {
    ...spool,
    async copyTo(output) {
      spool.close();
      for await (const chunk of createReadStream(path)) await output.write(chunk);
    },
  };
}

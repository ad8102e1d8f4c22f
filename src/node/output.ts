// Where results go: standard output, or a file that appears only when it is complete.
import {
  type BigIntStats,
  closeSync,
  createReadStream,
  fchmodSync,
  fchownSync,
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
import { ClosedPipe, causeOf, isClosedPipe, UsageError } from "./errors.js";

export interface Output {
  /** Resolves once the text is taken, so that a slow reader holds the run back. */
  write(text: string | Uint8Array): Promise<void>;
  close(): void;
  /** Whether `close` puts the text in the place of an existing file. Until then, that file is untouched. */
  replaces?: boolean;
}

export const say = (message: string): void => void process.stderr.write(`dealproof: ${printable(message)}\n`);

// Setting up `process.stdout` takes as long as checking a bet, so a short first write to a pipe or file skips it.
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
        else if (isClosedPipe(error)) reject(new ClosedPipe());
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

/** The descriptor that the shell has already opened for this file, as with `--output /dev/stdout >> log`. */
function descriptorOf(path: string, file: BigIntStats): number | undefined {
  const named = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  if (named !== undefined && file.isFile()) return Number(named);
  return [1, 2].find((descriptor) => {
    const { dev, ino } = fstatSync(descriptor, { bigint: true });
    return ino !== 0n && ino === file.ino && dev === file.dev;
  });
}

const OWNER_ONLY = 0o600;

/** Gives a draft the owner and permissions of the file that it will replace. */
function copyAccess(draft: number, { uid, gid, mode }: BigIntStats, secret: boolean): void {
  const tryTo = (change: () => void) => {
    try {
      change();
    } catch (error) {
      // Only root may give a file away, and some file systems have no owners or modes.
      if (!["EPERM", "ENOTSUP", "ENOSYS", "EINVAL"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  };
  tryTo(() => fchownSync(draft, -1, Number(gid)));
  tryTo(() => fchmodSync(draft, Number(mode) & (secret ? OWNER_ONLY : 0o777)));
  tryTo(() => fchownSync(draft, Number(uid), -1));
}

function openFile(path: string, secret: boolean): Output {
  const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
  const into = (file: number) => async (text: string | Uint8Array) => writing(path, () => writeFileSync(file, text));

  const inherited = existing && descriptorOf(path, existing);
  if (inherited === 1) return stdout;
  if (inherited !== undefined && existing?.isFile()) return { write: into(inherited), close: ignore };
  // A device or a pipe cannot be replaced, only written to.
  if (existing && !existing.isFile()) {
    const file = openSync(path, "w");
    return { write: into(file), close: () => writing(path, () => closeSync(file)) };
  }

  const target = existing ? realpathSync(path) : path;
  const draft = join(scratchFolder(join(dirname(target), ".dealproof-")), basename(target));
  const file = openSync(draft, "w", secret || existing ? OWNER_ONLY : 0o666);
  if (existing) copyAccess(file, existing, secret);
  const close = () => {
    closeSync(file);
    renameSync(draft, target);
  };
  return { write: into(file), close: () => writing(path, close), replaces: existing !== undefined };
}

function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw isClosedPipe(error) ? new ClosedPipe() : new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Only its owner can read a `secret` file. */
export const openOutput = (path: string | undefined, { secret = false } = {}): Output =>
  path === undefined || path === "-" ? stdout : writing(path, () => openFile(path, secret));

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

import { DealproofError } from "../core/problem.js";

/** A wrong call, or a file that cannot be used. The run ends with its message and no verdict. */
export class UsageError extends DealproofError {
  constructor(message: string) {
    super("bad-input", message);
  }
}

/** Nobody reads the output any more, as after `| head`. */
export class ClosedPipe extends Error {}

/** Windows reports a closed pipe as EOF. */
export const isClosedPipe = (error: unknown): boolean =>
  ["EPIPE", "EOF"].includes((error as NodeJS.ErrnoException).code ?? "");

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "this is a folder, not a file",
  ENOTDIR: "part of the path is not a folder",
  ENOSPC: "the disk is full",
  Z_DATA_ERROR: "the gzip data is damaged",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;

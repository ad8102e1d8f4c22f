/** A wrong call, or a file that cannot be used. The run ends with its message and no verdict. */
export class UsageError extends Error {}

/** Nobody reads the output any more, as after `| head`. */
export class ClosedPipe extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "this is a folder, not a file",
  ENOTDIR: "part of the path is not a folder",
  ENOSPC: "the disk is full",
  Z_BUF_ERROR: "the gzip data stops early: the file is truncated",
  Z_DATA_ERROR: "the gzip data is damaged",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;

// `dealproof/node`: the one part of the library that needs Node.
import type { FileSet } from "./library/sources.js";
import { Files } from "./node/files.js";

/** The files that these paths name, for `check` and `statement`. Folders are walked, and gzip files are unpacked. */
export const openFiles = (...paths: string[]): FileSet => ({ files: new Files().expand(paths) });

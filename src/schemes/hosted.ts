// The schemes that an operator puts first in a copy of the offline page. The command writes them, and the page reads them.

import { builtin } from "./catalog.js";
import type { Scheme } from "./compile.js";
import { loadDefinition } from "./load.js";

/** The name of the `meta` element that holds them. It is data, so the page's script and its policy stay as they are. */
export const HOSTED = "dealproof-schemes";

/** A built-in's name, or a scheme file with its name and hash. */
export type HostedScheme = string | { json: unknown; file: { name: string; sha256: string } };

export const compileHosted = (hosted: HostedScheme): Scheme =>
  typeof hosted === "string" ? builtin(hosted) : loadDefinition(hosted.json, hosted.file.name);

// Schemes as the library's users hold them. What is inside one stays private, so that it is free to change.
import { builtin } from "../schemes/catalog.js";
import type { Scheme as CompiledScheme } from "../schemes/compile.js";
import { loadDefinition } from "../schemes/load.js";

/** A scheme from `loadScheme`. */
export interface Scheme {
  readonly name: string;
}

const loaded = new WeakMap<Scheme, CompiledScheme>();

/**
 * A built-in scheme by name, or a user's own from the parsed JSON of a scheme file.
 * Throws an error that names the wrong field, or the nearest names.
 */
export function loadScheme(nameOrDefinition: string | object): Scheme {
  const compiled =
    typeof nameOrDefinition === "string" ? builtin(nameOrDefinition) : loadDefinition(nameOrDefinition, "custom");
  const scheme = Object.freeze({ name: compiled.name });
  loaded.set(scheme, compiled);
  return scheme;
}

/** @internal */
export function compiledOf(scheme: string | Scheme | undefined, option = "scheme"): CompiledScheme | undefined {
  const compiled = typeof scheme === "string" ? builtin(scheme) : scheme && loaded.get(scheme);
  if (scheme && !compiled) throw new TypeError(`options.${option} must be a built-in's name, or come from loadScheme`);
  return compiled;
}

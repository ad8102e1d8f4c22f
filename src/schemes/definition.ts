// The scheme file, version 1. docs/scheme-files.md describes each field.
import * as v from "valibot";
import { commitment, source, values } from "../core/definition.js";
import { list, pattern } from "../core/shapes.js";
import { gameShape } from "../games/list.js";

export const schemeFile = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  name: v.optional(pattern(/^[a-z0-9][a-z0-9./_-]{0,79}$/, "must be a name in lower case, like mysite/dice")),
  description: v.optional(v.string()),
  oftenEmpty: v.optional(list(v.string(), 0, 50)),
  /** The scheme's own field, such as a tournament's id, whose hands all share one server seed by design. */
  oneSeedPer: v.optional(v.string()),
  /** The public beacon whose signature the source hashes, as `{beaconSignature}`. */
  beacon: v.optional(v.literal("quicknet")),
  values: v.optional(values),
  commitment,
  source,
  game: gameShape,
});

export type SchemeDefinition = v.InferOutput<typeof schemeFile>;

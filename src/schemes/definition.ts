// The scheme file, version 1. docs/scheme-files.md describes each field.
import * as v from "valibot";
import { commitment, source, values } from "../core/definition.js";
import { list, pattern } from "../core/shapes.js";
import { gameShape } from "../games/list.js";

const path = pattern(
  /^(values|commitment|source|game)(\.[A-Za-z]\w*){0,8}$/,
  "must be a path in the scheme, like game.dealing.firstCard",
);
/** New values by their dotted paths. `null` leaves a field out. */
const change = v.record(path, v.unknown());
export type Change = v.InferOutput<typeof change>;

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
  /** What the evidence left open. Each list holds the other ways to make one choice. */
  undetermined: v.optional(list(list(change, 1, 1000), 0, 50)),
});

export type SchemeDefinition = v.InferOutput<typeof schemeFile>;

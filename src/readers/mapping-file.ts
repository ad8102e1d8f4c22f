// What a mapping file may hold. It is only data: paths and tables.
import * as v from "valibot";
import { quote } from "../core/reasons.js";
import { ReadError } from "./format.js";

const path = v.pipe(v.string("must be a column or a dotted path"), v.minLength(1, "must not be empty"));
const PATHS = "must be a column or a dotted path, or a list of them";
const paths = v.union([path, v.pipe(v.array(path), v.minLength(1, "must list at least one path"))], PATHS);
const columns = v.record(v.string(), paths, "must be an object from field to path");
const schemeName = v.pipe(
  v.string("must be a scheme's name or the path of a scheme file"),
  v.minLength(1, "must not be empty"),
);
const plainValue = v.union([v.string(), v.number()]);

export const schemeTable = v.strictObject({
  field: paths,
  values: v.record(v.string(), schemeName, "must be an object from code to scheme"),
});

export const mappingFile = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1, "must be 1"),
  records: v.optional(path),
  fields: v.optional(columns),
  scheme: v.optional(v.union([schemeName, schemeTable], 'must be a scheme, or {"field", "values"}')),
  seeds: v.optional(
    v.strictObject({
      join: v.optional(
        v.union([path, v.strictTuple([path, path])], "must be a column, or [the log's, the seeds file's]"),
      ),
      fields: v.optional(columns),
    }),
  ),
  set: v.optional(
    v.record(
      v.string(),
      v.union([plainValue, v.array(v.unknown())], "must be text, a number or a list"),
      "must be an object",
    ),
  ),
});

export type MappingFile = v.InferOutput<typeof mappingFile>;

/** Checks the parsed JSON of a mapping file. `label` names it in errors. */
export function parseMapping(json: unknown, label: string): MappingFile {
  const parsed = v.safeParse(mappingFile, json);
  if (parsed.success) return parsed.output;
  throw new ReadError(
    `${label}: ${parsed.issues
      .slice(0, 3)
      .map((issue) => describe(issue))
      .join("; ")}`,
  );
}

function describe(issue: v.BaseIssue<unknown>, outer?: string): string {
  const key = [outer, v.getDotPath(issue)].filter(Boolean).join(".");
  const inner = issue.issues?.find((one) => one.type === "strict_object" && one.path);
  if (inner) return describe(inner, key);
  if (issue.type === "strict_object" && issue.expected === "never") return `${quote(key)} is not a key of a mapping`;
  if (issue.input === undefined) return `${key} is missing`;
  const wanted = issue.message.startsWith("must") ? issue.message : "must be a JSON object";
  return `${key || "a mapping"} ${wanted}, not ${quote(issue.input)}`;
}

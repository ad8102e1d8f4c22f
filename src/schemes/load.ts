import * as v from "valibot";
import { quote } from "../core/problem.js";
import { CATALOG, SchemeError, UNCONFIRMED } from "./catalog.js";
import { compileScheme, type Scheme } from "./compile.js";
import { type SchemeDefinition, schemeFile } from "./definition.js";
import { changed, withRivals } from "./rivals.js";
import { faults } from "./validate.js";

/** Checks the parsed JSON of a scheme file and compiles it. `label` names it in errors, and in reports if it has no name. */
export function loadDefinition(json: unknown, label: string): Scheme {
  const parsed = v.safeParse(schemeFile, json);
  if (!parsed.success) throw new SchemeError(`${label}: ${parsed.issues.slice(0, 3).map(describe).join("; ")}`);
  const { name, values = {} } = parsed.output;
  if (CATALOG.some((entry) => entry.name === name)) {
    throw new SchemeError(`${label}: name ${name} is taken by a built-in scheme; choose another, or leave it out`);
  }
  // The parser drops a key such as `prototype`, and a template would then take that value from the record.
  const dropped = Object.keys((json as SchemeDefinition).values ?? {}).find((key) => !Object.hasOwn(values, key));
  if (dropped) throw new SchemeError(`${label}: values.${dropped} has a reserved name; choose another`);
  const scheme = compileScheme(name ?? label, parsed.output, [UNCONFIRMED]);
  for (const fault of faults(scheme)) throw new SchemeError(`${label}: ${fault}`);
  for (const [n, changes] of (parsed.output.undetermined ?? []).entries()) {
    for (const [k, change] of changes.entries())
      loadDefinition(changed(parsed.output, change), `${label}: with undetermined.${n}.${k}`);
  }
  return withRivals(scheme);
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? "the scheme";
  if (issue.type === "strict_object" && issue.expected === "never") return `${field} is not a field of a scheme file`;
  if (issue.type === "strict_object" && issue.input === undefined) return `${field} is missing`;
  const allowed = issue.expected?.replace(/^\(|\)$/g, "").replaceAll(" | ", ", ");
  const wanted = issue.message.startsWith("must")
    ? issue.message
    : `must be ${allowed?.includes(",") ? "one of " : ""}${allowed}`;
  return `${field} ${wanted}, not ${issue.input === undefined ? "missing" : quote(issue.input)}`;
}

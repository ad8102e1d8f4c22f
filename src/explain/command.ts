// Commands that a user can paste into a shell.
import type { Scheme } from "../core/parts.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { findBuiltin } from "../schemes/catalog.js";

/** Characters that could move the cursor, recolour or reorder what a terminal shows. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: `\p{Cc}` would make every start load Unicode tables
export const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

export const octal = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

export function shellQuote(text: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  if (text.search(UNPRINTABLE) < 0) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${text.replace(/[\\']/g, "\\$&").replace(UNPRINTABLE, (code) => octal(new TextEncoder().encode(code)))}'`;
}

/** The fields that `verify` and `replay` take as flags of their own. Any other is given with `--set`. */
export const FLAGS: Record<string, string> = {
  serverSeed: "--server-seed",
  serverSeedHash: "--hash",
  clientSeed: "--client-seed",
  nonce: "--nonce",
  handId: "--hand-id",
  mines: "--mines",
  button: "--button",
  seats: "--seats",
  game: "--game",
  result: "--result",
};

/** The `verify` command for a record. A scheme with neither a built-in's name nor a `path` is piped in. */
export function verifyCommand(scheme: Scheme, record: DealRecord, path?: string): string {
  const flags = scheme.fields.flatMap((field) => {
    const value = record[field];
    if (isAbsent(value) && (value !== "" || field !== "clientSeed")) return [];
    const flat =
      Array.isArray(value) &&
      value.length > 0 &&
      /^(result|seats|held|actions)$/.test(field) &&
      value.every((item) => typeof item !== "object");
    const text = flat ? value.join(",") : typeof value === "object" ? JSON.stringify(value) : String(value);
    return Object.hasOwn(FLAGS, field) ? [FLAGS[field], shellQuote(text)] : ["--set", shellQuote(`${field}=${text}`)];
  });
  const name = findBuiltin(scheme.name) === scheme ? scheme.name : path;
  const command = ["dealproof verify", shellQuote(name ?? "-"), ...flags].join(" ");
  return name ? command : `printf %s ${shellQuote(JSON.stringify(scheme.definition))} | ${command}`;
}

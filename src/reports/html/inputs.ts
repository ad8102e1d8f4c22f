// Which hand or bet a record is, and the values that it was checked with.

import { figure } from "../../core/figures.js";
import type { Finding } from "../../core/finding.js";
import { attempt, Unverifiable } from "../../core/problem.js";
import { type DealRecord, isAbsent, isObject } from "../../core/record.js";
import { isSeedList } from "../../core/seed-list.js";
import { readTime } from "../../core/time.js";
import { unseenSpace } from "../../explain/one-bet.js";
import type { Scheme } from "../../schemes/compile.js";
import { bullets, type Content, clip, html, type Markup, terms } from "./markup.js";

export const LONGEST_INPUT = 5000;
/** A longer value, such as a proof with a hash for each card, would fill pages. */
const LONGEST_UNFOLDED = 400;
const LONGEST_LABEL = 80;

/** Like "Hand 243423996555, played 2025/06/19 7:18:49 ET, from hands.txt:174". */
export function placeOf({ id, file, line, path }: Finding, record?: DealRecord): string {
  const time = record?.time ?? record?.timeAsWritten;
  return [
    id && `${kindOfId(id, record)} ${clip(id, LONGEST_LABEL)}`,
    !isAbsent(time) && typeof time !== "object" && `played ${clip(asDate(time), LONGEST_LABEL)}`,
    file && `from ${file}:${line}${path ? ` ${path}` : ""}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** A time stays as the file writes it, unless that is a bare number, which nobody can read. */
function asDate(time: unknown): string {
  const read = /^\s*[\d.]+\s*$/.test(String(time)) ? attempt(() => readTime(time)) : undefined;
  if (!read || read instanceof Unverifiable) return String(time);
  return new Date(read.at).toISOString().slice(0, 19).replace("T", " ") + (read.hasZone ? " UTC" : "");
}

function kindOfId(id: string, { handId, nonce }: DealRecord = {}): string {
  if (typeof handId !== "object" && id === String(handId)) return "Hand";
  return typeof nonce !== "object" && id === String(nonce) ? "Nonce" : "Id";
}

/** Only what the scheme reads: a row may also hold a player's name, address or account. */
export function drawInputs(scheme: Scheme, record: DealRecord, { playerSeeds }: Finding): Markup {
  const given = scheme.fields.filter(({ name }) => record[name] !== undefined && record[name] !== null);
  const advice = playerSeeds?.length ? "These went into the result. Check that yours is among them." : undefined;
  const pairs = given.map((field) => {
    const value = record[field.name];
    const isList = isSeedList(field) && Array.isArray(value) && value.length > 0;
    return [field.label, isList ? [advice, bullets(value.map(drawSeed))] : drawValue(value)] as const;
  });
  return html`<div class="inputs">${terms([["Scheme", drawValue(scheme.name)], ...pairs])}</div>`;
}

function drawSeed(entry: unknown): Content {
  if (!isObject(entry) || entry.seed === undefined) return drawValue(entry);
  const { id, seed, hash } = entry;
  return [!isAbsent(id) && [drawValue(id), ": "], drawValue(seed), !isAbsent(hash) && [", hash ", drawValue(hash)]];
}

function drawValue(value: unknown): Content {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  if (text === "") return html`<em>empty</em>`;
  const space = unseenSpace(text);
  const shown = text.replace(/^ +| +$/g, (spaces) => "␣".repeat(spaces.length));
  const code = html`<code>${clip(shown, LONGEST_INPUT)}</code>${space && html` <em>${space}</em>`}`;
  return text.length > LONGEST_UNFOLDED
    ? html`<details><summary>${figure(text.length)} characters</summary>${code}</details>`
    : code;
}

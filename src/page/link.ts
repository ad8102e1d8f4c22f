// A bet in the fragment of the page's address, which a browser never sends anywhere.

import { figure } from "../core/figures.js";
import { parseJson } from "../core/json.js";
import { attempt, quote, quoteWhole, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject } from "../core/record.js";
import { NOTHING_AROUND, ObjectReader } from "../mapping/objects.js";
import type { Scheme } from "../schemes/compile.js";
import { Vocabulary } from "../schemes/vocabulary.js";
import { FormError, withLabels } from "./words.js";

const START = "#record=";
/** A hand with a proof for each card needs about a quarter of this. */
const LONGEST = 64_000;

export function linkTo({ name }: Scheme, record: DealRecord): string {
  // Chat programs end a link at some of the signs that `encodeURIComponent` leaves.
  const encoded = encodeURIComponent(quoteWhole({ scheme: name, ...record })).replace(
    /[!'()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return location.href.replace(/#.*/s, "") + START + encoded;
}

const refusal = (fault: string) => new FormError(`The link cannot be used: ${fault}. Nothing was checked.`);

/** A link only names its scheme, and `find` gives those that the page has. Any other fragment is no link. */
export function readLink(
  fragment: string,
  find: (name: string) => Scheme | undefined,
): { scheme: Scheme; record: DealRecord; json: DealRecord } | undefined {
  if (!fragment.startsWith(START)) return undefined;
  if (fragment.length > LONGEST) throw refusal(`it is longer than ${figure(LONGEST)} characters`);
  const text = decoded(fragment.slice(START.length));
  const json = attempt(() => parseJson(text));
  if (json instanceof Unverifiable || !isObject(json))
    throw refusal("it is damaged or cut short, so copy it again, whole");
  if (typeof json.scheme !== "string") throw refusal("it does not name a site and game");
  const scheme = find(json.scheme);
  if (!scheme) throw refusal(`it names the scheme ${quote(json.scheme)}, which this page does not have`);

  const reader = new ObjectReader(new Vocabulary({ scheme: scheme.name, fields: scheme.fields }), () => {});
  const read = attempt(() => reader.read(json, text, NOTHING_AROUND));
  if (read instanceof Unverifiable) throw refusal(read.message);
  const problem = read.problem ?? read.wager?.problem;
  if (problem) throw refusal(withLabels(problem.message, scheme));
  return { scheme, record: read.record, json };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return "";
  }
}

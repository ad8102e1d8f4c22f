// Deciding which column of a table, or key of an object, holds which field.
import { CLIENT_SEED, type Field, RESULT, SERVER_SEED } from "../core/fields.js";
import { quote, Unverifiable } from "../core/reasons.js";
import { givesCards, isCardColumn } from "./card-columns.js";
import { plain } from "./paths.js";
import { type Plan, placesOf, type Slot } from "./plan.js";
import type { Vocabulary } from "./vocabulary.js";

/** `headers` are the record's own names, of which there are `own`, and then those of the objects around it. */
export function makePlan(names: Vocabulary, headers: readonly string[], own: number): Plan {
  const slots = mappedSlots(names, headers, own);
  const used = slots.flatMap(({ places }) => places.flat().map(({ column }) => column));
  const free = new Set([...headers.keys()].filter((column) => !used.includes(column)));
  const isFilled = (field: Field) => slots.some((slot) => slot.field.name === field.name && slot.places.length > 0);
  const isTaken = (field: Field) => isFilled(field) || names.binds(field.name);

  /** Gives each free column to the field that it names, unless an earlier step has found that field. */
  function assign(meaningOf: (header: string) => { field: Field | undefined; part?: string[] }): void {
    const added = new Map<string, Slot>();
    for (const column of free) {
      const { field, part = [] } = meaningOf(headers[column] as string);
      if (field) free.delete(column);
      if (!field || isTaken(field)) continue;
      const key = [field.name, ...part].join(".");
      const slot = added.get(key) ?? { field, part, mapped: false, places: [[]] };
      slot.places[0]?.push({ column, steps: [], outer: column >= own });
      added.set(key, slot);
    }
    slots.push(...added.values());
  }
  assign((header) => names.partOf(header) ?? { field: names.dealFieldOf(header) });
  assign((header) => ({ field: names.looseFieldOf(header) }));
  refuseBareSeed(
    names,
    [...free].map((column) => headers[column] as string),
    isFilled,
  );

  const found = slots.filter(({ places }) => places.length > 0);
  for (const slot of found) {
    const [place, ...others] = slot.places.flat();
    slot.only = others.length === 0 && place?.steps.length === 0 ? place.column : undefined;
  }
  return { names: headers, slots: found, cards: cardColumns(names, headers.slice(0, own), found) };
}

function mappedSlots(names: Vocabulary, headers: readonly string[], own: number): Slot[] {
  return names.mapped.map(({ target, paths }) => {
    const [name = "", ...part] = target.split(".");
    const places = paths.map((path) => placesOf(path, headers, own)).filter((some) => some.length > 0);
    return { field: names.byName.get(name) as Field, part, mapped: true, places };
  });
}

function refuseBareSeed(names: Vocabulary, headers: string[], isFilled: (field: Field) => boolean): void {
  const header = headers.find((name) => plain(name) === "seed");
  const lacking = [SERVER_SEED, CLIENT_SEED].find((field) => !isFilled(field));
  if (header === undefined || !lacking || (lacking === CLIENT_SEED && !names.mayHaveClientSeed)) return;
  const advice = `say which with --column ${lacking.name}=${header}`;
  throw new Unverifiable("conflicting-fields", `${quote(header)} could mean serverSeed or clientSeed; ${advice}`);
}

/** Where the user has said where the result is, no other column adds to it, unless they pointed at the board. */
function cardColumns(names: Vocabulary, headers: readonly string[], slots: Slot[]): number[] {
  const columnsOf = (some: Slot[]) => some.flatMap(({ places }) => places.flat().map(({ column }) => column));
  const results = slots.filter(({ field }) => field.name === RESULT.name);
  const atBoard = results.some(({ only, part }) => part.length === 0 && plain(headers[only ?? -1] ?? "") === "board");
  if (names.binds(RESULT.name) && !atBoard) return [];
  // A proof's `shuffledDeck` holds hashes. Other rooms put cards under that name.
  const taken = columnsOf(slots.filter((slot) => slot.field.role !== "proof" && !(atBoard && results.includes(slot))));
  const columns = [...headers.keys()].filter((n) => !taken.includes(n) && isCardColumn(headers[n] as string));
  return columns.some((column) => givesCards(headers[column] as string)) ? columns : [];
}

// Which fields the records offer to a search, and the forms in which a site might hash each of them.
import { ENCODINGS, type Encoding } from "../core/encodings.js";
import { CLIENT_SEED, type Field, hashedField, NONCE, named, SERVER_SEED, withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, hashedText, isGiven } from "../core/record.js";
import { CLIENT_SEEDS, readSeedList } from "../core/seed-list.js";
import { builtinFields } from "../schemes/catalog.js";
import { type Choice, combinations, type Derivation } from "./choices.js";

import { haveTextNonces, TEXT_NONCE } from "./nonces.js";

export const slotOf = ({ name, type }: Field): string =>
  name === NONCE.name && type === "text" ? TEXT_NONCE : `{${name}}`;

export interface Ingredients {
  server?: Field | undefined;
  /** The player's seed, or the list of them. */
  player?: Field | undefined;
  /** What tells rounds apart, the likeliest first: a nonce, a hand id, a table's id or a salt. */
  ids: Field[];
  /** Whether the records have no nonce, so that 0 is tried in its place. */
  assumesNonce?: boolean;
  /** Other text. A hash may cover it, but a shuffle never starts from it, because the operator may have made it up. */
  others: Field[];
  /** The ways to join the list into the value `players`. Without a list there is one, which defines nothing. */
  joins: Derivation[];
  /** Whether the field can be encoded like this in most records. */
  suits(field: Field, encoding: Encoding): boolean;
}

const LOOKS_LIKE_ID = /[a-z](Id|No|Number)$|^(salt|round)$|(Salt|Nonce)$/;
/** These describe a record, and are not part of it. */
const REMARKS = ["note", "source", "evidence", "timeAsWritten"];
const MOST_OTHERS = 4;

const succeeds = (step: () => unknown) => !(attempt(step) instanceof Unverifiable);

export function ingredientsOf(records: readonly DealRecord[]): Ingredients {
  const inMost = (test: (record: DealRecord) => boolean) => 2 * records.filter(test).length >= (records.length || 1);
  const present = (field: Field) => inMost((record) => isGiven(record[field.name], field));
  const suits = (field: Field, encoding: Encoding) =>
    inMost((record) => succeeds(() => ENCODINGS[encoding](field.name, hashedText(record, field))));

  const isOwnText = (name: string) =>
    /^[a-z][A-Za-z0-9]*$/.test(name) &&
    !REMARKS.includes(name) &&
    ["extra", "proof", undefined].includes(named(builtinFields(), name)?.role);
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))].filter(isOwnText);
  const extras = withRole(names.map(hashedField), "extra").filter((field) => present(field) && suits(field, "text"));
  const isText = haveTextNonces(records);
  const ofRound = withRole(builtinFields(), "round").map(
    (field): Field => (isText && field.name === NONCE.name ? { ...field, type: "text" } : field),
  );
  const isId = ({ name }: Field) => LOOKS_LIKE_ID.test(name);
  // Where there is a list, a single `clientSeed` is the operator's summary of it, and is not used.
  const player = [CLIENT_SEEDS, CLIENT_SEED].find(present);
  return {
    server: present(SERVER_SEED) ? SERVER_SEED : undefined,
    player,
    ids: [...ofRound.filter(present), ...extras.filter(isId).slice(0, MOST_OTHERS)],
    others: extras.filter((field) => !isId(field)).slice(0, MOST_OTHERS),
    joins: player === CLIENT_SEEDS ? joinsOf(records) : [{ rarity: 0 }],
    suits,
  };
}

export const LIST_SORTS = ["none", "seed", "id", "number"] as const;
export const LIST_SEPARATORS = ["", ":", ",", "|", "-", ";"];

/** Orders and separators are all equally common, so that the report names each one that the records leave open. */
function joinsOf(records: readonly DealRecord[]): Derivation[] {
  const entries = records.flatMap((record) => {
    const list = attempt(() => readSeedList(record, CLIENT_SEEDS));
    return list instanceof Unverifiable ? [] : list;
  });
  const all = (part: "id" | "seed", encoding: Encoding) =>
    entries.every((entry) => entry[part] !== undefined && succeeds(() => ENCODINGS[encoding](part, entry[part] ?? "")));
  const when = <T>(condition: boolean, ...choices: T[]) => (condition ? choices : []);

  const sorts = ["none" as const, "seed" as const];
  const byId = [...when(all("id", "text"), "id" as const), ...when(all("id", "u64be"), "number" as const)];
  const text: Choice<string>[] = [
    ["{seed}", 0],
    ...when<Choice<string>>(all("id", "text"), ["{id}:{seed}", 1], ["{id}={seed}", 2], ["{id}{seed}", 2]),
  ];
  const seeds = ["{seed}", ...when(all("seed", "hex"), "{seed:hex}")];
  const ids = (["uuid", "u8", "u16be", "u32be", "u64be"] as const).filter((encoding) => all("id", encoding));
  const binary: Choice<string>[] = [
    ...when<Choice<string>>(all("seed", "hex"), ["{seed:hex}", 0]),
    ...combinations(ids, seeds).map(([id, seed]): Choice<string> => [`{id:${id}}${seed}`, id === "uuid" ? 1 : 2]),
  ];
  const items = [...combinations(text, LIST_SEPARATORS), ...combinations(binary, [""])];
  const join = { kind: "join", field: CLIENT_SEEDS.name } as const;
  return [
    ...combinations(items, [...sorts, ...byId]).map(([[[item, rarity], separator], sort]) => ({
      values: { players: { ...join, sort, item, separator } },
      rarity,
    })),
    ...LIST_SEPARATORS.map((separator) => ({
      values: { players: { ...join, sort: "none", item: "{seed}", hash: "sha256", separator } as const },
      rarity: 2,
    })),
  ];
}

// A bet typed as flags, for `verify` and `replay`.

import { type Command, Option } from "commander";
import { type Field, mayBeEmpty, named } from "../core/fields.js";
import { quote } from "../core/problem.js";
import { CLIENT_SEEDS, isSeedList, type PlayerSeed } from "../core/seed-list.js";
import { MONEY_FIELDS } from "../core/wager.js";
import { UsageError } from "../node/errors.js";
import { builtinFields } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { collect, fieldPairs } from "./options.js";

/** Beside these, commander stores each field's own flag under the flag's name. */
export interface BetFlags {
  hash?: string;
  nonce?: string | undefined;
  handId?: string | undefined;
  playerSeed?: string[];
  set?: string[];
  trace?: boolean;
}

export const betOptions = (command: Command, nonceHelp: string): Command =>
  command
    .option("--server-seed <seed>", "the revealed server seed (in crash, the round's hash)")
    .option("--hash <hex>", "the server seed's hash, as shown before play")
    .option("--client-seed <seed>", "the client seed (in crash, the salt)")
    .option("--player-seed <id=seed>", "at a table where each player sends a seed, one of them (repeatable)", collect)
    .option("--nonce <n>", nonceHelp)
    .option("--hand-id <id>", "in poker, the hand's id")
    .option("--mines <n>", "the number of mines")
    .option("--button <seat>", "in poker, the button's seat")
    .option("--seats <list>", "in poker, the seats dealt in, like 1,3,5")
    .option("--game <name>", "in poker, holdem (the default) or omaha")
    .option("--set <name=value>", "any other field, like rows=16 or held=As,Kd (repeatable)", collect)
    .option("--trace", "show every digest, draw and swap, with commands that reproduce them");

const flagFor = ({ name, flag }: Field) =>
  flag ?? (name === CLIENT_SEEDS.name ? "--player-seed ID=SEED for each player" : `--set ${name}=…`);
const typedAs = (flags: BetFlags, flag: string) =>
  (flags as Record<string, string | undefined>)[new Option(flag).attributeName()];

/** The typed fields, still as text. A flag that the scheme would ignore is refused, or it would seem to be checked. */
export function typedFields(flags: BetFlags, scheme: Scheme | undefined): Record<string, string> {
  const texts = fieldPairs("--set", flags.set, scheme);
  for (const { name, role, flag } of builtinFields()) {
    const text = flag && role !== "result" ? typedAs(flags, flag) : undefined;
    if (text === undefined) continue;
    // Without a pay rule, a sum makes the bet unverified.
    if (scheme && !named([...scheme.fields, ...MONEY_FIELDS], name)) noUse(scheme, flag as string);
    if (name in texts && texts[name] !== text) throw new UsageError(`${flag} and --set give ${name} twice`);
    texts[name] = text;
  }
  if (flags.playerSeed) {
    const lists = (scheme?.fields ?? [CLIENT_SEEDS]).filter(isSeedList);
    const { name } = named(lists, CLIENT_SEEDS.name) ?? lists[0] ?? noUse(scheme as Scheme, "--player-seed");
    if (name in texts) throw new UsageError(`--player-seed and --set give ${name} twice`);
    texts[name] = JSON.stringify(flags.playerSeed.map(toPlayerSeed));
  }
  return texts;
}

function noUse({ name, needs }: Scheme, flag: string): never {
  throw new UsageError(`${name} has no use for ${flag}; it needs ${needs.map(flagFor).join(", ")}`);
}

/** `ID=SEED`, or a seed alone. A seed alone that holds `=` is written `=SEED`. */
function toPlayerSeed(text: string): PlayerSeed {
  const [, id, seed = text] = /^([^=]*)=(?!=$)(.*)$/s.exec(text) ?? [];
  return id ? { id, seed } : { seed };
}

export function requireFlags(scheme: Scheme, typed: object, needs = scheme.needs): void {
  // A chain scheme knows its operator's salt.
  const absent = needs.filter(
    ({ name, role }) => !(name in typed) && !(role === "player" && scheme.commitment.kind === "chain"),
  );
  if (absent.length === 0) return;
  if (absent.some(({ role }) => role === "proof"))
    throw new UsageError(`${scheme.name} is read from a hand history: use verify --file FILE --hand-id ID`);
  const blank = absent.find((field) => mayBeEmpty(field) && field.flag);
  const advice = blank ? ` (an empty ${blank.label.toLowerCase()} is ${blank.flag} '')` : "";
  throw new UsageError(`${scheme.name} needs ${absent.map(withChoices).join(", ")}${advice}`);
}

/** A setting's flag, with what it may be. */
function withChoices(field: Field): string {
  const { values, min, max } = field;
  const choices = values?.join(", ") ?? (min !== undefined && max !== undefined ? `${min} to ${max}` : undefined);
  return choices && !field.flag ? `${flagFor(field)} (${choices})` : flagFor(field);
}

/** `--hole 3=AsKd`, once a seat. */
export function holeCardsOf(holes: readonly string[]): Record<string, string> {
  const pairs = holes.map((hole) => {
    const [, seat, cards] = /^\s*(\d+)\s*[=:](.*)$/s.exec(hole) ?? [];
    if (seat === undefined) throw new UsageError(`--hole ${quote(hole)} must name a seat, like --hole 3=AsKd`);
    return [Number(seat), cards as string] as const;
  });
  if (new Map(pairs).size < pairs.length) throw new UsageError("--hole gives one seat twice");
  return Object.fromEntries(pairs);
}

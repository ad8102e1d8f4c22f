// A bet typed as flags, for `verify` and `replay`.
import type { Command } from "commander";
import type { Scheme } from "../core/parts.js";
import { quote } from "../core/reasons.js";
import { FLAGS } from "../explain/command.js";
import { UsageError } from "../node/errors.js";
import { collect, fieldPairs } from "./options.js";

export interface BetFlags {
  serverSeed?: string;
  hash?: string;
  clientSeed?: string;
  nonce?: string;
  handId?: string;
  mines?: string;
  button?: string;
  seats?: string;
  game?: string;
  set?: string[];
  trace?: boolean;
}

export const betOptions = (command: Command, nonceHelp: string): Command =>
  command
    .option("--server-seed <seed>", "the revealed server seed (in crash, the round's hash)")
    .option("--hash <hex>", "the server seed's hash, as shown before play")
    .option("--client-seed <seed>", "the client seed (in crash, the salt)")
    .option("--nonce <n>", nonceHelp)
    .option("--hand-id <id>", "in poker, the hand's id")
    .option("--mines <n>", "the number of mines")
    .option("--button <seat>", "in poker, the button's seat")
    .option("--seats <list>", "in poker, the seats dealt in, like 1,3,5")
    .option("--game <name>", "in poker, holdem (the default) or omaha")
    .option("--set <name=value>", "any other field, like rows=16 or held=As,Kd (repeatable)", collect)
    .option("--trace", "show every digest, draw and swap, with commands that reproduce them");

const flagFor = (field: string) => (Object.hasOwn(FLAGS, field) ? FLAGS[field] : `--set ${field}=…`);

/** The typed fields, still as text. A flag that the scheme would ignore is refused, lest it seem checked. */
export function typedFields(flags: BetFlags, scheme: Scheme | undefined): Record<string, string> {
  const { serverSeed, hash: serverSeedHash, clientSeed, nonce, handId, mines, button, seats, game } = flags;
  const fields = fieldPairs("--set", flags.set, scheme);
  for (const [field, text] of Object.entries({
    serverSeed,
    serverSeedHash,
    clientSeed,
    nonce,
    handId,
    mines,
    button,
    seats,
    game,
  })) {
    if (text === undefined) continue;
    if (scheme && !scheme.fields.includes(field)) {
      throw new UsageError(
        `${scheme.name} has no use for ${flagFor(field)}; it needs ${scheme.needs.map(flagFor).join(", ")}`,
      );
    }
    if (field in fields && fields[field] !== text)
      throw new UsageError(`${flagFor(field)} and --set give ${field} twice`);
    fields[field] = text;
  }
  return fields;
}

export function requireFlags(scheme: Scheme, fields: object, needs = scheme.needs): void {
  // A chain scheme knows its operator's salt.
  const absent = needs.filter((field) => !(field in fields) && !(field === "clientSeed" && scheme.commitment.complete));
  if (absent.length === 0) return;
  if (absent.includes("initialDeck"))
    throw new UsageError(`${scheme.name} is read from a hand history: use verify --file FILE --hand-id ID`);
  const advice = absent.includes("clientSeed") ? " (an empty client seed is --client-seed '')" : "";
  throw new UsageError(`${scheme.name} needs ${absent.map(flagFor).join(", ")}${advice}`);
}

/** A message about a record's field, reworded for someone who typed it as a flag. */
export const withFlagNames = (message: string): string =>
  message.replace(
    /^(serverSeedHash|serverSeed|clientSeed|nonce|handId|mines|button|seats|result)(?=,| is | has | holds | ")/,
    (field) => flagFor(field) as string,
  );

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

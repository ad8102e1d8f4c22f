// The commitment must fix whatever secret the source uses. Otherwise an operator could choose a result and still match.
import { SEED_HASH, SERVER_SEED } from "../core/fields.js";
import { isSeedList } from "../core/seed-list.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import type { Scheme } from "./compile.js";
import type { SchemeDefinition } from "./definition.js";
import { slotsIn } from "./templates.js";

/** A field that is hashed, directly or through values. `piece` says which part of it, if only a part is. */
interface Input {
  name: string;
  piece?: { cut: string; parts: number; take: number };
}

/** What a part of the definition hashes. A list counts only if its seeds are hashed, and not just its ids or length. */
function inputsOf(part: object, { values = {} }: SchemeDefinition): Input[] {
  const behind = new Map<string, Input[]>();
  const read = (holder: object) => [...new Set(slotsIn(holder).flatMap(({ name }) => behind.get(name) ?? [{ name }]))];
  for (const [name, value] of Object.entries(values)) {
    let inputs = read(value);
    if (value.kind === "join" && hashesSeed(value)) inputs.push({ name: value.field });
    if (value.kind === "split") {
      // Pieces add up to the whole only where they are cut straight from the record's field.
      const parts = behind.has(value.field) ? Infinity : value.parts;
      const piece = { cut: `${value.field} ${value.parts} ${value.separator}`, parts, take: value.take };
      inputs = [...new Set(inputs.map((input) => input.name))].map((field) => ({ name: field, piece }));
    }
    behind.set(name, inputs);
  }
  return read(part);
}

const hashesSeed = (part: object) => slotsIn(part).some(({ name }) => name === "seed");

function covers(committed: Input[], { name, piece }: Input): boolean {
  const own = committed.filter((input) => input.name === name).map((input) => input.piece);
  return own.some((one) => {
    if (!one || (one.cut === piece?.cut && one.take === piece.take)) return true;
    return new Set(own.filter((other) => other?.cut === one.cut).map((other) => other?.take)).size === one.parts;
  });
}

export function* coverageFaults({ definition, source }: Scheme): Generator<string> {
  const { commitment } = definition;
  const used = inputsOf(definition.source, definition);
  const uses = (name: string) => used.some((input) => input.name === name);
  const secrets = used.filter(({ name }) => name === SERVER_SEED.name);
  const deck = RecordDeck.of(definition.game)?.field.name;

  for (const { name } of source.fields.filter(isSeedList)) {
    if (!uses(name)) yield `source reads ${name}, so it must hash each {seed} of it, through a value of the kind join`;
  }
  if (commitment.kind === "each") {
    if (!hashesSeed(commitment)) yield "commitment.digest must hash each player's {seed}";
    if (!uses(commitment.field))
      yield `source must hash the seeds of ${commitment.field}, through a value of the kind join`;
    if (secrets.length > 0 || uses(SEED_HASH.name))
      yield "source cannot hash a server seed, since the commitment each covers none";
  }
  const committed = commitment.kind === "chain" ? [{ name: SERVER_SEED.name }] : inputsOf(commitment, definition);
  if (deck && !covers(committed, { name: deck })) yield `commitment must hash {${deck}}, the starting deck`;
  if (commitment.kind === "each") return;

  const commitsToSeed = committed.some(({ name }) => name === SERVER_SEED.name);
  if (!commitsToSeed && (!deck || secrets.length > 0)) yield "commitment must hash {serverSeed}";
  if (!secrets.every((secret) => covers(committed, secret))) {
    yield "commitment must hash every part of {serverSeed} that the source hashes";
  }
  if (!deck && secrets.length === 0 && !uses(SEED_HASH.name)) yield "source must hash {serverSeed}";
}

// What a definition of the right shape must also satisfy, so that it means something and always finishes.

import type { DrawDefinition } from "../core/definition.js";
import { ENCODINGS } from "../core/encodings.js";
import { type Field, withRole } from "../core/fields.js";
import type { Source } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import { plainContext } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { SLOT } from "../core/template.js";
import { kindOf } from "../games/list.js";
import { isEndless, type Scheme } from "./compile.js";
import type { SchemeDefinition } from "./definition.js";

/** Each fault, in a sentence that starts with its field. Stop at the first: later checks rely on the earlier ones. */
export function* faults(scheme: Scheme): Generator<string> {
  const { definition } = scheme;
  yield* templateFaults(definition.commitment, "commitment", []);
  yield* templateFaults(definition.source, "source", []);
  yield* pairingFaults(scheme);
  yield* sizeFaults(definition);
  if (definition.source.kind === "stream") yield* drawFaults(definition.source.draw);
  if (definition.source.kind !== "salted-deck") yield* trialFaults(scheme);
}

function* templateFaults(part: object, path: string, allowed: string[]): Generator<string> {
  for (const [name, value] of Object.entries(part)) {
    const here = `${path}.${name}`;
    if (typeof value === "object") {
      const inStream = [...(value.kind === "chacha" ? [] : ["counter"]), ...("key" in part ? ["key"] : [])];
      yield* templateFaults(value, here, name === "stream" ? inStream : allowed);
    } else if (name === "key" || name === "message") {
      if (/[{}]/.test(value.replace(SLOT, "")))
        yield `${here} has a brace that is not part of a {field} or {field:encoding}`;
      for (const [slot, field, encoding = "text"] of (value as string).matchAll(SLOT)) {
        const own = field === "key" || field === "counter";
        if (!Object.hasOwn(ENCODINGS, encoding))
          yield `${here} has ${slot}; the encodings are ${Object.keys(ENCODINGS).join(", ")}`;
        if (own && !allowed.includes(field)) yield `${here} has ${slot}, but there is no ${field} at this step`;
        if (field === "result") yield `${here} has ${slot}, and a result cannot follow from itself`;
        if (own && (field === "key" ? encoding !== "text" : encoding === "hex")) yield `${here} cannot encode ${slot}`;
      }
    }
  }
}

function* pairingFaults({ definition: { commitment, source, game }, ...parts }: Scheme): Generator<string> {
  const salted = [commitment.kind === "card-hashes", source.kind === "salted-deck", game.kind === "opened-poker"];
  if (salted.includes(true)) {
    if (salted.includes(false)) yield "source.kind salted-deck, card-hashes and opened-poker work only together";
    return;
  }
  if (withRole(parts.commitment.fields, "secret").length === 0) yield "commitment must hash {serverSeed}";
  if (source.kind === "stream" && source.key && !JSON.stringify(source.stream).includes("{key}")) {
    yield "source.stream must use {key}, since source.key derives one";
  }
  if (withRole(parts.needs, "secret", "commitment").length === 0) yield "source must hash {serverSeed}";
  if (commitment.kind === "chain" && commitment.chains.some((chain) => chain.firstRound <= chain.base)) {
    yield "commitment.chains must each have a firstRound above their base";
  }
  if (source.kind === "stream" && source.shuffle?.kind === "replace") {
    if (!kindOf(game).allowsEndless || source.shuffle.top === "end") {
      yield `source.shuffle replace can repeat an item and has no end, so it does not suit this ${game.kind} game`;
    }
  }
}

function* sizeFaults(definition: SchemeDefinition): Generator<string> {
  const { game } = definition;
  for (const [name, value] of Object.entries(game)) {
    if (typeof value === "object" && "min" in value && value.min > value.max) yield `game.${name}.min is above its max`;
  }
  const fault = kindOf(game).fault?.(game, isEndless(definition));
  if (fault) yield fault;
}

function* drawFaults(draw: DrawDefinition): Generator<string> {
  if (!("bits" in draw)) return;
  if (draw.byteOrder === "little" && draw.bits % 8 !== 0)
    yield "source.draw.bits must be whole bytes for little-endian words";
  const span = 2 ** draw.bits;
  if (draw.kind === "reject" && draw.limit !== undefined && (draw.limit > span || draw.limit < span / 16)) {
    yield `source.draw.limit must be from ${span / 16} to ${span} for words of ${draw.bits} bits`;
  }
}

/** The widest range that a draw can serve. */
function widest(draw: DrawDefinition): number {
  if (!("bits" in draw)) return 2 ** 32 - 1;
  if (draw.kind === "reject" && draw.limit !== undefined) return draw.limit;
  return 2 ** draw.bits - (draw.kind === "reject-max" ? 1 : 0);
}

/** The settings to try: the largest of each number, under every word of a setting such as a difficulty. */
function largestSettings(settings: Field[]): DealRecord[] {
  const valuesOf = ({ max, values = [] }: Field) =>
    values.some((value) => typeof value === "string") ? values : [max ?? Math.max(...values.map(Number))];
  return settings.reduce<DealRecord[]>(
    (all, field) => all.flatMap((others) => valuesOf(field).map((value) => ({ ...others, [field.name]: value }))),
    [{}],
  );
}

/** Deals a round with the largest settings, which meets whatever the source cannot give. */
function* trialFaults(scheme: Scheme): Generator<string> {
  const { source, game } = scheme.definition;
  const sizes = largestSettings(withRole(scheme.game.fields, "setting"));
  const refuseWide = (n: number) => {
    if (source.kind === "stream" && n > widest(source.draw))
      throw new RangeError(`a range of ${n} is wider than source.draw`);
  };
  const guarded = (round: Source): Source => ({
    below(n) {
      refuseWide(n);
      return round.below(n);
    },
    order(size, count) {
      refuseWide(source.kind === "stream" && source.shuffle?.kind === "grouped" ? 2 ** 32 - 1 : size);
      return round.order(size, count);
    },
    block: () => round.block(),
  });
  // A ChaCha key made straight from the seeds has the right length with some seeds only.
  for (const [size, serverSeed] of sizes.flatMap((one) =>
    [32, 64].map((length) => [one, "1".repeat(length)] as const),
  )) {
    const record: DealRecord = {
      ...Object.fromEntries(scheme.needs.map(({ name }) => [name, "10"])),
      serverSeed,
      ...size,
    };
    try {
      scheme.game.deal(guarded(scheme.source.start(record, plainContext())), record);
    } catch (error) {
      if (error instanceof RangeError) yield `source does not suit a ${game.kind} game: ${error.message}`;
      else if (!(error instanceof Unverifiable)) throw error;
      else if (error.reason === "stream-exhausted")
        yield "source.stream runs out before a round is dealt; it needs a {counter} or narrower words";
      else if (source.kind === "stream" && source.key) yield `source cannot deal a round: ${error.message}`;
    }
  }
}

// What a definition of the right shape must also satisfy, so that it means something and always finishes.

import { Walker } from "../core/commitments/walker.js";
import { reference } from "../core/hashes.js";
import type { Scheme, Setting, Source } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { SLOT } from "../core/template.js";
import { MAX_ITEMS } from "../games/claims.js";
import { deckOf } from "./compile.js";
import type { DrawDefinition, SchemeDefinition } from "./definition.js";

const ENCODINGS = ["text", "hex", "u32be", "u64be", "u64le", "f64be"];
const FEWEST_CARDS: Record<string, number> = { "video-poker": 10, baccarat: 6, blackjack: 20 };

/** Each flaw, starting with its field. The first is enough to refuse the scheme, and later checks rely on earlier ones. */
export function* flaws(scheme: Scheme): Generator<string> {
  const { definition } = scheme;
  yield* templateFlaws(definition.commitment, "commitment", []);
  yield* templateFlaws(definition.source, "source", []);
  yield* pairingFlaws(scheme);
  yield* sizeFlaws(definition);
  if (definition.source.kind === "stream") yield* drawFlaws(definition.source.draw);
  if (definition.source.kind !== "salted-deck") yield* trialFlaws(scheme);
}

function* templateFlaws(part: object, path: string, allowed: string[]): Generator<string> {
  for (const [name, value] of Object.entries(part)) {
    const here = `${path}.${name}`;
    if (typeof value === "object") {
      const inStream = [...(value.kind === "chacha" ? [] : ["counter"]), ...("key" in part ? ["key"] : [])];
      yield* templateFlaws(value, here, name === "stream" ? inStream : allowed);
    } else if (name === "key" || name === "message") {
      if (/[{}]/.test(value.replace(SLOT, "")))
        yield `${here} has a brace that is not part of a {field} or {field:encoding}`;
      for (const [slot, field, encoding = "text"] of (value as string).matchAll(SLOT)) {
        const own = field === "key" || field === "counter";
        if (!ENCODINGS.includes(encoding)) yield `${here} has ${slot}; the encodings are ${ENCODINGS.join(", ")}`;
        if (own && !allowed.includes(field)) yield `${here} has ${slot}, but there is no ${field} at this step`;
        if (field === "result") yield `${here} has ${slot}, and a result cannot follow from itself`;
        if (own && (field === "key" ? encoding !== "text" : encoding === "hex")) yield `${here} cannot encode ${slot}`;
      }
    }
  }
}

function* pairingFlaws({ definition: { commitment, source, game }, ...parts }: Scheme): Generator<string> {
  const salted = [commitment.kind === "card-hashes", source.kind === "salted-deck", game.kind === "opened-poker"];
  if (salted.includes(true)) {
    if (salted.includes(false)) yield "source.kind salted-deck, card-hashes and opened-poker work only together";
    return;
  }
  if (!parts.commitment.fields.includes("serverSeed")) yield "commitment must hash {serverSeed}";
  if (source.kind === "stream" && source.key && !JSON.stringify(source.stream).includes("{key}")) {
    yield "source.stream must use {key}, since source.key derives one";
  }
  if (!parts.needs.includes("serverSeed") && !parts.needs.includes("serverSeedHash"))
    yield "source must hash {serverSeed}";
  if (commitment.kind === "chain" && commitment.chains.some((chain) => chain.firstRound <= chain.base)) {
    yield "commitment.chains must each have a firstRound above their base";
  }
  if (source.kind === "stream" && source.shuffle?.kind === "replace") {
    if (["mines", "keno", "tower", "poker", "video-poker"].includes(game.kind) || source.shuffle.top === "end") {
      yield `source.shuffle replace can repeat an item and has no end, so it does not suit this ${game.kind} game`;
    }
  }
}

function* sizeFlaws(definition: SchemeDefinition): Generator<string> {
  const { game } = definition;
  for (const [name, value] of Object.entries(game)) {
    if (typeof value === "object" && "min" in value && value.min > value.max) yield `game.${name}.min is above its max`;
  }
  if ("deck" in game) {
    const { cards, endless } = deckOf(definition, game.deck);
    const fewest = endless ? 2 : (FEWEST_CARDS[game.kind] ?? 2);
    if (cards.length < fewest || cards.length > MAX_ITEMS) yield `game.deck must have ${fewest} to ${MAX_ITEMS} cards`;
    if (game.kind.endsWith("poker") && new Set(cards).size < cards.length) yield "game.deck must hold each card once";
  }
  if (game.kind === "keno") {
    const { tiles } = game;
    const fewest = typeof tiles === "number" ? tiles : "min" in tiles ? tiles.min : Math.min(...tiles.values);
    if (game.drawn >= fewest) yield "game.drawn must be below game.tiles";
  }
  if (game.kind === "symbols" && new Set(game.symbols).size < 2) yield "game.symbols must name two different symbols";
  if (game.kind === "tower") {
    const levels = Object.values(game.difficulties);
    if (levels.length === 0 || levels.some(({ columns, eggs }) => eggs >= columns)) {
      yield "game.difficulties must name at least one level, each with fewer eggs than columns";
    }
  }
}

function* drawFlaws(draw: DrawDefinition): Generator<string> {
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

const largestValue = (setting: Setting) => ("max" in setting ? setting.max : Math.max(...setting.values.map(Number)));

/** Deals a round with the largest settings, which meets whatever the source cannot give. */
function* trialFlaws(scheme: Scheme): Generator<string> {
  const { source, game } = scheme.definition;
  const settings = Object.fromEntries(scheme.game.settings.map((setting) => [setting.field, largestValue(setting)]));
  const sizes =
    game.kind === "tower" ? Object.keys(game.difficulties).map((difficulty) => ({ difficulty })) : [settings];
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
      ...Object.fromEntries(scheme.needs.map((field) => [field, "10"])),
      serverSeed,
      ...size,
    };
    try {
      const context = { hashes: reference, walker: new Walker(reference), ownAnchors: false };
      scheme.game.rebuild(guarded(scheme.source.start(record, context)), record);
    } catch (error) {
      if (error instanceof RangeError) yield `source does not suit a ${game.kind} game: ${error.message}`;
      else if (!(error instanceof Unverifiable)) throw error;
      else if (error.reason === "stream-exhausted")
        yield "source.stream runs out before a round is dealt; it needs a {counter} or narrower words";
      else if (source.kind === "stream" && source.key) yield `source cannot deal a round: ${error.message}`;
    }
  }
}

// What a definition of the right shape must also satisfy, so that it means something and always finishes.

import { digitsOf } from "../core/commitments/chain.js";
import { GIVEN } from "../core/commitments/opened-cards.js";
import type { DrawDefinition, OpenedCardsDefinition, SourceOf } from "../core/definition.js";
import { HASH_OF } from "../core/digest.js";
import { type Field, named, STANDARD_FIELDS, withRole } from "../core/fields.js";
import { Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { bitsOf, widest } from "../core/sources/draw.js";
import { PREVIOUS_NAMES } from "../core/sources/stream.js";
import { kindOf } from "../games/list.js";
import { Deck } from "../games/shared/cards.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import type { Scheme } from "./compile.js";
import { isEndless } from "./compile.js";
import { coverageFaults } from "./coverage.js";
import type { SchemeDefinition } from "./definition.js";
import { sampleInputs } from "./sample.js";
import { slotsIn, templateFaults, valueFaults } from "./templates.js";

// The loader's last check: it deals a round with the largest settings, which meets whatever the source cannot give.

/** The settings to try: the largest of each number, under every word of a setting such as a difficulty. */
function largestSettings(settings: Field[]): DealRecord[] {
  const valuesOf = ({ max, values = [] }: Field) =>
    values.some((value) => typeof value === "string") ? values : [max ?? Math.max(...values.map(Number))];
  return settings.reduce<DealRecord[]>(
    (all, field) => all.flatMap((others) => valuesOf(field).map((value) => ({ ...others, [field.name]: value }))),
    [{}],
  );
}

/** Whether the stream starts from digests alone. Their length is fixed, so what fails for one round fails for all. */
function startsFromDigests({ values = {}, source }: SchemeDefinition): boolean {
  if (source.kind !== "stream") return false;
  const isDigest = ({ name }: { name: string }) => values[name]?.kind === "digest";
  return source.key !== undefined || (!("digest" in source.stream) && slotsIn(source.stream).every(isDigest));
}

function* trialFaults(scheme: Scheme): Generator<string> {
  const { definition } = scheme;
  const { source, game } = definition;
  if (source.kind === "stream" && source.shuffle?.kind === "grouped" && widest(source.draw) < 2 ** 32 - 1) {
    yield "source.shuffle grouped draws from a range of 32 bits, which is wider than source.draw";
  }
  for (const settings of largestSettings(withRole(scheme.game.fields, "setting"))) {
    // A ChaCha key made straight from the seeds has the right length with some seeds only.
    for (const length of [32, 64]) {
      const inputs = sampleInputs(scheme, ({ role }) => (role === "secret" ? "1".repeat(length) : "10"));
      const record = { serverSeedHash: "10", ...inputs, ...settings };
      try {
        scheme.game.deal(scheme.source.start(record, plainContext()), record);
      } catch (error) {
        if (error instanceof RangeError) yield `source does not suit a ${game.kind} game: ${error.message}`;
        else if (!(error instanceof Unverifiable)) throw error;
        else if (error.code === "over-limit") yield `source does not suit a ${game.kind} game: ${error.message}`;
        else if (error.code === "stream-exhausted")
          yield `source.stream runs out before a round is dealt; ${remedy(definition)}`;
        else if (startsFromDigests(definition)) yield `source cannot deal a round: ${error.message}`;
      }
    }
  }
}

function remedy({ source }: SchemeDefinition): string {
  if (source.kind === "stream" && !("digest" in source.stream)) return "source.draw rejects every word that it gives";
  const counted = slotsIn(source).some(({ name }) => name === "counter");
  return `it needs ${counted ? "a wider encoding of {counter}" : "a {counter}"} or narrower words`;
}

/** Each fault, in a sentence that starts with its field. Stop at the first: later checks rely on the earlier ones. */
export function* faults(scheme: Scheme): Generator<string> {
  const { definition } = scheme;
  const { commitment, source, game } = definition;
  yield* valueFaults(scheme);
  yield* templateFaults(definition);
  const salted = [commitment.kind === "card-hashes", source.kind === "salted-deck", game.kind === "opened-poker"];
  if (salted.includes(true)) {
    if (salted.includes(false)) yield "source.kind salted-deck, card-hashes and opened-poker work only together";
    return;
  }
  if ((commitment.kind === "opened-cards") !== (source.kind === "opened-cards"))
    yield "source.kind and commitment.kind must both be opened-cards, if either is";
  if (commitment.kind === "opened-cards") {
    yield* openedCardFaults(commitment, definition);
    yield* sizeFaults(definition);
    return;
  }
  if (source.kind === "stream") yield* streamFaults(source, definition);
  yield* chainFaults(definition);
  yield* sizeFaults(definition);
  yield* coverageFaults(scheme);
  if (source.kind === "stream") yield* drawFaults(source.draw);
  yield* trialFaults(scheme);
}

function* streamFaults(
  { key, stream, draw, shuffle }: SourceOf<"stream">,
  { game }: SchemeDefinition,
): Generator<string> {
  if (key && !slotsIn(stream).some(({ name }) => name === "key")) {
    yield "source.stream must use {key}, since source.key derives one";
  }
  if (shuffle?.kind === "replace" && (!kindOf(game).allowsEndless || shuffle.top === "end")) {
    yield `source.shuffle replace can repeat an item and has no end, so it does not suit this ${game.kind} game`;
  }
  if ("seed" in stream && stream.seed.first && stream.seed.last)
    yield "source.stream.seed takes first or last, not both";
  if (!("digest" in stream)) {
    if (draw.kind === "window") yield "source.draw window needs a stream of digests";
    if (stream.kind !== "chacha" && "bustEvery" in game)
      yield "game.bustEvery needs a digest, and this stream has none";
    return;
  }
  const inNext = slotsIn(stream.next).map(({ name }) => name);
  const chained = inNext.some((name) => PREVIOUS_NAMES.includes(name));
  if (stream.next && !chained && !inNext.includes("counter")) {
    yield "source.stream.next must hash {previous}, {previousHex} or {counter}, or every block would be the same";
  }
  if (shuffle?.kind === "distinct" && stream.kind === "per-draw" && stream.counter === "position" && !chained) {
    yield "source.shuffle distinct would draw a repeat for ever; set source.stream.counter to step";
  }
  if (stream.next && stream.kind === "per-draw" && stream.counter === "nonce")
    yield "source.stream.next cannot go with the counter nonce";
  if (draw.kind === "window" && [stream.digest, stream.next].some((one) => one && HASH_OF[one.kind] === "sha512")) {
    yield "source.draw window needs digests of 32 bytes";
  }
}

function* chainFaults({ commitment }: SchemeDefinition): Generator<string> {
  for (const [n, chain] of commitment.kind === "chain" ? commitment.chains.entries() : []) {
    if (chain.firstRound <= chain.base) yield "commitment.chains must each have a firstRound above their base";
    if (chain.hash && chain.hash.length !== digitsOf(chain)) {
      yield `commitment.chains.${n}.hash must be ${digitsOf(chain)} hex digits, as ${chain.digest ?? "sha256"} gives`;
    }
  }
}

function* sizeFaults(definition: SchemeDefinition): Generator<string> {
  const { game } = definition;
  for (const [name, value] of Object.entries(game)) {
    if (typeof value === "object" && "min" in value && value.min > value.max) yield `game.${name}.min is above its max`;
  }
  const fault = RecordDeck.of(game)?.fault ?? kindOf(game).fault?.(game, isEndless(definition));
  if (fault) yield fault;
}

function* drawFaults(draw: DrawDefinition): Generator<string> {
  const bits = bitsOf(draw);
  if ("byteOrder" in draw && draw.byteOrder === "little" && bits % 8 !== 0) {
    yield "source.draw.bits must be whole bytes for little-endian words";
  }
  const span = 2 ** bits;
  if (draw.kind === "reject" && draw.limit !== undefined && (draw.limit > span || draw.limit < span / 16)) {
    yield `source.draw.limit must be from ${span / 16} to ${span} for words of ${bits} bits`;
  }
}

// What a scheme of opened cards must satisfy, so that its hash fixes one card at each place.

function* openedCardFaults(
  { openings, leaves, leaf, root, outer, hashField, rootField }: OpenedCardsDefinition,
  { game, values = {} }: SchemeDefinition,
): Generator<string> {
  if ((game.kind !== "poker" && game.kind !== "deck") || "field" in game.deck) {
    yield "game must be poker or deck, with a deck of its own, since only some cards are opened";
    return;
  }
  const { length } = new Deck(game.deck, false).cards;
  if (leaves < length) yield `commitment.leaves must be at least ${length}, one for each card of the deck`;

  const steps = [
    ["leaf", leaf, ["card"]],
    ["root.digest", root.digest, GIVEN[root.kind]],
    ["outer", outer, outer ? GIVEN.outer : []],
  ] as const;
  for (const [path, digest, wanted] of steps) {
    const lacking = wanted.find((name) => !slotsIn(digest).some((slot) => slot.name === name));
    if (lacking) yield `commitment.${path} must hash {${lacking}}`;
  }
  if (slotsIn(leaf).some(({ name }) => name === "salt") !== (openings.salt !== undefined))
    yield "commitment.openings.salt must name the salt's key if, and only if, commitment.leaf hashes {salt}";
  // The card 1 with the salt 23 would have the leaf of the card 12 with the salt 3.
  if (openings.firstNumber !== undefined && /\{card\}\{(?!place\})|(?<!\{place)\}\{card\}/.test(leaf.message))
    yield "commitment.leaf must part a numbered {card} from the field beside it, or digits could pass between the two";

  const reserved = Object.values(GIVEN)
    .flat()
    .find((name) => name in values);
  if (reserved) yield `values.${reserved} has a reserved name; choose another`;
  const own = [openings.field, root.kind === "join" ? root.field : undefined, rootField, hashField];
  for (const [n, name] of own.entries()) {
    const isStandard = name && named(STANDARD_FIELDS, name) && !(name === hashField && name === "serverSeedHash");
    if (name && (isStandard || own.indexOf(name) < n)) yield `commitment uses the field ${name} for two things`;
  }
}

// The designs that can be put together from the parts of a scheme file, with no label of the site's own.
import type { DigestDefinition, StreamDefinition } from "../core/definition.js";
import { type Choice, combinations, type Definitions, type Designs, rarer, type StreamChoice } from "./choices.js";
import { ARC4, byPosition, CHACHA, JOINED, LCG, MULBERRY, PER_DRAW, SPLITMIX, TWISTER } from "./methods.js";
import { digestsOf, messagesOf, type Recipe } from "./recipes.js";

const BY_POSITION = byPosition(PER_DRAW);
const BINARY_COUNTERS: Choice<string>[] = [
  ["{counter:u32be}", 0],
  ["{counter:u64be}", 1],
  ["{counter:u64le}", 2],
  ["{counter:u8}", 2],
];
/** The constants of C's `rand` in two widths, and those of Numerical Recipes. */
const LCG_CONSTANTS = [
  { multiplier: 1103515245, increment: 12345, bits: 31 },
  { multiplier: 1103515245, increment: 12345, bits: 32 },
  { multiplier: 1664525, increment: 1013904223, bits: 32 },
];

const choice = (stream: StreamDefinition, methods: StreamChoice["methods"], rarity: number): StreamChoice => ({
  stream,
  methods,
  rarity,
});

const appended = (digest: DigestDefinition, slot: string) => ({ ...digest, message: digest.message + slot });

/** A digest with a counter in it, as one long stream or with one digest for each draw. */
function counted([digest, rarity]: Choice<DigestDefinition>, next?: DigestDefinition): StreamChoice[] {
  const rest = next && { next };
  return [
    choice({ kind: "counter", digest, ...rest }, JOINED, rarity),
    choice({ kind: "per-draw", digest, ...rest, counter: "step" }, PER_DRAW, rarity),
    choice({ kind: "per-draw", digest, ...rest, counter: "position" }, BY_POSITION, rarity + 1),
    choice({ kind: "counter", digest, ...rest, firstCounter: 1 }, JOINED, rarity + 2),
    choice({ kind: "per-draw", digest, ...rest, counter: "step", firstCounter: 1 }, PER_DRAW, rarity + 2),
    choice({ kind: "per-draw", digest, ...rest, counter: "position", firstCounter: 1 }, BY_POSITION, rarity + 3),
  ];
}

/** Each digest after the first is a hash of the one before, perhaps with a counter. */
function chained([digest, rarity]: Choice<DigestDefinition>): StreamChoice[] {
  const kind = digest.kind === "hmac-sha256" ? "sha256" : digest.kind === "hmac-sha512" ? "sha512" : digest.kind;
  const plain = ["{previous}", "{previousHex}"].flatMap((message) => [
    choice({ kind: "counter", digest, next: { kind, message } }, JOINED, rarity),
    choice({ kind: "per-draw", digest, next: { kind, message }, counter: "step" }, PER_DRAW, rarity),
  ]);
  const withCounter = BINARY_COUNTERS.flatMap(([counter, extra]) =>
    counted([appended(digest, counter), rarity + extra + 2], { kind, message: `{previous}${counter}` }),
  );
  return [...plain, ...withCounter];
}

/** The streams of generators that take a number or a key. `first` and `last` are in bytes. */
const generators = (template: string): StreamChoice[] => [
  choice({ kind: "chacha", rounds: 20, key: template }, CHACHA, 0),
  choice({ kind: "chacha", rounds: 20, key: template, firstCounter: 1 }, CHACHA, 2),
  choice({ kind: "chacha", rounds: 12, key: template }, CHACHA, 1),
  choice({ kind: "chacha", rounds: 8, key: template }, CHACHA, 2),
  choice({ kind: "mt19937", init: "word", seed: { template, first: 4 } }, TWISTER, 1),
  choice({ kind: "mt19937", init: "word", seed: { template, last: 4 } }, TWISTER, 1),
  choice({ kind: "mt19937", init: "array", seed: { template } }, TWISTER, 1),
  choice({ kind: "mt19937", init: "array", seed: { template, first: 4 } }, TWISTER, 2),
  choice({ kind: "mt19937", init: "array", seed: { template, first: 8 } }, TWISTER, 2),
  choice({ kind: "mt19937", init: "array", seed: { template, last: 4 } }, TWISTER, 3),
  choice({ kind: "mt19937", init: "array", seed: { template, first: 16 } }, TWISTER, 3),
  choice({ kind: "mulberry32", seed: { template, first: 4 } }, MULBERRY, 1),
  choice({ kind: "mulberry32", seed: { template, last: 4 } }, MULBERRY, 3),
  choice({ kind: "arc4", key: template }, ARC4, 2),
  choice({ kind: "splitmix64", seed: { template, first: 8 } }, SPLITMIX, 2),
  choice({ kind: "splitmix64", seed: { template, last: 8 } }, SPLITMIX, 3),
  ...LCG_CONSTANTS.map((constants) => choice({ kind: "lcg", ...constants, seed: { template, first: 4 } }, LCG, 2)),
];

/** Hashes of the value `mixed` and a counter. */
function underKey(decimal: number, binary: number): StreamChoice[] {
  const counters: Choice<string>[] = [["{counter}", decimal], ...rarer(binary, BINARY_COUNTERS)];
  const separated: Choice<string>[] = [
    [":{counter}", decimal],
    ["-{counter}", decimal + 2],
    ["|{counter}", decimal + 2],
  ];
  const digests: Choice<DigestDefinition>[] = [
    ...counters.map(([message, n]): Choice<DigestDefinition> => [{ kind: "hmac-sha256", key: "{mixed}", message }, n]),
    ...[...counters, ...separated].map(
      ([counter, n]): Choice<DigestDefinition> => [{ kind: "sha256", message: `{mixed}${counter}` }, n],
    ),
  ];
  const rehashed: Choice<DigestDefinition>[] = [
    [{ kind: "sha256", message: "{mixed}" }, 2],
    [{ kind: "keccak256", message: "{mixed}" }, 2],
  ];
  return [
    ...digests.flatMap((digest) => counted(digest)),
    ...rehashed.flatMap((digest) => chained(digest).slice(0, 4)),
  ];
}

const FROM_BYTES = [...generators("{mixed}"), ...underKey(2, 1)];
const FROM_TEXT = [choice({ kind: "arc4", key: "{mixed}" }, ARC4, 1)];
const FROM_HEX = [...FROM_TEXT, ...underKey(1, 3)];

const upTo = <T>(most: number, choices: Choice<T>[]) => choices.filter(([, rarity]) => rarity <= most);

/**
 * Rooms differ much more in how they lay out a message than in how they hash it. With a list of seeds there are too many
 * designs to reach a rare layout, so under a plain SHA-256 or its HMAC a layout counts as half as rare.
 */
function withDecimalCounter(recipe: Recipe): Choice<DigestDefinition>[] {
  const hasList = recipe.derivations.length > 1;
  return rarer(recipe.rarity, digestsOf(recipe, "{counter}")).map(([digest, rarity]) => [
    digest,
    hasList && digest.kind.endsWith("sha256") && digest.message.endsWith("{counter}") ? rarity >> 1 : rarity,
  ]);
}

/** The streams that hash the fields themselves. `digests` are those of the recipe with no counter. */
function directStreams(recipe: Recipe, digests: Choice<DigestDefinition>[], most: number): StreamChoice[] {
  const withBytes = combinations(digests, BINARY_COUNTERS).map(
    ([[digest, own], [counter, extra]]): Choice<DigestDefinition> => [appended(digest, counter), own + extra + 1],
  );
  // One digest of 64 bytes can serve a whole board.
  const single = digests.filter(([{ kind }]) => kind.endsWith("sha512"));
  return [
    ...single.map(([digest, rarity]) => choice({ kind: "counter", digest }, JOINED, rarity)),
    ...upTo(most, [...withDecimalCounter(recipe), ...withBytes]).flatMap((digest) => counted(digest)),
    ...upTo(most, rarer(1, digests)).flatMap(chained),
    ...ofSeedAlone(recipe).map((one) => ({ ...one, rarity: one.rarity + recipe.rarity })),
  ];
}

/** With nothing to mix in, the server seed can be the key as it is. */
function ofSeedAlone({ server: key, client, id, separator }: Recipe): StreamChoice[] {
  if (key === undefined || client !== undefined || id !== undefined || separator !== "") return [];
  const hmacs = BINARY_COUNTERS.flatMap(([message, rarity]) =>
    counted([{ kind: "hmac-sha256", key, message }, rarity]),
  );
  return [...hmacs, ...generators(key)];
}

/** The designs of one recipe, leaving out most of those that are rarer than `most`. */
function designsOf(recipe: Recipe, most: number): Designs[] {
  const { derivations, rarity } = recipe;
  const mixed = (values: Choice<Definitions[string]>[], streams: StreamChoice[]): Designs => ({
    derivations: combinations(values, derivations)
      .filter(([[, own], before]) => own + before.rarity <= most)
      .map(([[value, own], before]) => ({ values: { ...before.values, mixed: value }, rarity: own + before.rarity })),
    streams,
  });
  const digests = upTo(most, rarer(rarity, digestsOf(recipe)));
  const keys = (as: "bytes" | "hex") =>
    digests.map(([digest, own]): Choice<Definitions[string]> => [{ kind: "digest", digest, as }, own]);
  const texts = rarer(rarity, messagesOf(recipe)).map(
    ([template, own]): Choice<Definitions[string]> => [{ kind: "text", template }, own],
  );
  return [
    { derivations, streams: directStreams(recipe, digests, most) },
    mixed(keys("bytes"), FROM_BYTES),
    mixed(keys("hex"), FROM_HEX),
    mixed(texts, FROM_TEXT),
  ];
}

/** The designs are made as they are needed, because all of them together would fill the memory. */
export function* widerDesigns(recipes: readonly Recipe[], most: number): Generator<Designs> {
  for (const recipe of recipes) if (recipe.rarity >> 1 <= most) yield* designsOf(recipe, most);
}

// The two commonest designs for one client seed and one id. They are searched early, in every combination.
import type { KeyDefinition, ShuffleDefinition, StreamDefinition } from "../core/definition.js";
import { type Choice, combinations, type Designs, distinct, type Method, permutations } from "./choices.js";
import { byPosition, GROUPED, library, methodsOf, remainder, word } from "./methods.js";

const SEEDS = ["{serverSeed}", "{serverSeed:hex}"];
const SEPARATORS = ["", ":", "-", ",", "|"];

const common = <T>(values: T[]) => values.map((value): Choice<T> => [value, 0]);

function methods(draws: Method["draws"][], kinds: ShuffleDefinition["kind"][]): Method[] {
  const shuffles = [...kinds.map((kind) => ({ kind })), ...kinds.map((kind) => ({ kind, top: "end" as const }))];
  return methodsOf(common(draws), common(shuffles));
}

/** A key derived from the seeds drives ChaCha or a hash of a counter. Poker rooms often do this. */
export function derivedKeys(id: string): Designs {
  const hands = [`{${id}}`, `{${id}:u64be}`, `{${id}:u64le}`];
  const keys = combinations(SEEDS, hands, SEPARATORS).flatMap(([server, hand, separator]) =>
    [
      [server, "{clientSeed}", hand],
      [server, hand, "{clientSeed}"],
      ["{clientSeed}", server, hand],
    ].flatMap((fields): KeyDefinition[] => {
      const digest = { kind: "sha256", message: fields.join(separator) } as const;
      const message = fields.filter((field) => field !== server).join(separator);
      return [
        { digest, as: "bytes" },
        { digest, as: "hex32" },
        { digest: { kind: "hmac-sha256", key: server, message }, as: "bytes" },
      ];
    }),
  );
  const streams: StreamDefinition[] = [
    { kind: "chacha", rounds: 20, key: "{key}" },
    { kind: "chacha", rounds: 20, key: "{key}", firstCounter: 1 },
    { kind: "chacha", rounds: 12, key: "{key}" },
    { kind: "chacha", rounds: 8, key: "{key}" },
    { kind: "counter", digest: { kind: "sha256", message: "{key}{counter:u32be}" } },
    { kind: "counter", digest: { kind: "hmac-sha256", key: "{key}", message: "{counter:u32be}" } },
  ];
  const all = (["little", "big"] as const).flatMap((order) => {
    const ofLibraries = (["mask", "rand08", "go"] as const).map((kind) => library(kind, order));
    return [
      ...methods([remainder(32, order), word("multiply", 32, order), ...ofLibraries], ["down", "up", "grow"]),
      ...methodsOf(common([library("rand09", order)]), GROUPED),
    ];
  });
  return {
    derivations: distinct(keys).map((key) => ({ key, rarity: 0 })),
    streams: streams.map((stream) => ({ stream, methods: all, rarity: 0 })),
  };
}

/** HMACs of the seeds and a counter are the stream. Casinos often do this. */
export function countedHmacs(id: string): Designs {
  const messages = combinations(permutations(["{clientSeed}", `{${id}}`, "{counter}"]), SEPARATORS).map(
    ([fields, separator]) => fields.join(separator),
  );
  const digests = combinations(["hmac-sha256", "hmac-sha512"], SEEDS, messages).flatMap(([kind, seed, text]) => [
    { kind, key: seed, message: text },
    { kind, key: text, message: seed },
  ]);
  const draws = (["big", "little"] as const).flatMap((order) => [word("float", 32, order), remainder(32, order)]);
  const byStep = methods(draws, ["down", "up", "grow", "pick"]);
  // `mask` rejects up to half of all words, so one digest would not always be enough for a draw.
  const joined = [...byStep, ...methods([library("mask"), library("mask", "little")], ["down", "up", "grow", "pick"])];
  const positioned = byPosition(byStep);
  const streams = combinations(digests, [{}, { firstCounter: 1 }]).flatMap(([digest, first]): Designs["streams"] => [
    { stream: { kind: "counter", digest, ...first }, methods: joined, rarity: 0 },
    { stream: { kind: "per-draw", digest, counter: "step", ...first }, methods: byStep, rarity: 0 },
    { stream: { kind: "per-draw", digest, counter: "position", ...first }, methods: positioned, rarity: 0 },
  ]);
  return { derivations: [{ rarity: 0 }], streams };
}

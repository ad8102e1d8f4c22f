// The choices that are searched, as parts of a scheme file. The first value of each is the plainest.
import type {
  DigestDefinition,
  DrawDefinition,
  KeyDefinition,
  ShuffleDefinition,
  StreamDefinition,
} from "../core/definition.js";

export type IdField = "handId" | "nonce";
/** How seeds become bytes, and each way to make an order of those bytes. */
export interface Branch {
  key?: KeyDefinition;
  stream: StreamDefinition;
  methods: Method[];
}
export interface Method {
  draw: DrawDefinition;
  walk: ShuffleDefinition["kind"];
}

const SEEDS = ["{serverSeed}", "{serverSeed:hex}"];
const SEPARATORS = ["", ":", "-", ",", "|"];

/** Every way to take one value from each list. The last list changes fastest. */
export function combinations<const Lists extends readonly (readonly unknown[])[]>(...lists: Lists) {
  const rows = lists.reduce<unknown[][]>((all, list) => all.flatMap((row) => list.map((one) => [...row, one])), [[]]);
  return rows as { -readonly [N in keyof Lists]: Lists[N][number] }[];
}

export const permutations = (items: readonly string[]): string[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, n) => permutations(items.toSpliced(n, 1)).map((rest) => [first, ...rest]));

export const distinct = <T>(items: T[]): T[] => [...new Map(items.map((one) => [JSON.stringify(one), one])).values()];

/** A hash of the server seed, alone or with the nonce or hand id after it. */
export function commitments(): DigestDefinition[] {
  const appended = ["nonce", "handId"].flatMap((id) => [
    ...SEPARATORS.map((separator) => `${separator}{${id}}`),
    ...["hex", "u32be", "u64be", "u64le"].map((encoding) => `{${id}:${encoding}}`),
  ]);
  return combinations(["", ...appended], ["sha256", "sha512"], SEEDS).map(([tail, kind, seed]) => ({
    kind,
    message: seed + tail,
  }));
}

type DrawKind = "reject" | "mod" | "multiply" | "float" | "mask" | "rand08" | "rand09" | "go";

function methodsOf(pairs: [DrawKind, Method["walk"]][], byteOrders: ("big" | "little")[]): Method[] {
  return combinations(byteOrders, pairs).map(([byteOrder, [kind, walk]]) => {
    const fixedWidth = kind === "mask" || kind === "rand08" || kind === "rand09" || kind === "go";
    return { draw: fixedWidth ? { kind, byteOrder } : { kind, bits: 32, byteOrder }, walk };
  });
}

/** A key derived from the seeds drives ChaCha or a hash of a counter: the way of poker rooms. */
export function derivedKeyBranches(id: IdField): Branch[] {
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
  const pairs = combinations(["reject", "mod", "multiply", "mask", "rand08", "go"], ["down", "up", "grow"]);
  const methods = methodsOf([...pairs, ["rand09", "grouped"]], ["little", "big"]);
  return combinations(distinct(keys), streams).map(([key, stream]) => ({ key, stream, methods }));
}

/** HMACs of the seeds and a counter are the stream: the way of casinos. */
export function hmacBranches(id: IdField): Branch[] {
  const messages = combinations(permutations(["{clientSeed}", `{${id}}`, "{counter}"]), SEPARATORS).map(
    ([fields, separator]) => fields.join(separator),
  );
  const digests = combinations(["hmac-sha256", "hmac-sha512"], SEEDS, messages).flatMap(([kind, seed, text]) => [
    { kind, key: seed, message: text },
    { kind, key: text, message: seed },
  ]);
  const draws = ["float", "reject", "mod"] as const;
  const walks = ["down", "up", "grow", "pick"] as const;
  // `mask` rejects up to half of all words, so one digest would not always be enough for a draw.
  const joined = methodsOf(combinations([...draws, "mask"], walks), ["big", "little"]);
  const byStep = methodsOf(combinations(draws, walks), ["big", "little"]);
  return combinations(digests, [0, 1]).flatMap(([digest, firstCounter]): Branch[] => {
    const first = firstCounter ? { firstCounter } : {};
    // The position is the step in `up` and `pick`, and the step counted from 1 in `grow`.
    const byPosition = byStep.filter(({ walk }) => walk === "down" || (walk === "grow" && firstCounter === 1));
    return [
      { stream: { kind: "counter", digest, ...first }, methods: joined },
      { stream: { kind: "per-draw", digest, counter: "step", ...first }, methods: byStep },
      { stream: { kind: "per-draw", digest, counter: "position", ...first }, methods: byPosition },
    ];
  });
}

// The draws and shuffles that are searched. Each kind of stream is paired with the draws that programs use with it.
import type { DrawDefinition, ShuffleDefinition, StreamDefinition } from "../core/definition.js";
import { type Choice, combinations, distinct, type Method, rarer } from "./choices.js";

type Draws = Method["draws"];
type ByteOrder = "big" | "little";
type Sized = "float" | "multiply" | "mod" | "reject" | "reject-max" | "mask";

export const word = (kind: Sized, bits: number, byteOrder: ByteOrder = "big"): Draws => [{ kind, bits, byteOrder }];

/** With 32 bits or more a word is almost never rejected, so `reject` and `mod` give the same decks. */
export const remainder = (bits: number, byteOrder: ByteOrder = "big"): Draws => [
  ...word("reject", bits, byteOrder),
  ...word("mod", bits, byteOrder),
];

export const library = (
  kind: "mask" | "rand08" | "rand09" | "go" | "java" | "python" | "python-float",
  byteOrder: ByteOrder = "big",
): Draws => [{ kind, byteOrder }];

const SEEDRANDOM: Draws = [{ kind: "seedrandom" }];

/** `replace` is tried only where cards repeat. */
export const SHUFFLES: Choice<ShuffleDefinition>[] = [
  [{ kind: "down" }, 0],
  [{ kind: "up" }, 0],
  [{ kind: "pick" }, 0],
  [{ kind: "replace" }, 0],
  [{ kind: "down", top: "end" }, 0],
  [{ kind: "distinct" }, 2],
  [{ kind: "grow" }, 4],
  [{ kind: "up", top: "end" }, 3],
  [{ kind: "pick", top: "end" }, 4],
  [{ kind: "grow", top: "end" }, 5],
];

/** A sort draws a key for every item before any is settled, so it is tried with few draws. */
export const SORTS: Choice<ShuffleDefinition>[] = [
  [{ kind: "sort" }, 0],
  [{ kind: "sort", top: "end" }, 1],
];

/** Rust's `rand` 0.9 always shuffles in this way. */
export const GROUPED: Choice<ShuffleDefinition>[] = [
  [{ kind: "grouped" }, 0],
  [{ kind: "grouped", top: "end" }, 0],
];

export const methodsOf = (draws: Choice<Draws>[], shuffles = SHUFFLES): Method[] =>
  combinations(shuffles, draws).map(([[shuffle, a], [draws, b]]) => ({ draws, shuffle, rarity: a + b }));

const OF_DIGEST: Choice<Draws>[] = [
  [remainder(32), 0],
  [word("float", 32), 0],
  [remainder(32, "little"), 1],
  [remainder(64), 1],
  [word("mod", 8), 2],
  [word("reject", 8), 2],
  [word("mod", 16), 2],
  [word("reject", 16), 2],
  [word("float", 32, "little"), 2],
  [remainder(64, "little"), 2],
  [remainder(48), 2],
  [remainder(52), 2],
  [library("mask"), 2],
  [word("mask", 8), 3],
  [word("mod", 16, "little"), 3],
  [word("reject", 16, "little"), 3],
  [word("reject-max", 8), 3],
];

const BY_KEYS = methodsOf(
  [
    [word("mod", 32), 2],
    [word("mod", 16), 2],
    [word("float", 64), 3],
    [word("mod", 8), 4],
  ],
  SORTS,
);

/** Digests joined into one stream. */
export const JOINED = methodsOf([
  ...OF_DIGEST,
  [word("float", 64), 2],
  [word("float", 52), 3],
  [word("float", 16), 3],
  [word("float", 8), 3],
]).concat(BY_KEYS);

/** One digest for each draw. A float is then nearly the same whatever its width. */
export const PER_DRAW = methodsOf([...OF_DIGEST, [remainder(256), 1]]).concat(
  methodsOf([[word("float", 64), 3]], SORTS),
);

/** In the other shuffles, the position that a draw fills is the same as its step. */
export const byPosition = (methods: Method[]): Method[] =>
  methods.filter(({ shuffle }) => shuffle.kind === "down" || shuffle.kind === "grow");

const ofCipher = (order: ByteOrder): Choice<Draws>[] => [
  [remainder(32, order), 0],
  [library("rand08", order), 0],
  [word("float", 32, order), 1],
  [library("mask", order), 1],
  [library("go", order), 1],
  [remainder(64, order), 1],
];

export const CHACHA = [
  ...methodsOf([...ofCipher("little"), ...rarer(1, ofCipher("big"))]),
  ...methodsOf([[library("rand09", "little"), 1]], GROUPED),
];

export const TWISTER = methodsOf([
  [remainder(32), 0],
  [word("float", 32), 0],
  [library("mask"), 0],
  [library("python"), 0],
  [library("python-float"), 0],
  [library("java"), 0],
]);

export const ARC4 = methodsOf([
  [SEEDRANDOM, 0],
  [remainder(32), 2],
  [word("mod", 8), 2],
  [word("reject", 8), 2],
]);

export const SPLITMIX = methodsOf([
  [remainder(64), 0],
  [word("float", 64), 0],
]);

export const MULBERRY = methodsOf([
  [word("float", 32), 0],
  [remainder(32), 0],
]);

export const LCG = methodsOf([
  [word("mod", 32), 0],
  [word("float", 32), 0],
]);

/** Each method once, and all of them as common. */
function allCommon(methods: Method[]): Method[] {
  const byFirstDraw = new Map(methods.toReversed().map((one) => [JSON.stringify([one.draws[0], one.shuffle]), one]));
  const firsts = new Set(byFirstDraw.values());
  return methods.filter((one) => firsts.has(one)).map((one) => ({ ...one, rarity: 0 }));
}

/** For the stream of a built-in scheme, which may be of any kind. */
export const ANY_STREAM = allCommon([...JOINED, ...PER_DRAW, ...CHACHA, ...TWISTER, ...ARC4]);

const WIDTHS = [32, 64, 8, 16, 24, 48, 52, 56, 128, 256, 512];
const LIBRARIES = ["mask", "rand08", "rand09", "go", "java", "python", "python-float"] as const;

/** Many dice take five hex digits below a million. The other two are operators' own. */
const OF_DICE: DrawDefinition[] = [
  { kind: "reject", bits: 20, byteOrder: "big", limit: 1_000_000 },
  { kind: "float-mod", bits: 256, byteOrder: "big" },
  { kind: "window" },
];

/** For `--like`, where there is one stream, and so time for nearly every draw that a scheme file can name. */
export const EVERY_DRAW: DrawDefinition[] = (["big", "little"] as const)
  .flatMap((order) => [
    ...WIDTHS.filter((bits) => order === "big" || bits % 8 === 0).flatMap((bits) => [
      ...remainder(bits, order),
      ...word("float", bits, order),
      ...(bits <= 32 ? word("reject-max", bits, order) : []),
      ...(bits === 8 || bits === 16 || bits === 64 ? word("mask", bits, order) : []),
    ]),
    ...LIBRARIES.flatMap((kind) => library(kind, order)),
  ])
  .concat(SEEDRANDOM, OF_DICE);

/** A float of 64 bits nearly always equals Python's. From the Mersenne Twister, Python's is by far the likelier. */
export const drawsFor = ({ kind }: StreamDefinition): DrawDefinition[] =>
  kind === "mt19937" ? distinct([...library("python-float"), ...EVERY_DRAW]) : EVERY_DRAW;

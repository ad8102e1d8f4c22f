// The paths through a dealer's code that only some rounds take, and how to tell that a round took one.
import type { DrawDefinition, StreamDefinition } from "../core/definition.js";
import { HASH_OF } from "../core/digest.js";
import { bitsOf } from "../core/sources/draw.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { slotsIn } from "../schemes/templates.js";

/** What the dealing of one round read. */
export interface StreamUse {
  draws: number;
  words: number;
  bits: number;
}

export interface Path {
  note: string;
  isTaken(reading: StreamUse): boolean;
  /** A dealer that leaves the path out. The vector must be a MISMATCH under it. */
  without?: SchemeDefinition;
  /** The probability that a draw below `n` takes the path. Without this, only a few rounds are tried. */
  chance?(n: number): number;
}

export const pathsOf = (definition: SchemeDefinition): Path[] =>
  [secondBlock(definition), instantCrash(definition), rejectedDraw(definition)].filter((path) => path !== undefined);

function secondBlock({ source }: SchemeDefinition): Path | undefined {
  if (source.kind !== "stream") return undefined;
  const { stream } = source;
  const size = blockBits(stream);
  if (size === undefined) return undefined;
  const isTaken = ({ draws, bits }: StreamUse) => (stream.kind === "per-draw" ? draws > 1 : bits > size);
  return { note: "a second block of the stream", isTaken };
}

/** The size of a stream's first block, unless it has only one or is not made in blocks. */
function blockBits(stream: StreamDefinition): number | undefined {
  if (stream.kind === "chacha") return 512;
  if (!("digest" in stream)) return undefined;
  const goesOn = stream.next || slotsIn(stream).some(({ name }) => name === "counter");
  return goesOn ? (HASH_OF[stream.digest.kind] === "sha512" ? 512 : 256) : undefined;
}

function instantCrash(definition: SchemeDefinition): Path | undefined {
  if (!("bustEvery" in definition.game)) return undefined;
  const game = { ...definition.game, bustEvery: undefined };
  return { note: "an instant crash", isTaken: () => true, without: { ...definition, game } };
}

function rejectedDraw(definition: SchemeDefinition): Path | undefined {
  const { source } = definition;
  if (source.kind !== "stream") return undefined;
  const { draw } = source;
  const chance = chanceOfRejection(draw);
  if (!chance) return undefined;
  const isModulo = draw.kind === "reject" || draw.kind === "reject-max";
  return {
    note: draw.kind === "rand09" ? "a draw that needs a second word" : "a rejected draw",
    isTaken: ({ draws, words }) => words > draws * (draw.kind === "go" ? 2 : 1),
    without: isModulo ? { ...definition, source: { ...source, draw: { ...draw, kind: "mod" } } } : undefined,
    chance,
  };
}

/** Undefined for a draw that takes every word as it comes. */
function chanceOfRejection(draw: DrawDefinition): Path["chance"] {
  const span = 2 ** bitsOf(draw);
  const powerFrom = (n: number) => 2 ** Math.ceil(Math.log2(n));
  switch (draw.kind) {
    case "reject":
      return (n) => (draw.limit ? span - draw.limit : span % n) / span;
    case "reject-max":
      return (n) => (span % n || n) / span;
    case "mask":
      return (n) => 1 - n / powerFrom(n);
    case "python":
    case "rand08":
      return (n) => 1 - n / powerFrom(n + 1);
    case "rand09":
      return (n) => (n - 1) / span;
    case "java":
      return (n) => (2 ** 31 % n) / 2 ** 31;
    case "go":
      return (n) => (2 ** 64 % n) / 2 ** 64;
    default:
      return undefined;
  }
}

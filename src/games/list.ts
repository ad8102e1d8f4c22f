// Every kind of game that a scheme file can name.
import * as v from "valibot";
import { baccarat } from "./baccarat.js";
import { blackjack } from "./blackjack/game.js";
import { deck } from "./deck.js";
import { multiplier } from "./multiplier.js";
import { plinko } from "./plinko.js";
import { poker } from "./poker/game.js";
import { openedPoker } from "./poker/opened.js";
import { reels } from "./reels.js";
import { roll } from "./roll.js";
import { series } from "./series/game.js";
import type { GameKind } from "./shared/game.js";
import { stickyReels } from "./sticky-reels.js";
import { symbols } from "./symbols.js";
import { keno, mines } from "./tiles.js";
import { tower } from "./tower.js";
import { videoPoker } from "./video-poker.js";

const KINDS = [
  mines,
  keno,
  deck,
  poker,
  openedPoker,
  videoPoker,
  baccarat,
  blackjack,
  roll,
  multiplier,
  plinko,
  symbols,
  tower,
  series,
  reels,
  stickyReels,
];

export const gameShape = v.variant(
  "kind",
  KINDS.map((kind) => kind.shape),
);
export type GameDefinition = v.InferOutput<typeof gameShape>;

export const kindOf = ({ kind }: GameDefinition) =>
  KINDS.find(({ shape }) => shape.entries.kind.literal === kind) as unknown as GameKind<typeof gameShape>;

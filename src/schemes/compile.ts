import { chainCommitment } from "../core/commitments/chain.js";
import { digestCommitment } from "../core/commitments/digest.js";
import type { Commitment, Game, Scheme, SourcePart } from "../core/parts.js";
import { cardHashes, saltedDeck } from "../core/sources/salted-deck.js";
import { digestSource, sortSource, streamSource } from "../core/sources/source.js";
import { baccaratGame } from "../games/baccarat.js";
import { blackjackGame } from "../games/blackjack.js";
import { Deck } from "../games/cards.js";
import { deckGame } from "../games/deck.js";
import { multiplierGame } from "../games/multiplier.js";
import { openedPokerGame } from "../games/opened-poker.js";
import { plinkoGame } from "../games/plinko.js";
import { pokerGame } from "../games/poker.js";
import { rollGame } from "../games/roll.js";
import { symbolsGame } from "../games/symbols.js";
import { tilesGame } from "../games/tiles.js";
import { towerGame } from "../games/tower.js";
import { videoPokerGame } from "../games/video-poker.js";
import type { DeckDefinition, SchemeDefinition } from "./definition.js";

/** Picks the part that each `kind` of a valid definition names. */
export function compileScheme(name: string, definition: SchemeDefinition, caveats: string[] = []): Scheme {
  const commitment = commitmentOf(definition);
  const source = sourceOf(definition);
  const game = gameOf(definition);
  const needs = [...new Set([...source.fields, ...game.settings.map((setting) => setting.field)])];
  const fields = [...new Set([...commitment.fields, ...needs, ...game.choices, "result"])];
  return { name, definition, caveats, needs, fields, commitment, source, game };
}

function commitmentOf({ commitment }: SchemeDefinition): Commitment {
  if (commitment.kind === "chain") return chainCommitment(commitment.chains);
  return commitment.kind === "card-hashes" ? cardHashes : digestCommitment(commitment);
}

function sourceOf({ source }: SchemeDefinition): SourcePart {
  switch (source.kind) {
    case "stream":
      return streamSource(source);
    case "digest":
      return digestSource(source);
    case "rotation-sort":
      return sortSource(source);
    case "salted-deck":
      return saltedDeck;
  }
}

export const deckOf = ({ source }: SchemeDefinition, deck: DeckDefinition): Deck =>
  new Deck(deck, source.kind === "stream" && source.shuffle?.kind === "replace");

function gameOf(definition: SchemeDefinition): Game {
  const { game } = definition;
  switch (game.kind) {
    case "mines":
    case "keno":
      return tilesGame(game);
    case "deck":
      return deckGame(deckOf(definition, game.deck));
    case "poker":
      return pokerGame(game.dealing, deckOf(definition, game.deck));
    case "opened-poker":
      return openedPokerGame;
    case "video-poker":
      return videoPokerGame(deckOf(definition, game.deck));
    case "baccarat":
      return baccaratGame(game, deckOf(definition, game.deck));
    case "blackjack":
      return blackjackGame(game, deckOf(definition, game.deck));
    case "roll":
      return rollGame(game);
    case "multiplier":
      return multiplierGame(game);
    case "plinko":
      return plinkoGame(game);
    case "symbols":
      return symbolsGame(game);
    case "tower":
      return towerGame(game);
  }
}

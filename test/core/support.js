// Runs the core in process, and holds the few lines of node:crypto that expected values come from.
import { createHash, createHmac } from "node:crypto";
import { toBet } from "../../src/core/bet.js";
import { Walker } from "../../src/core/commitments/walker.js";
import { toFinding } from "../../src/core/finding.js";
import { reference } from "../../src/core/hashes.js";
import { rebuild } from "../../src/core/rebuild.js";
import { verify } from "../../src/core/verify.js";
import { Deck } from "../../src/games/shared/cards.js";
import { CATALOG } from "../../src/schemes/catalog.js";
import { compileScheme } from "../../src/schemes/compile.js";
import { loadDefinition } from "../../src/schemes/load.js";
import { sha256 } from "../support.js";

export const hmac = (key, message, hash = "sha256") => createHmac(hash, key).update(message).digest();
export const digest = (message, hash = "sha256") => createHash(hash).update(message).digest();
export const upTo = (size) => [...Array(size).keys()];
export const words = (text) => text.split(/\s+/).filter(Boolean);
export const namesOf = (fields) => fields.map(({ name }) => name);
export const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
export const SEEDS = { serverSeed: "seed", serverSeedHash: sha256("seed"), clientSeed: "lucky", nonce: "1" };

export const definitionOf = (name) => structuredClone(CATALOG.find((entry) => entry.name === name).definition);
/** Compiled anew each time, so that mutation testing sees which tests depend on the compiling. */
export const fresh = (name) => compileScheme(name, definitionOf(name));
/** A user's scheme: a built-in with some parts replaced. */
export const edited = (name, parts) => loadDefinition({ ...definitionOf(name), ...parts }, "mine.json");

/** A walker that counts its hashes, and gives up loudly on a walk that no test should need. */
export function countingWalker(budget) {
  const hex = (_hash, _key, message) => {
    if (++walker.hashed > 100_000) throw new Error("the walk is far too long");
    return sha256(message);
  };
  const walker = Object.assign(new Walker({ ...reference, hex }, budget), { hashed: 0 });
  return walker;
}

export const context = (more) => ({ hashes: reference, walker: countingWalker(50), ownAnchors: false, ...more });
export const check = (record, scheme = fresh(record.scheme), more = {}) =>
  toFinding(verify(toBet(record, scheme), context(more)), scheme);
export const replay = (record, scheme = fresh(record.scheme), more = {}) => rebuild(record, scheme, context(more));

/** `match`, or the verdict and its reason, like `unverified bad-result`. */
export const brief = ({ verdict, reason }) => (reason ? `${verdict} ${reason}` : verdict);
export const verdictOf = (...args) => brief(check(...args));
export const MATCH = "match";
export const DIFFERS = "mismatch result-mismatch";
export const BROKEN = "mismatch commitment-mismatch";
export const SHORT = "unverified incomplete-result";
export const EMPTY = "unverified empty-result";
export const BAD_RESULT = "unverified bad-result";
export const BAD_FIELD = "unverified bad-field";

/** A scheme's game over a made-up source, to be played with `result` and other fields. */
export function rigged(scheme, source) {
  const game = { ...scheme, commitment: fresh("hmac/deck").commitment, source: { fields: [], start: () => source } };
  const finding = (result, fields) => check({ ...SEEDS, result, ...fields }, game);
  return {
    finding,
    verdict: (result, fields) => brief(finding(result, fields)),
    replay: (fields) => replay({ ...fields }, game),
  };
}

/** A card game whose shoe holds just these cards. */
export function stacked(nameOrScheme, cards) {
  const scheme = typeof nameOrScheme === "string" ? fresh(nameOrScheme) : nameOrScheme;
  const deck = new Deck(scheme.definition.game.deck, false).cards;
  const items = words(cards).map((card) => deck.indexOf(card));
  return rigged(scheme, { order: (_size, count) => items.slice(0, count) });
}

/** The error that a step throws. */
export function thrown(step) {
  try {
    step();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

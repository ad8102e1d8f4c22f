import type { ChainDefinition } from "../definition.js";
import { encode } from "../encodings.js";
import { CLIENT_SEED, type Field, NONCE, SEED_HASH, SERVER_SEED } from "../fields.js";
import type { Commitment, Context, Opening } from "../parts.js";
import { attempt, fieldProblem, quote, type Reason, Unverifiable } from "../problem.js";
import { type DealRecord, hashedText, hashField, hasSeed, isAbsent, tidyHash } from "../record.js";
import { refuseStandIn } from "./digest.js";
import type { Walk } from "./walker.js";

/** The help says what may be left empty, which depends on what the operator published. */
function fieldsOf(chains: readonly ChainDefinition[]): Field[] {
  const hashHelp = chains.every(({ hash }) => hash)
    ? "One you noted; if empty, the operator's published hash"
    : "The hash of an earlier round, which you noted before this one was played";
  const saltHelp = chains.every(({ salt }) => salt !== undefined)
    ? "If empty, the operator's published salt"
    : "As the operator published it";
  const countsSteps = chains.some((chain) => chain.countsSteps);
  const mayBeEmpty = chains.length === 1 || chains.every(({ hash }) => hash);
  const roundHelp = `As the site shows it${mayBeEmpty ? "; it may be left empty" : ""}`;
  return [
    { ...SERVER_SEED, label: "Round hash", help: "The hash shown for this round", looseNames: HASH_NAMES },
    { ...SEED_HASH, label: "Earlier hash", help: hashHelp },
    { ...CLIENT_SEED, label: "Salt", help: saltHelp },
    countsSteps
      ? { ...NONCE, label: "Round number", help: "Leave it empty; it is found from the round's hash" }
      : { ...NONCE, label: "Round number", help: roundHelp, looseNames: NUMBER_NAMES, bareNames: BARE_NAMES },
  ];
}

const HASH_NAMES = ["hash", "game hash", "round hash"];
const NUMBER_NAMES = ["game id", "game number", "game no", "round", "round id", "round number", "round no"];
/** Beside a hash or a stake, these may be the number of a bet or of a row. */
const BARE_NAMES = ["game", "id", "number", "no"];
/** Some sites give each round an id that is no number. */
const UUID = /^\w{8}(-\w{4}){3}-\w{12}$/;

const LINKED = {
  note: "the round's hash leads only to another round's hash, so the round number and salt are unproven",
  trust: "the round number, the salt, and that the hash reached was known before play",
};
const NOT_WALKED: Reason[] = ["no-hash", "bad-hash", "own-anchor", "max-steps"];

const failed = (message: string): Opening => ({ status: "failed", reason: "commitment-mismatch", message });

/** A round's hash, hashed again and again, must reach the hash that the operator published for its chain. */
export function chainCommitment(chains: readonly ChainDefinition[]): Commitment {
  return {
    kind: "chain",
    fields: fieldsOf(chains),
    walksFor(record, context) {
      if (isUnplaced(chains, record)) return walksToPublished(chains, record, context).map(([, walk]) => walk);
      const walk = planWalk(chains, record, context);
      return "status" in walk ? [] : [walk];
    },
    complete(given, assumed) {
      const record = UUID.test(String(given.nonce)) ? { ...given, nonce: undefined } : given;
      if (!assumed && isUnplaced(chains, record)) return record;
      return { ...record, ...publishedFor(chainOf(chains, record), record) };
    },
    open(record, context) {
      if (isUnplaced(chains, record)) return findChain(chains, record, context);
      const opening = attempt(() => walkChain(chains, record, context));
      if (!(opening instanceof Unverifiable)) return opening;
      // Otherwise the result would still be rebuilt from a hash that was cut short, and would differ.
      if (NOT_WALKED.includes(opening.code)) refuseDamagedHash(record, chainOf(chains, record));
      throw opening;
    },
  };
}

const publishedFor = ({ hash, salt }: ChainDefinition, { serverSeedHash, clientSeed }: DealRecord): DealRecord => ({
  serverSeedHash: isAbsent(serverSeedHash) ? hash : serverSeedHash,
  clientSeed: isAbsent(clientSeed) ? salt : clientSeed,
});

/** Whether nothing in the record says which chain it is on. A count of steps does not, since every chain has each count. */
const isUnplaced = (chains: readonly ChainDefinition[], record: DealRecord): boolean =>
  isAbsent(record.serverSeedHash) &&
  chains.some(({ hash, countsSteps }) => hash && (countsSteps || isAbsent(record.nonce)));

/** From a round's hash to the published hash of each chain that it could be on, as far as that chain's end. */
export function walksToPublished(chains: readonly ChainDefinition[], record: DealRecord, { walker }: Context) {
  const seed = roundHash(record);
  return chains.flatMap((chain): [ChainDefinition, Walk][] => {
    const { hash: target, step, digest, base, lastRound = base + walker.budget } = chain;
    const from = attempt(() => startOf(seed, chain));
    if (!target || from instanceof Unverifiable) return [];
    return [[chain, { from, target, step, digest, limit: lastRound - base }]];
  });
}

/** Nobody has said that such a round is on a chain that we know. So it accuses nobody if it is not. */
function findChain(chains: readonly ChainDefinition[], record: DealRecord, context: Context): Opening {
  let mayLieFurther = false;
  for (const [chain, walk] of walksToPublished(chains, record, context)) {
    const steps = context.walker.distance(walk);
    mayLieFurther ||= steps === "over-budget" || chain.lastRound === undefined;
    if (typeof steps !== "number") continue;
    if ((roundOf(record) ?? steps + chain.base) !== steps + chain.base) {
      const fault = `is ${record.nonce}, but the round's hash is number ${steps + chain.base} of its chain`;
      throw fieldProblem("unsupported-round", "nonce", `${fault}; leave the site's own number out`);
    }
    const published = publishedFor(chain, record);
    return { ...walkChain(chains, { ...record, ...published }, context), published };
  }
  startOf(roundHash(record), chains[0] as ChainDefinition);
  refuseDamagedHash(record, chains[0] as ChainDefinition);
  if (mayLieFurther) throw overBudget(context);
  const message =
    "the round's hash is on no chain that this scheme knows; ask the site which published hash it leads to";
  throw new Unverifiable("unsupported-round", message);
}

function roundHash(record: DealRecord): string {
  const hash = tidyHash(record.serverSeedHash);
  if (!hasSeed(record) && (hash === "" || hash !== tidyHash(record.serverSeed)))
    throw new Unverifiable("no-round-hash", "the round's hash is missing, and no hash of a later round leads to it");
  const seed = hashedText(record, SERVER_SEED);
  refuseStandIn(seed, hash);
  return seed;
}

/** A round's hash in the spelling that its chain hashes. */
export function startOf(seed: string, { step }: ChainDefinition): string {
  encode("serverSeed", seed, step);
  const from = step === "hex" ? seed.toLowerCase() : seed;
  if (!/^[0-9a-f]+$/i.test(from.trim()) || from === from.trim().toLowerCase()) return from;
  throw new Unverifiable("bad-seed", `the round's hash ${quote(seed)} must be in lower case, with no space around it`);
}

function walkChain(chains: readonly ChainDefinition[], record: DealRecord, context: Context): Opening {
  const walk = planWalk(chains, record, context);
  if ("status" in walk) return walk;
  const steps = context.walker.distance(walk);
  if (steps === "over-budget") throw overBudget(context);
  const chain = chainOf(chains, record);
  const target = walk.target === chain.hash ? "the operator's published hash" : "the hash given";
  if (steps === "unreached") {
    refuseDamagedHash(record, chain);
    // With no round number and no end to the chain, the round may lie further on.
    if (isAbsent(record.nonce) && chain.lastRound === undefined) throw overBudget(context);
    return failed(`the round's hash does not reach ${target} within ${walk.limit} steps`);
  }
  const message = `the round's hash reaches ${target} at step ${steps}`;
  if (walk.target !== chain.hash) return { status: "passed", message, steps, ...LINKED };

  const round = steps + chain.base;
  const claimed = roundOf(record);
  if (claimed === undefined && round < chain.firstRound) throw unsupported(round, chains);
  if (claimed !== undefined && claimed !== round) {
    return failed(`this is the hash of round ${round}, not of round ${claimed}`);
  }
  if (claimed !== undefined) return { status: "passed", message, ...published(chain, true) };
  return {
    status: "passed",
    message: `${message}, so it is that of round ${round}`,
    round,
    ...published(chain, false),
  };
}

/** What to say when a walk reached the published hash. */
function published({ salt }: ChainDefinition, isNumbered: boolean) {
  const notes = ["the round's hash leads to the operator's published hash"];
  let trust = "that the operator published this chain's hash before play, and could not choose the salt";
  if (!isNumbered) {
    notes.push("no round number was given, so it was found from the hash");
    trust += "; that the round whose hash is shown is the one that was played";
  }
  if (salt === undefined) notes.push("the salt is used as given, because no published salt is known");
  return { note: notes.join("; "), trust };
}

/** The walk that a completed record needs, unless the record fails without one. */
function planWalk(chains: readonly ChainDefinition[], record: DealRecord, context: Context): Walk | Opening {
  const chain = chainOf(chains, record);
  const from = startOf(roundHash(record), chain);
  if (isAbsent(record.serverSeedHash)) {
    const advice = "give an earlier round's hash as serverSeedHash";
    throw new Unverifiable("no-hash", `the operator published no hash for this chain; ${advice}`);
  }
  const target = hashField(record.serverSeedHash, "serverSeedHash", digitsOf(chain));
  const round = roundOf(record);
  const limit = (round ?? chain.lastRound ?? chain.base + context.walker.budget) - chain.base;

  if (target === chain.hash) {
    if (chain.salt !== undefined && hashedText(record, CLIENT_SEED) !== chain.salt) {
      return failed(`the salt is not the published ${chain.salt}`);
    }
    if (round !== undefined && limit > context.walker.budget) throw overBudget(context);
  } else if (chains.some((other) => other.hash === target)) {
    return failed(`round ${round} is not on the chain whose published hash is ${target}`);
  } else if (!context.ownAnchors) {
    const what = chain.hash ? "the operator's published hash" : "a published hash, since this chain has none";
    throw fieldProblem("own-anchor", "serverSeedHash", `is not ${what}, so the round number and salt stay unproven`, {
      to: "trust-anchor",
    });
  }
  return { from, target, step: chain.step, digest: chain.digest, limit };
}

export const digitsOf = (chain: ChainDefinition): number => (chain.digest === "sha512" ? 128 : 64);

// A chain may start from any text. So a seed that does not look like a hash is refused only if no walk confirms it.
function refuseDamagedHash(record: DealRecord, chain: ChainDefinition): void {
  const [seed, digits] = [hashedText(record, SERVER_SEED), digitsOf(chain)];
  if (seed.length === digits && /^[0-9a-f]+$/i.test(seed)) return;
  const advice = "copy it again, whole";
  throw new Unverifiable("bad-seed", `the round's hash ${quote(seed)} is not ${digits} hex digits; ${advice}`);
}

const overBudget = ({ walker }: Context) =>
  new Unverifiable("max-steps", `the chain is longer than the run's ${walker.budget} steps`, { to: "raise-steps" });

export const roundOf = (record: DealRecord) => (isAbsent(record.nonce) ? undefined : Number(hashedText(record, NONCE)));

export function chainOf(chains: readonly ChainDefinition[], record: DealRecord): ChainDefinition {
  const round = roundOf(record);
  const chain = chains.find(({ firstRound, lastRound = Infinity, hash }) =>
    round === undefined
      ? chains.length === 1 || hash === tidyHash(record.serverSeedHash)
      : round >= firstRound && round <= lastRound,
  );
  if (chain) return chain;
  if (round !== undefined) throw unsupported(round, chains);
  const advice = "this scheme has several chains, so give the number or the chain's published hash";
  throw fieldProblem("missing-field", "nonce", `is missing; ${advice}`);
}

function unsupported(round: number, chains: readonly ChainDefinition[]): Unverifiable {
  const covered = chains.map((one) => `${one.firstRound} ${one.lastRound ? `to ${one.lastRound}` : "onward"}`);
  return new Unverifiable("unsupported-round", `round ${round} is not supported, only rounds ${covered.join(" and ")}`);
}

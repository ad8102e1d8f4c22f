import type { ChainDefinition } from "../definition.js";
import { encode } from "../encodings.js";
import { CLIENT_SEED, type Field, NONCE, SEED_HASH, SERVER_SEED } from "../fields.js";
import type { Commitment, Context, Opening } from "../parts.js";
import { attempt, fieldProblem, quote, type Reason, Unverifiable } from "../problem.js";
import { type DealRecord, hashedText, hashField, isAbsent, tidyHash } from "../record.js";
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
  const roundHelp = chains.length === 1 ? "As the site shows it; it may be left empty" : "As the site shows it";
  return [
    { ...SERVER_SEED, label: "Round hash", help: "The hash shown for this round" },
    { ...SEED_HASH, label: "Earlier hash", help: hashHelp },
    { ...CLIENT_SEED, label: "Salt", help: saltHelp },
    { ...NONCE, label: "Round number", help: roundHelp },
  ];
}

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
    walkFor(record, context) {
      const walk = planWalk(chains, record, context);
      return "status" in walk ? undefined : walk;
    },
    complete(record) {
      const { hash, salt } = chainOf(chains, record);
      const serverSeedHash = isAbsent(record.serverSeedHash) ? hash : record.serverSeedHash;
      return { ...record, serverSeedHash, clientSeed: isAbsent(record.clientSeed) ? salt : record.clientSeed };
    },
    open(record, context) {
      const opening = attempt(() => walkChain(chains, record, context));
      if (!(opening instanceof Unverifiable)) return opening;
      // Otherwise the result would still be rebuilt from a hash that was cut short, and would differ.
      if (NOT_WALKED.includes(opening.code)) refuseDamagedHash(record, chainOf(chains, record));
      throw opening;
    },
  };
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
  if (walk.target !== chain.hash) return { status: "passed", message, ...LINKED };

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
  const seed = hashedText(record, SERVER_SEED);
  refuseStandIn(seed, tidyHash(record.serverSeedHash));
  encode("serverSeed", seed, chain.step);
  const from = chain.step === "hex" ? seed.toLowerCase() : seed;
  if (/^[0-9a-f]+$/i.test(from.trim()) && from !== from.trim().toLowerCase()) {
    throw new Unverifiable(
      "bad-seed",
      `the round's hash ${quote(seed)} must be in lower case, with no space around it`,
    );
  }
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

const roundOf = (record: DealRecord) => (isAbsent(record.nonce) ? undefined : Number(hashedText(record, NONCE)));

function chainOf(chains: readonly ChainDefinition[], record: DealRecord): ChainDefinition {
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

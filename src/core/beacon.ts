// drand's quicknet publishes a signature every three seconds. Nobody can know one before its round, and anyone can
// check it offline against the network's public key.

import { bls12_381 } from "@noble/curves/bls12-381.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { ENCODINGS } from "./encodings.js";
import { BEACON_ROUND, BEACON_SIGNATURE } from "./fields.js";
import type { Check } from "./judge.js";
import { attempt, fieldProblem, quote, Unverifiable } from "./problem.js";
import { type DealRecord, hashedText, isAbsent, missing } from "./record.js";

const PUBLIC_KEY =
  "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
const [FIRST_ROUND_AT, SECONDS_A_ROUND] = [1_692_803_367, 3];
/** One check covers this many rounds. If it fails, each of them is checked alone. */
const CHECKED_TOGETHER = 32;
const MOST_REMEMBERED = 100_000;

interface Claim {
  round: string;
  signature: string;
}

/** A check takes many milliseconds, and many bets share one round. */
const proven = new Map<string, boolean>();
const keyOf = ({ round, signature }: Claim) => `${round} ${signature}`;

function claimIn(record: DealRecord): Claim {
  for (const { name } of [BEACON_ROUND, BEACON_SIGNATURE]) if (isAbsent(record[name])) throw missing(name);
  const [round, signature] = [hashedText(record, BEACON_ROUND), hashedText(record, BEACON_SIGNATURE)];
  if (round === "0" || round.length > 11)
    throw fieldProblem("bad-field", BEACON_ROUND.name, `is ${quote(round)}, which is no round of the beacon`);
  if (/^[0-9a-f]{96}$/i.test(signature)) return { round, signature: signature.toLowerCase() };
  throw fieldProblem("bad-seed", BEACON_SIGNATURE.name, `is ${quote(signature)}; it must be 96 hex digits`);
}

/**
 * Whether every signature is that of its round. Each is first multiplied by a random number, so that two wrong ones
 * cannot cancel out in the sum.
 */
function areSigned(claims: readonly Claim[]): boolean {
  const { shortSignatures, G1, G2 } = bls12_381;
  let [signatures, messages] = [G1.Point.ZERO, G1.Point.ZERO];
  for (const { round, signature } of claims) {
    const factor = claims.length === 1 ? 1n : BigInt(`0x1${bytesToHex(randomBytes(16))}`);
    const point = pointOf(signature);
    if (!point) return false;
    signatures = signatures.add(point.multiplyUnsafe(factor));
    messages = messages.add(shortSignatures.hash(sha256(ENCODINGS.u64be("round", round))).multiplyUnsafe(factor));
  }
  return !signatures.is0() && shortSignatures.verify(signatures, messages, G2.Point.fromHex(PUBLIC_KEY));
}

/** Most bytes are no point of the curve's group, and so nobody's signature. */
function pointOf(signature: string) {
  try {
    return bls12_381.shortSignatures.Signature.fromHex(signature);
  } catch {
    return undefined;
  }
}

/** Checks the beacons of many records at once, which is several times faster. `beaconIsGenuine` then knows them. */
export function proveBeacons(records: readonly DealRecord[]): void {
  if (proven.size > MOST_REMEMBERED) proven.clear();
  const open = new Map<string, Claim>();
  for (const record of records) {
    const claim = attempt(() => claimIn(record));
    if (!(claim instanceof Unverifiable) && !proven.has(keyOf(claim))) open.set(keyOf(claim), claim);
  }
  const claims = [...open.values()];
  for (let start = 0; start < claims.length; start += CHECKED_TOGETHER) {
    const some = claims.slice(start, start + CHECKED_TOGETHER);
    const areAll = areSigned(some);
    for (const claim of some) proven.set(keyOf(claim), areAll || (some.length > 1 && areSigned([claim])));
  }
}

export function beaconIsGenuine(record: DealRecord): Check {
  const claim = claimIn(record);
  proveBeacons([record]);
  const round = `round ${claim.round} of the drand network`;
  if (proven.get(keyOf(claim))) return { status: "passed", message: `the beacon is that of ${round}` };
  return { status: "failed", reason: "beacon-mismatch", message: `the beacon's signature is not that of ${round}` };
}

/** When a record's beacon became public, in milliseconds since 1970. */
export function beaconTime(record: DealRecord): number | undefined {
  const claim = attempt(() => claimIn(record));
  return claim instanceof Unverifiable
    ? undefined
    : 1000 * (FIRST_ROUND_AT + SECONDS_A_ROUND * (Number(claim.round) - 1));
}

/** A real round, for examples and test vectors. Nobody but the network can make one up. */
export const SAMPLE_BEACON: DealRecord = {
  beaconRound: "28007049",
  beaconSignature: "8d59f6f2c17c6c3a77f65dfc4b5530bb607c8891d21a90cdff2628d69a461ca692b6ad3c041e1c7a8a9d87005cd6621d",
};

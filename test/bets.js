// Honest records made with node:crypto alone, so that no expected value comes from the code under test.
import { createHmac } from "node:crypto";
import { sha256 } from "./support.js";

export function minesBet(nonce, { serverSeed = "a test seed", clientSeed = "lucky", mines = 8 } = {}) {
  const bytes = Buffer.concat(
    [0, 1, 2].map((round) => createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}:${round}`).digest()),
  );
  const tiles = [...Array(25).keys()];
  for (let i = 24; i > 0; i--) {
    const j = Math.floor((bytes.readUInt32BE(4 * (24 - i)) / 2 ** 32) * (i + 1));
    [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
  }
  const result = tiles.slice(0, mines).sort((a, b) => a - b);
  return {
    scheme: "hmac/mines",
    serverSeed,
    serverSeedHash: sha256(serverSeed),
    clientSeed,
    nonce: String(nonce),
    mines,
    result,
  };
}

export function diceBet(nonce, serverSeed = "a dice seed") {
  const word = createHmac("sha256", serverSeed).update(`lucky:${nonce}:0`).digest().readUInt32BE(0);
  const result = Math.floor((word / 2 ** 32) * 10001) / 100;
  return {
    scheme: "stake/dice",
    serverSeed,
    serverSeedHash: sha256(serverSeed),
    clientSeed: "lucky",
    nonce: String(nonce),
    result,
  };
}

/** The bet with its first mine moved to a safe tile. */
export const moved = (bet) => ({
  ...bet,
  result: bet.result.with(
    0,
    [...Array(25).keys()].find((tile) => !bet.result.includes(tile)),
  ),
});

export const without = (record, ...fields) =>
  Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));

export const count = (length, make) => Array.from({ length }, (_, n) => make(n));

const FLAGS = {
  serverSeed: "--server-seed",
  serverSeedHash: "--hash",
  clientSeed: "--client-seed",
  nonce: "--nonce",
  handId: "--hand-id",
  mines: "--mines",
  result: "--result",
};

/** A record as the arguments of `verify` or `replay`. */
export const typed = (record) => [
  record.scheme,
  ...Object.keys(FLAGS).flatMap((field) => (field in record ? [FLAGS[field], String(record[field])] : [])),
];

/** The worked example of the poker protocol: six seats, the button on seat 4. */
export const HAND = {
  scheme: "poker/chacha20",
  serverSeed: "0123456789abcdef".repeat(4),
  serverSeedHash: "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e",
  clientSeed: "lucky",
  handId: "1001",
  button: 4,
  seats: [1, 2, 3, 4, 5, 6],
  result: { holeCards: { 5: ["2h", "4d"], 1: ["9c", "3s"] }, board: ["9d", "7h", "6s", "Tc", "Jc"] },
};

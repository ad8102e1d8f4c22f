const FLAGS = {
  "server-seed": "dealproof example seed",
  hash: "e2a0b910bc6d77a4f23763d51570dc96929d27cc5adbebb062d4fc10530ed6c7",
  "client-seed": "lucky",
  nonce: "1",
};

/** The arguments of a `verify` that matches, for a board with these mines. */
export const verifyArguments = (tiles) => [
  "verify",
  "hmac/mines",
  ...Object.entries({ ...FLAGS, mines: tiles.length, result: tiles }).map(([name, value]) => `--${name}=${value}`),
];

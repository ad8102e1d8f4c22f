// The fields of a record. Each is declared once, and other code asks for a field's role and not for its name.

export type Role =
  /** The operator's seed, which is revealed after play. */
  | "secret"
  /** What the operator published before play. */
  | "commitment"
  /** What a player contributed to the shuffle. */
  | "player"
  /** The number or id that tells one round from the next. */
  | "round"
  /** Any other text that a scheme hashes, such as a salt or a table's id. */
  | "extra"
  /** A list that belongs to a proof of card hashes. */
  | "proof"
  /** A size or variant of the game, without which no result can be rebuilt. */
  | "setting"
  /** Something that the player chose, or the layout of the table. It is optional. */
  | "choice"
  /** A stake, a payout, or a choice that only the payout depends on. A fault in it never affects the other checks. */
  | "wager"
  | "result"
  /** A name for the record or its scheme, which no check compares. */
  | "label";

export interface Field {
  name: string;
  role: Role;
  /**
   * `text` counts exactly as written. A `hash` is hex in either case. A `count` is a whole number of any size. A `value`
   * is a number or a word in any spelling. A `list` or `json` may be written as JSON in a cell.
   */
  type: "text" | "hash" | "count" | "value" | "list" | "json";
  /** Its name and a line of help, for people. */
  label: string;
  help?: string;
  /** Its own flag on the command line. Without one it is given with `--set`. */
  flag?: string;
  /** Other headers that mean this field. A loose one often means something else, so it counts only as a last resort. */
  names?: readonly string[];
  looseNames?: readonly string[];
  /** Headers that mean this field only in a bare list of results, which has no seeds and no bets. */
  bareNames?: readonly string[];
  /** Whether empty text is an ordinary value of a scheme's own field, and so no reason to doubt a record. */
  oftenEmpty?: boolean;
  /** Whether the scheme sorts this list of seeds, so that the order in which a record lists them does not count. */
  anyOrder?: boolean;
  /** What a setting or choice may be, and its most common value. */
  min?: number;
  max?: number;
  values?: readonly (string | number)[];
  usual?: string | number;
}

export const SERVER_SEED: Field = {
  name: "serverSeed",
  role: "secret",
  type: "text",
  label: "Server seed",
  help: "As revealed after play",
  flag: "--server-seed",
  names: [
    "revealed seed",
    "revealed server seed",
    "server seed revealed",
    "unhashed server seed",
    "server seed unhashed",
    "server secret",
  ],
};

export const SEED_HASH: Field = {
  name: "serverSeedHash",
  role: "commitment",
  type: "hash",
  label: "Server seed hash",
  help: "As shown before play",
  flag: "--hash",
  names: [
    "hashed server seed",
    "server seed hashed",
    "server hash",
    "seed hash",
    "server seed sha256",
    "commitment",
    "commitment hash",
  ],
  looseNames: ["hash", "commit"],
};

export const CLIENT_SEED: Field = {
  name: "clientSeed",
  role: "player",
  type: "text",
  label: "Client seed",
  help: "Exactly as it was set: spaces count",
  flag: "--client-seed",
  names: ["player seed", "user seed"],
};

export const NONCE: Field = {
  name: "nonce",
  role: "round",
  type: "count",
  label: "Nonce",
  help: "The bet's number under these seeds",
  flag: "--nonce",
};

export const HAND_ID: Field = {
  name: "handId",
  role: "round",
  type: "text",
  label: "Hand id",
  flag: "--hand-id",
  names: ["hand number", "hand no"],
  looseNames: ["hand"],
};

export const RESULT: Field = {
  name: "result",
  role: "result",
  type: "list",
  label: "Result",
  flag: "--result",
  looseNames: ["outcome", "results"],
};

export const BEACON_ROUND: Field = {
  name: "beaconRound",
  role: "extra",
  type: "count",
  label: "Beacon round",
  help: "The round of the drand network",
  names: ["drand round id", "drand round"],
};

export const BEACON_SIGNATURE: Field = {
  name: "beaconSignature",
  role: "extra",
  type: "hash",
  label: "Beacon signature",
  help: "96 hex digits, which Duel calls the drand randomness",
  names: ["drand randomness", "drand signature", "drand seed"],
};

/** The column that a mapping names as the one that the log and the seeds file share. It then stands in for the hand id. */
export const JOIN_KEY: Field = { name: "joinKey", role: "label", type: "text", label: "Join key" };

/** The fields that belong to no one game or part. */
export const STANDARD_FIELDS: readonly Field[] = [
  { name: "scheme", role: "label", type: "value", label: "Scheme" },
  { name: "id", role: "label", type: "text", label: "Id", looseNames: ["bet id"] },
  SERVER_SEED,
  SEED_HASH,
  CLIENT_SEED,
  NONCE,
  HAND_ID,
  RESULT,
];

/** `tableId` becomes "Table id". */
export const labelFor = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const named = (fields: readonly Field[], name: string): Field | undefined =>
  fields.find((field) => field.name === name);

/** The field that a template means by a name: a standard one, or else text of the scheme's own. */
export const hashedField = (name: string): Field =>
  named(STANDARD_FIELDS, name) ?? { name, role: "extra", type: "text", label: labelFor(name) };

export const withRole = (fields: readonly Field[], ...roles: Role[]): Field[] =>
  fields.filter((field) => roles.includes(field.role));

/** The field that holds what was shown before play. A commitment to the deck may have one of its own. */
export const hashFieldIn = (fields: readonly Field[] = []): Field => withRole(fields, "commitment")[0] ?? SEED_HASH;

/** Each name once, with its first declaration. */
export const distinctFields = (fields: readonly Field[]): Field[] =>
  fields.filter((field, n) => fields.findIndex((other) => other.name === field.name) === n);

/** Whether empty text is a value of the field. In the others it means that the value is missing. */
export const mayBeEmpty = (field: Field): boolean => field.role === "player" || field.role === "extra";

/** Whether a field has a part in the seeds or the result, and not only in the payout or the report. */
export const bearsOnDeal = ({ role }: Field): boolean => role !== "wager" && role !== "label";

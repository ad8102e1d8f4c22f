// The controls of a scheme's form, and the record that they spell.
import type { Scheme } from "../core/parts.js";
import { type DealRecord, toWhole } from "../core/record.js";
import { readList } from "../games/claims.js";
import { fromText } from "../readers/field-names.js";
import { Mistake } from "./mistake.js";

export interface Control {
  /** A record's field, or `result.` and the name of a part of the result. */
  name: string;
  label: string;
  help?: string;
  options?: readonly (string | number)[];
  numeric?: boolean;
  wide?: boolean;
}

/** What has been typed, by the name of its control. */
export type Typed = ReadonlyMap<string, string>;

/** An empty box may just have been forgotten, and hashing nothing in its place would accuse the site. */
export const EMPTY_CLIENT_SEED = "clientSeed.empty";
const HOLE = "result.holeCards.";
const MOST_SEATS = 23;

const KNOWN: Record<string, Omit<Control, "name">> = {
  serverSeed: { label: "Server seed", help: "As revealed after play", wide: true },
  serverSeedHash: { label: "Server seed hash", help: "As shown before play", wide: true },
  clientSeed: { label: "Client seed", help: "Exactly as it was set: spaces count", wide: true },
  nonce: { label: "Nonce", help: "The bet's number under these seeds", numeric: true },
  handId: { label: "Hand id" },
  button: { label: "Button", help: "The button's seat", numeric: true },
  seats: { label: "Seats", help: "All dealt in, like 1,3,5" },
  game: { label: "Game", help: "Hold'em if left empty", options: ["holdem", "omaha"] },
  held: { label: "Held cards", help: "Optional, like As Kd" },
  actions: { label: "Actions", help: "Optional, like hit, stand" },
};
const IN_A_CHAIN: typeof KNOWN = {
  serverSeed: { label: "Round hash", help: "The hash shown for this round", wide: true },
  serverSeedHash: { label: "Earlier hash", help: "One you noted; if empty, the operator's published hash", wide: true },
  clientSeed: { label: "Salt", help: "If empty, the operator's published salt", wide: true },
  nonce: { label: "Round number", numeric: true },
};

export const isChain = (scheme: Scheme): boolean => scheme.definition.commitment.kind === "chain";
/** A proof of card hashes is too long to type. */
export const canBeTyped = (scheme: Scheme): boolean => scheme.definition.commitment.kind !== "card-hashes";

export function inputControls(scheme: Scheme): Control[] {
  const known = new Map(Object.entries(isChain(scheme) ? { ...KNOWN, ...IN_A_CHAIN } : KNOWN));
  const names = scheme.fields.filter((name) => name !== "result");
  return names.map((name) => {
    const setting = scheme.game.settings.find(({ field }) => field === name);
    const label = name.charAt(0).toUpperCase() + name.slice(1);
    if (!setting) return { name, label, ...known.get(name) };
    if ("values" in setting) return { name, label, options: setting.values };
    return { name, label, help: `From ${setting.min} to ${setting.max}`, numeric: true };
  });
}

export function resultControls({ definition: { game } }: Scheme, typed: Typed): Control[] {
  const whole = (label: string, help: string) => [{ name: "result", label, help, wide: true }];
  const part = (name: string, label: string, help = "Cards like As Kd 10h") => ({
    name: `result.${name}`,
    label,
    help,
  });
  switch (game.kind) {
    case "mines":
    case "keno":
      return whole(
        game.kind === "mines" ? "Mine tiles" : "Numbers drawn",
        `Counted from ${game.firstTile}, like 4,9,21`,
      );
    case "deck":
      return whole("Cards", "In the order drawn, like As Kd 7h");
    case "poker":
    case "opened-poker":
      return [
        ...seatsOf(typed).map((seat) => part(`holeCards.${seat}`, `Seat ${seat}'s cards`, "If shown, like As Kd")),
        part("board", "Board", "Like 2c 7d Jh"),
        part("board2", "Second board", "Only if it was run twice"),
        ...whole("Or the deck", "From the top, in place of hole cards and board"),
      ];
    case "video-poker":
      return [part("initial", "Dealt hand"), part("final", "Final hand")];
    case "baccarat":
      return [part("player", "Player's cards"), part("banker", "Banker's cards")];
    case "blackjack":
      return [
        part("player", "Player's cards"),
        part("split", "Second hand", "Only after a split"),
        part("dealer", "Dealer's cards"),
      ];
    case "roll":
      return whole("Number", `Like ${(7).toFixed(game.decimals)}`);
    case "multiplier":
      return whole("Multiplier", `Like ${(2).toFixed(game.decimals)}`);
    case "plinko":
      return whole("Slot or path", "The slot, counted from 0 at the left, or the path, like LRRL…");
    case "symbols":
      return whole("Symbols", `In order, from ${game.symbols.join(", ")}`);
    case "tower":
      return whole("Safe tiles", "Row by row from the bottom, counted from 0, like [[0,2],[1,2]]");
  }
}

const seatsOf = (typed: Typed) =>
  [...new Set(readList(typed.get("seats"), "seats").flatMap((seat) => toWhole(seat) ?? []))].slice(0, MOST_SEATS);

/** Text goes in as it was typed. An empty box is a missing field. */
export function toRecord(typed: Typed): DealRecord {
  const filled = [...typed].filter(([, text]) => text !== "");
  const under = (prefix: string) =>
    Object.fromEntries(
      filled
        .filter(([name]) => name.startsWith(prefix) && !name.includes(".", prefix.length))
        .map(([name, text]) => [name.slice(prefix.length), text]),
    );
  const record = Object.fromEntries(Object.entries(under("")).map(([field, text]) => [field, fromText(field, text)]));
  if (typed.get(EMPTY_CLIENT_SEED)) {
    if ("clientSeed" in record) throw new Mistake("A client seed is filled in, but also marked as empty.");
    record.clientSeed = "";
  }
  if (!filled.some(([name]) => name.startsWith("result."))) return record;
  if ("result" in record) throw new Mistake("Give either the deck, or hole cards and board.");
  const { split, ...parts } = under("result.");
  const hands = split && { player: [parts.player, split].map((hand) => readList(hand, "a hand")) };
  return { ...record, result: { ...(typed.has("result.board") && { holeCards: under(HOLE) }), ...parts, ...hands } };
}

/** The reverse of `toRecord`, for a round without a split. */
export function toTyped(record: DealRecord, prefix = ""): [string, string][] {
  return Object.entries(record).flatMap(([field, value]): [string, string][] => {
    const name = prefix + field;
    if (typeof value !== "object") return [[name, String(value)]];
    if (!Array.isArray(value)) return toTyped(value as DealRecord, `${name}.`);
    return [[name, !prefix && value.some(Array.isArray) ? JSON.stringify(value) : value.flat().join(" ")]];
  });
}

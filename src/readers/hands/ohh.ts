// Open Hand History: one `{"ohh": …}` object a hand.
import { quote, Unverifiable } from "../../core/reasons.js";
import { type DealRecord, isObject, plainName, toWhole } from "../../core/record.js";
import { readCards } from "../../games/cards.js";
import { completing, type Read, unreadable } from "../format.js";
import { Hand, inconsistent, unsupportedGame } from "./hand.js";

const GAMES = new Map(Object.entries({ holdem: "holdem", omaha: "omaha", omahahilo: "omaha" }));
const STREET_ENDS = new Map(Object.entries({ flop: 3, turn: 4, river: 5 }));
const ACTS = ["fold", "check", "call", "bet", "raise"];

const nameOf = (value: unknown) => plainName(quote(value));

function objects(value: unknown, field: string): DealRecord[] {
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw unreadable(`${field} must be a list of objects`);
}

function whole(value: unknown, field: string): number {
  const number = toWhole(value);
  if (number === undefined) throw unreadable(`${field} is ${quote(value)}, not a whole number`);
  return number;
}

export const readOhhHand = (ohh: DealRecord): Read =>
  completing({ handId: ohh.game_number }, () => {
    const game = GAMES.get(nameOf(ohh.game_type));
    if (!game) throw unsupportedGame(`game_type ${quote(ohh.game_type)}`);
    const streets = objects(ohh.rounds, "rounds")
      .map((round) => nameOf(round.street))
      .filter((name) => STREET_ENDS.has(name));
    if (/run_?it_?twice/i.test(JSON.stringify(ohh.flags ?? "")) || new Set(streets).size < streets.length) {
      throw new Unverifiable("unsupported-game", "how this format lays out a hand run twice is not known");
    }
    const players = objects(ohh.players, "players");
    const seatOf = new Map(
      players.map((player) => [whole(player.id, "a player's id"), whole(player.seat, "a player's seat")]),
    );
    if (new Set(seatOf.values()).size < players.length) throw inconsistent("two players have the same id or seat");

    const hand = new Hand();
    for (const round of objects(ohh.rounds, "rounds")) {
      const cards = readCards(round.cards, `the street ${quote(round.street)}`, 5);
      if (cards.length > 0) hand.lay(0, cards, STREET_ENDS.get(nameOf(round.street)) ?? 0);
      for (const action of objects(round.actions ?? [], "actions"))
        readAction(hand, action, seatOf.get(whole(action.player_id, "player_id")));
    }
    const dealtIn = players.filter(
      (player) => String(player.is_sitting_out) !== "true" || hand.present.has(Number(player.seat)),
    );
    return hand.toRecord(
      game,
      whole(ohh.dealer_seat, "dealer_seat"),
      dealtIn.map((player) => Number(player.seat)),
    );
  });

function readAction(hand: Hand, action: DealRecord, seat: number | undefined): void {
  if (seat === undefined) throw inconsistent(`an action is by player_id ${quote(action.player_id)}, who has no seat`);
  const name = nameOf(action.action);
  if (name.startsWith("post") || name === "straddle")
    hand.post(seat, name === "postsb" ? "small" : name === "postbb" ? "big" : undefined);
  if (ACTS.includes(name)) hand.act(seat);
  if (action.is_allin === true) hand.allIn.add(seat);
  if (action.cards || name.endsWith("cards")) hand.show(seat, action.cards);
}

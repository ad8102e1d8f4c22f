// Open Hand History: one `{"ohh": …}` object a hand.

import { completing, type Read } from "../core/bet.js";
import { unreadable } from "../core/json.js";
import { quote, Unverifiable } from "../core/problem.js";
import { asText, type DealRecord, isAbsent, isObject, partOf, plainName, toWhole } from "../core/record.js";
import { type Play, potName } from "../games/poker/pot.js";
import { knownCards } from "../games/poker/table.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { Betting, type Move, toSum, wagerOf } from "./betting.js";
import { readShown } from "./cards.js";
import { readOtherFields, refuseOtherTable } from "./fields.js";
import { refuseOtherGame } from "./game-names.js";
import { Hand, inconsistent, unsupportedGame } from "./hand.js";
import { StatedSeeds } from "./seeds.js";

const GAMES = new Map(Object.entries({ holdem: "holdem", omaha: "omaha", omahahilo: "omaha" } as const));
const STREET_ENDS = new Map(Object.entries({ flop: 3, turn: 4, river: 5 }));
const ACTS = ["fold", "check", "call", "bet", "raise"];

/** What a player may do at the table without being in the hand. */
const BESIDE_PLAY = ["sitsdown", "standsup", "addedchips"];

/** By their ids. */
type Players = Map<number | undefined, { seat: number; playing: boolean }>;
type Street = { street: string; cards: string[]; actions: DealRecord[] };

const runTwice = () => new Unverifiable("unsupported-game", "how this format lays out a hand run twice is not known");
const nameOf = (value: unknown) => plainName(quote(value));
/** The site's own money, for which no player need be named. Writers spell it in both ways. */
const addsToPot = (action: DealRecord) => /^add(ed)?topot$/.test(nameOf(action.action));
const sitsOut = (player: DealRecord) => ["true", "1"].includes(nameOf(player.is_sitting_out));

function objects(value: unknown, field: string): DealRecord[] {
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw unreadable(`${field} must be a list of objects`);
}

function whole(value: unknown, field: string): number {
  const number = toWhole(value);
  if (number === undefined) throw unreadable(`${field} is ${quote(value)}, not a whole number`);
  return number;
}

/** `item` holds the hand under `ohh`. What stands beside that belongs to the hand too. */
export function readOhhHand(item: DealRecord, names: Vocabulary): Read {
  const { ohh, ...beside } = item as { ohh: DealRecord };
  const seeds = new StatedSeeds(names, { handId: ohh.game_number });
  const timeAsWritten = typeof ohh.start_date_utc === "string" ? `${ohh.start_date_utc} UTC` : undefined;
  let wager: Read["wager"];
  const read = completing({ handId: ohh.game_number, timeAsWritten }, () => {
    const game = GAMES.get(nameOf(ohh.game_type));
    if (!game) throw unsupportedGame(`game_type ${quote(ohh.game_type)}`);
    refuseOtherDeals(ohh.flags);
    const players = readPlayers(ohh);
    const hand = new Hand(game);
    const streets = joinStreets(objects(ohh.rounds, "rounds"));
    const dealtIn = readRounds(streets, players, hand);
    for (const fields of [ohh, beside])
      readOtherFields(fields, hand, seeds, (object, key) => ownerOf(object, key, ohh, players));
    const seats = [...new Set([...dealtIn, ...hand.present])];
    // Writers differ in whether a raise gives what it adds or what it raises to. The hand's total tells which.
    const play = toPlay(ohh, streets, hand, seats, "add");
    const other = play.obstacle && toPlay(ohh, streets, hand, seats, "to");
    wager = wagerOf(other && !other.obstacle ? other : play);
    const record = hand.toRecord(whole(ohh.dealer_seat, "dealer_seat"), seats);
    for (const fields of [ohh, beside]) refuseOtherTable(fields, record);
    return { ...record, ...seeds.toRecord(item, ohh) };
  });
  return { ...read, wager };
}

const MOVES = new Map<string, Move>(
  Object.entries({
    postante: "ante",
    postdead: "dead",
    postsb: "add",
    postbb: "add",
    postextrablind: "add",
    straddle: "add",
    bet: "add",
    call: "add",
  } as const),
);

const listOf = (value: unknown): DealRecord[] => (Array.isArray(value) ? value.map(partOf) : []);

function toPlay(ohh: DealRecord, streets: Street[], hand: Hand, seats: number[], raise: Move): Play {
  const betting = new Betting();
  const tournament = ohh.tournament === true || isObject(ohh.tournament_info);
  if (!tournament && typeof ohh.currency === "string") betting.currency = ohh.currency.slice(0, 8);
  const seatOf = new Map<number | undefined, number>();
  for (const { id, seat, name, starting_stack: stack } of listOf(ohh.players)) {
    seatOf.set(toWhole(id), toWhole(seat) as number);
    betting.seat(toWhole(seat) as number, asText(name) || `seat ${seat}`, toSum(stack));
  }
  for (const { street, actions } of streets) {
    for (const action of actions) {
      if (addsToPot(action)) {
        betting.added += toSum(action.amount);
        continue;
      }
      const [name, seat] = [nameOf(action.action), seatOf.get(toWhole(action.player_id)) as number];
      const move = name === "raise" ? raise : MOVES.get(name);
      const player = betting.player(seat);
      if (move) betting.move(seat, move, toSum(action.amount), STREET_ENDS.get(street));
      else if (name === "fold") player.gaveUp = "folded";
      else if (name === "muckscards") player.gaveUp ??= "mucked";
      else if (name === "dealtcards") betting.deal(seat, readShown(action.cards, `seat ${seat}`));
      else if (!BESIDE_PLAY.includes(name) && toSum(action.amount) > 0)
        betting.doubt(`the action ${quote(action.action)} has money in it, and we do not know where that goes`);
      if (move && action.is_allin === true) player.allIn = true;
    }
  }
  readPots(listOf(ohh.pots), betting, seatOf);
  return betting.toPlay(hand.toSetting(nameOf(ohh.game_type) === "omahahilo", tournament), seats);
}

function readPots(pots: DealRecord[], betting: Betting, seatOf: Map<number | undefined, number>): void {
  for (const [n, { amount, rake, jackpot, player_wins: wins }] of pots.entries()) {
    const name = pots.length > 1 ? potName(pots.length, n) : undefined;
    if (!isAbsent(amount)) betting.total = (betting.total ?? 0) + toSum(amount);
    if (!isAbsent(rake)) betting.fees.push({ sum: toSum(rake), isRake: true });
    if (!isAbsent(jackpot)) betting.fees.push({ sum: toSum(jackpot), isRake: false });
    for (const win of listOf(wins)) {
      const seat = seatOf.get(toWhole(win.player_id));
      if (seat === undefined) throw inconsistent(`a pot is won by player_id ${quote(win.player_id)}, who has no seat`);
      if (!isAbsent(win.win_amount)) betting.collect(seat, toSum(win.win_amount), name);
      if (toSum(win.cashout_amount) > 0) betting.cashOut(seat, toSum(win.cashout_amount));
    }
  }
}

function refuseOtherDeals(flags: unknown): void {
  const text = [flags]
    .flat()
    .filter((flag) => typeof flag === "string")
    .join(" ");
  refuseOtherGame(text.replaceAll("_", " "));
  if (plainName(text).includes("runittwice")) throw runTwice();
}

function readPlayers(ohh: DealRecord): Players {
  const listed = objects(ohh.players, "players");
  const players: Players = new Map(
    listed.map((one) => [
      whole(one.id, "a player's id"),
      { seat: whole(one.seat, "a player's seat"), playing: !sitsOut(one) },
    ]),
  );
  if (new Set([...players.values()].map(({ seat }) => seat)).size < listed.length)
    throw inconsistent("two players have the same id or seat");
  return players;
}

/** The seat that a field of any object in the hand speaks of. */
function ownerOf(object: DealRecord, key: string, ohh: DealRecord, players: Players): number | undefined {
  const id = /^_?hero/i.test(key) ? ohh.hero_player_id : object.player_id;
  if (id !== undefined) return players.get(toWhole(id))?.seat;
  const seat = toWhole(object.seat);
  return seat !== undefined && [...players.values()].some((one) => one.seat === seat) ? seat : undefined;
}

/** Returns the seats that are dealt in, even if they do nothing. */
function readRounds(streets: Street[], players: Players, hand: Hand): number[] {
  const late = latecomers(streets.flatMap(({ actions }) => actions));
  const dealtIn = [...players].flatMap(([id, { seat, playing }]) => (playing && !late.has(id) ? seat : []));
  for (const round of streets) {
    const { street, cards } = round;
    if (STREET_ENDS.has(street) ? cards.length > 0 : knownCards(cards).length > 0)
      hand.lay(0, cards, STREET_ENDS.get(street) ?? (street === "showdown" && cards.length === 5 ? 5 : 0));
    for (const action of round.actions) {
      if (addsToPot(action) && readShown(action.cards, "the pot").length === 0) continue;
      const player = players.get(whole(action.player_id, "player_id"));
      if (!player) throw inconsistent(`an action is by player_id ${quote(action.player_id)}, who has no seat`);
      readAction(hand, action, player.seat, player.playing);
      // A player who sits out, and yet is dealt unseen cards, must also post or act, or the hand is unverified.
      if (nameOf(action.action).endsWith("cards")) dealtIn.push(player.seat);
    }
  }
  return dealtIn;
}

/** The ids of those who take a seat in a hand that is played, and have no part in it. */
function latecomers(actions: DealRecord[]): Set<number | undefined> {
  const idsOf = (test: (name: string) => boolean) =>
    actions.filter(({ action }) => test(nameOf(action))).map(({ player_id: id }) => toWhole(id));
  const taking = new Set(idsOf((name) => !BESIDE_PLAY.includes(name)));
  const isPlayed = idsOf((name) => ACTS.includes(name)).length > 0;
  return new Set(idsOf((name) => isPlayed && name === "sitsdown").filter((id) => !taking.has(id)));
}

/** A street may be written as several rounds in a row. If it gets its cards twice, the hand has two boards. */
function joinStreets(rounds: DealRecord[]): Street[] {
  const streets: Street[] = [];
  for (const round of rounds) {
    const street = nameOf(round.street);
    const cards = readShown(round.cards, `the street ${quote(round.street)}`);
    const actions = objects(round.actions ?? [], "actions");
    const earlier = STREET_ENDS.has(street) && streets.find((one) => one.street === street);
    if (!earlier) streets.push({ street, cards, actions });
    else if (earlier !== streets.at(-1) || (cards.length > 0 && earlier.cards.length >= (street === "flop" ? 3 : 1)))
      throw runTwice();
    else Object.assign(earlier, { cards: earlier.cards.concat(cards), actions: earlier.actions.concat(actions) });
  }
  return streets;
}

function readAction(hand: Hand, action: DealRecord, seat: number, playing: boolean): void {
  const name = nameOf(action.action);
  if (name.startsWith("post") || name === "straddle")
    hand.post(seat, name === "postsb" ? "small" : name === "postbb" ? "big" : undefined);
  if (ACTS.includes(name)) hand.act(seat);
  if (action.is_allin === true) hand.allIn.add(seat);
  const cards = readShown(action.cards, `seat ${seat}`);
  if (knownCards(cards).length > 0 || (playing && name.endsWith("cards"))) hand.show(seat, cards);
}

// The lines of one text hand after its header. A line that is not understood is passed over only if it holds no card.

import { unreadable } from "../core/json.js";
import { quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, merged } from "../core/record.js";
import type { Play } from "../games/poker/pot.js";

import { onlyList, readShowing, SHOW_VERBS, statesCards } from "./cards.js";
import { cannotRead, doubleBoard, Hand, inconsistent, type PokerGame, runTooOften, unsupportedGame } from "./hand.js";
import { MoneyLines, POT_LINE } from "./money-lines.js";
import { after, Seats } from "./seats.js";
import type { StatedSeeds } from "./seeds.js";
import { BOARD, STACK_LINE, STREET, type TextLine, type Token } from "./tokens.js";

const LONGEST_LINE = 2000;
const SEAT = /^Seat (\d{1,2}): (.*)$/s;
const NOTICE =
  / (joins the table( at seat #\d+)?|leaves the table|will be allowed to play after the button|sits out|is sitting out)$/;
/** Whoever joins or leaves may have a name that looks like cards. These signs show that text is more than a name. */
const MORE_THAN_A_NAME = new RegExp(` \\[|[:,] | and$|^Dealt to | (${SHOW_VERBS}) `, "i");
const CHAT = ' said, "';
const VERB = /^:? ([a-z]\w*)/i;
const ACTIONS = ["folds", "checks", "calls", "bets", "raises", "allin", "bet"];
const SHOWINGS = ["shows", "mucks", "folds", "showed", "mucked", "doesn", "does"];
const BUTTON_AGAIN = /Seat #?(\d+) is the button|button is (?:in|on|at) seat #?(\d+)/i;
const RUNS = new Map(Object.entries({ first: 1, second: 2, third: 3 }));
/** Lines that belong to a hand, or hold a seed or hash, in a form that we do not read. */
const UNREAD = /^(Seat ?\d|Dealt to)|[0-9a-f]{64}/i;

const isPlay = (text: string) => / (folds|checks|calls|bets|raises|posts|shows)\b/.test(text);

export function readPlay(lines: TextLine[], game: PokerGame, tournament: boolean, seeds: StatedSeeds): TextHand {
  const button = /Seat #(\d{1,2}) is the button$/i.exec(lines[0]?.text ?? "")?.[1];
  if (button === undefined) throw unreadable("the hand's second line must end like `Seat #4 is the button`");
  const play = new TextHand(game, Number(button), tournament, seeds);
  for (let n = 1; n < lines.length; n++) play.read(lines[n] as TextLine);
  return play;
}

class TextHand {
  private readonly money: MoneyLines;

  private hasTwoBoards = false;
  private readonly hand: Hand;
  private readonly seats: Seats;
  /** The seats that were dealt one card before the blinds. That is the draw for the button, from another shuffle. */
  private readonly drew: number[] = [];
  private part: "seats" | "play" | "summary" = "seats";
  private blindPosted = false;
  private holeCardsMarked = false;
  private potAwarded = false;

  constructor(
    game: PokerGame,
    private readonly button: number,
    private readonly tournament: boolean,
    private readonly seeds: StatedSeeds,
  ) {
    this.hand = new Hand(game);
    this.money = new MoneyLines(tournament);
    this.seats = new Seats(button, tournament, this.hand.present);
  }

  /** A name can look like anything, so a line is first tried as a player's. Only then does its token count. */
  read({ token, text: line }: TextLine): void {
    if (line.length > LONGEST_LINE)
      throw new Unverifiable("over-limit", `a line of the hand is longer than ${LONGEST_LINE} characters`);
    const seat = token === "seat" ? SEAT.exec(line) : null;
    if (seat && this.part === "summary") this.readSummarySeat(Number(seat[1]), seat[2] as string, line);
    else if (!seat && this.isOnlyNotice(line)) this.seats.notice(line);
    else if (this.readDealt(line) || this.readPlayer(line)) return;
    else if (line.includes(CHAT) && (!seat || line.endsWith('"'))) this.readChat(line);
    else if (seat && this.part === "seats") this.readSeat(Number(seat[1]), seat[2] as string, line);
    else if (token === "street" || token === "board") this.readBoard(token === "street" ? STREET : BOARD, line);
    else this.readDealer(token, line);
  }

  toPlay(hiLo: boolean): Play {
    const { hand, tournament } = this;
    return this.money.betting.toPlay(hand.toSetting(hiLo, tournament), [...hand.present]);
  }

  toRecord(): DealRecord {
    const { hand, seats, drew } = this;
    if (this.hasTwoBoards) throw doubleBoard();
    if (!seats.hasSummary && !hand.reachedFlop && !this.potAwarded) {
      throw unreadable("the hand stops before its first betting round ends, so the seats dealt in are unknown");
    }
    const drewOnce = (seat: number) => drew.filter((one) => one === seat).length === 1;
    if (drew.length > 0 && !(this.holeCardsMarked && [...hand.present].every(drewOnce))) {
      throw unreadable("single cards are dealt before the blinds, and may be hole cards or a draw for the button");
    }
    return merged(hand.toRecord(this.button, seats.dealtIn()), this.seeds.toRecord());
  }

  /** Whether a line says that someone joins, leaves or sits out, and gives no cards as well. */
  private isOnlyNotice(line: string): boolean {
    const at = line.search(NOTICE);
    if (at < 0) return false;
    return this.isOnlyName(line.slice(0, at));
  }

  /** Someone without a seat may have a name that looks like cards. Text that goes on from a seated name is no such name. */
  private isOnlyName(subject: string): boolean {
    if (!this.seats.holds(statesCards, subject)) return true;
    return !MORE_THAN_A_NAME.test(subject) && !this.seats.players.some(({ name }) => subject.startsWith(`${name} `));
  }

  /** What is said proves nothing, but no card may stand before it. */
  private readChat(line: string): void {
    if (!this.isOnlyName(line.slice(0, line.indexOf(CHAT)).replace(/ \[observer\]$/, ""))) throw cannotRead(line);
  }

  private readSeat(seat: number, text: string, line: string): void {
    const name = this.seats.add(seat, text, line);
    this.money.readSeat(seat, name, text.slice(name.length));
  }

  private readSummarySeat(seat: number, text: string, line: string): void {
    const rest = this.seats.summarise(seat, text, line);
    this.money.readSummary(seat, rest);
    if (/[[\]]| showed /.test(rest) || statesCards(rest)) this.readCards(seat, rest, line);
  }

  private readCards(seat: number, text: string, line: string): void {
    const { hole, named } = readShowing(text, line);
    this.hand.show(seat, hole);
    this.hand.mention(named, seat);
  }

  private readDealt(line: string): boolean {
    const text = after("Dealt to ", line);
    if (text === undefined) return false;
    const { players } = this.seats;
    const player =
      players.find(({ name }) => text === name || text.startsWith(`${name} [`)) ??
      players.find(({ name }) => text.startsWith(`${name} `) || text.startsWith(`${name}: `));
    if (!player || (text.includes(CHAT) && !player.name.includes(CHAT))) return false;
    const cards = text === player.name ? [] : onlyList(text.slice(player.name.length + 1), line);
    if (cards.length === 1 && this.part === "seats" && !this.blindPosted) this.drew.push(player.seat);
    else {
      this.hand.show(player.seat, cards);
      this.money.betting.deal(player.seat, cards);
    }
    return true;
  }

  private readPlayer(line: string): boolean {
    for (const { name, seat } of this.seats.players) {
      const rest = after(name, line);
      const verb = rest && VERB.exec(rest)?.[1]?.toLowerCase();
      if (!verb || (rest[0] === " " && POT_LINE.test(line))) continue;
      const chat = rest.indexOf(CHAT);
      if (chat < 0) this.readMove(seat, verb, rest, line);
      else if (this.seats.holds(statesCards, rest.slice(0, chat))) throw cannotRead(line);
      return true;
    }
    return false;
  }

  private readMove(seat: number, verb: string, text: string, line: string): void {
    if (ACTIONS.includes(verb)) this.hand.act(seat);
    else if (verb === "posts" || verb === "post") this.readPost(seat, text);
    else if (verb === "collected" || verb === "wins") this.potAwarded = true;
    // A player may be called `Server`, so that a line with a seed starts like one of theirs.
    else if (text[0] !== ":" && !SHOWINGS.includes(verb) && this.seeds.takeLine(line)) return;
    this.money.readMove(seat, verb, text, this.hand.boardLength);
    if (verb !== "shows" && !text.includes("[") && !statesCards(text)) return;
    if (SHOWINGS.includes(verb)) this.readCards(seat, text, line);
    else if (!this.seats.holds(statesCards, text)) return;
    else if (/^:? (wins|collected) .* with /.test(text)) this.readCards(seat, text, line);
    else throw cannotRead(line);
  }

  private readPost(seat: number, text: string): void {
    const blind = /^:? posts? (?:the )?(small|big|button) blind/i.exec(text)?.[1]?.toLowerCase();
    if (blind === "button") throw unsupportedGame("a game with a button blind, which is short deck,");
    this.blindPosted ||= blind !== undefined;
    this.hand.post(seat, blind as "small" | "big" | undefined);
    if (/all-in/i.test(text)) this.hand.allIn.add(seat);
  }

  private readBoard(pattern: RegExp, line: string): void {
    const [, ordinal = "", name = "", number, text = ""] = pattern.exec(line) ?? [];
    const run = RUNS.get(ordinal.toLowerCase()) ?? Number.parseInt(ordinal || (number ?? "1"), 10);
    if (!(run >= 1 && run <= 3)) throw runTooOften();
    const cards = onlyList(text, line);
    const street = ["FLOP", "TURN", "RIVER"].indexOf(name.toUpperCase());
    if (street >= 0) this.hand.lay(run - 1, cards, street + 3);
    else if (run > 1) {
      this.seats.nextBoard();
      // GGPoker's second board lists only the cards that differ.
      if (cards.length > 0) this.hand.lay(run - 1, cards, 5);
    } else if (cards.length > 0) this.hand.lay(0, cards, cards.length);
  }

  private readDealer(token: Token, line: string): void {
    if (token === "deal") {
      if (this.part !== "seats") throw unreadable("a second hand starts here without a header that we know");
      this.part = "play";
      this.holeCardsMarked = true;
    } else if (token === "summary") this.part = "summary";
    else if (this.seeds.takeLine(line)) return;
    else if (this.seats.holds(isPlay, line)) throw inconsistent(`${quote(line)} is played by someone who has no seat`);
    else if (Number(BUTTON_AGAIN.exec(line)?.slice(1).join("") ?? this.button) !== this.button)
      throw inconsistent(`${quote(line)} contradicts the button on seat ${this.button}`);
    else if (/^Hand was .* (two|2|double) boards?/i.test(line)) this.hasTwoBoards = true;
    else this.money.readDealer(line);
    if (UNREAD.test(line) || STACK_LINE.test(line) || this.seats.holds(statesCards, line)) throw cannotRead(line);
  }
}

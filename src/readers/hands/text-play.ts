// The lines of one text hand after its header. A name can look like anything, so names are matched as plain text.
import { quote, Unverifiable } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import { readCards } from "../../games/cards.js";
import { unreadable } from "../format.js";
import { Hand, inconsistent } from "./hand.js";

const LONGEST_LINE = 2000;
const MOST_SEATS = 30;
const SEAT = /^Seat (\d{1,2}): (.*)$/;
const WITH_CHIPS = /^(.+) \([^()]*\d[^()]* in chips[^()]*\)/;
const WITH_STACK = /^(.+) \([^()\d]{0,4}\d[\d.,]*[^()\d]{0,4}\)/;
const WAITING = /^(.+?):? (will be allowed to play after the button|is sitting out|sits out)$/;
const NOTICE =
  / (joins the table( at seat #\d+)?|leaves the table|will be allowed to play after the button|sits out|is sitting out)$/;
const STREET = /^\*\*\* (?:(FIRST|SECOND|THIRD) )?(?:(FLOP)|(TURN)|RIVER) \*\*\*(.*)/i;
const BOARD = /^(?:(FIRST|SECOND|THIRD) )?Board:? (.*)/i;
const VERB = /^:? ([a-z]\w*)/i;
const ACTIONS = ["folds", "checks", "calls", "bets", "raises"];
const SHOWINGS = ["shows", "mucks", "folds", "showed", "mucked"];
const CARD_IN_BRACKETS = /\[\s*([2-9TJQKA]|10)[cdhs♣♦♥♠]/i;
const BRACKET = /[[\]]/;
const PAIRED_BRACKETS = /^[^[\]]*(\[[^[\]]*\][^[\]]*)+$/;

export function readPlay(lines: string[], game: string): DealRecord {
  const button = /Seat #(\d{1,2}) is the button$/i.exec(lines[0] ?? "")?.[1];
  if (button === undefined) throw unreadable("the hand's second line must end like `Seat #4 is the button`");
  const play = new Play(Number(button));
  for (let n = 1; n < lines.length; n++) play.read(lines[n] as string);
  return play.finish(game);
}

type Player = { name: string; seat: number };

class Play {
  private readonly hand = new Hand();
  /** Longest name first, since a name can start with another. */
  private readonly players: Player[] = [];
  private readonly summary: number[] = [];
  private part: "seats" | "play" | "summary" = "seats";
  private potAwarded = false;

  constructor(private readonly button: number) {}

  read(line: string): void {
    if (line.length > LONGEST_LINE)
      throw new Unverifiable("over-limit", `a line of the hand is longer than ${LONGEST_LINE} characters`);
    const seat = line[0] === "S" ? SEAT.exec(line) : null;
    if (seat && this.part === "summary") this.readSummarySeat(Number(seat[1]), seat[2] as string, line);
    else if (!seat && NOTICE.test(line)) return;
    else if (this.readDealt(line) || this.readPlayer(line) || line.includes(' said, "')) return;
    else if (seat && this.part === "seats") this.readSeat(Number(seat[1]), seat[2] as string, line);
    else this.readDealer(line);
  }

  finish(game: string): DealRecord {
    if (this.summary.length === 0 && !this.hand.reachedFlop && !this.potAwarded) {
      throw unreadable("the hand stops before its first betting round ends, so the seats dealt in are unknown");
    }
    return this.hand.toRecord(game, this.button, this.summary.length > 0 ? this.summary : this.hand.present);
  }

  private readSeat(seat: number, rest: string, line: string): void {
    const name = (WITH_CHIPS.exec(rest) ?? WITH_STACK.exec(rest) ?? WAITING.exec(rest))?.[1];
    if (name === undefined || this.players.length >= MOST_SEATS) throw cannotRead(line);
    if (this.players.some((player) => player.seat === seat || player.name === name)) {
      throw inconsistent(`seat ${seat} or its player is listed twice`);
    }
    this.players.splice(this.players.findLastIndex((one) => one.name.length >= name.length) + 1, 0, { name, seat });
  }

  private readSummarySeat(seat: number, text: string, line: string): void {
    const player = this.players.find((one) => one.seat === seat);
    const rest = player && after(player.name, text);
    if (rest === undefined || (rest !== "" && rest[0] !== " ") || this.summary.includes(seat))
      throw inconsistent(`the summary's ${quote(line)} fits no seat line`);
    if (seat !== this.button && after(" (button)", rest) !== undefined)
      throw inconsistent(`the summary puts the button on seat ${seat}`);
    if (!this.hand.present.has(seat) && /^ (is )?sitting out$/.test(rest)) return;
    this.summary.push(seat);
    // A description of the hand may list the best five cards, which are no hole cards.
    if (BRACKET.test(rest) || rest.includes(" showed ")) {
      const description = rest.indexOf(" with ", rest.indexOf("]"));
      this.hand.show(seat, bracketed(description < 0 ? rest : rest.slice(0, description), line));
    }
  }

  private readDealt(line: string): boolean {
    const text = after("Dealt to ", line);
    if (text === undefined) return false;
    const player = this.players.find(({ name }) => text === name || text.startsWith(`${name} [`));
    if (player)
      this.hand.show(player.seat, text === player.name ? [] : bracketed(text.slice(player.name.length), line));
    return player !== undefined;
  }

  private readPlayer(line: string): boolean {
    for (const { name, seat } of this.players) {
      const rest = after(name, line);
      const verb = rest && VERB.exec(rest)?.[1]?.toLowerCase();
      if (!verb) continue;
      if (!rest.includes('said, "')) this.readMove(seat, verb, rest, line);
      return true;
    }
    return false;
  }

  private readMove(seat: number, verb: string, text: string, line: string): void {
    if (ACTIONS.includes(verb)) this.hand.act(seat);
    else if (verb === "posts" || verb === "post") this.readPost(seat, text);
    else if (verb === "collected" || verb === "wins") this.potAwarded = true;
    if (verb !== "shows" && !BRACKET.test(text)) return;
    if (SHOWINGS.includes(verb)) this.hand.show(seat, bracketed(text.replace(/\] \(.*\)$/, "]"), line));
    else if (this.holds(CARD_IN_BRACKETS, text)) throw cannotRead(line);
  }

  private readPost(seat: number, text: string): void {
    const blind = /^:? posts? (?:the )?(small|big) blind/i.exec(text)?.[1]?.toLowerCase();
    this.hand.post(seat, blind as "small" | "big" | undefined);
    if (/all-in/i.test(text)) this.hand.allIn.add(seat);
  }

  private readDealer(line: string): void {
    const street = STREET.exec(line);
    const board = street ? null : BOARD.exec(line);
    const which = (street ?? board)?.[1]?.toUpperCase();
    if (which === "THIRD") throw new Unverifiable("unsupported-game", "a hand run three times is not supported");
    const run = which === "SECOND" ? 1 : 0;
    if (street) this.hand.lay(run, bracketed(street[4] as string, line), street[2] ? 3 : street[3] ? 4 : 5);
    else if (board) {
      const cards = bracketed(board[2] as string, line);
      // GGPoker's second board lists only the cards that differ.
      if (cards.length > 0) this.hand.lay(run, cards, run ? 5 : cards.length);
    } else if (/^\*\*\* HOLE CARDS/i.test(line)) {
      if (this.part !== "seats") throw unreadable("a second hand starts here without a header that we know");
      this.part = "play";
    } else if (/^\*\*\* SUMMARY/i.test(line)) this.part = "summary";
    else if (this.holds(/ (folds|checks|calls|bets|raises|posts|shows)\b/, line)) {
      throw inconsistent(`${quote(line)} is played by someone who has no seat`);
    } else if (/^(Seat ?\d|Dealt to)/i.test(line) || this.holds(CARD_IN_BRACKETS, line)) throw cannotRead(line);
  }

  /** Whether text fits a pattern, and not only through a name in it. */
  private holds(pattern: RegExp, text: string): boolean {
    const withoutName = (rest: string, { name }: Player) => (/[[ ]/.test(name) ? rest.replaceAll(name, "") : rest);
    return pattern.test(text) && pattern.test(this.players.reduce(withoutName, text));
  }
}

// Most lines differ at their first character, and looking at that is much quicker than `startsWith`.
const after = (start: string, text: string) =>
  text.charCodeAt(0) === start.charCodeAt(0) && text.slice(0, start.length) === start
    ? text.slice(start.length)
    : undefined;

const cannotRead = (line: string) => unreadable(`the line ${quote(line)} cannot be read`);

/** The cards inside each pair of square brackets. */
function bracketed(text: string, line: string): string[] {
  if (!PAIRED_BRACKETS.test(text)) throw cannotRead(line);
  let inside = "";
  for (let at = text.indexOf("["); at >= 0; at = text.indexOf("[", at + 1))
    inside += text.slice(at, text.indexOf("]", at));
  return readCards(inside, `the line "${line.slice(0, 80)}"`, 52);
}

// The sums in the lines of a text hand.

import { quote } from "../core/problem.js";
import { Betting } from "./betting.js";

/** Thousands may be set apart by a comma or a point, and also by a space or an apostrophe. */
const SUM = /(\p{Sc}?) ?(\d(?:[,.]*\d|[\s'’]\d{3}(?!\d))*)/u;

const RAISED_TO = new RegExp(` to ${SUM.source}`, "u");
const WON = new RegExp(`\\b(?:won|collected) \\(?${SUM.source}`, "gu");
const MONEY = /[\s(]\p{Sc} ?\d|\d\p{Sc}/u;
const ALL_IN = /all[- ]?in|reached the .*cap/i;
const HOUSE_MONEY = /^(?:Cash Drop to Pot|(?:MEGA )?SPLASH dropped)/i;
/** Lines that repeat the size of a pot, or tell of chips that are bought for later hands. */
const BESIDE_THE_POT = /^(?:Main|Side) pot|^:? (?:re-?buys|adds|takes the add-on)/i;

/** The dealer's lines that start like a move by a player called `Total` or `Uncalled`. */
export const POT_LINE = /^(?:Total pot \p{Sc}? ?\d|Uncalled bet \()/u;
const AWARD = / collected \S*\d.* from .*pot/;

/** A comma marks thousands, unless fewer than three digits follow it. */
function toNumber(written: string | undefined): number {
  const plain = Number(written);
  if (written === undefined || !Number.isNaN(plain)) return plain;
  const digits = written.replace(/[\s'’]/g, "");
  if (!digits.includes(",")) return Number(digits);
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits)) return Number(digits.replaceAll(",", ""));
  return /^[\d.]+,\d\d?$/.test(digits) ? Number(digits.replaceAll(".", "").replace(",", ".")) : Number.NaN;
}

const sumIn = (text: string): number => toNumber(SUM.exec(text)?.[2]);

export class MoneyLines {
  readonly betting = new Betting();
  private readonly shown = new Set<number>();
  private smallBlind: number | undefined;
  private bigBlind: number | undefined;

  constructor(private readonly tournament: boolean) {}

  /** `text` follows the player's name. */
  readSeat(seat: number, name: string, text: string): void {
    const [, sign, digits] = (text.startsWith(" (") && SUM.exec(text)) || [];
    const currency = sign || (!this.tournament && /^ \([^(),]*(?:,\d+)?\s?(\p{Sc})(?: in chips|\))/u.exec(text)?.[1]);
    if (currency && !this.tournament) this.betting.currency = currency;
    this.betting.seat(seat, name, toNumber(digits));
  }

  /** `text` follows the player's name and starts with `verb`. `board` is how many cards of the board are out. */
  readMove(seat: number, verb: string, text: string, board: number): void {
    const { betting } = this;
    const player = betting.player(seat);
    switch (verb) {
      case "checks":
        return;
      case "folds":
        player.gaveUp = "folded";
        return;
      case "shows":
        // A player who gives up may still flash one card.
        if (!/\[\s*\w+\s*\]/.test(text)) this.shown.add(seat);
        return;
      case "mucks":
      case "doesn":
      case "does":
        if (!this.shown.has(seat)) player.gaveUp ??= "mucked";
        return;
      case "bet":
        // GGPoker's `Bet & Muck` is a bet that folds if it is called.
        if (/ folds/.test(text)) player.gaveUp = "folded";
        else this.readBet(seat, text, board);
        return;
      case "calls":
      case "bets":
      case "raises":
      case "allin":
        this.readBet(seat, text, board);
        return;
      case "posts":
      case "post":
      case "autobb":
      case "straddle":
      case "straddles":
        this.readPost(seat, text);
        return;
      case "return":
        betting.move(seat, "returned", sumIn(text));
        return;
      case "collected":
        betting.collect(seat, sumIn(text), /(?:main|side) pot(?:-\d+)?/.exec(text)?.[0].replace("-", " "));
        return;
      default:
        this.readOther(seat, text);
    }
  }

  private readBet(seat: number, text: string, board: number): void {
    const raisedTo = text.includes(" to ") ? RAISED_TO.exec(text) : null;
    this.betting.move(seat, raisedTo ? "to" : "add", raisedTo ? toNumber(raisedTo[2]) : sumIn(text), board);
    if (ALL_IN.test(text)) this.betting.player(seat).allIn = true;
  }

  private readPost(seat: number, text: string): void {
    const { betting } = this;
    const sum = sumIn(text);
    if (ALL_IN.test(text)) betting.player(seat).allIn = true;
    if (/\bante\b/i.test(text)) betting.move(seat, "ante", sum);
    else if (/straddle/i.test(text)) betting.move(seat, "to", sum);
    else if (/missed|dead/i.test(text)) betting.move(seat, "dead", sum);
    else if (/small (&|and) big/i.test(text)) {
      const live = Math.min(sum, this.bigBlind ?? sum);
      betting.move(seat, "add", live);
      betting.move(seat, "dead", sum - live);
    } else if (/small/i.test(text)) {
      // A later small blind is one that a player missed, and it is dead.
      const isLate = this.smallBlind !== undefined || this.bigBlind !== undefined;
      betting.move(seat, isLate ? "dead" : "add", sum);
      this.smallBlind ??= sum;
    } else {
      betting.move(seat, "add", sum);
      this.bigBlind = Math.max(this.bigBlind ?? 0, sum);
    }
  }

  private readOther(seat: number, text: string): void {
    const { betting } = this;
    if (/^:? cashed out/i.test(text)) betting.cashOut(seat, sumIn(text));
    else if (/^: Receives Cashout/i.test(text)) betting.move(seat, "cashout", sumIn(text));
    else if (/^: Pays Cashout Risk/i.test(text)) betting.move(seat, "cashout", -sumIn(text));
    else if (/^:? wins (?:the )?(?:main |side )?(?:pot\b|\(?\p{Sc}?\d)/u.test(text) && !/eliminat|bounty/.test(text))
      betting.move(seat, "collected", sumIn(text.replace(/pot[- #]+\d\b(?![.,])/, "")));
    else this.refuseMoney(text, betting.player(seat).name + text);
  }

  /** A line that is no player's. */
  readDealer(line: string): void {
    const { betting } = this;
    if (line.startsWith("Uncalled bet")) {
      const to = / returned to (.*)/s.exec(line)?.[1];
      const player = [...betting.players.values()].find(({ name }) => name === to);
      if (player) betting.move(player.seat, "returned", sumIn(line));
      else if (to !== undefined) betting.payStranger(line);
    } else if (/^Total pot/i.test(line)) this.readTotal(line);
    else if (HOUSE_MONEY.test(line)) {
      betting.added += sumIn(line);
      if (/splash/i.test(line)) betting.mayPayAddedApart = true;
    } else if (AWARD.test(line)) betting.payStranger(line);
    else this.refuseMoney(line, line);
  }

  /** Such as `Total pot $9 Main pot $5. Side pot $3. | Rake $0.75 | Jackpot $0.25`. */
  private readTotal(line: string): void {
    const { betting } = this;
    const [pots = "", ...fees] = line.split("|");
    if ((betting.total ?? sumIn(pots)) !== sumIn(pots)) betting.doubt("the hand states two different totals");
    betting.total = sumIn(pots);
    if (fees.length === 0) return;
    betting.fees = fees.map((fee) => ({ sum: sumIn(fee), isRake: /rake/i.test(fee), maybeUnpaid: /tax/i.test(fee) }));
  }

  /** `text` follows the player's name in a seat line of the summary. */
  readSummary(seat: number, text: string): void {
    const { betting } = this;
    const player = betting.player(seat);
    const wins = text.match(WON) ?? [];
    for (const win of wins) if (!text.includes("not awarded")) betting.move(seat, "summary", sumIn(win));
    if (wins.length === 0 && text.includes(" and lost")) player.lostInSummary = true;
    if (wins.length > 0 || this.shown.has(seat)) return;
    if (text.includes(" folded")) player.gaveUp = "folded";
    else if (text.includes(" mucked")) player.gaveUp ??= "mucked";
  }

  /** In a tournament, money is a prize and no part of the pot. */
  private refuseMoney(text: string, line: string): void {
    if (!this.tournament && MONEY.test(text) && !BESIDE_THE_POT.test(text))
      this.betting.doubt(`the line ${quote(line)} has money in it, and we do not know where that goes`);
  }
}

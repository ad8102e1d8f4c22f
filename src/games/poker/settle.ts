// Poker's payout: who is due each pot, and whether the hand paid them. It needs no seed and no scheme.

import { type PayoutCheck, type PotTerms, uncheckedPayout } from "../../core/payout.js";
import { quote } from "../../core/problem.js";
import { isAbsent, isObject } from "../../core/record.js";
import { cutPots, type Play, type Player, type Pot, showSum, sumOf, toDecimal } from "./pot.js";
import { bestHigh, bestLow, highInWords, lowInWords } from "./rank.js";
import { type Deal, knownCards } from "./table.js";

/** A part of a pot, which its winners divide equally: all of it, or one board's part, or the high or low half of that. */
export interface Award {
  pot: number;
  board: number;
  low: boolean;
  size: number;
  winners: Player[];
  /** All who could win it mucked. It belongs to the last who did, and hands do not always say who that was. */
  open: boolean;
}

export interface Settled {
  pots: Pot[];
  awards: Award[];
}

/** The check of a pot. `settled` is absent if the pot could not be checked. Its players are those of `play`. */
export type PotCheck = PayoutCheck & { play: Play; settled?: Settled };

export const isPotCheck = (check: PayoutCheck): check is PotCheck => "play" in check;

const holesOf = ({ game }: Play) => (game === "omaha" ? 4 : 2);
const holdsAll = (play: Play, { cards }: Player): boolean => cards.length === holesOf(play);

/**
 * Gives each pot to the best hands among those who claim it, before fees. Where two or more claim a pot, their cards must
 * be known and the boards complete.
 */
export function settle(play: Play, boards = play.boards, pots = cutPots(play)): Settled {
  const awards: Award[] = [];
  pots.forEach(({ size, players }, pot) => {
    const claimants = players.filter(({ gaveUp }) => !gaveUp);
    if (claimants.length < 2) {
      const open = claimants.length === 0 && players.length > 1;
      awards.push({ pot, board: 0, low: false, size, winners: claimants.length > 0 ? claimants : players, open });
      return;
    }
    boards.forEach((cards, board) => {
      const beside = (one: Player) => distinctFrom(one.cards, cards);
      const lows = play.hiLo ? best(claimants, (one) => bestLow(one.cards, beside(one))) : [];
      const part = size / boards.length / (lows.length > 0 ? 2 : 1);
      const highs = best(claimants, (one) => bestHigh(one.cards, beside(one)));
      awards.push({ pot, board, low: false, size: part, winners: highs, open: false });
      if (lows.length > 0) awards.push({ pot, board, low: true, size: part, winners: lows, open: false });
    });
  });
  return { pots, awards };
}

/** A damaged hand may show one card twice. It counts once. */
const distinctFrom = (hole: string[], board: string[]) =>
  board.filter((card, n) => !hole.includes(card) && board.indexOf(card) === n);

/** Those with the highest rank. A rank of 0 is no hand at all. */
function best(players: Player[], rankOf: (player: Player) => number): Player[] {
  const ranks = players.map(rankOf);
  const top = Math.max(...ranks);
  return top > 0 ? players.filter((_, n) => ranks[n] === top) : [];
}

/** What a player is due before fees. It may be a fraction of the smallest unit. */
export const shareOf = ({ awards }: Settled, player: Player): number =>
  sumOf(awards.map(({ size, winners }) => (winners.includes(player) ? size / winners.length : 0)));

const RAKE_ON_TRUST = "that the rake is what the room's schedule allows";
/** Few rooms take more. Above this, money that a hand does not account for is not put down to rake. */
const USUAL_RAKE = 0.07;

export function checkPot(told: Play, terms: PotTerms): PotCheck {
  const { obstacle } = told;
  if (obstacle) return { ...uncheckedPayout(obstacle.cause, obstacle.unpaid ? "award" : undefined), play: told };
  const { play, notes } = withClaims(told, terms);
  const doubt = whatIsHidden(play);
  if (doubt) return { ...uncheckedPayout(doubt), play };
  const settled = settle(play);
  const check =
    wrongShare(play, settled, ({ collected }) => collected) ??
    wrongSummary(play, settled) ??
    wrongFees(play, settled, terms) ??
    unpaidWinner(play, settled) ??
    paidRight(play, settled, terms);
  const repeat = repeatedCard(play);
  if (!repeat) return Object.assign(check, { notes, play, settled });
  const damage = `the showdown has ${repeat} twice, so the hand is damaged or was not dealt from one deck`;
  return check.status === "passed"
    ? { ...check, notes: [damage], play, settled }
    : { ...uncheckedPayout(damage), play };
}

const liveIn = ({ players }: Play) => players.filter(({ gaveUp }) => gaveUp !== "folded");
const isComplete = ({ boards }: Play) => boards.every((board) => knownCards(board).length === 5);

/**
 * Decides who claims the pot at a showdown. A hand that is mucked or never shown gives up its claim, unless the player
 * was all-in or was paid, and the cards are known from the hand or from the rebuilt deck.
 */
function withClaims(told: Play, { rebuilt }: PotTerms): { play: Play; notes: string[] } {
  const live = liveIn(told);
  const isShown = (one: Player) => !one.gaveUp && holdsAll(told, one);
  if (live.length < 2 || live.every(isShown) || !isComplete(told)) return { play: told, notes: [] };
  const dealt = holeCardsIn(rebuilt(), told);
  const players = told.players.map((one): Player => {
    if (!live.includes(one) || isShown(one)) return one;
    const player = { ...one, cards: dealt?.[one.seat] ?? one.cards };
    if (holdsAll(told, player)) return { ...player, gaveUp: one.allIn || one.collected > 0 ? undefined : "mucked" };
    return one.collected === 0 && live.some(isShown) ? { ...player, gaveUp: "mucked" } : player;
  });
  const play = { ...told, players };
  return { play, notes: muckedWinners(play) };
}

/** Every seat's cards by the seeds, if a hand that was shown confirms which seat got which. */
function holeCardsIn(deal: unknown, play: Play): Deal["holeCards"] | undefined {
  if (!isObject(deal) || !isObject(deal.holeCards)) return undefined;
  const dealt = deal.holeCards as Deal["holeCards"];
  const fits = ({ seat, cards }: Player) =>
    knownCards(dealt[seat] ?? []).length === holesOf(play) && cards.every((card) => dealt[seat]?.includes(card));
  return play.players.every(fits) && play.players.some(({ cards }) => cards.length > 0) ? dealt : undefined;
}

function muckedWinners(play: Play): string[] {
  const mucked = play.players.filter((one) => one.gaveUp === "mucked" && holdsAll(play, one));
  if (mucked.length === 0 || whatIsHidden(play)) return [];
  return mucked.flatMap((one) => {
    const shown = { ...one, gaveUp: undefined };
    const { awards } = settle({ ...play, players: play.players.map((other) => (other === one ? shown : other)) });
    const wins = awards.some(({ winners }) => winners.includes(shown));
    const isBest = wins && liveIn(play).every((other) => holdsAll(play, other) || other.collected === 0);
    return isBest
      ? [`${one.name} mucked ${one.cards.join(" ")}, which would have won; a mucked hand gives up its claim`]
      : [];
  });
}

/** What keeps a showdown from being judged. */
function whatIsHidden(play: Play): string | undefined {
  const live = liveIn(play);
  if (live.length === 0) return "every player folds";
  const claimants = live.filter(({ gaveUp }) => !gaveUp);
  if (claimants.length < 2) return undefined;
  if (!isComplete(play)) return "two or more players are left, but the hand does not give the whole board";
  const hidden = claimants.find((one) => !holdsAll(play, one));
  return hidden && `the hand does not show the cards of ${hidden.name}, who is still in it at the end`;
}

function repeatedCard(play: Play): string | undefined {
  const claimants = play.players.filter(({ gaveUp }) => !gaveUp);
  if (claimants.length < 2) return undefined;
  const hole = ([] as string[]).concat(...claimants.map(({ cards }) => cards));
  const repeats = play.boards.map((board) => hole.concat(board).find((card, n, all) => all.indexOf(card) < n));
  return repeats.find((card) => card !== undefined);
}

/** How far rounding can move what a player gets. Some rooms give all the odd chips of a pot to one of its winners. */
function roundingOf({ chip }: Play, { pots, awards }: Settled, player: Player): number {
  const divided = awards.filter(
    ({ pot, size, winners }) => winners.includes(player) && (winners.length > 1 || size !== pots[pot]?.size),
  );
  if (divided.length === 0) return 0;
  const oddChips = sumOf(divided.map(({ winners }) => Math.max(1, winners.length - 1)));
  // Where every share can be paid in such chips, their size excuses nothing.
  const isEven = awards.every(({ size, winners }) => (size / winners.length) % chip === 0);
  return Math.max(oddChips, pots.length) * (isEven ? 1 : chip);
}

function wrong(play: Play, message: string, paid: number, due: number, field = "payout"): PayoutCheck {
  const difference = { field, paid: toDecimal(play, paid), due: toDecimal(play, due) };
  return { status: "failed", reason: "payout-differs", message, difference };
}

/**
 * Rooms differ in which pot they take the fees from. So a winner may get anything from the share before fees down to that
 * share less all the fees, give or take a chip for each part of a pot that was divided.
 */
function wrongShare(play: Play, settled: Settled, paidTo: (player: Player) => number): PayoutCheck | undefined {
  const { awards } = settled;
  const faults = play.players.flatMap((player) => {
    const own = awards.filter(({ winners }) => winners.includes(player));
    const slack = roundingOf(play, settled, player);
    const sure = sumOf(own.map(({ size, winners, open }) => (open ? 0 : size / winners.length)));
    const most = sure + sumOf(own.map(({ size, open }) => (open ? size : 0)));
    const paid = paidTo(player);
    return paid > most + slack || paid < sure - play.fees - slack ? [{ player, paid, isOver: paid > most }] : [];
  });
  const [over, short] = [true, false].map((side) => faults.find(({ isOver }) => isOver === side));
  const { player, paid } = over ?? short ?? {};
  if (!player || paid === undefined) return undefined;
  const due = dueTo(play, settled, player);
  const from = player.payments.find(({ sum }) => sum === paid)?.pot;
  const sums = `${player.name} collected ${showSum(play, paid)}${from ? ` from the ${from}` : ""}`;
  // Among several winners, the exact sum depends on whose pot the fees came from.
  const isRough = play.fees > 0 && awards.some(({ winners }) => winners.some((one) => one !== player));
  const owed = isRough ? `about ${showSum(play, due)} after fees` : showSum(play, due);
  const message =
    over && due === 0
      ? `${whyLost(play, settled, player, paid)}, but ${sums}`
      : `${sums}, but was due ${owed}${short && over ? `; ${short.player.name} got too little` : ""}`;
  return wrong(play, message, paid, due);
}

/** What a player got too little, if the pot was divided wrongly. */
export function owedTo({ status, play, settled }: PotCheck, player: Player): number {
  const isWrong = status === "failed" && settled && wrongShare(play, settled, ({ collected }) => collected);
  return isWrong ? Math.max(0, dueTo(play, settled, player) - player.collected) : 0;
}

/** A player's share, less a like part of the fees. */
function dueTo(play: Play, settled: Settled, player: Player): number {
  const whole = sumOf(settled.pots.map(({ size }) => size));
  return whole > 0 ? Math.round((shareOf(settled, player) * Math.max(0, whole - play.fees)) / whole) : 0;
}

function whyLost(play: Play, { awards, pots }: Settled, loser: Player, paid: number): string {
  if (loser.gaveUp === "folded") return `${loser.name} folded`;
  if (loser.gaveUp === "mucked") return `${loser.name} mucked at the showdown`;
  // Not every hand says which pot was collected, so take the one that is nearest in size.
  const distances = pots.map(({ size, players }) => (players.includes(loser) ? Math.abs(size - paid) : Infinity));
  const pot = distances.indexOf(Math.min(...distances));
  const winner = awards.find((award) => award.pot === pot)?.winners[0];
  const [board = []] = play.boards;
  if (!winner || winner === loser) return `${loser.name} was due nothing`;
  const rankOf = ({ cards }: Player) => bestHigh(cards, distinctFrom(cards, board));
  const [high, beaten] = [rankOf(winner), rankOf(loser)];
  const better = highInWords(high, beaten);
  const beats = `${winner.name}'s ${better}${better.includes(",") ? "," : ""} beats ${loser.name}'s ${highInWords(beaten, high)}`;
  return play.boards.length > 1 ? `${loser.name} lost on every board: on the first, ${beats}` : beats;
}

function wrongSummary(play: Play, settled: Settled): PayoutCheck | undefined {
  if (play.players.every(({ collectedInSummary }) => collectedInSummary === undefined)) return undefined;
  const paidTo = (one: Player) => one.collectedInSummary ?? one.collected;
  const check = wrongShare(play, settled, paidTo) ?? wrongTotal(play, settled, paidTo);
  return check && { ...check, message: `${check.message}, as the hand's summary tells it` };
}

function wrongTotal(play: Play, { pots }: Settled, paidTo: (player: Player) => number): PayoutCheck | undefined {
  const [whole, paid] = [sumOf(pots.map(({ size }) => size)), sumOf(play.players.map(paidTo))];
  if (paid + play.fees === whole) return undefined;
  const names = play.players.filter((one) => paidTo(one) > 0).map(({ name }) => name);
  const left = `${play.fees > 0 ? `, less ${showSum(play, play.fees)} in fees, leaves ${showSum(play, whole - play.fees)}` : " is due in full"}`;
  const message = `the pot of ${showSum(play, whole)}${left}, but ${names.join(" and ")} collected ${showSum(play, paid)}`;
  return wrong(play, message, paid, whole - play.fees);
}

function wrongFees(play: Play, settled: Settled, { rake, rakeCap }: PotTerms): PayoutCheck | undefined {
  const unpaid = wrongTotal(play, settled, ({ collected }) => collected);
  if (unpaid) return unpaid;
  const whole = sumOf(settled.pots.map(({ size }) => size));
  const of = (sum: number) => `${showSum(play, sum)} of the pot of ${showSum(play, whole)}`;
  if (isAbsent(rake) && isAbsent(rakeCap)) {
    // Only money is raked.
    const usual = play.tournament || play.currency === "" ? 0 : Math.ceil(whole * USUAL_RAKE);
    if (play.statesFees || play.fees <= usual) return undefined;
    return uncheckedPayout(`nobody collected ${of(play.fees)}, and the hand states no rake`);
  }
  const percent = isAbsent(rake) ? 100 : Number(/^(\d+(?:\.\d+)?) ?%$/.exec(String(rake).replace(",", "."))?.[1]);
  if (!(percent <= 100)) return uncheckedPayout(`rake is ${quote(rake)}; it must be a share of the pot, like 5%`);
  const cap = isAbsent(rakeCap) ? Infinity : Number(/^\p{Sc}?(\d+(?:\.\d+)?)$/u.exec(String(rakeCap))?.[1]);
  if (Number.isNaN(cap)) return uncheckedPayout(`rakeCap is ${quote(rakeCap)}; it must be a sum, like 3 or 2.50`);
  // A room may round up the rake of each pot on each board.
  const byRate =
    percent > 0 ? Math.ceil((whole * percent) / 100 - 1e-9) + settled.pots.length * play.boards.length - 1 : 0;
  const allowed = Math.min(byRate, Math.round(cap * 10 ** play.decimals));
  if (play.fees <= allowed) return undefined;
  const schedule = `the schedule allows ${showSum(play, allowed)}`;
  if (play.rake > allowed)
    return wrong(play, `the rake is ${of(play.rake)}, but ${schedule}`, play.rake, allowed, "rake");
  // A jackpot's fee is often charged on top of the schedule, and openly so.
  return uncheckedPayout(
    `${schedule}; the rake is within that, but with the other fees the room took ${of(play.fees)}`,
  );
}

/** Whether a winner may have gone without. Fees can swallow a small pot whole, but so can another player. */
function unpaidWinner(play: Play, settled: Settled): PayoutCheck | undefined {
  const denied = play.players.find((one) => one.collected > 0 && one.lostInSummary);
  if (denied) return uncheckedPayout(`${denied.name} collects a pot, but the summary says that they lost`);
  const dropped = play.players.find(({ allIn, gaveUp }) => allIn && gaveUp === "folded");
  if (dropped) return uncheckedPayout(`${dropped.name} is all-in and so cannot fold, but the hand says that they did`);
  const isSure = (one: Player) => settled.awards.some(({ winners, open }) => !open && winners.includes(one));
  const winner = play.players.find(
    (one) => one.collected === 0 && isSure(one) && shareOf(settled, one) > roundingOf(play, settled, one),
  );
  if (!winner) return undefined;
  const [share, fees] = [shareOf(settled, winner), play.fees].map((sum) => showSum(play, sum));
  return uncheckedPayout(
    `${winner.name} won ${share} and collected nothing, unless it all went to the ${fees} in fees`,
  );
}

function paidRight(play: Play, { pots }: Settled, { rake, rakeCap }: PotTerms): PayoutCheck {
  const whole = showSum(play, sumOf(pots.map(({ size }) => size)));
  const names = play.players.filter(({ collected }) => collected > 0).map(({ name }) => name);
  const fees = play.fees > 0 ? `, less ${showSum(play, play.fees)} in fees,` : "";
  const message = `the pot of ${whole}${fees} went to ${names.join(" and ")}, as was due`;
  const isOnTrust = play.fees > 0 && isAbsent(rake) && isAbsent(rakeCap);
  return { status: "passed", message, ...(isOnTrust && { trust: RAKE_ON_TRUST }) };
}

/** A player's hand on a board in words, if all its cards are known. */
export function rankInWords(play: Play, player: Player, shown: string[]): string | undefined {
  const [{ cards }, board] = [player, knownCards(shown)];
  const hasRepeats = new Set([...cards, ...board]).size < cards.length + board.length;
  if (!holdsAll(play, player) || board.length < 3 || hasRepeats) return undefined;
  const high = highInWords(bestHigh(cards, board));
  return play.hiLo ? `${high}, with ${lowInWords(bestLow(cards, board))}` : high;
}

// What a statement says of poker hands, in the words that its text and its page share.

import { about, figure, onceIn, some } from "../core/figures.js";
import { Decimal } from "../core/money.js";
import { ALARM, noticeableLoss, POOR } from "../history/luck.js";
import { CHIPS } from "../history/poker/hands.js";
import { luckInWords, type PlayerLuck } from "../history/poker/luck.js";
import { NO_SCHEME } from "../history/rows.js";
import { type BigPot, type PokerLine, type PokerStatement, pokerLabelNames } from "../statement/poker.js";
import type { Statement } from "../statement/statement.js";
import { verdictWord } from "./text.js";

/** A table whose first `labels` columns are words, and whose others are figures. */
export interface WordTable {
  head: string[];
  rows: string[][];
  labels: number;
}

const CURRENCIES_NAMED = 3;

/** A sum with its currency, such as `$1,204.50`, `12.00 usd` or `3,000 chips`. */
export function money(sum: string, currency: string | undefined, plus = ""): string {
  const [whole = "", fraction = ""] = new Decimal(sum).abs().toFixed().split(".");
  const cents = currency && currency !== CHIPS ? fraction.padEnd(2, "0") : fraction;
  const digits = BigInt(whole).toLocaleString("en-US") + (cents && `.${cents}`);
  const sign = Number(sum) < 0 ? "-" : Number(sum) > 0 ? plus : "";
  if (currency && !/\p{L}/u.test(currency)) return sign + currency + digits;
  return `${sign}${digits}${currency ? ` ${currency === CHIPS ? (digits === "1" ? "chip" : "chips") : currency}` : ""}`;
}

const withMoney = ({ bets, withoutMoney = 0 }: PokerLine) => bets - withoutMoney;
const inChips = ({ currency }: PokerLine) => currency || CHIPS;

export function resultSentence({ players, hands, totals }: PokerStatement): string {
  const known = totals.filter(withMoney).slice(0, CURRENCIES_NAMED);
  const who = players.length === 1 ? players[0] : some(players.length, "player");
  if (known.length === 0)
    return `${who} played ${some(hands, "hand")}, but no hand says clearly who got its pot, so no money was added up.`;

  if (players.length > 1) {
    const rakes = known.filter(({ rake }) => rake !== "0").map(({ rake, currency }) => money(rake, currency));
    return `${who} played ${some(hands, "hand")}${rakes.length > 0 ? ` and paid ${rakes.join(" and ")} in rake` : ""}; the table gives each player's result.`;
  }
  const clauses = known.map((total) => {
    const sum = money(total.net.replace("-", ""), inChips(total));
    const result = total.net === "0" ? "broke even" : `${Number(total.net) > 0 ? "won" : "lost"} ${sum}`;
    const kind = total.currency === CHIPS ? "tournament hand" : "hand";
    return `${result} in ${some(withMoney(total), kind)}${total.rake === "0" ? "" : `, after paying ${money(total.rake, inChips(total))} in rake`}`;
  });
  return `${who} ${clauses.join(", and ")}.`;
}

/** How many bets or pots were paid right. `payout` is the word for one that could not be checked. */
export function paidClause({ right, wrong, unchecked }: Statement["payouts"], noun: string, payout = noun): string {
  if (wrong + unchecked === 0) return `Every ${noun} was paid right`;
  const counts = [
    wrong > 0 && `${some(wrong, `${noun} was`, `${noun}s were`)} paid WRONG`,
    right > 0 && `${some(right, `${noun} was`, `${noun}s were`)} paid right`,
    unchecked > 0 && `${some(unchecked, payout)} could not be checked`,
  ].filter(Boolean);
  return counts.join(", ").replace(/, (?!.*, )/, " and ");
}

export function potSentence({ payouts, results, poker }: Statement): string {
  const paid = paidClause(payouts, "pot");
  if (results.mismatch > 0)
    return `${paid}; the cards of ${some(results.mismatch, "hand")} do NOT follow from the seeds.`;
  if (results.unverified === 0) return `${paid}; the cards of every hand follow from its seeds.`;
  if (poker?.noProof.length) return `${[paid, ...poker.noProof].join("; ")}.`;
  if (results.match === 0) return `${paid}; the cards could not be checked against any seeds.`;
  return `${paid}; the cards of ${some(results.match, "hand")} follow from the seeds, and those of ${figure(results.unverified)} could not be checked.`;
}

const dealOf = ({ players, luck }: PokerStatement) =>
  luck.find(
    (one) => players.length === 1 && one.player === players[0] && one.test === "deal" && one.suspicion === "bad-luck",
  );

export function dealSentence(poker: PokerStatement): string {
  const { players, luck, totals } = poker;
  const [oddest] = luck;
  if (!oddest) {
    const total = players.length === 1 ? totals.find(({ allIns }) => allIns.count > 0) : undefined;
    const untested = "luck of the deal was not tested, since that needs the decks rebuilt from their seeds";
    if (!total) return `The ${untested}.`;
    const { count, won, expected } = total.allIns;
    const gap = new Decimal(won).minus(expected);
    const side = `${money(gap.abs().toFixed(), inChips(total))} ${gap.lt(0) ? "less" : "more"} than`;
    return `In ${some(count, "all-in")}, ${players[0]} won ${gap.eq(0) ? "the same as" : side} average luck gives; the ${untested}.`;
  }
  if (oddest.overall <= ALARM) {
    const told =
      luck.find((one) => one.overall <= ALARM && players.length === 1 && one.player === players[0]) ?? oddest;
    return `The deal was NOT ordinary: ${luckInWords(told)}. If this is the whole history, ${odds(told)}.`;
  }
  if (oddest.overall <= POOR)
    return `The deal was odd at times, though not odd enough to point to cheating: ${luckInWords(oddest)}, and ${odds(oddest)}.`;
  const own = dealOf(poker);
  return `The luck of the deal was ordinary for every player${own ? `: ${luckInWords(own)}` : ""}.`;
}

const odds = ({ overall }: PlayerLuck) => `an honest deal does that to anyone at most ${onceIn(overall)}`;

function moneyRemarks(total: PokerLine, who: string): (string | false)[] {
  const { staked, returned, rake, otherFees, highestRakeRate, allIns, withoutMoney } = total;
  const sum = (text: string) => money(text, inChips(total));
  const error = allIns.error === "0" ? "" : ` (give or take ${sum(allIns.error)}, since some boards were sampled)`;
  return [
    withMoney(total) > 0 && `${who} put in ${sum(staked)} and got back ${sum(returned)}.`,
    rake !== "0" &&
      `The rake took ${sum(rake)} out of the pots won, and at most ${about(100 * highestRakeRate)}% of one pot.${otherFees ? ` Other fees, such as a jackpot's, took ${sum(otherFees)}.` : ""}`,
    allIns.count > 0 &&
      `${some(allIns.count, "all-in")} with cards to come won ${sum(allIns.won)}, where average luck wins ${sum(allIns.expected)}${error}.`,
    allIns.unknown !== undefined &&
      `That leaves out ${some(allIns.unknown, "all-in")} in which someone's cards were not shown.`,
    withoutMoney !== undefined &&
      `The sums leave out ${some(withoutMoney, "hand")} whose bets or winners are not given clearly.`,
  ];
}

/** The figures behind the opening, and what they could not have shown. */
export function pokerRemarks(poker: PokerStatement): string[] {
  const { players, totals, luck } = poker;
  const own = dealOf(poker);
  const percent = own && noticeableLoss(own);
  const hasAllIns = totals.some(({ allIns }) => allIns.count > 0);
  return [
    ...(players.length === 1 ? totals.flatMap((total) => moneyRemarks(total, players[0] as string)) : []),
    players.length > 1 && hasAllIns && "The expected result takes each all-in at what it wins on average.",
    hasAllIns &&
      luck.length === 0 &&
      "Luck in all-ins swings widely. Without seeds the folded cards are unknown, so it never raises a warning.",
    luck.length > 0 &&
      "The best hand is the one that would win on the river if nobody folded. The rebuilt decks show it for every hand.",
    own !== undefined &&
      luck.every(({ overall }) => overall > ALARM) &&
      (percent === undefined
        ? "These are too few hands to show a rigged deal by luck alone."
        : `With this many hands, a room that takes less than about ${percent}% of a player's best hands could go unnoticed.`),
  ].filter((remark) => typeof remark === "string");
}

const HEADINGS: Record<string, string> = { seed: "seed hash" };

export function pokerTable({ by }: Statement, { lines }: PokerStatement, most: number): WordTable {
  const isNamed = (name: keyof PokerLine) => lines.some((line) => line[name] && line[name] !== NO_SCHEME);
  const names = pokerLabelNames(by).filter((name) => name !== "currency" && isNamed(name));
  const hasLuck = lines.some(({ luck }) => luck);
  // Of many players, those who played most matter most.
  const listed = lines.length > most ? lines.toSorted((a, b) => b.bets - a.bets).slice(0, most) : lines;
  const rows = listed.map((line) => {
    const { luck, expected, staked } = line;
    const sum = (text: string, plus?: string) => (expected === undefined ? "" : money(text, inChips(line), plus));
    return [
      ...names.map((name) => (name === "seed" && line.seed ? `${line.seed.slice(0, 12)}…` : (line[name] ?? "(none)"))),
      figure(line.bets),
      sum(line.net, "+"),
      sum(new Decimal(expected ?? 0).minus(staked).toFixed(), "+"),
      sum(line.rake),
      figure(line.allIns.count),
      ...(hasLuck ? [luck ? about(luck.wins) : "", luck ? about(luck.expectedWins) : ""] : []),
    ];
  });
  const figures = ["hands", "result", "expected", "rake", "all-ins", ...(hasLuck ? ["best hands", "average"] : [])];
  return { head: [...names.map((name) => HEADINGS[name] ?? name), ...figures], rows, labels: names.length };
}

export const potsTitle = ({ currency }: PokerLine, { totals }: PokerStatement): string =>
  `The biggest pots${totals.length > 1 ? ` in ${currency ?? "chips"}` : ""}`;

export const potName = ({ id, time }: BigPot): string =>
  [id && `Hand ${id}`, time].filter(Boolean).join(", ") || "A hand";

export const potInWords = ({ player, pot, net }: BigPot, total: PokerLine): string =>
  `${player} ${Number(net) < 0 ? "lost" : "won"} ${money(net.replace("-", ""), inChips(total))} in a pot of ${money(pot, inChips(total))}`;

export function potsTable(total: PokerLine, { players }: PokerStatement): WordTable {
  const named = players.length > 1;
  const head = ["hand", "date", ...(named ? ["player"] : []), "cards", "board", "verdict", "pot", "result"];
  const rows = total.biggestPots.map(({ id = "", time = "", player, cards, board, verdict, payout, pot, net }) => [
    id,
    time.split(/[ T]/)[0] ?? "",
    ...(named ? [player] : []),
    cards,
    board,
    verdictWord(verdict) + (verdict === "unverified" && payout === "right" ? ", pot right" : ""),
    money(pot, inChips(total)),
    money(net, inChips(total), "+"),
  ]);
  return { head, rows, labels: head.length - 2 };
}

// The benchmark's inputs. They come from the baseline's generator, not from dealproof, and are kept between runs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { workbook } from "../test/workbook.js";
import { HONEST, timed } from "./players.js";
import { SEEDS_HEADER, table } from "./tables.js";

export const BASELINE = fileURLToPath(new URL("baseline.mjs", import.meta.url));
export const FOLDER = process.env.BENCH_FOLDER ?? join(tmpdir(), "dealproof-bench");
export const MILLION = 1_000_000;
export const HANDS = 100_000;
export const FILES = 20_000;
export const SHEET_ROWS = 200_000;
/** This many mines rows take 100 MB. */
const ROWS_OF_100_MB = 380_000;

async function made(name, content) {
  const path = join(FOLDER, name);
  if (existsSync(path)) return path;
  console.error(`making ${path}`);
  mkdirSync(FOLDER, { recursive: true });
  await pipeline(content, createWriteStream(`${path}.part`));
  renameSync(`${path}.part`, path);
  return path;
}

async function* honest(game, millions) {
  for (let label = 0; label < millions; label++) {
    const child = spawn(process.execPath, [BASELINE, "make", game, String(MILLION), String(label)]);
    const closed = once(child, "close");
    yield* child.stdout;
    if ((await closed)[0] !== 0) throw new Error("the generator failed");
  }
}

const rewritten = (path, rewrite, header = "", rows = MILLION) =>
  async function* () {
    let text = header;
    let n = 0;
    for await (const line of createInterface({ input: createReadStream(path) })) {
      text += rewrite(JSON.parse(line), n);
      if (++n === rows) break;
      if (text.length < 1 << 16) continue;
      yield text;
      text = "";
    }
    yield text;
  };

const NAMES = ["amberfox", "BlueHeron", "cobalt77", "Old Harbour", "elmwood", "FernGully"];

/** The strength of five cards as text that sorts: the category, and then the ranks by how often they come. */
function strengthOf(five) {
  const ranks = five.map(([rank]) => "23456789TJQKA".indexOf(rank));
  const count = (rank) => ranks.filter((other) => other === rank).length;
  const distinct = [...new Set(ranks)].sort((a, b) => count(b) - count(a) || b - a);
  const isWheel = distinct.join() === "12,3,2,1,0";
  const straight = distinct.length === 5 && (isWheel || distinct[0] - distinct[4] === 4);
  const flush = five.every(([, suit]) => suit === five[0][1]);
  const byCounts = { 41: 7, 32: 6, 311: 3, 221: 2, 2111: 1 }[distinct.map(count).join("")];
  const category = byCounts ?? (straight && flush ? 8 : flush ? 5 : straight ? 4 : 0);
  return [category, ...(isWheel ? [3] : distinct)].map((n) => n.toString(16)).join("");
}

const bestOfSeven = (cards) =>
  cards
    .flatMap((_, a) => cards.slice(0, a).map((_, b) => strengthOf(cards.filter((_, n) => n !== a && n !== b))))
    .sort()
    .at(-1);

/** A six-handed hold'em hand that two players take to a showdown. */
function handText({ handId, result: deck }, n) {
  const order = [1, 2, 3, 4, 5, 6].map((k) => ((n + k) % 6) + 1);
  const name = (k) => NAMES[order[k] - 1];
  const hole = (k) => `[${deck[k]} ${deck[k + 6]}]`;
  const [flop, turn, river] = [deck.slice(13, 16).join(" "), deck[17], deck[19]];
  const betting = [`${name(0)}: bets $1`, `${name(1)}: calls $1`];
  const strengths = [0, 1].map((k) => bestOfSeven([deck[k], deck[k + 6], ...deck.slice(13, 16), turn, river]));
  const winners = [0, 1].filter((k) => strengths[k] >= strengths[1 - k]);
  const share = winners.length === 1 ? "$7" : "$3.50";
  const outcome = (k) =>
    k < 2
      ? `showed ${hole(k)} and ${winners.includes(k) ? `won (${share})` : "lost"} with a hand`
      : "folded before Flop (didn't bet)";
  return [
    `PokerStars Hand #${handId}:  Hold'em No Limit ($0.25/$0.50 USD) - 2026/01/01 12:00:00 ET`,
    `Table 'Vesta' 6-max Seat #${order[5]} is the button`,
    ...NAMES.map((player, seat) => `Seat ${seat + 1}: ${player} ($50 in chips) `),
    ...[
      `${name(0)}: posts small blind $0.25`,
      `${name(1)}: posts big blind $0.50`,
      "*** HOLE CARDS ***",
      `Dealt to ${name(2)} ${hole(2)}`,
    ],
    ...[2, 3, 4, 5].map((k) => `${name(k)}: folds `),
    ...[`${name(0)}: calls $0.25`, `${name(1)}: checks `, `*** FLOP *** [${flop}]`, ...betting],
    ...[`*** TURN *** [${flop}] [${turn}]`, ...betting, `*** RIVER *** [${flop} ${turn}] [${river}]`, ...betting],
    ...["*** SHOW DOWN ***", `${name(0)}: shows ${hole(0)} (a hand)`, `${name(1)}: shows ${hole(1)} (a hand)`],
    ...[
      ...winners.map((k) => `${name(k)} collected ${share} from pot`),
      "*** SUMMARY ***",
      "Total pot $7 | Rake $0 ",
      `Board [${flop} ${turn} ${river}]`,
    ],
    ...NAMES.map((player, seat) => `Seat ${seat + 1}: ${player} ${outcome(order.indexOf(seat + 1))}`),
    "\n\n",
  ].join("\n");
}

const csvRow = (row) => `${Object.values({ ...row, result: `"${JSON.stringify(row.result)}"` }).join()}\n`;
const spoiled = (row) => `${JSON.stringify({ ...row, result: row.result.map((tile) => (tile + 1) % 25) })}\n`;
const seedRow = (row) => `${row.handId},${row.serverSeed},${row.serverSeedHash},${row.clientSeed}\n`;

/** A thousand players' bets on mines, each with its id, time, stake and payout. */
function* paidBets() {
  for (let player = 0; player < 1000; player++) {
    const bets = timed(HONEST.mines(`bench:${player}`, MILLION / 1000));
    const row = (bet, n) => ({ id: `${player}-${n}`, player: `player ${player}`, currency: "usdt", ...bet });
    yield bets.map((bet, n) => `${JSON.stringify(row(bet, n))}\n`).join("");
  }
}

/** The first of the paid bets on one sheet, with numbers and dates as such. */
function* paidWorkbook() {
  const rows = [];
  const cellOf = ([name, value]) =>
    name === "time"
      ? new Date(value)
      : Array.isArray(value)
        ? JSON.stringify(value)
        : /^(nonce|amount|payout)$/.test(name)
          ? Number(value)
          : value;
  for (const lines of paidBets()) {
    const bets = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const header = rows[0] ?? Object.keys(bets[0]);
    if (rows.length === 0) rows.push(header);
    for (const bet of bets) rows.push(header.map((name) => cellOf([name, bet[name]])));
    if (rows.length > SHEET_ROWS) break;
  }
  yield workbook({ Bets: rows });
}

/** One part of each hand of a six-handed table, at which one hand in fifty is an all-in before the flop. */
function* ofTable(part, header = "") {
  yield header;
  for (const hand of table("bench", { hands: HANDS, allInEvery: 50 })) yield hand[part];
}

const asItIs = (row) => `${JSON.stringify(row)}\n`;

/** The mines rows as an operator might dump them: sessions of a thousand rounds, each with its seeds. */
async function* nested() {
  yield '{"sessions":[';
  yield* rewritten(await inputs.mines(), ({ serverSeed, serverSeedHash, clientSeed, nonce, mines, result }, n) => {
    const round = JSON.stringify({ n: nonce, params: { count: mines }, tiles: result });
    const seeds = JSON.stringify({ secret: serverSeed, digest: serverSeedHash, client: clientSeed });
    return nonce === "0" ? `${n > 0 ? "]}," : ""}{"seeds":${seeds},"rounds":[${round}` : `,${round}`;
  })();
  yield "]}]}";
}

async function manyFiles() {
  const folder = join(FOLDER, "files");
  if (existsSync(folder)) return folder;
  const lines = readFileSync(await inputs.oneFile(), "utf8")
    .trim()
    .split("\n");
  mkdirSync(`${folder}.part`, { recursive: true });
  for (const [n, line] of lines.entries()) writeFileSync(join(`${folder}.part`, `${n}.json`), line);
  renameSync(`${folder}.part`, folder);
  return folder;
}

export const inputs = {
  nested: () => made("nested.json", nested),
  oneFile: async () => made("one-file.jsonl", rewritten(await inputs.mines(), asItIs, "", FILES)),
  manyFiles,
  records: async () => made("records.jsonl", rewritten(await inputs.mines(), asItIs, "", ROWS_OF_100_MB)),
  blank: async () =>
    made(
      "blank.jsonl",
      rewritten(await inputs.mines(), (row) => asItIs(row) + "\n".repeat(1e6), "", 100),
    ),
  paid: () => made("paid.jsonl", paidBets),
  workbook: () => made("paid.xlsx", paidWorkbook),
  mines: () => made("mines.jsonl", () => honest("mines", 1)),
  poker: () => made("poker.jsonl", () => honest("poker", 1)),
  tenMillion: () => made("mines-10m.jsonl", () => honest("mines", 10)),
  csv: async () =>
    made(
      "mines.csv",
      rewritten(await inputs.mines(), csvRow, "scheme,serverSeed,serverSeedHash,clientSeed,nonce,mines,result\n"),
    ),
  wrong: async () => made("mines-wrong.jsonl", rewritten(await inputs.mines(), spoiled)),
  table: () => made("table.txt", ofTable("text")),
  tableSeeds: () => made("table-seeds.csv", ofTable("seeds", SEEDS_HEADER)),
  hands: async () => made("paid-hands.txt", rewritten(await inputs.poker(), handText, "", HANDS)),
  seeds: async () =>
    made("seeds.csv", rewritten(await inputs.poker(), seedRow, "handId,serverSeed,serverSeedHash,clientSeed\n", HANDS)),
};

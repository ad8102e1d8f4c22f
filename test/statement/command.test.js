import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { HONEST, skippingWins, timed } from "../../bench/players.js";
import { dealproof, fixture, folder, ROOT, toLines } from "../support.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const statement = (bets, ...flags) => dealproof(["statement", "-", ...flags], { input: toLines(bets) });
const HONEST_BETS = timed(HONEST.flat("command", 400)).map((bet) => ({ ...bet, currency: "USDT" }));
const WINS = HONEST_BETS.filter(({ result }) => result > 50);
const ROBBED = HONEST_BETS.map((bet) => (bet === WINS[3] ? { ...bet, payout: "0" } : bet));

test("the text opens with three sentences, and says what it could have missed", () => {
  const { status, stdout, lastLine } = statement(HONEST_BETS);
  expect(stdout.split("\n").slice(0, 4)).toEqual([
    `400 bets staked 400 usdt and returned ${(WINS.length * 198) / 100} usdt, where average luck returns 395.96 usdt.`,
    "Every bet was paid right; every result follows from its seeds.",
    `The luck was ordinary for an honest game: ${WINS.length} wins in 400 tries, against 200 on average.`,
    "",
  ]);
  expect(stdout).toMatch(/about \d+% of the wins could go unnoticed/);
  expect([status, lastLine]).toEqual([0, "match"]);
});

test("a win that was paid nothing is a MISMATCH, and is marked on the chart", () => {
  const { status, stdout } = statement(ROBBED);
  expect([status, stdout.split("\n")[1]]).toEqual([1, expect.stringContaining("1 bet was paid WRONG")]);
  expect(statement(ROBBED, "--format", "csv").stderr).toContain("1 bet was paid WRONG");
  const page = statement(ROBBED, "--format", "html").stdout;
  expect(page.match(/<polyline/g)).toHaveLength(2);
  expect(page.match(/Bet \d+ was paid wrong/g)).toEqual([`Bet ${WINS[3].nonce + 1} was paid wrong`]);
});

test("a result that does not follow from its seeds is said in the opening", () => {
  const bets = HONEST_BETS.map((bet) => (bet === WINS[0] ? { ...bet, result: 1, payout: "0" } : bet));
  expect(statement(bets).stdout.split("\n")[1]).toBe(
    "1 bet was paid WRONG and 399 bets were paid right; 1 bet does NOT follow from the seeds.",
  );
});

test("skipped wins are SUSPECT, and fail a run under --strict", () => {
  const bets = skippingWins(0.25)("command", 500);
  expect(statement(bets)).toMatchObject({ status: 4, stdout: expect.stringContaining("The luck was NOT ordinary") });
  expect(statement(bets, "--strict")).toMatchObject({ status: 1, lastLine: "SUSPECT" });
  expect(statement(bets, "--format", "csv").stderr).toContain("[skipped-wins]");
  expect(statement(bets, "--format", "html").stdout).not.toContain('class="verdict match"');
});

test("a player's name stays text", () => {
  const bets = [{ ...HONEST_BETS[0], player: "=1+<b>\u001b[2J", currency: "<i>" }];
  const output = (format) => statement(bets, "--by", "player", "--format", format).stdout;
  expect(output("csv").split("\n")[1]).toMatch(/^"'=1\+<b>\\u001b\[2J",<i>,1,1,/);
  expect(output("html")).not.toMatch(/<b>|<i>/);
  expect(output("text")).not.toContain("\u001b");
});

test("the JSON fits its schema, and the manual names every warning", () => {
  const schemas = ["finding", "report", "statement"].map((name) => JSON.parse(read(`schemas/${name}.schema.json`)));
  const ajv = new Ajv({ schemas, strictTypes: true });
  const odd = [{ ...ROBBED[0], nonce: 5000, time: "soon", player: "Ann", target: undefined }, { scheme: "none" }];
  const bets = [...ROBBED, ...odd, ...skippingWins(0.5)("schema", 1000)];
  const json = JSON.parse(statement(bets, "--by", "player,scheme,day,seed", "--format", "json").stdout);
  expect(ajv.validate("statement.schema.json", json), ajv.errorsText()).toBe(true);
  expect(json.warnings.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["skipped-wins", "rebuild-limit", "unreadable-time"]),
  );
});

test("threads give the same statement", () => {
  const path = join(folder({ "bets.jsonl": toLines(timed(skippingWins(0.1)("threads", 8000))) }), "bets.jsonl");
  const run = (jobs) =>
    JSON.parse(dealproof(["statement", path, "--by", "day", "--format", "json", "--jobs", jobs]).stdout);
  const alone = run("1");
  expect(alone.payouts.right).toBe(8000);
  expect(run("2")).toEqual({ ...alone, command: alone.command.replace(/1$/, "2") });
});

test("a wrong call or an empty file gives no verdict", () => {
  expect(dealproof(["statement", fixture("sample/paid.csv"), "--by", "month"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("player, scheme, day, seed"),
  });
  expect(statement([], "--format", "csv")).toMatchObject({ status: 2, stdout: expect.stringContaining("partial") });
});

test("sums are in the currency of their headers, whatever the bet was played in", () => {
  const { amount, payout, ...bet } = { ...WINS[0], currency: "BTC" };
  const { stdout } = statement([{ ...bet, amount_usd: amount, payout_usd: payout }]);
  expect(stdout).toMatch(/^1 bet staked 1 usd and returned 1\.98 usd,/);
});

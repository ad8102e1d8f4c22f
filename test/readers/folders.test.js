// Which files of a folder are skipped, and which must stop the run.
import { expect, test } from "vitest";
import { eachRecord } from "../../src/batch/records.js";
import { CATALOG } from "../../src/schemes/catalog.js";
import { count, diceBet } from "../bets.js";
import { sha256, toLines } from "../support.js";

const HASH = sha256("x");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const bytes = (hex, text = "") => Buffer.concat([Buffer.from(`${hex}00ff`, "hex"), Buffer.from(text)]);

async function inFolder(content, name = "file") {
  const entries = [];
  const input = { name, optional: true, chunks: () => [Buffer.from(content)] };
  for await (const entry of eachRecord([input], {})) entries.push(entry);
  return entries;
}

test.each([
  ["a UTF-16 history", utf16("Lakeside Game #12: Hold'em\n"), "UTF-16"],
  ["a big-endian UTF-16 table", utf16("nonce,result\n1,2\n").swap16(), "UTF-16"],
  ["a zip file", bytes("504b0304", "bets.csv"), "damaged"],
  ["a 7z archive", bytes("377abcaf271c"), "unpack"],
  ["a tar archive", `${"bets.csv".padEnd(257, "\0")}ustar`, "unpack"],
  ["a workbook", bytes("504b0304", "xl/workbook.xml"), "workbook"],
  ["a history in XML", '<session><game gamecode="12"><cards type="Flop">S2 H3 D4</cards></game></session>', "XML"],
  ["a saved web page", `<html><td>Server seed</td><td>${HASH}</td></html>`, "HTML"],
  ["another room's text", "***** Hand History for Game 12 *****\nSeat 1: Al (5)\nDealt to Al [ 2h 3h ]\n", "not known"],
  ["a table with its own names", `round,key,lock,roll\n1,abc,${HASH},5\n`, "it has"],
  ["a table with one known name", "nonce;roll\n1;5\n", "it has"],
  ["a table with no header", `abc,${HASH},lucky,1,5\nabc,${HASH},lucky,2,6\n`, "not known"],
  ["JSON with its own names", JSON.stringify([{ n: 1, commit: HASH, roll: 5 }]), "it has"],
])("%s is not skipped", async (_, content, advice) => {
  await expect(inFolder(content)).rejects.toThrow(advice);
});

test.each([
  ["a picture", bytes("89504e47")],
  ["notes", "Ask for the seeds of hand 12, and for the nonce.\nThen wait, and ask again.\n"],
  ["notes in UTF-16", utf16("Call the bank\n")],
  ["checksums", `${HASH}  a.txt\n${HASH}  b.txt\n`],
  ["a list of payments", "id,amount,currency\n1,5,eur\n"],
  ["settings", JSON.stringify({ name: "x", target: "es2022", commit: HASH.slice(0, 40) })],
  ["a scheme file", JSON.stringify(CATALOG[0].definition)],
  ["a mapping", JSON.stringify({ version: 1, fields: { nonce: "n", serverSeed: "s" } })],
  ["our own report", `verdict,reason,message,scheme,id\nmismatch,x,the server seed hashes to ${HASH},a/b,1\n`],
  ["our own text", `MISMATCH log:1: the server seed hashes to ${HASH}\n`],
])("%s is skipped", async (_, content) => {
  expect(await inFolder(content)).toEqual([]);
});

test.each([
  ["03.csv", ""],
  ["02.CSV", "<html><body>503 Service Unavailable</body></html>"],
  ["day.json", '{"error":"too many requests"}'],
  ["day.jsonl.gz", "Bad gateway"],
])("%s is named as data, and so is not skipped", async (name, content) => {
  await expect(inFolder(content, name)).rejects.toThrow(name);
});

test.each([
  ["mine.json", JSON.stringify(CATALOG[0].definition)],
  ["map.json", JSON.stringify({ version: 1, fields: { nonce: "n" } })],
  ["report.csv", "verdict,reason,message,scheme,id\nmatch,,x,a/b,1\n"],
])("%s is our own, and is skipped whatever its name", async (name, content) => {
  expect(await inFolder(content, name)).toEqual([]);
});

test("bets are found after a long list of something else", async () => {
  const players = count(20_000, (n) => ({ name: `player ${n}` }));
  expect(await inFolder(JSON.stringify({ players, rounds: [diceBet(1)] }))).toHaveLength(1);
  expect(await inFolder(toLines([...players, diceBet(1)]))).toHaveLength(20_001);
});

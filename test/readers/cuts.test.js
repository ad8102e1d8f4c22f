// Where each format cuts a file into pieces. A cut inside a record would lose it, and no cut would hold the whole file.
import { describe, expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { csv } from "../../src/readers/formats/csv.js";
import { json } from "../../src/readers/formats/json.js";
import { jsonl } from "../../src/readers/formats/jsonl.js";
import { ohhFile } from "../../src/readers/hands/ohh-file.js";
import { phh } from "../../src/readers/hands/phh.js";
import { textHands } from "../../src/readers/hands/text.js";
import { readEntries, split } from "../../src/readers/read.js";
import { count } from "../bets.js";
import { readAll } from "../support.js";
import { ohhHand, TEXT } from "./histories.js";

const names = new FieldNames();
const TABLE = { delimiter: ",", spaced: false, header: ["nonce", "note"], skip: 0 };
const hand = (n) => `${TEXT.split("\n", 2).join("\n").replace("1001", n)}\nann: said, "Hand #7: 1/2"\n\n\n`;

/** The format, its layout, and records that each end where the next may start. */
const FILES = {
  "JSON Lines": [jsonl, {}, ['{"a":1}\n', '{"a":2}\n', '{"a":3}\n']],
  "lines that end in CR": [jsonl, {}, ['{"a":1}\r', '{"a":2}\r', '{"a":3}\r', '{"a":4}\r']],
  "quoted cells": [
    csv,
    { table: TABLE },
    ['1,"a\nb"\n', '2,"c""\n,"\n', '"3\n" ,d\n', '4,5" wide\n', "5,e\n", "6,f\n"],
  ],
  "cells after a space": [
    csv,
    { table: { ...TABLE, spaced: true } },
    ['1, "a\n,"\n', '2, "\nb."\n', "3, c\n", "4, d\n"],
  ],
  "text hands": [textHands, {}, [hand(1), hand(2), hand(3)]],
  "text hands with CRLF": [textHands, {}, [hand(1), hand(2), hand(3)].map((one) => one.replaceAll("\n", "\r\n"))],
  "OHH on one line": [ohhFile, {}, count(3, () => '{"ohh":{"a":"{"}}\n')],
  "OHH on many lines": [ohhFile, {}, count(3, () => '\n{\n "ohh": {"a": [\n{"b": "}\\""}]}\n}')],
  "PHH tables": [phh, {}, count(3, (n) => `[${n}]\nvariant = 'NT'\n\n`)],
  "PHH with a header in a string": [phh, {}, count(3, (n) => `[${n}]\nvariant = '''\n[9]\na = 1\n'''\n`)],
  "PHH with named tables": [phh, {}, count(3, () => `[[hand]]\nvariant = 'NT'\n[hand._notes]\na = 1\n`)],
  "a JSON list": [json, {}, ['[{"a":"]}"}', ', {"b":[{"c":1}]}', ',[{"d":1}', "]", ',{"e":1}', "]"]],
};

test.each(Object.entries(FILES))(
  "%s are cut between records, and never far back",
  (_name, [format, layout, records]) => {
    const bytes = Buffer.from(records.join(""));
    const ends = count(records.length + 1, (n) => records.slice(0, n).join("").length);
    for (let length = 0; length <= bytes.length; length++) {
      const cut = format.cut(bytes.subarray(0, length), layout, names);
      const reached = ends.filter((end) => end <= length);
      const between = (end) => bytes.toString("utf8", ...[end, cut.at ?? cut].sort((a, b) => a - b)).trim() === "";
      expect(
        [...reached.slice(-2), ...ends.slice(reached.length, reached.length + 1)].some(between),
        `${length} bytes are cut at ${cut.at ?? cut}`,
      ).toBe(true);
    }
  },
);

test("a damaged OHH hand swallows no other, and each keeps its line", async () => {
  for (const indent of [0, 1]) {
    const [first, second, third] = ["1", "2", "3"].map((game_number) => {
      const { ohh = ohhHand() } = ohhHand();
      return JSON.stringify({ ohh: { ...ohh, game_number } }, null, indent);
    });
    const text = ["", first, second.slice(0, -30), third].join("\n\n");
    const entries = [];
    await readAll(text, { entries }).catch((error) => expect(error.message).toContain("truncated"));
    const lineOf = (one) => text.slice(0, text.indexOf(one)).split("\n").length;
    expect(entries.filter(({ problem }) => !problem).map(({ record, line }) => [record.handId, line])).toEqual([
      ["1", lineOf(first)],
      ["3", lineOf(third)],
    ]);
  }
});

describe("an object of more than 1 MiB", () => {
  const ROUNDS = count(12, (nonce) => ({ nonce, result: 1, note: "x".repeat(90_000) }));

  test.each([
    ["before them", { serverSeed: "s", rounds: ROUNDS }, "rounds[11]"],
    ["after them, further in", { data: { rounds: ROUNDS }, meta: { serverSeed: "s" } }, "data.rounds[11]"],
  ])("is read in pieces, whose records share a seed that stands %s", async (_where, document, lastPath) => {
    const [read, sizes] = [[], []];
    const sink = {
      record: (_line, { nonce, serverSeed }, problem, _revealed, path) =>
        read.push({ nonce, serverSeed, problem, path }),
      fault: (message) => read.push(message),
    };
    for await (const piece of split([Buffer.from(JSON.stringify(document))], names, { from: "json" }, 200_000)) {
      sizes.push(piece.bytes.length);
      json.parse(Buffer.from(piece.bytes).toString(), piece, names, sink);
    }
    expect(read).toEqual(ROUNDS.map(({ nonce }) => ({ nonce, serverSeed: "s", path: lastPath.replace("11", nonce) })));
    expect(Math.max(...sizes)).toBeLessThan(300_000);
  });

  test("is refused as one record if it holds no long list", async () => {
    const entries = [];
    const text = JSON.stringify([{ nonce: 1, note: "x".repeat(1 << 20) }, { nonce: 2 }]);
    for await (const { record, problem } of readEntries([Buffer.from(text)], names, { from: "json" }, 1 << 20))
      entries.push(problem?.reason ?? record.nonce);
    expect(entries).toEqual(["over-limit", 2]);
  });
});

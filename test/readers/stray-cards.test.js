// Cards that stand in an unusual place or spelling are still compared. Bo was not dealt the queens of these samples.
import { expect, test } from "vitest";
import { edit, outcomesOf, PHH, TEXT } from "./histories.js";

const withLine = (line) => edit(TEXT, "Ann collected", `${line}\nAnn collected`);

test.each([
  ["Bo: mucks Qs Qd and sits out", "result-mismatch"],
  ["Bo: folds Qs Qd and is sitting out", "result-mismatch"],
  ["Bo: showed Qs Qd and leaves the table", "result-mismatch"],
  ["Bo had Qs Qd and leaves the table", "unreadable-record"],
  ["Bo: mucks qs qd", "result-mismatch"],
  ["Bo: mucks qsqd", "result-mismatch"],
  ["Bo: mucks QS QD", "result-mismatch"],
  ["Bo: folds qs", "result-mismatch"],
  ["Bo: had qs qd", "unreadable-record"],
  ["Bo: had [qs]", "unreadable-record"],
  ["The dealer exposes [qs]", "unreadable-record"],
  ["Dealt to Zed [Qs Qd]", "unreadable-record"],
  ["Ed: mucks 2H 4D", "match"],
  ["Qs Qd joins the table at seat #7", "match"],
  ["Adas was removed from the table", "match"],
  ["Bo: folds as agreed", "match"],
])("a hand with the line `%s` gives %s", async (line, outcome) => {
  expect(await outcomesOf(withLine(line))).toEqual([outcome]);
});

test("a seat line is no chat, whatever the player is called", async () => {
  const text = edit(TEXT, /\bBo\b(?!a)/g, 'Bo said, "x');
  expect(await outcomesOf(text)).toEqual(["match"]);
  expect(await outcomesOf(text.split("*** SUMMARY")[0])).toEqual(["match"]);
});

test.each([
  ["_p4_hole = 'QsQd (mucked)'", "bad-result"],
  ["_p4 = 'Qs'", "result-mismatch"],
  ["_p4 = ['Qs', '']", "result-mismatch"],
  ["_p4_hand = '- Qs'", "incomplete-result"],
  ["_river = 'Qs!'", "bad-result"],
  ["_river = 'Jc'", "match"],
  ["_p4 = 'Bo'", "match"],
])("a PHH hand with %s gives %s", async (field, outcome) => {
  expect(await outcomesOf(`${PHH}${field}\n`)).toEqual([outcome]);
});

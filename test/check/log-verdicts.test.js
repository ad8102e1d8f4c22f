// When the search of an operator's log accuses, and when it does not.
import { expect, test } from "vitest";
import { compareWithLog } from "../../src/batch/log-row.js";
import { LogSearch } from "../../src/batch/log-search.js";
import { fresh, upTo } from "../core/support.js";

function search(hand, rows, scheme) {
  const log = new LogSearch([{ record: hand, file: "mine", line: 1, scheme }]);
  for (const record of rows) log.meet({ record }, undefined);
  return log.findings()[0];
}
const ids = (...list) => list.map((handId) => ({ handId }));

const compareRecords = (own, logged, scheme) => compareWithLog({ record: own }, { record: logged }, scheme);

test.each([
  ["T1-5", ids("T1-4", "T1-6"), "absent-from-log", /from 4 to 6/],
  ["T1-5", ids("T2-4", "T2-6"), "outside-log", /another day/],
  ["05", ids("5", "6"), "log-shows-less", /"5"; write the ids alike/],
  ["T5", ids("T004", "T005"), "log-shows-less", /"T005"/],
  ["05", ids("4", "6"), "absent-from-log", /from 4 to 6/],
  ["5a", ids("4a", "6a"), "outside-log", /another day/],
  [undefined, ids("4", "6"), "missing-field", /no id/],
  ["5", ids("5"), "empty-result", /nothing to compare/],
])("the hand %s, in a log of %j, is %s", (handId, rows, reason, cause) => {
  expect(search({ handId }, rows)).toMatchObject({ reason, message: expect.stringMatching(cause) });
});

test("a hand is compared under its own scheme, though the log names none", () => {
  const finding = search({ handId: "1", result: 2.43 }, [{ handId: "1", result: 2.4375 }], fresh("stake/limbo"));
  expect(finding).toMatchObject({ verdict: "match", message: expect.stringMatching(/in the log/) });
});

test("a hand id is not compared again, but a nonce is", () => {
  const status = (field) => compareRecords({ [field]: "1", result: 5 }, { [field]: "2", result: 5 }).status;
  expect([status("handId"), status("nonce")]).toEqual(["passed", "failed"]);
});

test("an empty setting in the player's record does not hide the log's", () => {
  const own = { mines: "", result: [4] };
  expect(compareRecords(own, { mines: 1, result: [4] }, fresh("hmac/mines")).status).toBe("passed");
});

test("a player's seed that the log lacks is named, and a seed listed with no id may be anyone's", () => {
  const compare = (...clientSeeds) =>
    compareRecords({ clientSeeds: [{ id: "p1", seed: "mine" }], result: "As" }, { clientSeeds, result: "As" });
  expect(compare("theirs").message).toMatch(/"mine" is not among/);
  expect(compare("theirs", "mine").status).toBe("passed");
});

test("only the first of many gaps in the log are listed", () => {
  const result = upTo(20).map(() => "As");
  const { message } = compareRecords({ result }, { result: ["As"] }, fresh("stake/hilo"));
  expect(message).toMatch(/card 2, .*card 9$/);
});

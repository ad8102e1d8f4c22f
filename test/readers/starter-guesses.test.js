// The mapping that is offered for a file whose names are not understood.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { starterForJson, starterForTable } from "../../src/readers/starter.js";

const names = new FieldNames();
const adviceFor = (value) => starterForJson(JSON.stringify(value), names);
const mappingIn = (advice) => JSON.parse(advice.slice(advice.indexOf("{")));
const pathsIn = (advice) => /^it has (.*?);/.exec(advice)[1].split(", ");
const BET = { a: 1, b: 2, c: 3 };

test("a player's seed is not guessed to be the server's, and at most five results are offered", () => {
  const rolls = ["roll1", "roll2", "roll3", "roll4", "roll5", "roll6"];
  const { fields } = mappingIn(starterForTable("", names, ["myUserSeed", " mySeed ", ...rolls]));
  expect(fields).toMatchObject({ clientSeed: "myUserSeed", serverSeed: "mySeed", result: rolls.slice(0, 5) });
});

test("paths inside the cells of a known header are offered", () => {
  const table = 'a,b,c\n1,2,"{""roll"":1}"\n3,4,"{""roll"":2}"\n';
  expect(pathsIn(starterForTable(table, names, ["a", "b", "c"]))).toEqual(["a", "b", "c.roll"]);
});

test("paths come from the first 200 objects, and none is longer than 80 characters", () => {
  const long = "x".repeat(80);
  const objects = [{ [long]: 1, [`${long}x`]: 1 }, ...Array(199).fill(BET), { late: 1 }];
  expect(pathsIn(adviceFor(objects))).toEqual([long, "a", "b", "c"]);
});

test("items that are no objects are passed over, and a list of text holds no records", () => {
  expect(pathsIn(adviceFor([null, BET]))).toEqual(["a", "b", "c"]);
  expect(pathsIn(adviceFor({ bets: [BET, null] }))).toEqual(["a", "b", "c"]);
  const { records } = mappingIn(adviceFor({ tags: ["a long and winding remark"], grid: [[BET, BET]], bets: [BET] }));
  expect(records).toBe("bets");
});

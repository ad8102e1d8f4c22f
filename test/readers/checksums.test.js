import { expect, test } from "vitest";
import { dealproof, folder, sha256 } from "../support.js";

const [RIGHT, OTHER] = ["a day's log\n", "another log\n"].map(sha256);

test.each([
  ["a name that starts with a space", `${OTHER}   day.txt\n${RIGHT}  day.txt\n`],
  ["a name that ends with a space", `${OTHER}  day.txt \n${RIGHT}  day.txt\n`],
  ["a name that starts with a star", `${OTHER}  *day.txt\n${RIGHT} *day.txt\n`],
  ["an escaped carriage return", `\\${OTHER}  d\\ry.txt\n${RIGHT}  dry.txt\n`, "dry.txt"],
  ["an escaped line feed", `\\${OTHER}  a\\ny.txt\n${RIGHT}  any.txt\n`, "any.txt"],
  ["a tagged name with spaces", `SHA256 ( day.txt) = ${OTHER}\nSHA256 (day.txt) = ${RIGHT}\n`],
  ["OpenSSL's form", `SHA2-256(day.txt)= ${RIGHT}\n`],
  ["Windows' line ends and capitals", `\ufeff${OTHER}  b.txt\r\n${RIGHT.toUpperCase()}  day.txt\r\n`],
  ["spaces that a typist added", `  ${RIGHT}    day.txt \n`],
  ["a tab before the name", `${RIGHT}\tday.txt\n`],
  ["a hash alone", `${RIGHT} \n`],
  ["the same name in another folder", `${OTHER}  old/day.txt\n${RIGHT}  ./day.txt\n`],
])("a checksum file with %s gives the file's own hash", (_, sums, name = "day.txt") => {
  const statusOf = (content) =>
    dealproof(["digest", name, "--hash", "sums"], { cwd: folder({ [name]: content, sums }) }).status;
  expect([statusOf("a day's log\n"), statusOf("another log\n")]).toEqual([0, 1]);
});

test.each([
  ["two hashes for the file", `${RIGHT}  day.txt\nSHA256 (day.txt) = ${OTHER}\n`, "different hashes"],
  ["only another file", `${RIGHT}  night.txt\n`, "night.txt"],
])("a checksum file with %s gives no verdict", (_, sums, message) => {
  const run = dealproof(["digest", "day.txt", "--hash", "sums"], { cwd: folder({ "day.txt": "a day's log\n", sums }) });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

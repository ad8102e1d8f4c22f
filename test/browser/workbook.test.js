// Zip files and workbooks on the verifier page.
import { join } from "node:path";
import { expect, test } from "vitest";
import { count, diceBet, without } from "../bets.js";
import { folder } from "../support.js";
import { workbook, zip } from "../workbook.js";
import { verdictOf } from "./support.js";
import { useVerifier } from "./verifier.js";

const open = useVerifier();

test("a zip file with a large workbook and its seeds is checked", async () => {
  const bets = count(3000, (n) => without(diceBet(n), "serverSeed"));
  const june = workbook({ Bets: [Object.keys(bets[0]), ...bets.map(Object.values)] });
  const files = folder({
    "june.zip": zip({ "june.xlsx": june, "seeds.csv": `Server seed\n${diceBet(0).serverSeed}\n` }),
  });
  const page = await open();
  await page.setInputFiles("#files", join(files, "june.zip"));
  await expect.poll(() => verdictOf(page), { timeout: 60_000 }).toBe("match");
  expect(await page.locator("#result").textContent()).toMatch(/3,?000/);
});

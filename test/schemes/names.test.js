import { expect, test } from "vitest";
import { builtin } from "../../src/schemes/catalog.js";

test.each([
  ["Mines", /as in stake\/mines, /],
  ["stake/mnies", /the nearest are .*stake\/mines/],
])("the name %s leads to the schemes that may be meant", (name, message) => {
  expect(() => builtin(name)).toThrow(message);
});

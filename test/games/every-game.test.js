// What every game owes to the pictures, the page's form, the readers and the audit.
import { describe, expect, test } from "vitest";
import { exampleOf } from "../../src/page/bet.js";
import { picture } from "../../src/reports/picture.js";
import { CATALOG } from "../../src/schemes/catalog.js";
import { Vocabulary } from "../../src/schemes/vocabulary.js";
import { fairSource } from "../audit/support.js";
import { fresh, upTo, words } from "../core/support.js";

const ROLES = words("secret commitment player round extra proof setting choice wager result label");
const TYPES = words("text hash count value list json");
const STYLES = words("cards table roll multiplier plinko symbols slots grid");
const BOXES = words("number numbers cards tiles symbols");
const PROSE = /^(?!.*(undefined|NaN|\[object))\S/;

/** One scheme for each game that differs in more than the order of its deck. */
const gameOf = ({ definition: { game } }) => JSON.stringify({ ...game, deck: game.deck?.field, dealing: undefined });
const NAMES = [...new Map(CATALOG.map((entry) => [gameOf(entry), entry.name])).values()].filter(
  (name) => name !== "coinpoker/deck",
);

test.each([...NAMES, "coinpoker/deck", "oss/qwz"])("each field of %s can be named in a file and on a form", (name) => {
  const { fields } = fresh(name);
  const names = new Vocabulary({ fields });
  for (const field of fields) {
    const { role, type, label, help = "none", flag = "--none", values = [0] } = field;
    expect([ROLES.includes(role), TYPES.includes(type)], field.name).toEqual([true, true]);
    for (const text of [field.name, label, help, ...values.map(String)]) expect(text).toMatch(PROSE);
    expect(values.length).toBeGreaterThan(0);
    expect(flag).toMatch(/^--[a-z-]+$/);
    for (const header of [field.name, ...(field.names ?? [])]) {
      expect(header).toMatch(PROSE);
      expect(names.fieldOf(header.toUpperCase())?.name).toBe(field.name);
    }
  }
});

describe.each(NAMES)("%s", (name) => {
  test("has a box for its result, with words for a player", () => {
    const scheme = fresh(name);
    for (const record of [exampleOf(scheme), {}]) {
      const boxes = scheme.game.boxes(record);
      expect(boxes.length).toBeGreaterThan(0);
      for (const { kind, label, help, path, symbols, tiles } of boxes) {
        expect(BOXES).toContain(kind);
        for (const text of [label, help, ...path.map(String)]) expect(text).toMatch(PROSE);
        if (kind === "symbols" || kind === "tiles") expect((symbols ?? tiles).length).toBeGreaterThan(1);
      }
    }
  });

  test("marks nothing in the picture of an honest round, and marks both sides of another round", () => {
    const scheme = fresh(name);
    const record = exampleOf(scheme);
    const marks = (bet) =>
      picture(scheme, bet).map(({ rows }) => {
        for (const { label = "none", note = "none", cells } of rows)
          expect([label, note.trim(), ...cells.map(({ text }) => text)].filter((text) => !PROSE.test(text))).toEqual(
            [],
          );
        return rows.some(({ cells }) => cells.some(({ wrong }) => wrong));
      });
    expect(STYLES).toContain(scheme.game.look.style);
    expect([marks(record), marks({ ...record, result: undefined })]).toEqual([[false], [false]]);
    const others = upTo(8).map((n) => marks({ ...record, serverSeed: record.serverSeed.replace(/.$/, n) }));
    expect(others).toContainEqual([true, true]);
  });

  test("tells an audit how often a fair game gives each outcome", () => {
    const scheme = fresh(name);
    const record = exampleOf(scheme);
    const { classes, classOf, read, unit, draws, depth } = scheme.game.outcomes(record);
    expect(classes.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
    for (const text of [unit, ...classes.map(({ from }) => from)]) expect(text).toMatch(PROSE);
    expect(new Set(classes.map(({ from }) => from)).size).toBe(classes.length);

    const source = fairSource(name);
    if (scheme.definition.source.shuffle?.kind === "replace")
      source.order = (size, count) => upTo(count).map(() => source.below(size));
    const rounds = upTo(Math.ceil(1500 / (draws * depth))).map(() => read(source, record));
    expect(new Set(rounds.map((round) => round.length))).toEqual(new Set([draws * depth]));
    const items = rounds.flat().map(classOf);
    expect(items.filter((n) => !classes[n])).toEqual([]);
    for (const [n, { share }] of classes.entries()) {
      const [seen, due] = [items.filter((item) => item === n).length, share * items.length];
      expect(share).toBeGreaterThan(0);
      expect(Math.abs(seen - due)).toBeLessThan(2 + 4.5 * Math.sqrt(due));
    }
  });
});

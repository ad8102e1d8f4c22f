// Chooses the tests that a mutant faces. The first failure ends a run and time is short, so likely killers go first.

/** Stryker numbers mutants in the order of the source, so the 32 of one stretch lie close together. */
const stretchOf = (mutantId) => mutantId >> 5;
/** Most constants describe scheme files or name fields, and these tests go through all of those. */
const CATALOG_TESTS = /^schemes\/(load|names|columns)/;

/** By stretch, a bit for each mutant that a test reaches. */
export function pathThrough(mutantIds) {
  const path = {};
  for (const id of mutantIds) path[stretchOf(id)] |= 1 << (id & 31);
  return path;
}

/** Counts how often it has been given each key. */
function counter() {
  const counts = new Map();
  return (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
}

/**
 * `plan` lists all tests, the quickest first. `reaching` names those that reach the mutant, and the files that reach it
 * as they load. `lastKills` has the line at which each test last killed a mutant of the same source file.
 */
export function testsFor({ id: mutantId, fileName, location }, plan, reaching, lastKills) {
  const stretch = stretchOf(mutantId);
  const folder = /src[\\/](\w+)[\\/](?!.*src[\\/])/.exec(fileName)[1];
  const wanted = new Set(reaching ?? plan.map(({ file }) => file));
  const files = new Set([...wanted].map((id) => id.split("#")[0]));
  const reaches = ({ path }, offsets) => offsets.some((offset) => path[stretch + offset]);

  // A built-in scheme is compiled once, so only a file's first test reaches that code, though the others depend on it.
  const isWanted = (test) =>
    wanted.has(test.id) || wanted.has(test.file) || (files.has(test.file) && reaches(test, [0, 1]));
  // A constant is reached by loading its module. The tests that depend on it are mostly those that run the code after it.
  const distance = (test) => {
    if (test.id in lastKills) return Math.min(1 + Math.abs(location.start.line - lastKills[test.id]), 30);
    if (wanted.has(test.file) && CATALOG_TESTS.test(test.file)) return 50;
    const scale = test.file.startsWith(folder) ? 100 : 400;
    return scale * (reaches(test, [0, 1]) ? 1 : reaches(test, [-1, 2, 3, 4, 5]) ? 3 : 100);
  };
  // Tests that take one path through this code mostly kill the same mutants, and so do the rows of one table.
  const [byPath, byName] = [counter(), counter()];
  const repeats = ({ id, name, file, path }) =>
    id in lastKills ? 1 : byPath([file, path[stretch], path[stretch + 1]].join()) * Math.sqrt(byName(name));

  return plan
    .filter(isWanted)
    .map((test) => ({ ...test, cost: (test.time + 5) * distance(test) * repeats(test) }))
    .sort((a, b) => a.cost - b.cost);
}

// Choices that most records do not tell apart, such as who is dealt to first when two play. A search stops at one that
// fits, so each of the others is tried on the records afterwards.
import type { Context } from "../core/parts.js";
import { type DealRecord, isObject } from "../core/record.js";
import { SchemeError } from "../schemes/catalog.js";
import type { Change, SchemeDefinition } from "../schemes/definition.js";
import { changed } from "../schemes/rivals.js";
import { DEALINGS } from "./card-targets.js";
import { combinations } from "./choices.js";
import { weigh } from "./evidence.js";
import { LIST_SEPARATORS, LIST_SORTS } from "./ingredients.js";
import { bareCommitments } from "./intake.js";
import { type Gap, tryToLoad } from "./like.js";
import { EVERY_DRAW } from "./methods.js";

/** The ways to make one choice. Only the records that it `bearsOn` can rule out any of them. */
interface NearChoice {
  path: string;
  ways: Change[];
  bearsOn?(record: DealRecord): boolean;
}

const among = (path: string, values: readonly unknown[]): NearChoice => ({
  path,
  ways: values.map((value) => ({ [path]: value })),
});

const BLACKJACK_RULES = [
  among("game.splitOn", ["rank", "value"]),
  among("game.firstAfterSplit", [0, 1]),
  among("game.splitTwentyOneStands", [true, false]),
  among("game.dealerDrawsAfterBust", [true, false]),
];
const LIMBOS = ["reciprocal", "float-reciprocal", "floored-reciprocal"];
const FORMULA_BITS = [24, 32, 40, 48, 52];

function nearChoices({ values = {}, source, game }: SchemeDefinition, isCommitmentGuessed: boolean): NearChoice[] {
  const choices: NearChoice[] = [];
  if (isCommitmentGuessed) choices.push({ ...among("commitment", bareCommitments()), bearsOn: () => false });
  for (const [name, { kind }] of Object.entries(values)) {
    if (kind !== "join") continue;
    const path = `values.${name}`;
    const ways = combinations(LIST_SORTS, LIST_SEPARATORS).map(([sort, separator]) => ({
      [`${path}.sort`]: sort,
      [`${path}.separator`]: separator,
    }));
    choices.push({ path, ways });
  }
  if (source.kind === "stream") choices.push(among("source.draw", EVERY_DRAW));
  if ("dealing" in game)
    choices.push({ ...among("game.dealing", DEALINGS), bearsOn: ({ result }) => isObject(result) });
  if (game.kind === "blackjack") choices.push(...BLACKJACK_RULES);
  if ("formula" in game) {
    const kinds = "payout" in game.formula ? LIMBOS : [game.formula.kind];
    const ways = combinations(kinds, [game.bits, ...FORMULA_BITS]).map(([kind, bits]) => ({
      "game.formula.kind": kind,
      "game.bits": bits,
    }));
    choices.push({ path: "game.formula", ways });
  }
  return choices;
}

export interface Evidence {
  /** The records whose results follow under the chosen scheme. */
  records: readonly DealRecord[];
  isCommitmentGuessed: boolean;
  /** What the user's own file left out, if they gave one. The rest of it is not in doubt. */
  gaps: readonly Gap[] | undefined;
  context: Context;
}

/** For each near choice, the schemes that differ from the chosen one only in that, and fit the same records as well. */
export function nearRivals(chosen: SchemeDefinition, evidence: Evidence): SchemeDefinition[][] {
  const { records, isCommitmentGuessed, gaps, context } = evidence;
  function fitOf(way: Change, telling: readonly DealRecord[]) {
    const scheme = tryToLoad(changed(chosen, way), "a rival");
    return scheme instanceof SchemeError ? undefined : weigh(scheme, telling, context, telling.length);
  }
  return nearChoices(chosen, isCommitmentGuessed)
    .filter(({ path }) => !gaps || gaps.includes(path as Gap))
    .map(({ ways, bearsOn }) => {
      const telling = bearsOn ? records.filter(bearsOn) : records;
      const unmatched = fitOf({}, telling)?.outcomes.size ?? 0;
      return ways.flatMap((way) => {
        const fit = fitOf(way, telling);
        return fit?.fitted === telling.length && fit.outcomes.size <= unmatched ? [fit.scheme.definition] : [];
      });
    });
}

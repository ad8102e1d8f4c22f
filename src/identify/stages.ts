// The search with no scheme to start from. Each stage is wider than the last, and runs only if nothing has fitted yet.
import { CLIENT_SEED, withRole } from "../core/fields.js";
import type { DealRecord } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import { CREDIBLE, spread } from "./evidence.js";
import { type Ingredients, ingredientsOf, slotOf } from "./ingredients.js";
import { ANY_STREAM } from "./methods.js";
import { TEXT_NONCE } from "./nonces.js";
import { type Clues, gather } from "./panels.js";
import { streamsOf, targetsFor } from "./plan.js";
import { recipesOf } from "./recipes.js";
import type { Search, Steps } from "./search.js";
import type { Target } from "./targets.js";
import { countedHmacs, derivedKeys } from "./usual-designs.js";
import { widerDesigns } from "./wider-designs.js";

const RECORDS_SURVEYED = 100;
const MOST_RARITY = 12;
/** The later panels matter only if the first holds a rigged record, so they are searched less far. */
const RARITY_OF_RIGGING = 2;

/** Returns what the records gave the search, if their game is one that is searched. */
export function* searchInStages(
  search: Search,
  builtins: Scheme[],
  settings: DealRecord,
  assumesNonce: boolean,
): Steps<Clues | undefined> {
  const { records, ranking, committed, searched, notSearched } = search;
  ranking.enter(
    builtins.flatMap((scheme) => underCommitment(scheme, search)),
    builtins.length,
  );
  searched.push(`${builtins.length} built-in schemes`);
  const fitting = ranking.settled ? ranking.best().map(({ scheme }) => scheme) : undefined;

  const targets = targetsFor(records, settings, committed, fitting?.[0]);
  if (targets.length === 0) {
    notSearched.push("any other scheme, because only decks, poker and mines are searched beyond the built-in ones");
    return undefined;
  }
  const surveyed = spread(records, RECORDS_SURVEYED).map((record) =>
    assumesNonce ? { ...record, nonce: "" } : record,
  );
  const ingredients = { ...ingredientsOf(surveyed), assumesNonce };
  const { server, player, ids } = ingredients;
  const evidence = gather(records, targets, [server ?? [], player ?? [], ids].flat());
  if (evidence.panels.length === 0) return evidence;

  searched.push(`the streams of ${fitting ? "those that fit" : "those"}, with other draws, shuffles and decks`);
  for (const rarity of new Set(targets.map((target) => target.rarity))) {
    if (ranking.settled && rarity > 0) break;
    yield* search.sweep(streamsOf(fitting ?? builtins, ANY_STREAM), evidence.panels, () => rarity);
  }
  if (!ranking.settled) yield* usualDesigns(search, evidence, ingredients);
  if (!ranking.settled) yield* widen(search, evidence, ingredients, targets);
  else notSearched.push("rarer schemes, because one was found");
  return evidence;
}

/** A site may shuffle as a built-in scheme does and yet commit in another way. */
function underCommitment(scheme: Scheme, search: Search): Scheme[] {
  const isOwn = JSON.stringify(scheme.definition.commitment) === JSON.stringify(search.committed.definition.commitment);
  const changed = isOwn || !search.opened ? [] : search.complete(scheme.definition);
  return changed.length > 0 ? changed : [scheme];
}

function* usualDesigns(search: Search, { panels }: Clues, { player, ids }: Ingredients): Steps {
  const ofRound = withRole(ids, "round").filter((field) => slotOf(field) !== TEXT_NONCE);
  if (player !== CLIENT_SEED || ofRound.length === 0 || !panels[0]?.matchers.some(({ target }) => target.usual)) return;
  search.searched.push("every usual design with a derived key or an HMAC of a counter");
  for (const [n, { records, matchers }] of panels.entries()) {
    const panel = { records, matchers: matchers.filter(({ target }) => target.usual) };
    const designs = ofRound.flatMap(({ name }) => [countedHmacs(name), derivedKeys(name)]);
    yield* search.sweep(designs, [panel], () => 0, n > 0);
    if (search.ranking.settled) return;
  }
}

/** Tries all the designs, the commonest first, until one fits or the work allowed is done. */
function* widen(search: Search, evidence: Clues, ingredients: Ingredients, targets: Target[]): Steps {
  const { ranking, searched, notSearched } = search;
  const recipes = recipesOf(
    ingredients,
    targets.some((target) => target.startsFromRecord),
  );
  const tooThin = () => evidence.chance * ranking.searched >= CREDIBLE && ranking.best().length > 0;
  let rarity = 0;
  for (; rarity <= MOST_RARITY && !ranking.settled && !tooThin() && !search.exhausted; rarity++) {
    const rarityOn = (panel: number) => rarity - (panel > 0 ? RARITY_OF_RIGGING : 0);
    yield* search.sweep(widerDesigns(recipes, rarity), evidence.panels, rarityOn);
  }

  const { server, player, ids, others } = ingredients;
  const fields = [server ?? [], player ?? [], ids].flat().map(({ name }) => name);
  const games = [...new Set(targets.map(({ name }) => name))];
  if (rarity > 0) searched.push(`other hashes and generators of ${fields.join(", ")}; shuffling ${games.join(", ")}`);
  if (ranking.settled) notSearched.push("rarer schemes, because one was found");
  else if (tooThin()) notSearched.push("rarer schemes, because these records cannot tell a fit from luck");
  else {
    notSearched.push("schemes that hash a label of the site's own, such as room-v1; --like takes the label");
    if (others.length > 0) {
      const names = others.map(({ name }) => name).join(", ");
      notSearched.push(`shuffles that start from ${names}; --like takes those too`);
    }
    if (search.exhausted) notSearched.push("the rarest combinations, for lack of time; --effort 10 searches longer");
  }
}

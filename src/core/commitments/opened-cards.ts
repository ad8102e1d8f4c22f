// A commitment to each card on its own. An opened card is hashed into a leaf, the leaf leads to a root, and the root to
// the hash that was shown before play.

import type { DigestDefinition, OpenedCardsDefinition } from "../definition.js";
import { compileDigest } from "../digest.js";
import { refuseDoubtfulInputs } from "../doubts.js";
import { type Field, labelFor, SEED_HASH, withRole } from "../fields.js";
import type { Hashes } from "../hashes.js";
import type { Commitment } from "../parts.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../problem.js";
import { type DealRecord, hashField, isAbsent, partOf } from "../record.js";
import { hexList, proofField } from "../sources/salted-deck.js";
import { type Computed, SLOT } from "../template.js";
import type { Values } from "../values.js";
import { copiesOf, type OpenedCard, type Openings } from "./openings.js";

const TRUST = "that the deck's hash was shown before play, and that the operator shuffled the deck fairly";

/** The names that each digest is given. */
export const GIVEN = { leaf: ["place", "card", "salt"], tree: ["left", "right"], join: ["hashes"], outer: ["root"] };

/** Gives a digest in hex. */
type Step = (given: Computed) => string;
type Root<Kind> = Extract<OpenedCardsDefinition["root"], { kind: Kind }>;

function compileStep(definition: DigestDefinition, names: string[], values: Values) {
  const digest = compileDigest(definition, values.withGiven(...names));
  const { compute } = values.behind(digest);
  function start(record: DealRecord, hashes: Hashes): Step {
    const computed = compute(record, hashes);
    return (given) => digest.hex(record, hashes, { ...computed, ...given });
  }
  return { fields: digest.fields, start };
}

/** The place alone says on which side each sibling stands. If the record could say, two cards could share one place. */
function climb(tree: Root<"tree">, leaves: number, { index, entry, written }: OpenedCard, leaf: string, node: Step) {
  const sides: ("left" | "right")[] = [];
  for (let at = index, width = leaves; width > 1; at >>= 1, width = Math.ceil(width / 2)) {
    if (at % 2 === 1) sides.push("left");
    else if (at + 1 < width || tree.lastNode !== "promoted") sides.push("right");
  }
  const siblings = entry[tree.siblings];
  const whose = `of place ${written.place}`;
  if (!Array.isArray(siblings) || siblings.length !== sides.length)
    throw new Unverifiable("bad-field", `the opening ${whose} must list ${sides.length} hashes in ${tree.siblings}`);
  const root = sides.reduce((own, side, n) => {
    const given = tree.hash === undefined ? siblings[n] : partOf(siblings[n])[tree.hash];
    const other = hashField(given, `sibling ${n + 1} ${whose}`, n === 0 ? leaf.length : own.length);
    return node(side === "left" ? { left: other, right: own } : { left: own, right: other });
  }, leaf);
  const misplaced = sides.findIndex((side, n) => tree.side && partOf(siblings[n])[tree.side] !== side);
  const doubt = misplaced < 0 ? undefined : `sibling ${misplaced + 1} ${whose} must have the side ${sides[misplaced]}`;
  return { root, doubt };
}

/** The record lists every leaf. An opened card takes its own place in that list. */
function joinAll(join: Root<"join">, leaves: number, record: DealRecord, index: number, leaf: string, digest: Step) {
  const listed = hexList(record, join.field, leaf.length, leaves, leaves);
  const doubt = listed[index] === leaf ? undefined : `entry ${index + 1} of ${join.field} is not the hash of its card`;
  return { root: digest({ hashes: listed.with(index, leaf).join(join.separator) }), doubt };
}

export function openedCards(definition: OpenedCardsDefinition, openings: Openings, values: Values): Commitment {
  const { root: way, leaves, rootField } = definition;
  const leaf = compileStep(definition.leaf, GIVEN.leaf, values);
  const inner = compileStep(way.digest, GIVEN[way.kind], values);
  const outer = definition.outer && compileStep(definition.outer, GIVEN.outer, values);
  const hashed = [...leaf.fields, ...inner.fields, ...(outer?.fields ?? [])];
  const { hashField: name = SEED_HASH.name } = definition;
  const shown: Field =
    name === SEED_HASH.name ? SEED_HASH : { name, role: "commitment", type: "hash", label: labelFor(name) };
  // With these in a salt, one leaf could be read as two different cards.
  const separators = definition.leaf.message.replace(SLOT, "").match(/[^\p{L}\p{N}]/gu) ?? [];

  /** How an opened card fails the hash, if it does. */
  function failureOf(opened: OpenedCard, record: DealRecord, hashes: Hashes): string | undefined {
    const { written } = opened;
    const separator = separators.find((mark) => written.salt.includes(mark));
    if (separator) {
      const found = `the salt of place ${written.place} holds ${quote(separator)}`;
      throw new Unverifiable("bad-field", `${found}, which also parts the leaf, so the leaf may not fix the card`);
    }
    const [own, step] = [leaf.start(record, hashes)(written), inner.start(record, hashes)];
    const { root, doubt } =
      way.kind === "tree"
        ? climb(way, leaves, opened, own, step)
        : joinAll(way, leaves, record, opened.index, own, step);
    const found = outer ? outer.start(record, hashes)({ root }) : root;
    if (isAbsent(record[name]))
      throw fieldProblem("no-hash", name, "is missing, so no card could be checked against it");
    const hash = hashField(record[name], name, found.length);
    if (found !== hash) {
      refuseDoubtfulInputs(record, withRole(hashed, "extra", "player"));
      return `${opened.name} at place ${written.place} leads to ${found}, but the hash shown before play is ${hash}`;
    }
    if (doubt) throw new Unverifiable("conflicting-fields", doubt);
    if (rootField && !isAbsent(record[rootField]) && hashField(record[rootField], rootField, root.length) !== root)
      throw fieldProblem("conflicting-fields", rootField, `is not ${root}, to which the opened cards lead`);
    return undefined;
  }

  function surplusIn(opened: OpenedCard[]): string | undefined {
    const names = opened.map((one) => one.name);
    const card = names.find((one) => copiesOf(one, names) > copiesOf(one, openings.deck.cards));
    return card && `the deck that was committed to holds ${card} ${copiesOf(card, names)} times`;
  }

  const lists = [way.kind === "join" ? proofField(way.field) : [], openings.field].flat();
  const stated: Field[] = rootField ? [{ ...proofField(rootField), type: "hash" }] : [];
  return {
    kind: "opened-cards",
    fields: [shown, ...hashed, ...lists, ...stated],
    open(record, { hashes }) {
      const opened = openings.read(record);
      const outcomes = opened.map((one) => attempt(() => failureOf(one, record, hashes)));
      // One card that fails stands, even if another cannot be checked.
      const failure = outcomes.find((outcome) => typeof outcome === "string");
      for (const outcome of outcomes) if (outcome && !failure) throw outcome;
      const message = failure ?? surplusIn(opened);
      if (message) return { status: "failed", reason: "commitment-mismatch", message };
      return { status: "passed", message: "every opened card fits the deck's hash", trust: TRUST };
    },
  };
}

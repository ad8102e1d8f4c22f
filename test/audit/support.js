import { createCipheriv, createHash } from "node:crypto";
import { countRound, countSuccession, emptyCounts } from "../../src/audit/counts.js";
import { judgeSamples } from "../../src/audit/result.js";
import { subjectOf } from "../../src/audit/sample.js";
import { Checker } from "../../src/batch/checker.js";
import { builtin } from "../../src/schemes/catalog.js";
import { loadDefinition } from "../../src/schemes/load.js";
import { numberedRounds } from "../../src/schemes/numbered-rounds.js";
import { dealproof } from "../support.js";

const { context } = new Checker({});

export const upTo = (size) => Array.from({ length: size }, (_, n) => n);

/** Seeded floats from AES, which the code under test does not use. */
export function randomFrom(seed) {
  const cipher = createCipheriv("aes-256-ctr", createHash("sha256").update(seed).digest(), Buffer.alloc(16));
  let [bytes, at] = [Buffer.alloc(0), 0];
  return () => {
    if (at === bytes.length) [bytes, at] = [cipher.update(Buffer.alloc(4096)), 0];
    at += 4;
    return bytes.readUInt32BE(at - 4) / 2 ** 32;
  };
}

/** `pick(i, size)` gives the place that place `i` is swapped with. */
export const swapping = (pick) => (size, count) => {
  const items = [];
  for (let n = 0; n < size; n++) items.push(n);
  for (let i = 0; i < count; i++) {
    const j = pick(i, size);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items.slice(0, count);
};

export function fairSource(seed) {
  const random = randomFrom(seed);
  const below = (n) => Math.floor(random() * n);
  return {
    below,
    order: swapping((i, size) => i + below(size - i)),
    block: () => new Uint8Array(32).map(() => below(256)),
  };
}

/** A built-in's definition with some parts changed. */
export function variant(name, change) {
  const { name: _, ...definition } = structuredClone(builtin(name).definition);
  change(definition);
  return definition;
}

/** A function that audits a scheme's game as dealt by some other source. */
export function auditor(nameOrDefinition, settings = {}) {
  const scheme =
    typeof nameOrDefinition === "string" ? builtin(nameOrDefinition) : loadDefinition(nameOrDefinition, "own");
  const record = numberedRounds(scheme, "test", settings, context).round(0);
  const subject = subjectOf(scheme, record);
  const count = (source, rounds) => {
    const counts = emptyCounts(subject);
    for (let n = 0, before; n < rounds; n++) {
      const leading = countRound(counts, subject, subject.read(source, record));
      if (n > 0) countSuccession(counts, subject, before, leading);
      before = leading;
    }
    return counts;
  };
  const seeds = { weakest: record, longest: record };
  const audit = (source, rounds) =>
    judgeSamples([{ scheme, settings, subject, counts: count(source, rounds), seeds }], context, {}).groups[0];
  return { subject, count, audit };
}

export function auditJson(args, options) {
  const run = dealproof(["audit", ...args, "--format", "json"], options);
  return { status: run.status, ...JSON.parse(run.stdout) };
}

export const caught = ({ tests }) => tests.filter((test) => test.significant).map((test) => test.code);

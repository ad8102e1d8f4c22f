// The records of some files, one by one and on this thread, for the commands that do more than check them.

import { reference } from "../core/hashes.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { ReadError } from "../formats/lines.js";
import { confirmPaths, isSkipped, Parts } from "../mapping/inputs.js";
import { type Input, type Located, piecesOf, Reader } from "../mapping/reader.js";
import { unpackAll } from "../mapping/unpack.js";
import { OwnSeeds, type SeedsMet, seedsMetIn } from "../seeds/own.js";
import { Checker } from "./checker.js";
import { type Job, namesOf } from "./job.js";

/** Each comes with the seed that another row reveals for it. A file that cannot be read to its end is an error. */
export async function* eachRecord(inputs: readonly Input[], job: Job, names = namesOf(job)): AsyncGenerator<Located> {
  const reader = new Reader(names);
  const parts = new Parts(await unpackAll(inputs), (input) => piecesOf(input, names, job));
  const [own, checker] = [new OwnSeeds(reference), new Checker({ scheme: job.scheme, mapping: job.mapping })];
  async function* ahead(): AsyncGenerator<SeedsMet> {
    for await (const { piece } of parts.ahead()) if (piece) yield seedsMetIn(reader.read(piece).records);
  }

  await confirmPaths(parts, reader);
  for await (const { input, piece, error } of parts) {
    const { records = [], fault = error && !isSkipped(input, error) ? error : undefined } = piece
      ? reader.read(piece)
      : {};
    const met = seedsMetIn(records);
    own.add(met);
    if (met.wanted.size > 0) await own.complete(ahead);
    for (const read of records) {
      if (read.isListedSeed) continue;
      const scheme = met.wanted.size > 0 && !read.problem && checker.schemeFor(read.record);
      const record =
        scheme && !(scheme instanceof Unverifiable) ? attempt(() => own.supply(read.record, scheme)) : read.record;
      yield record instanceof Unverifiable ? { ...read, problem: record } : { ...read, record };
    }
    if (fault) throw new ReadError(`${input.name}: ${fault.message}`, fault);
  }
}

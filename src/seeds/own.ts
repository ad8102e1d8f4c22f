// Seeds that a history itself reveals: on another row with the same hash, or in a list beside its bets. Such a seed
// serves every row with its hash, wherever in the input either stands.

import type { Hashes } from "../core/hashes.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { asText, type DealRecord, hasSeed, isPlaceholder, tidyHash } from "../core/record.js";
import type { Located } from "../mapping/reader.js";
import { findBuiltin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { SeedIndex } from "./index.js";

/** What some records say of seeds, as plain data. */
export interface SeedsMet {
  /** The seeds that stand beside each hash. */
  revealed: Map<string, Set<string>>;
  listed: DealRecord[];
  /** The hashes of the records that have no seed of their own. */
  wanted: Set<string>;
  /** For each scheme's name, the highest round that has a seed and no hash. In a chain it gives all earlier seeds. */
  latest: Map<unknown, DealRecord>;
}

function keepLatest(latest: SeedsMet["latest"], record: DealRecord): void {
  const { scheme, nonce, serverSeed } = record;
  if (Number(nonce) > Number(latest.get(scheme)?.nonce ?? -1)) latest.set(scheme, { scheme, nonce, serverSeed });
}

/** Past this, a further seed serves only its own row. */
const MOST_PAIRS = 1_000_000;

/** A hash in place of the seed, or a shortened seed, says something, and that must not be replaced unseen. */
function saysNothing(seed: unknown): boolean {
  const text = asText(seed).trim();
  return text === "" || (isPlaceholder(text) && !/\d|…|\.\.\./.test(text));
}

/** Only bets with a nonce share a seed between rows. */
export function seedsMetIn(records: readonly Located[]): SeedsMet {
  const met: SeedsMet = { revealed: new Map(), listed: [], wanted: new Set(), latest: new Map() };
  let last: DealRecord | undefined;
  for (const { record, isListedSeed, file, line } of records) {
    if (isListedSeed) met.listed.push({ ...record, file, line });
    if (record.nonce === undefined) continue;
    const isAsBefore = record.serverSeed === last?.serverSeed && record.serverSeedHash === last?.serverSeedHash;
    last = record;
    if (isAsBefore) continue;
    const hash = tidyHash(record.serverSeedHash);
    if (hash === "") {
      if (hasSeed(record)) keepLatest(met.latest, record);
      continue;
    }
    if (hasSeed(record))
      met.revealed.set(hash, (met.revealed.get(hash) ?? new Set<string>()).add(String(record.serverSeed)));
    else met.wanted.add(hash);
  }
  // Text that was cut out of a piece keeps the whole piece in memory, and a copy does not.
  return structuredClone(met);
}

export class OwnSeeds {
  private readonly revealed = new Map<string, string[]>();
  private readonly listed = new Map<string, DealRecord>();
  private readonly wanted = new Set<string>();
  readonly latest: SeedsMet["latest"] = new Map();
  private index: SeedIndex | undefined;
  private isComplete = false;

  constructor(private readonly hashes: Hashes) {}

  add({ revealed, listed, wanted, latest }: SeedsMet): void {
    if (this.isComplete) return;

    for (const record of latest.values()) keepLatest(this.latest, record);
    for (const [hash, seeds] of revealed) {
      const known = this.revealed.get(hash);
      if (known || this.revealed.size < MOST_PAIRS) this.revealed.set(hash, [...new Set([...(known ?? []), ...seeds])]);
    }
    for (const row of listed) this.listed.set(asText([row.serverSeed, row.serverSeedHash]), row);
    for (const hash of wanted) if (this.wanted.size < MOST_PAIRS) this.wanted.add(hash);
  }

  /** Looks through the rest of the input, once. Operators mostly reveal a seed after the bets that it served. */
  async complete(rest: () => AsyncIterable<SeedsMet>): Promise<void> {
    if (this.isComplete) return;
    for await (const met of rest()) this.add(met);
    this.isComplete = true;
  }

  /** Empty text stands for a round of a chain. */
  maySupply(hashes: Iterable<string>): boolean {
    return this.listed.size > 0 || [...hashes].some((hash) => (hash ? this.revealed.has(hash) : this.latest.size > 0));
  }

  /** A seed on another row is taken only if it opens the record's own hash, so it never fails a commitment. */
  supply(record: DealRecord, scheme: Scheme): DealRecord {
    if (scheme.commitment.kind !== "digest" || !saysNothing(record.serverSeed)) return record;
    for (const serverSeed of this.revealed.get(tidyHash(record.serverSeedHash)) ?? []) {
      const opening = attempt(() => scheme.commitment.open({ ...record, serverSeed }, plainContext()));
      if (!(opening instanceof Unverifiable) && opening.status === "passed") return { ...record, serverSeed };
    }
    return this.listed.size > 0 ? this.listedSeeds().join(record, scheme) : record;
  }

  /** The listed seeds that open none of the history's hashes. */
  strays(): DealRecord[] {
    const [first] = this.listed.values();
    const scheme = first && findBuiltin(String(first.scheme));
    return scheme ? this.listedSeeds().strays(scheme) : [];
  }

  private listedSeeds(): SeedIndex {
    this.index ??= new SeedIndex(
      [...this.listed.values(), ...[...this.wanted].map((serverSeedHash) => ({ serverSeedHash }))],
      this.hashes,
    );
    return this.index;
  }
}

// The loader's last check: it deals a round with the largest settings, which meets whatever the source cannot give.
import { type Field, withRole } from "../core/fields.js";
import { Unverifiable } from "../core/reasons.js";
import { plainContext } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { widest } from "../core/sources/draw.js";
import type { Scheme } from "./compile.js";
import type { SchemeDefinition } from "./definition.js";
import { sampleInputs } from "./sample.js";
import { slotsIn } from "./templates.js";

/** The settings to try: the largest of each number, under every word of a setting such as a difficulty. */
function largestSettings(settings: Field[]): DealRecord[] {
  const valuesOf = ({ max, values = [] }: Field) =>
    values.some((value) => typeof value === "string") ? values : [max ?? Math.max(...values.map(Number))];
  return settings.reduce<DealRecord[]>(
    (all, field) => all.flatMap((others) => valuesOf(field).map((value) => ({ ...others, [field.name]: value }))),
    [{}],
  );
}

/** Whether the stream starts from digests alone. Their length is fixed, so what fails for one round fails for all. */
function startsFromDigests({ values = {}, source }: SchemeDefinition): boolean {
  if (source.kind !== "stream") return false;
  const isDigest = ({ name }: { name: string }) => values[name]?.kind === "digest";
  return source.key !== undefined || (!("digest" in source.stream) && slotsIn(source.stream).every(isDigest));
}

export function* trialFaults(scheme: Scheme): Generator<string> {
  const { definition } = scheme;
  const { source, game } = definition;
  if (source.kind === "stream" && source.shuffle?.kind === "grouped" && widest(source.draw) < 2 ** 32 - 1) {
    yield "source.shuffle grouped draws from a range of 32 bits, which is wider than source.draw";
  }
  for (const settings of largestSettings(withRole(scheme.game.fields, "setting"))) {
    // A ChaCha key made straight from the seeds has the right length with some seeds only.
    for (const length of [32, 64]) {
      const inputs = sampleInputs(scheme, ({ role }) => (role === "secret" ? "1".repeat(length) : "10"));
      const record = { serverSeedHash: "10", ...inputs, ...settings };
      try {
        scheme.game.deal(scheme.source.start(record, plainContext()), record);
      } catch (error) {
        if (error instanceof RangeError) yield `source does not suit a ${game.kind} game: ${error.message}`;
        else if (!(error instanceof Unverifiable)) throw error;
        else if (error.reason === "over-limit") yield `source does not suit a ${game.kind} game: ${error.message}`;
        else if (error.reason === "stream-exhausted")
          yield `source.stream runs out before a round is dealt; ${remedy(definition)}`;
        else if (startsFromDigests(definition)) yield `source cannot deal a round: ${error.message}`;
      }
    }
  }
}

function remedy({ source }: SchemeDefinition): string {
  if (source.kind === "stream" && !("digest" in source.stream)) return "source.draw rejects every word that it gives";
  const counted = slotsIn(source).some(({ name }) => name === "counter");
  return `it needs ${counted ? "a wider encoding of {counter}" : "a {counter}"} or narrower words`;
}

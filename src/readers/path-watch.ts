// Keeps track of which of the user's paths some record has had. A path that none has is a mistake in the mapping.
import { attempt, quote } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { leafPaths } from "./paths.js";
import { type Place, placesOf, valueAt } from "./plan.js";

const ROWS_SAMPLED = 1000;
const PATHS_LISTED = 100;

export class PathWatch {
  /** The paths that the first records do have. */
  private readonly found = new Set<string>();
  private rows = 0;
  private places: { headers: readonly string[]; all: Place[][] } | undefined;

  /** Whether the path to the records has led to any. It is undefined until a JSON object has been met. */
  private reached: boolean | undefined;
  /** The paths of the lists and objects that were met on the way. */
  private readonly passed = new Set<string>();

  constructor(
    public unseen: readonly { target: string; paths: readonly string[] }[],
    private readonly records?: string,
  ) {}

  get isSatisfied(): boolean {
    return this.unseen.length === 0 && (this.records === undefined || this.reached === true || this.rows > 0);
  }

  /** What is wrong with the mapping, once every record has been seen. `where` is the key of its fields. */
  fault(where = "fields", only?: readonly string[]): string | undefined {
    const unseen = this.unseen.filter(({ target }) => only?.includes(target) ?? true);
    if (this.reached === false && this.rows === 0)
      return `the mapping's records are at ${quote(this.records)}, and nothing is there; the paths found are ${listed(this.passed)}`;
    if (unseen.length === 0 || this.rows === 0) return undefined;
    const keyOf = (target: string) =>
      target === "scheme" ? "scheme.field" : target === "joinKey" ? "seeds.join" : `${where}.${target}`;
    const paths = unseen.map(({ target, paths }) => `${paths.map(quote).join(" or ")} (${keyOf(target)})`);
    return `no record has the mapping's ${paths.join(", or its ")}; the paths found are ${listed(this.found)}`;
  }

  has(target: string): boolean {
    return this.rows > 0 && this.unseen.every((one) => one.target !== target);
  }

  saw(target: string): void {
    if (this.unseen.length > 0)
      [this.unseen, this.places] = [this.unseen.filter((one) => one.target !== target), undefined];
  }

  seeAround(object: DealRecord): void {
    if (this.unseen.length === 0 || this.rows > ROWS_SAMPLED) return;
    add(
      this.found,
      Object.entries(object).flatMap(([key, value]) => leafPaths(key, value)),
    );
  }

  seeStep(path: string, containers: readonly string[], isLast: boolean): void {
    this.reached ||= isLast;
    if (!this.reached)
      add(
        this.passed,
        containers.map((name) => `${path}.${name}`.replace(/\[\d+\]/g, "").slice(1)),
      );
  }

  /** Whether a row has any of the paths. */
  static finds(paths: readonly string[], headers: readonly string[], values: readonly unknown[]): boolean {
    return paths.some((path) => placesOf(path, headers, headers.length).some((place) => holds(place, values)));
  }

  see(headers: readonly string[], values: readonly unknown[]): void {
    this.rows++;
    if (this.unseen.length === 0) return;
    if (this.places?.headers !== headers) {
      const all = this.unseen.map(({ paths }) => paths.flatMap((path) => placesOf(path, headers, headers.length)));
      this.places = { headers, all };
    }
    const seen = this.places.all.map((places) => places.some((place) => holds(place, values)));
    if (seen.includes(true)) [this.unseen, this.places] = [this.unseen.filter((_, n) => !seen[n]), undefined];
    if (this.rows <= ROWS_SAMPLED)
      add(
        this.found,
        headers.flatMap((header, n) => leafPaths(header, values[n])),
      );
  }
}

function add(set: Set<string>, paths: readonly string[]): void {
  for (const path of paths) if (set.size < PATHS_LISTED) set.add(path.slice(0, 80));
}

const listed = (paths: Set<string>) => [...paths].join(", ") || "none";

const holds = (place: Place, values: readonly unknown[]) => attempt(() => valueAt(place, values)) !== undefined;

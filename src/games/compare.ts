import type { Comparison } from "../core/parts.js";

type Items = readonly (string | number)[];

const onlyIn = (these: Items, those: Items) => these.filter((one) => !those.includes(one)).join(" ");

/** Counts what is compared across the parts of a result, and keeps the differences and gaps. */
export class Tally {
  private checked = 0;
  private difference = "";
  private gap = "";

  /** `seen` must be the start of `dealt`. */
  prefix(what: string, dealt: Items, seen: Items): this {
    this.checked += seen.length;
    const at = seen.findIndex((item, n) => item !== dealt[n]);
    return at < 0 ? this : this.differ(`${what} ${at + 1} is ${seen[at]}; the seeds give ${dealt[at] ?? "none"}`);
  }

  /** Each of `seen` must be in `dealt`. The caller has refused repeats. */
  subset(what: string, dealt: Items, seen: Items): this {
    this.checked += seen.length;
    if (seen.every((item) => dealt.some((one) => one === item))) return this;
    return this.differ(`${what} shows ${onlyIn(seen, dealt)}; the seeds give ${onlyIn(dealt, seen)}`);
  }

  /** A part of fixed size must be there in full. */
  whole(what: string, dealt: Items, seen: Items): this {
    return seen.length < dealt.length
      ? this.lack(`${what} has only ${seen.length} of its ${dealt.length} items`)
      : this;
  }

  /** A hand of cards, in order and in full. */
  hand(what: string, dealt: Items, seen: Items): this {
    return this.prefix(`${what}'s card`, dealt, seen).whole(what, dealt, seen);
  }

  lack(detail: string): this {
    this.gap ||= detail;
    return this;
  }

  finish(unit: string, total: number, expected: unknown, observed: unknown): Comparison {
    const fit = this.difference ? "differs" : this.gap ? "incomplete" : "fits";
    return { fit, checked: this.checked, total, unit, expected, observed, detail: this.difference || this.gap };
  }

  private differ(detail: string): this {
    this.difference = this.difference ? `${this.difference}. Also, ${detail}` : detail;
    return this;
  }
}

export const compareNumber = (expected: number, seen: number): Comparison =>
  new Tally().subset("the result", [expected], [seen]).finish("number", 1, expected, seen);

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

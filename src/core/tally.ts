import { UNOPENED } from "./cards.js";

export interface Comparison {
  fit: "fits" | "differs" | "incomplete";
  /** `checked` of `total` cards, tiles or numbers were compared. */
  checked: number;
  total: number;
  unit: string;
  /** What the seeds give and what the record shows, both in the form of `result`. */
  expected: unknown;
  observed: unknown;
  /** Where the result differs, or what it lacks. */
  detail: string;
  /** Whether the record shows the result less exactly than a payout may need: as a colour, or with fewer decimals. */
  isCoarse?: boolean;
}

export type Items = readonly (string | number)[];

const onlyIn = (these: Items, those: Items): string => these.filter((one) => !those.includes(one)).join(" ");

/** A game compares each part of a result through this. It counts the items, and keeps the differences and gaps. */
export class Tally {
  protected checked = 0;
  protected difference = "";
  private gap = "";

  /** `placed` are the cards that were opened, in a deck of which the rest stays secret. */
  constructor(
    readonly basis = "the seeds",
    private readonly placed?: Items,
  ) {}

  /** `seen` must be the start of `dealt`. */
  prefix(what: string, dealt: Items, seen: Items): this {
    this.checked += seen.length;
    const at = seen.findIndex((item, n) => item !== dealt[n]);
    if (at < 0) return this;
    if (dealt[at] === UNOPENED) {
      for (const [n, item] of seen.entries())
        if (item !== dealt[n]) this.notAmong(`${what} ${n + 1}`, dealt.slice(n, n + 1), [item]);
      return this;
    }
    return this.differ(`${what} ${at + 1} is ${seen[at]}; ${this.basis} give ${dealt[at] ?? "none"}`);
  }

  /** Each of `seen`, which has no repeats, must be in `dealt`. `_size` is how many items the whole part has. */
  subset(what: string, dealt: Items, seen: Items, _size = dealt.length): this {
    this.checked += seen.length;
    if (seen.every((item) => dealt.some((one) => one === item))) return this;
    return this.notAmong(what, dealt, seen);
  }

  /** A card may lie at a place that was not opened, unless it was opened elsewhere. It is then unproven, and not wrong. */
  private notAmong(what: string, dealt: Items, seen: Items): this {
    const strays = seen.filter((item) => !dealt.includes(item));
    if (strays.length <= dealt.filter((item) => item === UNOPENED).length) {
      const moved = strays.filter((item) => this.placed?.includes(item));
      return moved.length > 0
        ? this.differ(`${what} shows ${moved.join(" ")}, which was opened at another place than it is dealt from`)
        : this.lack(`${what} shows ${strays.join(" ")}, but the place that it is dealt from was not opened`);
    }
    return this.differ(`${what} shows ${onlyIn(seen, dealt)}; ${this.basis} give ${onlyIn(dealt, seen)}`);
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

  /** A result that is one number. */
  number(dealt: number, seen: number): Comparison {
    return this.subset("the result", [dealt], [seen]).finish("number", 1, dealt, seen);
  }

  lack(detail: string): this {
    this.gap ||= detail;
    return this;
  }

  differ(detail: string): this {
    this.difference = this.difference ? `${this.difference}. Also, ${detail}` : detail;
    return this;
  }

  finish(unit: string, total: number, expected: unknown, observed: unknown): Comparison {
    const fit = this.difference ? "differs" : this.gap ? "incomplete" : "fits";
    return { fit, checked: this.checked, total, unit, expected, observed, detail: this.difference || this.gap };
  }
}

const PAGE_BITS = 11;
const PAGE = 1 << PAGE_BITS;

/** The numbers of a page are `base + step × place + rest[place]`, or `table[rest[place]]`. */
interface Page {
  base: number;
  step: number;
  rest: ArrayLike<number> | undefined;
  table: number[] | undefined;
}

const EMPTY: Page = { base: Number.NaN, step: 0, rest: undefined, table: undefined };

/** A long list of numbers in little memory. Each full page is packed in the smallest form that loses nothing. */
export class Column {
  length = 0;
  private readonly pages: Page[] = [];
  private readonly open = new Float64Array(PAGE);
  private isOpenEmpty = true;

  /** Adds the values, or else `count` times NaN. */
  add(values: Float64Array | undefined, count: number): void {
    for (let done = 0; done < count; ) {
      const start = this.length % PAGE;
      const size = Math.min(PAGE - start, count - done);
      if (values) this.open.set(values.subarray(done, done + size), start);
      else this.open.fill(Number.NaN, start, start + size);
      done += size;
      this.length += size;
      this.isOpenEmpty = !values && (start === 0 || this.isOpenEmpty);
      if (start + size === PAGE) this.pages.push(this.isOpenEmpty ? EMPTY : pack(this.open));
    }
  }

  at(place: number): number {
    const page = this.pages[place >>> PAGE_BITS];
    const n = place & (PAGE - 1);
    if (!page) return this.open[n] as number;
    if (!page.rest) return page.base + page.step * n;
    const rest = page.rest[n] as number;
    return page.table ? (page.table[rest] as number) : page.base + rest;
  }
}

function pack(values: Float64Array): Page {
  const first = values[0] as number;
  const step = (values[1] as number) - first || 0;
  let inLine = 0;
  while (inLine < PAGE && values[inLine] === first + step * inLine) inLine++;
  if (inLine === PAGE) return { base: first, step, rest: undefined, table: undefined };

  let [isWhole, isSingle, low, high] = [true, true, first, first];
  for (let n = 0; n < PAGE; n++) {
    const value = values[n] as number;
    isWhole &&= value === Math.floor(value);
    isSingle &&= value === Math.fround(value) || Number.isNaN(value);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  if (isWhole && high - low < 2 ** 8) return asOffsets(values, low, new Uint8Array(PAGE));
  const tabled = asTable(values);
  if (tabled) return tabled;
  if (isWhole && high - low < 2 ** 32)
    return asOffsets(values, low, high - low < 2 ** 16 ? new Uint16Array(PAGE) : new Uint32Array(PAGE));
  return { base: 0, step: 0, rest: isSingle ? new Float32Array(values) : values.slice(), table: undefined };
}

function asOffsets(values: Float64Array, base: number, rest: Uint8Array | Uint16Array | Uint32Array): Page {
  for (let n = 0; n < PAGE; n++) rest[n] = (values[n] as number) - base;
  return { base, step: 0, rest, table: undefined };
}

/** Undefined if there are more than 256 different values. */
function asTable(values: Float64Array): Page | undefined {
  const places = new Map<number, number>();
  const rest = new Uint8Array(PAGE);
  for (let n = 0; n < PAGE; n++) {
    const value = values[n] as number;
    const place = n > 0 && value === values[n - 1] ? (rest[n - 1] as number) : places.get(value);
    if (place === undefined && places.set(value, places.size).size > 256) return undefined;
    rest[n] = place ?? places.size - 1;
  }
  if (places.size === 1) return { base: values[0] as number, step: 0, rest: undefined, table: undefined };
  return { base: 0, step: 0, rest, table: [...places.keys()] };
}

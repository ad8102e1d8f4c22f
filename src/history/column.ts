const PAGE_BITS = 11;
const PAGE = 1 << PAGE_BITS;

/** The numbers of a page are `base + step × place + rest[place]`, or `table[rest[place]]`. */
interface Page {
  base: number;
  step: number;
  rest: ArrayLike<number> | undefined;
  table: number[] | undefined;
}

/** A long list of numbers in little memory. Each full page is packed in the smallest form that loses nothing. */
export class Column {
  length = 0;
  private readonly pages: Page[] = [];
  private readonly open = new Float64Array(PAGE);

  /** Adds the values, or else `count` times NaN. */
  add(values: Float64Array | undefined, count: number): void {
    for (let done = 0; done < count; ) {
      const start = this.length % PAGE;
      const size = Math.min(PAGE - start, count - done);
      if (values) this.open.set(values.subarray(done, done + size), start);
      else this.open.fill(Number.NaN, start, start + size);
      done += size;
      this.length += size;
      if (start + size === PAGE) this.pages.push(pack(this.open));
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
  let [isLine, isWhole, isSingle, low, high] = [true, true, true, first, first];
  for (let n = 0; n < PAGE; n++) {
    const value = values[n] as number;
    isLine &&= Object.is(value, first + step * n);
    isWhole &&= Number.isInteger(value);
    isSingle &&= Object.is(value, Math.fround(value));
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const page = (base: number, rest?: Page["rest"], table?: number[]): Page => ({ base, step, rest, table });
  if (isLine) return page(first);
  const offsets = (Kind: new (values: Float64Array) => ArrayLike<number>) =>
    page(low, new Kind(values.map((value) => value - low)));
  if (isWhole && high - low < 2 ** 8) return offsets(Uint8Array);
  const places = new Map<number, number>();
  const rest = new Uint8Array(PAGE);
  for (let n = 0; n < PAGE && places.size <= 256; n++) {
    const value = values[n] as number;
    if (!places.has(value)) places.set(value, places.size);
    rest[n] = places.get(value) as number;
  }
  if (places.size <= 256) return page(0, rest, [...places.keys()]);
  if (isWhole && high - low < 2 ** 32) return offsets(high - low < 2 ** 16 ? Uint16Array : Uint32Array);
  return page(0, isSingle ? new Float32Array(values) : values.slice());
}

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
  const page = (base: number, rest?: Page["rest"], table?: number[]): Page => ({ base, step, rest, table });
  let inLine = 0;
  while (inLine < PAGE && values[inLine] === first + step * inLine) inLine++;
  if (inLine === PAGE) return page(first);
  let [isWhole, isSingle, low, high] = [true, true, first, first];
  for (let n = 0; n < PAGE; n++) {
    const value = values[n] as number;
    isWhole &&= value === Math.floor(value);
    isSingle &&= value === Math.fround(value) || Number.isNaN(value);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  function offsets(Kind: new (length: number) => Uint8Array | Uint16Array | Uint32Array): Page {
    const rest = new Kind(PAGE);
    for (let n = 0; n < PAGE; n++) rest[n] = (values[n] as number) - low;
    return page(low, rest);
  }
  if (isWhole && high - low < 2 ** 8) return offsets(Uint8Array);
  const places = new Map<number, number>();
  const rest = new Uint8Array(PAGE);
  for (let n = 0; n < PAGE && places.size <= 256; n++) {
    const value = values[n] as number;
    const isAsBefore = n > 0 && value === values[n - 1];
    if (!isAsBefore && !places.has(value)) places.set(value, places.size);
    rest[n] = (isAsBefore ? rest[n - 1] : places.get(value)) as number;
  }
  if (places.size === 1) return page(first);
  if (places.size <= 256) return page(0, rest, [...places.keys()]);
  if (isWhole && high - low < 2 ** 32) return offsets(high - low < 2 ** 16 ? Uint16Array : Uint32Array);
  return page(0, isSingle ? new Float32Array(values) : values.slice());
}

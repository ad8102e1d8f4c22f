import { isAbsent } from "../core/record.js";

/** Row numbers by a key. */
export class RowIndex {
  private readonly rows = new Map<string, number[]>();

  constructor(keys: readonly unknown[] = []) {
    for (let row = 0; row < keys.length; row++) this.add(keys[row], row);
  }

  add(key: unknown, row: number): void {
    if (isAbsent(key)) return;
    const rows = this.rows.get(String(key));
    if (rows) rows.push(row);
    else this.rows.set(String(key), [row]);
  }

  find(key: unknown): number[] {
    return (typeof key !== "object" && !isAbsent(key) && this.rows.get(String(key))) || [];
  }
}

import { isAbsent } from "../core/record.js";

/** Row numbers by a key. */
export class RowIndex {
  /** Most keys have one row, and a list for each would double the memory. */
  private readonly rows = new Map<string, number | number[]>();

  constructor(keys: readonly unknown[] = []) {
    for (let row = 0; row < keys.length; row++) this.add(keys[row], row);
  }

  add(key: unknown, row: number): void {
    if (isAbsent(key)) return;
    const rows = this.rows.get(String(key));
    if (typeof rows === "object") rows.push(row);
    else this.rows.set(String(key), rows === undefined ? row : [rows, row]);
  }

  find(key: unknown): number[] {
    const rows = typeof key === "object" || isAbsent(key) ? undefined : this.rows.get(String(key));
    return typeof rows === "number" ? [rows] : (rows ?? []);
  }
}

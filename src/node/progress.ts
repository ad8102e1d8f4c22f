const WIDTH = 30;
const QUIET_MS = 700;
const REDRAW_MS = 100;

/** A bar on standard error, only on a terminal and only once a run has proved long. */
export class Progress {
  private next = Date.now() + QUIET_MS;
  private visible = false;

  /** `total` is 0 where it is not known. */
  show(what: string, done: number, total: number): void {
    if (Date.now() < this.next || !process.stderr.isTTY) return;
    this.next = Date.now() + REDRAW_MS;
    const share = Math.min(done / total, 1);
    const bar = `[${"#".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "-")}] ${Math.floor(share * 100)}%`;
    process.stderr.write(`\r${what} ${total > 0 ? bar : `${Math.round(done / 1e6)} MB`}\x1b[K`);
    this.visible = true;
  }

  readonly walking = (steps: number, limit: number): void => this.show("walking the chain", steps, limit);

  clear(): void {
    if (this.visible) process.stderr.write("\r\x1b[K");
    this.visible = false;
  }
}

const WIDTH = 30;
const QUIET_MS = 700;
const REDRAW_MS = 100;

/** What the bar shows. `total` is 0 where it is not known, as in a pipe. */
export function progressLine(what: string, done: number, total: number, seconds: number): string {
  if (total <= 0 || done <= 0) return what;
  const share = Math.min(done / total, 1);
  const left = Math.ceil(seconds / share - seconds);
  const time = left < 100 ? `${left} s` : `${Math.round(left / 60)} min`;
  return `[${"#".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "-")}] ${what}, about ${time} left`;
}

/** A bar on standard error, only on a terminal and only once a run has proved long. */
export class Progress {
  private next = Date.now() + QUIET_MS;
  private visible = false;
  /** When each kind of work began, for estimating the time left. */
  private readonly starts = new Map<string, number>();

  /** `records` is how many have been read, where `done` and `total` count something else, such as bytes. */
  show(what: string, done: number, total: number, records?: number): void {
    if (!process.stderr.isTTY) return;
    const now = Date.now();
    const start = this.starts.get(what) ?? now;
    this.starts.set(what, start);
    if (now < this.next) return;
    this.next = now + REDRAW_MS;
    const counted = records === undefined ? what : `${what}: ${records.toLocaleString("en")} records`;
    process.stderr.write(`\r${progressLine(counted, done, total, (now - start) / 1000)}\x1b[K`);
    this.visible = true;
  }

  readonly walking = (steps: number, limit: number): void => this.show("walking the chain", steps, limit);

  clear(): void {
    if (this.visible) process.stderr.write("\r\x1b[K");
    this.visible = false;
  }
}

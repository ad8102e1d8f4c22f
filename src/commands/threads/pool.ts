import { Worker } from "node:worker_threads";
import { UsageError } from "../../node/errors.js";
import type { Services } from "./worker.js";

/** The build wraps the program in this function. Its text starts a worker with no file on disk, as the executable needs. */
declare const dealproofProgram: () => void;

type Handler<Name extends keyof Services> = Awaited<ReturnType<Services[Name]>>;
type Waiter = { resolve(result: never): void; reject(error: Error): void };

// A row is needed only briefly, so a small heap for new objects is enough, and keeps memory from growing with the input.
const LIMITS = { maxYoungGenerationSizeMb: 24 };

/** Threads that each run one of the services in worker.ts. If one dies, every task fails. */
export class Pool<Name extends keyof Services> {
  private readonly threads: { worker: Worker; waiting: Waiter[] }[];
  private failure: Error | undefined;

  constructor(service: Name, setup: Parameters<Services[Name]>[0], size: number) {
    this.threads = Array.from({ length: size }, () => {
      const worker = new Worker(`(${dealproofProgram})(require, true)`, {
        eval: true,
        workerData: { service, setup },
        resourceLimits: LIMITS,
      });
      const waiting: Waiter[] = [];
      worker.on("message", (result) => waiting.shift()?.resolve(result as never));
      worker.on("error", (error) => this.fail(error.message));
      worker.on("messageerror", (error) => this.fail(error.message));
      worker.on("exit", (code) => this.fail(`it stopped with code ${code}`));
      return { worker, waiting };
    });
  }

  /** How many tasks a new one would wait behind. */
  get backlog(): number {
    return this.idlest().waiting.length;
  }

  run(task: Parameters<Handler<Name>>[0]): Promise<ReturnType<Handler<Name>>> {
    if (this.failure) return Promise.reject(this.failure);
    const { worker, waiting } = this.idlest();
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(task);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  private idlest() {
    return this.threads.reduce((idlest, thread) => (thread.waiting.length < idlest.waiting.length ? thread : idlest));
  }

  private fail(cause: string): void {
    this.failure ??= new UsageError(`a worker thread died (${cause}), so there is no verdict; try --jobs 1`);
    for (const { waiting } of this.threads) for (const waiter of waiting.splice(0)) waiter.reject(this.failure);
  }
}

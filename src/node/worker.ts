import { parentPort, workerData } from "node:worker_threads";
import type { SampleJob, Stretch } from "../audit/sampler.js";
import type { Task } from "../batch/pieces.js";
import type { Job } from "../check/checker.js";
import { bulkHashes, fastHashes } from "../fast/hashes.js";
import type { SearchJob } from "../vectors/dealer.js";
import { SharedRows, type SharedText } from "./shared-rows.js";

/** Each service is set up once a thread, and gives the function that does one task. */
const SERVICES = {
  async batch({ job, seeds, reference }: { job: Job; seeds: SharedText; reference: boolean }) {
    const { PieceChecker } = await import("../batch/pieces.js");
    const fast = fastHashes(reference);

    const checker = new PieceChecker({ ...job, seeds: new SharedRows(seeds) }, fast);
    return (task: Task) => checker.check(task);
  },
  async audit(job: SampleJob) {
    const { Sampler } = await import("../audit/sampler.js");
    const sampler = new Sampler(job, bulkHashes());
    return (stretch: Stretch) => sampler.count(stretch);
  },
  async vectors(job: SearchJob) {
    const { Search } = await import("../vectors/dealer.js");
    const search = new Search(job, bulkHashes());
    return (stretch: Stretch) => search.firstIn(stretch);
  },
};

export type Services = typeof SERVICES;

export async function serve(): Promise<void> {
  const handle: (task: never) => unknown = await SERVICES[workerData.service as keyof Services](workerData.setup);
  parentPort?.on("message", (task) => parentPort?.postMessage(handle(task as never)));
}

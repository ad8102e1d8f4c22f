import { parentPort, workerData } from "node:worker_threads";
import type { SampleJob } from "../../audit/sampler.js";
import type { Job } from "../../batch/job.js";
import type { Task } from "../../batch/piece.js";
import { bulkHashes } from "../../fast/kernel.js";
import type { Stretch } from "../../schemes/numbered-rounds.js";
import type { SearchJob } from "../../vectors/dealer.js";
import { commandFront } from "../wording.js";
import { SharedRows, type SharedText } from "./shared-rows.js";

/** Each service is set up once a thread, and gives the function that does one task. */
const SERVICES = {
  async batch({ job, seeds, reference }: { job: Job; seeds: SharedText; reference: boolean }) {
    const { PieceChecker } = await import("../../batch/piece.js");

    const checker = new PieceChecker({ ...job, seeds: new SharedRows(seeds) }, commandFront(reference));
    return (task: Task) => checker.check(task);
  },
  async audit(job: SampleJob) {
    const { Sampler } = await import("../../audit/sampler.js");
    const sampler = new Sampler(job, bulkHashes());
    return (stretch: Stretch) => sampler.count(stretch);
  },
  async vectors(job: SearchJob) {
    const { PathSearch } = await import("../../vectors/dealer.js");
    const search = new PathSearch(job, bulkHashes());
    return (stretch: Stretch) => search.firstIn(stretch);
  },
};

export type Services = typeof SERVICES;

export async function serve(): Promise<void> {
  const handle: (task: never) => unknown = await SERVICES[workerData.service as keyof Services](workerData.setup);
  parentPort?.on("message", (task) => parentPort?.postMessage(handle(task as never)));
}

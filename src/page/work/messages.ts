// What the page and its worker say to each other.

import type { Job } from "../../batch/job.js";
import type { DealRecord } from "../../core/record.js";
import type { Evidence } from "../../reports/report.js";

export interface FilesTask {
  kind: "histories";
  histories: File[];
  seeds: File[];
  commitments: File[];
  /** A mapping file, and the scheme files that it names. */
  mapping?: File[];
  ownAnchors?: boolean;
}

/** `example` is whether the inputs are the page's own made-up ones. */
export type PageTask = ({ kind: "bet"; record: DealRecord } | FilesTask) & { example?: boolean };

export interface Order {
  task: PageTask;
  scheme: Job["scheme"];
  schemeFile: Evidence["files"][number] | undefined;
}

export type TellProgress = (doing: string, done: number, total: number) => void;

/** `shown` and `report` are HTML that has been escaped. */
export interface Answer {
  shown: string;
  spoken: string;
  report: string;
}

export type Reply = { progress: Parameters<TellProgress> } | { answer: Answer } | { refusal: string };

// What the page and its worker say to each other.

import type { Job } from "../../batch/job.js";
import type { Reason } from "../../core/problem.js";
import type { DealRecord } from "../../core/record.js";
import type { Evidence } from "../../reports/report.js";

/** What a file can be, and the page's word for that. */
export const KINDS = {
  history: "History",
  seeds: "Seeds",
  commitments: "Saved hashes",
  mapping: "Mapping",
  scheme: "Scheme file",
} as const;
export type Kind = keyof typeof KINDS;

/** A file has a `kind` here only if the player chose one. */
export interface Dropped {
  file: File;
  kind?: Kind | undefined;
}

export interface FilesTask {
  kind: "histories";
  files: Dropped[];
  pasted?: { kind: "history" | "seeds"; text: string } | undefined;
  /** The columns that the player chose, by field. */
  columns?: Record<string, string>;
}

export type PageTask = ({ kind: "bet"; record: DealRecord } | FilesTask) & {
  /** Whether a chain's earlier hash is the player's own note. */
  ownAnchors?: boolean;
  /** Whether the inputs are the page's own made-up ones. */
  example?: boolean;
  /** What the player must know of where the inputs came from. It stands under the verdict, in the report too. */
  cautions?: string[];
};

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
  /** Why one bet is unverified, which may be the fault of one box. */
  obstacle?: { reason?: Reason; message: string } | undefined;
}

/** The columns of the histories, and the fields that they can hold. `found` is the column that was read as a field. */
export interface ColumnsMet {
  headers: string[];
  fields: { name: string; label: string; found: string | undefined }[];
  isUnclear: boolean;
}

/** What a check of files learns of them, whether or not it reaches a verdict. */
export type Learnt = { kinds: Kind[] } | { columns: ColumnsMet };

export type Reply =
  { progress: Parameters<TellProgress> } | { learnt: Learnt } | { answer: Answer } | { refusal: string };

/** How a check speaks to the page while it runs. */
export interface Tell {
  progress: TellProgress;
  learnt(learnt: Learnt): void;
}

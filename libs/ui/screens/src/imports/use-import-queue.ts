import type { ImportReport } from '@scorebook/contracts';
import { useRef, useState } from 'react';
import { randomHex } from '../api/random-hex';
import { importFile } from '../api/upload';

export interface ImportJob {
  readonly id: string;
  readonly file: File;
  /** To the questions that the file has raised so far. */
  readonly answers: Record<string, string>;
  readonly started?: boolean;
  /** From 0 to 1, once the server has begun to read. */
  readonly progress?: number;
  readonly report?: ImportReport;
  readonly error?: unknown;
}

/** Sends one file at a time, so that players keep their share of the server, and a bad file stops no other. */
export function useImportQueue(variant: string | undefined): {
  jobs: readonly ImportJob[];
  add: (files: File[]) => void;
  /** Sends the file again with these answers as well. */
  answer: (job: ImportJob, answers: Record<string, string>) => void;
} {
  const [jobs, setJobs] = useState<readonly ImportJob[]>([]);
  const queue = useRef(Promise.resolve());

  async function run({ id, file, answers }: ImportJob): Promise<void> {
    const update = (change: Partial<ImportJob>): void =>
      setJobs((all) => all.map((job) => (job.id === id ? { ...job, ...change } : job)));
    update({ started: true });
    try {
      update({ report: await importFile(file, { variant, answers }, (progress) => update({ progress })) });
    } catch (error) {
      update({ error });
    }
  }

  function add(files: File[]): void {
    const added = files.map((file) => ({ id: randomHex(8), file, answers: {} }));
    setJobs((earlier) => [...added, ...earlier]);
    for (const job of added) queue.current = queue.current.then(() => run(job));
  }

  function answer({ id, file, answers: earlier }: ImportJob, answers: Record<string, string>): void {
    const again = { id, file, answers: { ...earlier, ...answers } };
    setJobs((all) => all.map((job) => (job.id === id ? again : job)));
    queue.current = queue.current.then(() => run(again));
  }

  return { jobs, add, answer };
}

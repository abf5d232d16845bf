import type { ImportReport } from '@scorebook/contracts';
import { useRef, useState } from 'react';
import { randomHex } from '../api/random-hex';
import { importFile } from '../api/upload';

export interface ImportJob {
  readonly id: string;
  readonly file: File;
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
} {
  const [jobs, setJobs] = useState<readonly ImportJob[]>([]);
  const queue = useRef(Promise.resolve());

  async function run({ id, file }: ImportJob): Promise<void> {
    const update = (change: Partial<ImportJob>): void =>
      setJobs((all) => all.map((job) => (job.id === id ? { ...job, ...change } : job)));
    update({ started: true });
    try {
      update({ report: await importFile(file, variant, (progress) => update({ progress })) });
    } catch (error) {
      update({ error });
    }
  }

  function add(files: File[]): void {
    const added = files.map((file) => ({ id: randomHex(8), file }));
    setJobs((earlier) => [...added, ...earlier]);
    for (const job of added) queue.current = queue.current.then(() => run(job));
  }

  return { jobs, add };
}

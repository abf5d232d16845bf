import { availableParallelism } from 'node:os';
import type { ReadOptions, Section } from '@scorebook/games-core';
import type { Piscina } from 'piscina';
import type { AuditedMatch } from './audited-match';

export interface SectionJob {
  readonly kind: string;
  readonly formatId: string;
  readonly options: ReadOptions;
  readonly section: Section;
}

/** Null for a section that did not end between games. */
export type SectionAnswer = readonly AuditedMatch[] | null;

export interface Threads {
  /** The built `audit.worker`. */
  readonly script: URL | string;
  readonly count?: number;
  /** The characters that a thread takes at a time. */
  readonly sectionLength?: number;
}

/** More would wait for the one thread that decodes and prints, and each holds some 60 MB. */
const MOST_THREADS = 12;
/** Keeps each thread busy while the main one decodes and prints. */
export const SECTIONS_PER_THREAD = 4;

/** Threads that read sections of files. They start with the first section, so a short audit pays nothing for them. */
export class AuditPool {
  readonly size: number;
  readonly sectionLength: number;
  private pool?: Promise<Piscina<SectionJob, SectionAnswer>>;

  constructor(private readonly threads: Threads) {
    this.size = threads.count ?? Math.min(availableParallelism(), MOST_THREADS);
    this.sectionLength = threads.sectionLength ?? 100_000;
  }

  async read(job: SectionJob): Promise<SectionAnswer> {
    return (await (this.pool ??= this.start())).run(job);
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }

  private async start(): Promise<Piscina<SectionJob, SectionAnswer>> {
    const { default: Pool } = await import('piscina');
    return new Pool({
      filename: String(this.threads.script),
      minThreads: this.size,
      maxThreads: this.size,
      concurrentTasksPerWorker: SECTIONS_PER_THREAD,
    });
  }
}

import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { readSection, type SectionAnswer, type SectionJob } from './audit-section';

export interface Threads {
  /** The built `audit.worker`. */
  readonly script: URL | string;
  /** The main thread included. */
  readonly count?: number;
  /** The characters that a thread takes at a time. */
  readonly sectionLength?: number;
}

/** More would wait for the one thread that decodes and prints, and each holds some 60 MB. */
const MOST_THREADS = 12;
/** Keeps each worker busy while the main thread decodes, prints, or reads a section itself. */
const SECTIONS_PER_WORKER = 4;

/**
 * Threads that read sections of files. They start with the first section, so a short audit pays nothing for them. The
 * main thread takes a section when all are busy, which saves starting and warming up one more.
 */
export class AuditPool {
  readonly size: number;
  readonly sectionLength: number;
  private pending = 0;
  private pool?: Promise<Piscina<SectionJob, SectionAnswer>>;

  constructor(private readonly threads: Threads) {
    this.size = threads.count ?? Math.min(availableParallelism(), MOST_THREADS);
    this.sectionLength = threads.sectionLength ?? 100_000;
  }

  async read(job: SectionJob): Promise<SectionAnswer> {
    if (this.pending >= (this.size - 1) * SECTIONS_PER_WORKER) return readSection(job);
    this.pending++;
    return (await (this.pool ??= this.start())).run(job).finally(() => this.pending--);
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }

  private async start(): Promise<Piscina<SectionJob, SectionAnswer>> {
    const { default: Pool } = await import('piscina');
    return new Pool({
      filename: String(this.threads.script),
      minThreads: this.size - 1,
      maxThreads: this.size - 1,
      concurrentTasksPerWorker: SECTIONS_PER_WORKER,
    });
  }
}

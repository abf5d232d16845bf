import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { ReadOptions, Section } from '@scorebook/games-core';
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

interface Hand {
  readonly worker: Worker;
  /** In the order in which the worker answers. */
  readonly waiting: ((answer: SectionAnswer) => void)[];
}

/** More would wait for the one thread that decodes and prints, and each holds some 60 MB. */
const MOST_THREADS = 12;

/** Threads that read sections of files. Each starts when it is first needed. */
export class AuditPool {
  readonly size: number;
  readonly sectionLength: number;
  private readonly hands: Hand[] = [];

  constructor(private readonly threads: Threads) {
    this.size = threads.count ?? Math.min(availableParallelism(), MOST_THREADS);
    this.sectionLength = threads.sectionLength ?? 100_000;
  }

  read(job: SectionJob): Promise<SectionAnswer> {
    const [idlest] = this.hands.toSorted((a, b) => a.waiting.length - b.waiting.length);
    const hand = idlest && (idlest.waiting.length === 0 || this.hands.length === this.size) ? idlest : this.hire();
    hand.worker.postMessage(job);
    return new Promise((resolve) => hand.waiting.push(resolve));
  }

  async close(): Promise<void> {
    await Promise.all(this.hands.map(({ worker }) => worker.terminate()));
  }

  /** Nothing listens for a worker's error, so that it ends the command as one on this thread would. */
  private hire(): Hand {
    const hand: Hand = { worker: new Worker(this.threads.script), waiting: [] };
    hand.worker.on('message', (answer: SectionAnswer) => hand.waiting.shift()?.(answer));
    this.hands.push(hand);
    return hand;
  }
}

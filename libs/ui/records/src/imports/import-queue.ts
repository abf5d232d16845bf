import type { ImportReport } from '@scorebook/contracts';
import { randomHex } from '@scorebook/ui-api';
import type { ReadingOptions, sendFile } from './api';
import { canImport, choicesOf, choicesThatHold, questionsAfter, type Decisions, type ImportJob } from './job';

/** Sends one file at a time, so that players keep their share of the server, and a bad file stops no other. */
export class ImportQueue {
  private jobs: readonly ImportJob[] = [];
  private readonly listeners = new Set<() => void>();
  /** The files whose preview has to be made, or made again. */
  private readonly outdated = new Set<string>();
  private working = false;

  constructor(
    private readonly send: typeof sendFile,
    private readonly onImported: () => void,
  ) {}

  readonly current = (): readonly ImportJob[] => this.jobs;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  add(files: readonly File[], options: ReadingOptions = {}): void {
    const blank = { options, people: {}, games: {}, answers: {}, reason: '', questions: [] };
    const added = files.map((file): ImportJob => ({ ...blank, id: randomHex(8), file, phase: 'checking' }));
    this.show([...added, ...this.jobs]);
    for (const { id } of added) this.outdated.add(id);
    void this.work();
  }

  remove(id: string): void {
    this.show(this.jobs.filter((job) => job.id !== id));
  }

  /** Previews the file again. Decisions that are made meanwhile share one more preview. */
  decide(id: string, decisions: Partial<Decisions> = {}): void {
    this.update(id, { ...decisions, phase: 'checking', error: undefined });
    this.outdated.add(id);
    void this.work();
  }

  /** For a file that is in already, to settle what was left out. */
  reopen(id: string): void {
    this.update(id, { report: undefined, reason: '' });
    this.decide(id, { games: {} });
  }

  explain(id: string, reason: string): void {
    this.update(id, { reason });
  }

  commit(ids: readonly string[]): void {
    for (const job of this.jobs)
      if (ids.includes(job.id) && canImport(job)) this.update(job.id, { phase: 'importing' });
    void this.work();
  }

  markUndone(importId: string): void {
    for (const { id, report } of this.jobs) if (report?.id === importId) this.update(id, { phase: 'undone' });
    this.recheck();
  }

  /** The club has changed, so the previews that wait may no longer be true. */
  recheck(): void {
    for (const { id, phase } of this.jobs) if (phase === 'previewed' || phase === 'checking') this.decide(id);
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (;;) {
      const job =
        this.jobs.find(({ phase }) => phase === 'importing') ?? this.jobs.find(({ id }) => this.outdated.has(id));
      if (!job) break;
      await (job.phase === 'importing' ? this.write(job) : this.preview(job));
    }
    this.working = false;
  }

  private async preview(sent: ImportJob): Promise<void> {
    this.outdated.delete(sent.id);
    const answer = await this.upload('POST /imports/preview', sent);
    const job = this.jobs.find(({ id }) => id === sent.id);
    if (!job || this.outdated.has(job.id)) return;
    if ('error' in answer) return this.update(job.id, { ...answer, phase: 'failed' });
    const { report } = answer;
    const games = choicesThatHold(job, report);
    const dropped = Object.keys(games).length < Object.keys(job.games).length;
    // This report still rests on the choices that were dropped.
    if (dropped) this.outdated.add(job.id);
    this.update(job.id, {
      report,
      games,
      questions: questionsAfter(job, report),
      phase: dropped ? 'checking' : 'previewed',
    });
  }

  private async write(job: ImportJob): Promise<void> {
    const answer = await this.upload('POST /imports', job);
    this.update(job.id, { ...answer, phase: 'error' in answer ? 'failed' : 'imported' });
    this.recheck();
    if (!this.jobs.some(({ phase }) => phase === 'importing')) this.onImported();
  }

  private async upload(
    route: Parameters<typeof sendFile>[0],
    job: ImportJob,
  ): Promise<{ report: ImportReport } | { error: unknown }> {
    const { id, file, options } = job;
    this.update(id, { progress: 'sending' });
    try {
      const choices = choicesOf(job);
      return {
        report: await this.send(route, file, { options, choices }, (progress) => this.update(id, { progress })),
      };
    } catch (error) {
      return { error };
    } finally {
      this.update(id, { progress: undefined });
    }
  }

  private update(id: string, change: Partial<ImportJob>): void {
    this.show(this.jobs.map((job) => (job.id === id ? { ...job, ...change } : job)));
  }

  private show(jobs: readonly ImportJob[]): void {
    this.jobs = jobs;
    for (const listener of this.listeners) listener();
  }
}

import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FinishedReview, Review, type ImportReport, type Replay } from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import {
  Analyst,
  DraughtsThread,
  JobRunner,
  ReviewQueue,
  reviewSettingsFrom,
  ReviewWorkers,
} from '@scorebook/server-analysis';
import { Streams } from '@scorebook/server-kernel';
import { MatchRecords } from '@scorebook/server-play';
import { useClub } from '../testing/test-club';

const QUICK = {
  SCOREBOOK_STOCKFISH_DEPTH: '8',
  SCOREBOOK_GNUBG_DEPTH: '0',
  SCOREBOOK_DRAUGHTS_NODES: '5000',
  SCOREBOOK_REVIEW_NICENESS: '0',
};
const NO_SWEEP_MS = 2 ** 30;

export async function until(holds: () => boolean | Promise<boolean>) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await sleep(50))
    if (Date.now() > deadline) throw new Error(`It never came about that ${holds}`);
}

/** One that is dead, but has not been collected by its parent, is not running. */
export function isRunning(pid: number) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A shell script in place of an engine. It has started a child by the time that its body runs. */
export function standIn(body: string) {
  const folder = scratchFolder();
  const [path, log] = [join(folder, 'engine'), join(folder, 'pids')];
  writeFileSync(path, `#!/bin/sh\nsleep 300 &\necho $$ $! > ${log}.new\nmv ${log}.new ${log}\n${body}\n`, {
    mode: 0o755,
  });
  return { path, pids: () => (existsSync(log) ? readFileSync(log, 'utf8').split(' ').map(Number) : []) };
}

/** A club that has no engines itself, and workers that take a job only when they are told to. */
export function useBench() {
  const outside = { ...process.env };
  Object.assign(process.env, { SCOREBOOK_STOCKFISH: 'not-installed', SCOREBOOK_GNUBG: 'not-installed' });
  const test = useClub();
  const analysts: Analyst[] = [];
  const queue = () => test.club.app.get(ReviewQueue);
  const review = async (id: string, game = 1) =>
    Review.parse(await test.visitor().get(`matches/${id}/review?game=${game}`));
  const ask = async (id: string) => Review.parse(await test.root.call('POST', `matches/${id}/review`));

  afterEach(async () => {
    await Promise.all(analysts.splice(0).map((analyst) => analyst.onModuleDestroy()));
    await test.club.database.query('DELETE FROM reviews');
  });

  async function worker(environment: Record<string, string> = {}) {
    const { app, database } = test.club;
    const settings = reviewSettingsFrom({ ...outside, ...QUICK, ...environment });
    const runner = new JobRunner(queue(), app.get(MatchRecords), settings, app.get(Streams), app.get(DraughtsThread));
    const analyst = new Analyst(database, queue(), runner, settings, app.get(ReviewWorkers));
    analysts.push(analyst);
    await analyst.start(NO_SWEEP_MS);
    return analyst;
  }

  async function imported(file: string | Buffer) {
    const report = await test.root.call<ImportReport>('POST', 'imports', Buffer.from(file));
    return report.matches[0]!.matchId!;
  }

  return {
    ...{ test, queue, review, ask, worker, imported },
    chessGame: (moves = '1. f3 e5 2. g4 Qh4# 0-1', tags = '') =>
      imported(`[White "${randomUUID()}"]\n[Black "Bea"]\n${tags}\n\n${moves}\n`),
    async reviewed(id: string) {
      const analyst = await worker();
      await ask(id);
      await analyst.take(id);
      return FinishedReview.parse(await review(id));
    },
    /** Each mistake as the replay shows it, such as "blunder g4 > e4". */
    async mistakesIn(id: string, game = 1) {
      const { frames } = await test.root.get<Replay>(`matches/${id}/replay?game=${game}`);
      const told = (step: Replay['frames'][number]['step'] = null) => step?.params.move ?? step?.code ?? 'nothing';
      return FinishedReview.parse(await review(id, game)).mistakes.map(
        ({ step, severity, better }) => `${severity} ${told(frames[step]!.step)} > ${told(better?.step)}`,
      );
    },
  };
}

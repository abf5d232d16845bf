import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ImportReport, Review } from '@scorebook/contracts';
import { eventually } from './browser/reading';
import { scorebook, scratchDirectory, startClub, type RunningClub } from './club-process';
import { QUICK_ENGINES, SCHOLARS_MATE } from './review-files';

const folder = scratchDirectory();
const at = (name: string) => join(folder, name);
let club: RunningClub;

afterAll(async () => {
  await club?.stop();
  rmSync(folder, { recursive: true, force: true });
});

test('a review outlives a kill -9 of the server, and a restore on a machine without the engine', async () => {
  writeFileSync(at('silent'), `#!/bin/sh\ntouch ${at('began')}\ncat > /dev/null\ntouch ${at('ended')}\n`, {
    mode: 0o755,
  });
  club = await startClub({ data: at('club'), env: { ...QUICK_ENGINES, SCOREBOOK_STOCKFISH: at('silent') } });
  const { matches } = await club.api<ImportReport>('POST', 'imports', SCHOLARS_MATE);
  const path = `matches/${matches[0]!.matchId}/review`;
  await club.api('POST', path);
  await eventually(async () => expect(existsSync(at('began'))).toBe(true));
  expect(await club.api('GET', path)).toEqual({ status: 'running', progress: 0 });

  await club.end('SIGKILL');
  await eventually(async () => expect(existsSync(at('ended'))).toBe(true));
  club = await startClub({ data: at('club'), env: QUICK_ENGINES });
  await eventually(async () => expect(await club.api('GET', path)).toMatchObject({ status: 'done' }));
  const review = await club.api<Review>('GET', path);
  expect(review).toMatchObject({ engine: { name: 'Stockfish', depth: 8 }, figures: [{}, { counts: { blunder: 1 } }] });

  await club.stop();
  expect(scorebook(['export', '--data', at('club'), '--out', at('backup')]).status).toBe(0);
  expect(scorebook(['verify', at('backup')]).status).toBe(0);
  expect(scorebook(['restore', at('backup'), '--data', at('restored')]).status).toBe(0);
  club = await startClub({ data: at('restored'), env: { SCOREBOOK_STOCKFISH: 'not-installed' } });
  expect(await club.api('GET', path)).toEqual(review);
});

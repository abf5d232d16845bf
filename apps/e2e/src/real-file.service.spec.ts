import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Crosstable, ImportReport } from '@scorebook/contracts';
import { newServerDatabase } from '@scorebook/event-store/testing';
import { ROOT, startClub, type RunningClub } from './club-process';

const FOLDER = join(ROOT, '../shared/chess/trf');
const samples = [
  ...readFileSync(join(FOLDER, 'README.md'), 'utf8').matchAll(/^\| `([\w-]+)` \| (\d+) \| (\d+) \|/gm),
].map(([, name, players, rounds]) => [name!, Number(players), Number(rounds)] as const);

const TEAMS: Record<string, number> = { 'armstrong-league-2011': 12, 'trf26-team-sample': 50 };

let club: RunningClub;
beforeAll(async () => (club = await startClub({ env: { DATABASE_URL: await newServerDatabase() } })));
afterAll(() => club.stop());

it('has all the samples', () => {
  expect(samples).toHaveLength(14);
});

it.each(samples)('imports %s with its %i players and %i rounds', async (name, players, rounds) => {
  const { tournament } = await club.api<ImportReport>(
    'POST',
    `imports?filename=${name}.trf`,
    readFileSync(join(FOLDER, `${name}.trf`)),
  );
  expect(tournament).toMatchObject({ status: 'added', players, rounds });
  expect((await club.api<Crosstable>('GET', `tournaments/${tournament!.id}/crosstable`)).rows).toHaveLength(
    TEAMS[name] ?? players,
  );
});

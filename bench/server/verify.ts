import { statSync } from 'node:fs';
import type { Sound } from '@scorebook/verify';
import type { Benchmark } from '../harness/benchmark';
import { SCOREBOOK, timeNode } from '../harness/programs';
import { oldArchive } from './rig/old-archive';
import { BARE_ENVIRONMENT } from './rig/services';

const REPORT_CPU = `data:text/javascript,process.on('exit', () => console.error('cpu', process.cpuUsage().user + process.cpuUsage().system));`;

const count = (value: number): string => value.toLocaleString('en');

export const verifyClub: Benchmark = {
  name: 'verify',
  async run({ scratch, quick, note }) {
    const seasons = quick ? 3 : 100;
    const file = await oldArchive(scratch, seasons);
    const run = await timeNode(['--import', REPORT_CPU, SCOREBOOK, 'verify', file, '--json'], {
      env: BARE_ENVIRONMENT,
    });
    const { events, tally, club } = JSON.parse(run.stdout) as Sound;
    const rated = (club?.ratings[0]?.rows ?? []).reduce((sum, { games }) => sum + games, 0) / 2;
    if (
      rated !== 1000 * seasons ||
      tally.pairedRounds !== 40 * seasons ||
      tally.seasonLists < seasons ||
      tally.prizeLists !== tally.tournaments
    )
      throw new Error(`Not all was worked out again: ${rated} results, ${JSON.stringify(tally)}`);
    note(
      `A public export of ${Math.round(statSync(file).size / 1e6)} MB: ${count(events)} events, ${count(tally.moves)} moves, ` +
        `${count(tally.tournaments)} tournaments with ${count(tally.pairedRounds)} rounds paired again, and ${seasons} published seasons.`,
    );
    return [
      {
        work: `\`verify\` of a club of ${count(rated)} results`,
        ours: { value: run.seconds, unit: 's' },
        target: { of: 'figure', atMost: 120 },
      },
      { work: 'CPU for that check', ours: { value: Number(/^cpu (\d+)$/m.exec(run.stderr)?.[1]) / 1e6, unit: 's' } },
      { work: 'Peak memory of that check', ours: { value: run.megabytes, unit: 'MB' } },
    ];
  },
};

import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { rebuildClub } from '@scorebook/server';
import { unzipSync } from 'fflate';
import type { Benchmark } from '../harness/benchmark';
import { percentile } from '../harness/measure';
import { Board } from './rig/board';
import type { Client } from './rig/client';
import { playDuring, timed } from './rig/load';
import { oldClub } from './rig/old-club';
import { serveClub, using } from './rig/services';

const [MEMBERS, BOARDS, GROWTH] = [100, 10, 4];
/** Of an old club's matches. */
const SHARE_WITH_MOVES = 0.1;

async function download(admin: Client): Promise<Buffer> {
  const response = await admin.open('GET', 'site/download');
  const body = await buffer(response);
  if (response.statusCode !== 200) throw new Error(`The site was answered with ${body.toString()}`);
  return body;
}

async function measure(directory: string, matches: number): Promise<{ seconds: number; moves: number[] }> {
  await oldClub(directory, { members: MEMBERS, matches });
  await rebuildClub({ directory });
  return using(serveClub(directory), async ({ admin }) => {
    const boards = await Board.setUp(admin, BOARDS);
    const zip = download(admin);
    const time = timed(() => zip);
    const moves = await playDuring(boards, time);
    const games = Object.keys(unzipSync(await zip)).filter((path) => path.startsWith('games/'));
    if (games.length < matches * SHARE_WITH_MOVES) throw new Error(`The site has only ${games.length} games.`);
    return { seconds: (await time) / 1000, moves };
  });
}

export const site: Benchmark = {
  name: 'site',
  async run({ scratch, quick, note }) {
    const matches = quick ? 200 : 1500;
    const small = await measure(join(scratch, 'small'), matches);
    const large = await measure(join(scratch, 'large'), GROWTH * matches);
    note(
      `Embedded, one run. The zip of a club with a season of tournaments, and further matches of which a tenth have moves. ` +
        `Meanwhile ${BOARDS} boards each make a move a second.`,
    );
    return [
      {
        work: `The site of ${GROWTH * matches} matches`,
        ours: { value: large.seconds, unit: 's' },
        peer: { name: `That of ${matches}`, value: small.seconds },
        target: { of: 'ratio', atMost: GROWTH },
      },
      {
        work: 'A move meanwhile, 99th percentile',
        ours: { value: percentile(large.moves, 0.99), unit: 'ms' },
        target: { of: 'figure', atMost: 100 },
      },
    ];
  },
};

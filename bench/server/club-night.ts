import { setTimeout as sleep } from 'node:timers/promises';
import { chess } from '@scorebook/chess';
import type { ImportReport } from '@scorebook/contracts';
import { fileText, randomMatch } from '../files/random-games';
import type { Benchmark, Row } from '../harness/benchmark';
import { percentile } from '../harness/measure';
import { seeded } from '../harness/seeded';
import { Board } from './rig/board';
import { Client } from './rig/client';
import { playDuring } from './rig/load';
import { serveClub, using, type ServedClub } from './rig/services';
import { listen, openMatchPage } from './rig/spectator';

const [MATCHES, SPECTATORS_EACH, CLUB_PAGES] = [50, 4, 10];
const DIFFERENT_GAMES = 200;

/** The same moves come again under other rounds, which makes them other games. */
function largeFile(games: number): Buffer {
  const dice = seeded(2);
  const played = Array.from({ length: DIFFERENT_GAMES }, () => randomMatch(chess, {}, dice, 40 + dice(90)));
  const sample = played.map((match) => `${fileText(chess, 'pgn', match)}\n`).join('');
  const copies = Array.from({ length: games / DIFFERENT_GAMES }, (_, copy) => `[Round "${copy + 1}.`);
  return Buffer.from(copies.map((round) => sample.replaceAll('[Round "', round)).join(''));
}

/** Gives the seconds until the games are listed. */
async function importAll(admin: Client, file: Buffer, games: number): Promise<number> {
  const startedAt = performance.now();
  const { added } = await admin.call<ImportReport>('POST', 'imports?filename=large.pgn', file);
  if (added !== games) throw new Error(`${added} of ${games} games were imported.`);
  await admin.get('matches?limit=1');
  return (performance.now() - startedAt) / 1000;
}

/** Creating a database takes memory of its own, once in a club's life. */
async function reopenedClub(directory: string): Promise<ServedClub> {
  await (await serveClub(directory)).stop();
  return serveClub(directory);
}

function p99Row(work: string, times: readonly number[]): Row {
  return { work, ours: { value: percentile(times, 0.99), unit: 'ms' }, target: { of: 'figure', atMost: 100 } };
}

export const clubNight: Benchmark = {
  name: 'night',
  run: ({ scratch, quick, note }) =>
    using(reopenedClub(scratch), async (club) => {
      const [seconds, games] = quick ? [5, 1000] : [20, 10_000];
      const file = largeFile(games);
      note(
        `Embedded; ${MATCHES} timed games at a move a second. Their players and ${MATCHES * SPECTATORS_EACH} spectators ` +
          `have their match's page open, which reads the match after each move, and ${CLUB_PAGES} more pages hear the ` +
          `whole club. The import is ${games.toLocaleString('en')} games.`,
      );
      const boards = await Board.setUp(club.admin, MATCHES);
      const seen: number[] = [];
      const visitor = new Client(club.url);
      const leaving = await Promise.all([
        ...boards.flatMap((board) => [
          ...board.players.map((player) => openMatchPage(player, board, () => {})),
          ...Array.from({ length: SPECTATORS_EACH }, () => openMatchPage(visitor, board, (time) => seen.push(time))),
        ]),
        ...Array.from({ length: CLUB_PAGES }, () => listen(visitor, '', () => {})),
      ]);

      async function rowsDuring(label: string, other: Promise<unknown>): Promise<Row[]> {
        seen.length = 0;
        const moves = await playDuring(boards, other);
        return [p99Row(`${label}: a move's answer, p99`, moves), p99Row(`${label}: a spectator's board, p99`, seen)];
      }

      await playDuring(boards, sleep(seconds * 250));
      const calm = await rowsDuring('A club night', sleep(seconds * 1000));
      const importing = importAll(club.admin, file, games);
      const busy = await rowsDuring('The same during an import', importing);
      for (const leave of leaving) leave();
      return [
        ...calm,
        ...busy,
        { work: 'That import', ours: { value: games / (await importing), unit: 'games a second' } },
        {
          work: 'Peak memory of that night',
          ours: { value: await club.stop(), unit: 'MB' },
          target: { of: 'figure', atMost: 600 },
        },
      ];
    }),
};

import type { ImportReport, MemberRatings } from '@scorebook/contracts';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { percentile } from '../harness/measure';
import { pick, seeded } from '../harness/seeded';
import { Board } from './rig/board';
import type { Client } from './rig/client';
import { playDuring, timed } from './rig/load';
import { serveClub, using, type ServedClub } from './rig/services';

const [MEMBERS, BOARDS, ROUNDS, LIVE_MATCHES] = [150, 10, 5, 5];
const DAY_MS = 86_400_000;
const FAMILIES = 'Almond Birch Cedar Damson Elder Fern Gorse Hazel Ivy Juniper Kale Larch Maple Nettle Oak'.split(' ');
const GIVEN = 'Anna Bernard Cleo Dominic Eszter Felix Greta Hugo Ilona Jonas'.split(' ');
const NAMES = Array.from(
  { length: MEMBERS },
  (_, at) => `${GIVEN[at % GIVEN.length]} ${FAMILIES[Math.floor(at / GIVEN.length)]}`,
);

/** Nine rows in ten are in events of five rounds, spread over ten years, and the rest are single results. */
function clubHistory(rows: number): { file: Buffer; events: number } {
  const dice = seeded(14);
  const events = (rows * 0.9) / (BOARDS * ROUNDS);
  const lines = ['Date,Event,Round,White,Black,Result'];
  const add = (day: number, labels: string, white: number, black: number): void => {
    const date = new Date(Date.UTC(2015, 0, 1) + Math.floor(day) * DAY_MS).toJSON().slice(0, 10);
    const [first, second] = [NAMES[white % MEMBERS], NAMES[black % MEMBERS]];
    lines.push(`${date},${labels},${first},${second},${pick(['1-0', '1-0', '0-1', '0-1', '½-½'], dice)}`);
  };
  for (let event = 0; event < events; event++)
    for (let round = 0; round < ROUNDS; round++)
      for (let board = 0; board < BOARDS; board++) {
        const [one, other] = [7 * event + board, 7 * event + BOARDS + ((board + round) % BOARDS)];
        const [white, black] = round % 2 ? [other, one] : [one, other];
        add((3650 * event) / events + 7 * round, `Open ${event + 1},${round + 1}`, white, black);
      }
  for (let single = 0; single < rows / 10; single++)
    add((36_500 * single) / rows, ',', single, single + 1 + (single % 97));
  return { file: Buffer.from(lines.join('\n')), events };
}

async function ratedGames(admin: Client, member: string): Promise<number> {
  const { items } = await admin.get<MemberRatings>(`members/${member}/ratings`);
  return items[0]?.games ?? 0;
}

async function measure({ admin }: ServedClub, { quick, note }: Workbench): Promise<Row[]> {
  const rows = quick ? 1000 : 20_000;
  const { file, events } = clubHistory(rows);
  note(
    `A CSV file of ${rows} chess results of ${MEMBERS} members, in ${events} events, on the embedded database. ` +
      `Meanwhile ${LIVE_MATCHES} timed matches each make a move a second.`,
  );
  const send = <Report>(path: string, bytes: Buffer): Promise<Report> =>
    admin.call<Report>('POST', path, bytes, { 'content-type': 'application/octet-stream' });
  const member = await admin.addMember(NAMES[0] ?? '');
  await send('members/import?filename=members.csv', Buffer.from(['Name', ...NAMES].join('\n')));
  const boards = await Board.setUp(admin, LIVE_MATCHES);
  const played = file.toString().split(`,${NAMES[0]},`).length - 1;

  const importing = timed(async () => {
    const { added, tournaments } = await send<ImportReport>('imports?filename=results.csv&kind=chess', file);
    if (added !== rows || tournaments.length !== events)
      throw new Error(`${added} results and ${tournaments.length} events were added`);
    // The import is not done until its last game is rated.
    const rated = await ratedGames(admin, member);
    if (rated !== played) throw new Error(`${rated} of a member's ${played} games were rated`);
  });
  const moves = await playDuring(boards, importing);
  const again = await timed(async () => {
    const { duplicates } = await send<ImportReport>('imports?filename=results.csv&kind=chess', file);
    if (duplicates !== rows) throw new Error(`The second time, ${duplicates} results were known`);
  });
  return [
    {
      work: `Import and rate ${rows} results`,
      ours: { value: (await importing) / 1000, unit: 's' },
      target: { of: 'figure', atMost: 30 },
    },
    ...[50, 99].map((share) => ({
      work: `A move during that import, p${share}`,
      ours: { value: percentile(moves, share / 100), unit: 'ms' },
    })),
    { work: 'The same file again', ours: { value: again / 1000, unit: 's' } },
  ];
}

export const resultsImport: Benchmark = {
  name: 'results-import',
  run: (bench) => using(serveClub(bench.scratch), (club) => measure(club, bench)),
};

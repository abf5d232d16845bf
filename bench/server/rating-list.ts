import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Zip, ZipDeflate } from 'fflate';
import type { FideList, ListedPlayers } from '@scorebook/contracts';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { percentile } from '../harness/measure';
import { pick, seeded, type Dice } from '../harness/seeded';
import { Board } from './rig/board';
import type { Client } from './rig/client';
import { playDuring, timed } from './rig/load';
import { serveClub, startPostgres, using, type ServedClub } from './rig/services';

const [LIVE_MATCHES, SEARCHES] = [5, 60];
const SYLLABLES =
  'an ar be bo da del en fa go ha in ja ka ku la li ma mar mi na no ov pe ra ri sa son ta to va vic ya zo'.split(' ');
const HEADER = `ID Number      Name${' '.repeat(57)}Fed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag`;

interface Invented {
  readonly id: string;
  readonly name: string;
  readonly rating: number;
  readonly born: number;
}

interface Layout {
  readonly file: string;
  readonly head: string;
  readonly foot: string;
  write(player: Invented): string;
}

const TXT: Layout = {
  file: 'players_list_foa.txt',
  head: `${HEADER}\r\n`,
  foot: '',
  write: ({ id, name, rating, born }) =>
    `${id.padEnd(15)}${name.padEnd(61)}${'HUN M'.padEnd(37)}${`${String(rating).padEnd(6)}0   20 `.repeat(3)}${born}      \r\n`,
};

const XML: Layout = {
  file: 'players_list_xml_foa.xml',
  head: '<playerslist>\n',
  foot: '</playerslist>\n',
  write: ({ id, name, rating, born }) => {
    const speeds = ['', 'rapid_', 'blitz_'].map(
      (speed) =>
        `<${speed}rating>${rating}</${speed}rating>\n<${speed}games>0</${speed}games>\n<${speed}k>20</${speed}k>\n`,
    );
    const titles = '<title></title>\n<w_title></w_title>\n<o_title></o_title>\n<foa_title></foa_title>\n';
    return `<player>\n<fideid>${id}</fideid>\n<name>${name}</name>\n<country>HUN</country>\n<sex>M</sex>\n${titles}${speeds.join('')}<birthday>${born}</birthday>\n<flag></flag>\n</player>\n`;
  },
};

/** Short words are few, so that some names are as common as Kumar is. */
function wordFrom(dice: Dice): string {
  return Array.from({ length: 2 + dice(3) }, () => pick(SYLLABLES, dice))
    .join('')
    .replace(/^./, (first) => first.toUpperCase());
}

function inventList(size: number, { file, head, foot, write }: Layout): { zip: Buffer; sample: Invented[] } {
  const [dice, parts, sample] = [seeded(19), [] as Uint8Array[], [] as Invented[]];
  const [zip, member] = [new Zip((_, part) => parts.push(part)), new ZipDeflate(file, { level: 1 })];
  zip.add(member);
  let text = head;
  for (let at = 0; at < size; at++) {
    const name = `${dice(50) === 0 ? 'Kumar' : wordFrom(dice)}, ${wordFrom(dice)}${dice(2) ? ` ${wordFrom(dice)}` : ''}`;
    const player = {
      id: String(100_000 + ((at * 7_368_787) % 99_999_989)),
      name,
      rating: dice(5) < 3 ? 0 : 1400 + dice(1200),
      born: 1940 + dice(80),
    };
    if (at % Math.floor(size / SEARCHES) === 0) sample.push(player);
    if ((text += write(player)).length < 2 ** 20) continue;
    member.push(Buffer.from(text));
    text = '';
  }
  member.push(Buffer.from(text + foot), true);
  zip.end();
  return { zip: Buffer.concat(parts), sample };
}

/** Each player is sought by id and by the whole name, which must find them, and by what is typed on the way. */
async function searchTimes(admin: Client, sample: readonly Invented[]): Promise<number[]> {
  const times: number[] = [];
  for (const { id, name } of sample)
    for (const text of [id, name, name.slice(0, 2), name.slice(0, 4), name.slice(0, name.indexOf(',') + 4), 'Kumar']) {
      const search = async (): Promise<void> => {
        const { items } = await admin.get<ListedPlayers>(`rating-lists/players?q=${encodeURIComponent(text)}`);
        const found = items.some((each) =>
          text === id ? each.id === id : text !== name || each.name.startsWith(name),
        );
        if (!found) throw new Error(`A search for ${text} did not find ${name}`);
      };
      times.push(await timed(search));
    }
  return times;
}

async function residentMegabytes({ pid }: ServedClub): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}

/** `searcher` may be another process than the one that loads. */
async function measure(
  where: string,
  size: number,
  layout: Layout,
  loader: ServedClub,
  searcher = loader,
): Promise<Row[]> {
  const { zip, sample } = inventList(size, layout);
  const boards = await Board.setUp(loader.admin, LIVE_MATCHES);
  const memory = [await residentMegabytes(loader)];
  const sampler = setInterval(
    () =>
      void residentMegabytes(loader).then(
        (now) => memory.push(now),
        () => {},
      ),
    500,
  );
  const loading = timed(async () => {
    const { players } = await loader.admin.call<FideList>('POST', 'rating-lists?filename=list.zip', zip);
    if (players !== size) throw new Error(`${players} players were loaded`);
  }).finally(() => clearInterval(sampler));
  const moves = await playDuring(boards, loading);
  const searches = await searchTimes(searcher.admin, sample);
  return [
    {
      work: `Load ${size} players: ${where}`,
      ours: { value: (await loading) / 1000, unit: 's' },
      target: { of: 'figure', atMost: 120 },
    },
    {
      work: 'More memory at the peak',
      ours: { value: Math.max(...memory) - (memory[0] ?? 0), unit: 'MB' },
      target: { of: 'figure', atMost: 300 },
    },
    { work: 'A move meanwhile, p99', ours: { value: percentile(moves, 0.99), unit: 'ms' } },
    { work: 'A search, p50', ours: { value: percentile(searches, 0.5), unit: 'ms' } },
    {
      work: 'A search, p99',
      ours: { value: percentile(searches, 0.99), unit: 'ms' },
      target: { of: 'figure', atMost: 100 },
    },
  ];
}

async function run({ scratch, quick, note }: Workbench): Promise<Row[]> {
  const size = quick ? 20_000 : 2_000_000;
  note(
    `Zipped combined lists of invented players. Meanwhile ${LIVE_MATCHES} timed matches each make a move a second. On PostgreSQL one process loads and another is searched.`,
  );
  const embedded = await using(serveClub(join(scratch, 'embedded')), (club) =>
    measure('XML, embedded database', size, XML, club),
  );
  const onServer = await using(startPostgres(), ({ url }) =>
    using(serveClub(join(scratch, 'first'), url), (first) =>
      using(serveClub(join(scratch, 'second'), url), (second) => measure('TXT, PostgreSQL', size, TXT, first, second)),
    ),
  );
  return [...embedded, ...onServer];
}

export const ratingList: Benchmark = { name: 'rating-list', run };

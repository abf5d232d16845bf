import type { FideList, ListedPlayers } from '@scorebook/contracts';
import type { Client } from './test-club';

export interface Line {
  id: string | number;
  name: string;
  fed?: string;
  sex?: string;
  title?: string;
  other?: string;
  standard?: number;
  rapid?: number;
  blitz?: number;
  born?: number;
}

const row = (...cells: [value: string | number | undefined, width: number][]) =>
  cells.map(([value = '', width]) => String(value).padEnd(width)).join('') + '\r\n';
const START = 'ID Number      Name' + ' '.repeat(57) + 'Fed Sex Tit  WTit OTit           FOA ';

function listOf(header: string, lines: Line[], ratingsOf: (line: Line) => (number | undefined)[]) {
  const rows = lines.map((line) =>
    row(
      [line.id, 15],
      [line.name, 61],
      [line.fed ?? 'ENG', 4],
      [line.sex ?? 'M', 4],
      [line.title, 10],
      [line.other, 19],
      ...ratingsOf(line).map((rating = 0): [string, number] => [`${String(rating).padEnd(6)}0   ${rating && 20}`, 13]),
      [line.born ?? 1980, 6],
      ['', 4],
    ),
  );
  return Buffer.from(`${START}${header} B-day Flag\r\n${rows.join('')}`);
}

export const combinedList = (lines: Line[]) =>
  listOf('SRtng SGm SK RRtng RGm Rk BRtng BGm BK', lines, ({ standard, rapid, blitz }) => [standard, rapid, blitz]);

export const rapidList = (lines: Line[]) => listOf('OCT26 Gms K ', lines, ({ rapid }) => [rapid]);

export const loadList = (client: Client, bytes: Uint8Array, query = 'filename=players_list.txt') =>
  client.call<FideList>('POST', `rating-lists?${query}`, bytes);

export const searchList = async (client: Client, text: string) =>
  (await client.get<ListedPlayers>(`rating-lists/players?q=${encodeURIComponent(text)}`)).items;

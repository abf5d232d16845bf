import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FinishedReview, type ImportReport, type Match } from '@scorebook/contracts';
import { useClub } from '../testing/test-club';

const FOLDER = join(__dirname, '../../../../../shared/backgammon');
const TWINS: Record<string, string> = {
  'live-paris.xg': 'xg-paris-mat.mat',
  'live-aachen.xg': 'xg-aachen.txt',
  'imported-match-resigned.xg': 'gnubg-108.mat',
};
const [columns, ...rows] = readFileSync(join(FOLDER, 'xg/details.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const files = rows.map((row) => Object.fromEntries(columns!.map((name, at) => [name, row[at]!])));

const club = useClub();
const upload = async (path: string) =>
  (await club.root.call<ImportReport>('POST', 'imports', readFileSync(join(FOLDER, path)))).matches[0]!;

it.each(files)('imports $file once, with its names, its date and its stored errors', async (row) => {
  const twin = TWINS[row.file!] && (await upload(`real/${TWINS[row.file!]}`));
  const { status, matchId, people } = await upload(`xg/${row.file}`);
  expect({ status, matchId }).toEqual(
    twin ? { status: 'annotated', matchId: twin.matchId } : { status: 'added', matchId },
  );
  expect(people!.map(({ name }) => name.toLowerCase())).toEqual(
    [row.player1, row.player2].map((name) => name!.toLowerCase()),
  );
  expect((await club.root.get<Match>(`matches/${matchId}`)).playedOn).toBe(row.date);

  const { figures } = FinishedReview.parse(await club.root.get(`matches/${matchId}/review`));
  for (const [seat, { decisions, checkerPr, cubeLoss }] of figures.entries()) {
    expect(decisions).toBe(Number(row[`decisions${seat + 1}`]));
    expect((checkerPr! * decisions) / 500).toBeCloseTo(Number(row[`play_error${seat + 1}`]), 2);
    expect(cubeLoss).toBeCloseTo(Number(row[`cube_error${seat + 1}`]), 2);
  }
  expect((await upload(`xg/${row.file}`)).status).toBe('duplicate');
});

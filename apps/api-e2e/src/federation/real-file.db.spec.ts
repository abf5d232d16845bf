import { readFileSync } from 'node:fs';
import { loadList, searchList } from '../testing/fide-lists';
import { useClub } from '../testing/test-club';

const FOLDER = '../shared/chess/rating-list';
const TITLES = ['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM'];
const test = useClub();

const [headings, ...lines] = readFileSync(`${FOLDER}/expected.tsv`, 'utf8')
  .split(/\r?\n/)
  .filter(Boolean)
  .map((line) => line.split('\t'));
const rows = lines.map((cells) => Object.fromEntries(headings!.map((heading, at) => [heading, cells[at] ?? ''])));

it.each([...new Set(rows.map((row) => row['file']!))])('reads %s as expected.tsv has it', async (file) => {
  const list = await loadList(test.root, readFileSync(`${FOLDER}/${file}`), `filename=${file}`);
  const expected = rows.filter((row) => row['file'] === file);
  expect(list.players).toBe(expected.length);
  for (const row of expected) {
    const number = (heading: string) => Number(row[heading]) || null;
    const player = {
      id: row['id'],
      name: row['name'],
      federation: row['federation'],
      sex: { M: 'm', F: 'w' }[row['sex']!],
      title: TITLES.find((title) => title === row['title'] || title === row['women_title']) ?? null,
      born: number('born'),
      ratings: { standard: number('standard'), rapid: number('rapid'), blitz: number('blitz') },
      k: { standard: number('standard_k'), rapid: number('rapid_k'), blitz: number('blitz_k') },
      otherTitles: row['other_titles']!.split(',').filter(Boolean),
      inactive: row['inactive'] === 'yes',
    };
    expect(await searchList(test.root, row['id']!)).toEqual([player]);
    expect(await searchList(test.root, row['name']!)).toContainEqual(player);
  }
  await test.root.call('DELETE', `rating-lists/${list.id}`);
});

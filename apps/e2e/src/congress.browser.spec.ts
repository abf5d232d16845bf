import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Congress, Standings, Tournament } from '@scorebook/contracts';
import { strFromU8, unzipSync } from 'fflate';
import type { Locator, Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { boards, pairAndPublish } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { printOut } from './browser/pdf';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const YEAR = new Date().getFullYear();
const [SATURDAY, SUNDAY] = [`${YEAR}-12-30`, `${YEAR}-12-31`];
const SCHEDULE = [
  [SATURDAY, '10:00'],
  [SATURDAY, '15:00'],
  [SUNDAY, '10:00'],
] as const;
const SECTIONS = [
  ['Open'],
  ['Major', 'Rating under', '2000'],
  ['Minor', 'Rating under', '1700'],
  ['Juniors', 'Age under', '14'],
] as const;
const GIVEN = ['Anna', 'Boris', 'Clara', 'Dmitri', 'Elif', 'Farid', 'Greta', 'Hugo', 'Ines', 'Jonas'];
const FAMILY = [
  'Abbott',
  'Berger',
  'Castillo',
  'Dufour',
  'Eriksen',
  'Fontaine',
  'Gallagher',
  'Horvath',
  'Ivanov',
  'Jansen',
  'Kowalski',
  'Lindqvist',
];

/** Made-up people, thirty for each section. The last thirty are children. */
const ROWS = Array.from({ length: 120 }, (_, index) => [
  FAMILY[Math.floor(index / 10)],
  GIVEN[index % 10],
  9_100_000 + index,
  index < 90 ? 2295 - 10 * index : 1790 - 3 * index,
  index === 0 ? 'FM' : '',
  'ENG',
  index % 2 === 0 ? 'F' : 'M',
  `${YEAR - (index < 90 ? 20 + (index % 45) : 11)}-05-17`,
  index % 3 === 0 ? 'Old Harbour' : 'Hillcrest',
]);

function spreadsheet(rows: readonly unknown[][]) {
  const lines = ['Surname;First name;FIDE ID;FIDE rating;Title;Fed;Sex;Born;Club', ...rows.map((row) => row.join(';'))];
  return { name: 'entries.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
}

let arbiter: Page, phone: Page, id: string, sections: string[];

async function expectSound(page: Page) {
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBeFalsy();
}

async function download(control: Locator) {
  const [file] = await Promise.all([arbiter.waitForEvent('download'), control.click()]);
  return file.path();
}

/** FIDE's checker, given nothing but the file. */
function gacrux(checker: 'pairing' | 'tiebreak', file: string, ...flags: string[]) {
  const args = ['-m', `gacrux.${checker}checker`, '-i', file, '-f', 'TRF', '-F', 'JSON', ...flags];
  const answer = JSON.parse(execFileSync(process.env['GACRUX_PYTHON'] ?? 'python3', args, { encoding: 'utf8' }));
  expect(answer.status).toMatchObject({ code: 0, error: [] });
  return answer[`${checker}Result`];
}

async function playRound(section: string) {
  const { fixtures } = await hall.api<Tournament>('GET', `tournaments/${section}`);
  for (const { id: fixture, board, round, players } of fixtures.filter(({ status }) => status === 'open')) {
    const winner = [...players, null, players[0]][(board * board + board * round + Math.floor(board / 2)) % 4];
    await hall.api('PUT', `tournaments/${section}/fixtures/${fixture}/result`, { winner });
  }
}

beforeAll(async () => {
  arbiter = await hall.signIn(await hall.addMember('Olga Novak', 'arbiter'));
  phone = await hall.signIn(await hall.addMember('Anna Dufour'), PHONE);
});

test('an arbiter announces four sections, once the schedule is in order', async () => {
  await arbiter.goto('/tournaments/');
  await link(arbiter, 'New event with sections').click();
  const details = {
    'Name of the event': 'Winter Congress',
    Venue: 'Town Hall',
    City: 'Riverside',
    Federation: 'eng',
    'First day': SATURDAY,
    'Last day': SUNDAY,
    'Chief arbiter': 'Olga Novak',
  };
  for (const [label, value] of Object.entries(details)) await arbiter.getByLabel(label, { exact: true }).fill(value);
  for (const [index, [day, time]] of SCHEDULE.entries()) {
    await button(arbiter, 'Add a round').click();
    await arbiter.getByLabel(`Day of round ${index + 1}`).fill(day);
    await arbiter.getByLabel(`Time of round ${index + 1}`).fill(index === 1 ? '09:00' : time);
  }
  await arbiter.getByLabel('Minutes').fill('90');
  await arbiter.getByLabel('Seconds a move').fill('30');
  for (const [index, [name, limit, value]] of SECTIONS.entries()) {
    if (index > 0) await button(arbiter, 'Add a section').press('Enter');
    await arbiter.getByLabel('Name of the section').nth(index).fill(name);
    if (limit) await arbiter.getByLabel(limit).nth(index).fill(value);
  }
  await expectSound(arbiter);
  await button(arbiter, 'Save the event').click();
  await expectText(main(arbiter), `round 2 (${SATURDAY} 09:00) must start after round 1`);
  await arbiter.getByLabel('Time of round 2').fill('15:00');
  await button(arbiter, 'Save the event').press('Enter');
  await arbiter.waitForURL(/event\/desk/);
  id = new URL(arbiter.url()).searchParams.get('id')!;
  const congress = await hall.api<Congress>('GET', `congresses/${id}`);
  expect(congress.sections).toMatchObject(
    SECTIONS.map(([name]) => ({ tournament: { name, rounds: 3 }, timeControl: '5400+30' })),
  );
  sections = congress.sections.map(({ tournament }) => tournament.id);
});

test('120 entries come from a spreadsheet, once its duplicate id is mended', async () => {
  await link(arbiter, 'Import entries').click();
  await arbiter.locator('input[type=file]').setInputFiles(spreadsheet(ROWS.with(7, ROWS[7]!.with(2, 9_100_001))));
  await expectText(
    main(arbiter),
    'The id 9100001 is in the file twice: in row 3 (Boris Abbott) and in row 9 (Hugo Abbott)',
  );
  expect(await button(arbiter, 'Enter them').isDisabled()).toBe(true);
  await arbiter.getByRole('button', { name: /another/i }).click();
  await arbiter.locator('input[type=file]').setInputFiles(spreadsheet(ROWS));
  await expectText(
    main(arbiter),
    /120 entries will be added, 119 of them new guests.*Open: 30.*Major: 30.*Minor: 30.*Juniors: 30/,
  );
  await expectSound(arbiter);
  await button(arbiter, 'Enter them').click();
  await expectText(main(arbiter), '120 players were entered');
});

test('a member moves up by phone, and the desk moves her back and types an entry', async () => {
  await phone.goto(`/event/?id=${id}`);
  await expectText(main(phone), 'You are entered in Major');
  await expectText(main(phone), 'Anna J.');
  expect(await main(phone).innerText()).not.toMatch(/Jansen|9100/);
  await expectSound(phone);
  await button(phone, 'Enter Open').click();
  await expectText(main(phone), 'You are entered in Open');

  await link(arbiter, 'To the desk').click();
  await arbiter.getByRole('searchbox').fill('dufour');
  await arbiter.getByLabel('Section of Anna Dufour').selectOption({ label: 'Major' });
  await expectText(main(phone), 'You are entered in Major');
  await expectText(main(arbiter), /Tables 1–15.*Tables 16–30.*Tables 31–45.*Tables 46–60/);
  await expectSound(arbiter);

  await button(arbiter, 'Add an entry').click();
  await dialog(arbiter).getByLabel('Name').fill('Walter Price');
  await dialog(arbiter).getByLabel('Born').fill('1961');
  await dialog(arbiter).getByLabel('Rating').fill('1650');
  await expectSound(arbiter);
  await button(dialog(arbiter), 'Enter').click();
  await expectText(dialog(arbiter), 'Walter Price is entered in Minor');
  await arbiter.keyboard.press('Escape');
  await arbiter.getByRole('searchbox').fill('price');
  await button(arbiter, 'Remove').click();
  await button(dialog(arbiter), 'Remove').press('Enter');
  await expectText(main(arbiter), '120 entries');
});

test('console, phone, wall and paper share one run of tables, and one inbox', async () => {
  await link(arbiter, 'Console: Open').press('Enter');
  for (const [index, [name]] of SECTIONS.entries()) {
    await link(arbiter, name).press('Enter');
    await arbiter.getByRole('heading', { name, exact: true }).waitFor();
    await pairAndPublish(arbiter, 1);
    await expectText(boards(arbiter).first(), new RegExp(`^${15 * index + 1} `));
  }
  await phone.goto('/my-table/');
  await expectText(main(phone), 'Table 16');
  await phone.getByRole('button', { name: /call the arbiter/i }).click();
  await expectText(main(arbiter), /Anna Dufour.*Major.*Table 16/);
  await expectSound(arbiter);

  const wall = await hall.visit(`/wall/?event=${id}&seconds=1`);
  await expectText(main(wall), 'Juniors · Tables 46–60');
  for (const [name] of SECTIONS) await wall.getByRole('heading', { name, exact: true }).waitFor();
  await wall.close();
  await arbiter.goto(`/print/?id=${sections[2]}&sheet=pairings`);
  expect((await printOut(arbiter)).pages.join('\n')).toMatch(/Winter Congress.*Table.*\b31\b.*\b45\b/s);
});

test('the rounds are played, and the prize list adds up', async () => {
  await arbiter.goto(`/event/desk/?id=${id}`);
  await phone.close();
  for (const section of sections) {
    await playRound(section);
    for (let round = 1; round < SCHEDULE.length; round++) {
      await hall.api('POST', `tournaments/${section}/rounds`);
      await playRound(section);
    }
  }
  await expectText(main(arbiter), /(Finished.*){4}/);
  const items = [400, 250, 150].map((amount, index) => ({
    label: `Place ${index + 1}`,
    amount,
    rule: { type: 'place', place: index + 1 },
  }));
  const club = { label: 'Best of Old Harbour', amount: 50, rule: { type: 'club', club: 'Old Harbour' } };
  await hall.api('PUT', `tournaments/${sections[0]}/prizes`, { items: [...items, club], money: { currency: 'GBP' } });
  await arbiter.goto(`/tournament/?id=${sections[0]}&tab=prizes`);
  await expectText(main(arbiter), /Best of Old Harbour/);
  await expectText(main(arbiter), /£850/);
  await link(arbiter, 'Winter Congress').click();
  await expectText(main(arbiter), 'FM Anna Abbott');
  await expectSound(arbiter);
});

test.each(SECTIONS.map(([name], index) => [name, index] as const))(
  'the report of %s is ready, and Gacrux agrees with its pairings and tie-breaks',
  async (name, index) => {
    await arbiter.goto(`/event/desk/?id=${id}`);
    await link(arbiter, `Rating report: ${name}`).click();
    await expectText(main(arbiter), 'Ready for the rating officer');
    const file = await download(link(arbiter, 'Download the report'));
    const [family, given, fideId, rating] = ROWS[30 * index]!;
    expect(readFileSync(file, 'utf8')).toMatch(
      new RegExp(`^001    1 .*${family}, ${given} +${rating} ENG +${fideId} `, 'm'),
    );
    expect(readFileSync(file, 'utf8')).toMatch(/^222 5400\+30/m);
    expect(gacrux('pairing', file, '-c')).toMatchObject({ check: true });

    const { entrants, rules } = await hall.api<Tournament>('GET', `tournaments/${sections[index]}`);
    const { rows } = await hall.api<Standings>('GET', `tournaments/${sections[index]}/standings`);
    const ours = entrants.map((entrant) => {
      const { rank, points, tiebreaks } = rows.find(({ player }) => player === entrant.id)!;
      return [rank, points, ...rules.tiebreaks.map((code) => tiebreaks[code] ?? 0)];
    });
    const theirs: { rank: number; tiebreakScore: string[] }[] = gacrux('tiebreak', file).competitors;
    expect(theirs.map(({ rank, tiebreakScore }) => [rank, ...tiebreakScore.map(Number)])).toEqual(ours);
  },
);

test('the site of the event has every section and the prizes, and no child in full', async () => {
  await arbiter.goto(`/event/desk/?id=${id}`);
  await link(arbiter, 'Publish on the web').click();
  const files = unzipSync(readFileSync(await download(button(arbiter, 'Download the site'))));
  const names = Object.keys(files);
  for (const section of sections) expect(names).toContainEqual(expect.stringMatching(`${section}/index.html`));
  const text = Object.values(files)
    .map((bytes) => strFromU8(bytes))
    .join('\n');
  for (const shown of ['Winter Congress', 'Town Hall', 'Anna Abbott', 'Anna J.', 'Best of Old Harbour'])
    expect(text.includes(shown)).toBe(true);
  expect(/Jansen|Kowalski|Lindqvist|-05-17|\b9100119\b/.exec(text)?.[0]).toBeUndefined();
});

import type { Created, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { choose } from './browser/console';
import { openHall } from './browser/hall';
import { expectText, main } from './browser/reading';

const hall = openHall();
const LISTED = [
  [100011, 'Berg, Anna', 2105, 1990],
  [100022, 'Kiss, Bela', 1980, 1975],
  [100033, 'Lind, Cora', 1850, 1984],
  [100044, 'Visitor, Victor', 2210, 1968],
];
const player = ([id, name, rating, born]: (typeof LISTED)[number]) =>
  `<player><fideid>${id}</fideid><name>${name}</name><country>ENG</country><rating>${rating}</rating><k>20</k><birthday>${born}</birthday></player>`;
const LIST = `<playerslist>${LISTED.map(player).join('')}</playerslist>`;
const players: string[] = [];
let arbiter: Page, id: string;

async function expectSound() {
  expect(await seriousFindingsInBothThemes(arbiter)).toEqual([]);
  expect(await sidewaysScroll(arbiter)).toBeFalsy();
}

const upload = (name: string, text: string) =>
  arbiter.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });

async function submit(label: string | RegExp) {
  await arbiter.getByRole('dialog').getByRole('button', { name: label }).click();
  await arbiter.getByRole('dialog').waitFor({ state: 'detached' });
}

beforeAll(async () => {
  const members = {
    'Anna Berg': { fideId: '100011' },
    'Kiss Béla': { outsideId: '100022' },
    'Cora Lind': {},
    'Dan van Moss': {},
  };
  for (const [name, details] of Object.entries(members))
    players.push((await hall.api<Created>('POST', 'members', { name, details })).id);
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('an arbiter loads a list, is asked its speed and month, and keeps it when the next is cut off', async () => {
  await arbiter.goto('/federation/');
  await upload('list.xml', LIST);
  await arbiter.getByLabel('Which list is it?').selectOption('standard');
  await button(arbiter, 'Load').click();
  await expectText(main(arbiter), '4 players were loaded');
  await arbiter.getByLabel('Which month’s list is it?').selectOption({ index: 2 });
  await button(arbiter, 'Save').click();
  await upload('standard.xml', LIST.slice(0, -30));
  await expectText(main(arbiter), 'The list breaks off');
  await arbiter.getByLabel('Search FIDE’s list').fill('vict');
  await expectText(main(arbiter), 'Visitor, Victor');
  await expectSound();
});

test('a refresh is previewed, and takes only the ids that are ticked', async () => {
  await button(arbiter, 'Preview the changes').click();
  await arbiter.getByLabel('Kiss Béla is Kiss, Bela').check();
  await expectSound();
  await submit('Update 2 people');
  await expectText(main(arbiter), 'Standard 1980');
  expect(await main(arbiter).innerText()).not.toContain('Standard 1850');
});

test('a late guest is taken from the list', async () => {
  ({ id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Winter Open',
    kind: 'chess',
    format: 'swiss',
    rounds: 3,
    draw: 'rating',
    players,
  }));
  await arbiter.goto(`/console/?id=${id}`);
  await link(arbiter, 'Rating report').click();
  await button(arbiter, 'Seed by FIDE’s ratings').click();
  await submit('Seed by FIDE’s ratings');
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
  for (const fixture of fixtures)
    await hall.api('PUT', `tournaments/${id}/fixtures/${fixture.id}/result`, { winner: fixture.players[0] });
  await arbiter.goto(`/console/?id=${id}`);
  await arbiter.getByRole('radiogroup').getByText('Players').click();
  await button(arbiter, 'Late entry').click();
  await arbiter.getByRole('dialog').getByRole('textbox').fill('visit');
  await arbiter.getByRole('button', { name: /Visitor, Victor/ }).waitFor();
  await expectSound();
  await arbiter.getByRole('button', { name: /Visitor, Victor/ }).click();
  await submit(/^Enter/);
  expect((await hall.api<Tournament>('GET', `tournaments/${id}`)).entrants[0]).toMatchObject({
    name: 'Visitor, Victor',
    rating: 2210,
  });
});

test('the checklist leads to what mends it', async () => {
  await link(arbiter, 'Rating report').click();
  await expectText(main(arbiter), 'Cora Lind has no FIDE id.');
  await arbiter.getByRole('listitem').filter({ hasText: 'Cora Lind has no FIDE id.' }).getByRole('button').click();
  await arbiter.getByRole('button', { name: /Lind, Cora/ }).click();
  await expectSound();
  await submit('Save');
  await button(arbiter, 'Check names').click();
  expect(await arbiter.getByRole('textbox', { name: 'Dan van Moss' }).inputValue()).toBe('van Moss, Dan');
  await expectSound();
  await submit('Confirm the name');
  await expectText(main(arbiter), 'van Moss, Dan has no FIDE id.');
  await expectSound();
  await arbiter.getByRole('link', { name: 'Event details' }).first().click();
  await arbiter.waitForURL(`**/event/edit/?tournament=${id}`);
});

test('the picker takes a rating band or a run of players at once, and their FIDE ratings', async () => {
  const box = (name: string) => arbiter.getByRole('checkbox', { name, exact: true });
  const picked = () =>
    Promise.all(['Anna Berg', 'Cora Lind', 'Dan van Moss', 'Kiss Béla'].map((name) => box(name).isChecked()));
  await arbiter.goto('/tournaments/new/');
  await choose(arbiter, 'Chess');
  await arbiter.getByLabel('Rating from').fill('1900');
  await button(arbiter, 'Pick the 2 shown').click();
  await arbiter.getByLabel('Rating from').fill('');
  expect(await picked()).toEqual([true, false, false, true]);
  await box('Cora Lind').click();
  await box('Dan van Moss').click({ modifiers: ['Shift'] });
  await box('Kiss Béla').click();
  await box('Cora Lind').click({ modifiers: ['Shift'] });
  expect(await picked()).toEqual([true, false, false, false]);
  await box('Kiss Béla').click({ modifiers: ['Shift'] });
  await button(arbiter, 'Use FIDE’s ratings (3)').click();
  await arbiter.getByLabel('Tournament name').fill('Spring Open');
  await button(arbiter, 'Save the draft').click();
  await arbiter.waitForURL(/\/tournament\/\?id=/);
  const { entrants } = await hall.api<Tournament>(
    'GET',
    `tournaments/${new URL(arbiter.url()).searchParams.get('id')}`,
  );
  expect(entrants.flatMap(({ rating }) => rating ?? []).sort()).toEqual([1850, 1980, 2105]);
});

test('an entry that is typed at an event’s desk is found in the list', async () => {
  const tournament = { name: 'Open', kind: 'chess', format: 'swiss', rounds: 3 };
  const days = { firstDay: '2999-04-03', lastDay: '2999-04-04' };
  const congress = await hall.api<Created>('POST', 'congresses', {
    name: 'Congress',
    ...days,
    sections: [{ tournament }],
  });
  await arbiter.goto(`/event/desk/?id=${congress.id}`);
  await button(arbiter, 'Add an entry').first().click();
  await arbiter
    .getByRole('dialog')
    .getByRole('textbox')
    .or(arbiter.getByRole('dialog').getByRole('searchbox'))
    .first()
    .fill('100044');
  await arbiter.getByRole('button', { name: /Visitor, Victor/ }).waitFor();
  await arbiter.getByRole('button', { name: /Visitor, Victor/ }).click();
  await button(arbiter.getByRole('dialog'), 'Enter').click();
  await expectText(main(arbiter), /Visitor, Victor.*2210/);
});

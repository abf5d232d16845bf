import { readFile } from 'node:fs/promises';
import type { Created, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
let olga: Page, anna: string, bela: string;

async function game(winner: string, playedOn: string) {
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: `Cup of ${playedOn}`,
    kind: 'chess',
    format: 'knockout',
    players: [anna, bela],
  });
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
  await hall.api('PUT', `tournaments/${id}/fixtures/${fixtures[0]!.id}/result`, { winner, playedOn });
}

async function save() {
  await button(dialog(olga), 'Save').click();
  await olga.getByRole('dialog').waitFor({ state: 'detached' });
}

beforeAll(async () => {
  [anna, bela] = [await hall.addMember('Anna'), await hall.addMember('Béla')];
  olga = await hall.signIn(await hall.addMember('Olga', 'admin'));
});

test('an admin gives starting ratings and chooses Elo, and a change shows its arithmetic', async () => {
  await game(anna, '2026-01-13');
  for (const [player, rating] of [
    [anna, '1850'],
    [bela, '2000'],
  ] as const) {
    await olga.goto(`/player/?id=${player}`);
    await button(olga, 'Starting rating').click();
    await dialog(olga).getByRole('spinbutton').fill(rating);
    await save();
  }
  await link(olga, 'Tables').click();
  await button(olga, 'Rating systems').click();
  await dialog(olga)
    .getByRole('group', { name: 'Chess' })
    .getByRole('radio', { name: /^FIDE Elo/ })
    .check();
  await save();
  await expectText(olga.getByRole('table'), /Béla 1986 .*Anna 1864/);

  await link(olga, 'Anna').click();
  await expectText(main(olga), /Tournaments won Cup of 2026-01-13/);
  await button(olga, '+14: show the arithmetic').click();
  await expectText(dialog(olga), /Anna: 1850 → 1864 1850 \+ 20 × 0.7 ≈ 1864.*Expected score 0.3/);
});

test('a leaderboard goes back to any day, prints and downloads; a name leads to head-to-head', async () => {
  await game(bela, '2026-03-03');
  const phone = await hall.visit('/table/', PHONE);
  await expectText(phone.getByRole('table'), /Béla 1993 .*Anna 1857/);
  await phone.getByLabel('As of').fill('2026-01-31');
  await expectText(phone.getByRole('table'), /Béla 1986 −14.*Anna 1864 \+14/);
  const [download] = await Promise.all([phone.waitForEvent('download'), link(phone, 'CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('2,Anna,1864,no,14,0,1,1,0,0,2026-01-13');
  await link(phone, 'Print').click();
  await expectText(main(phone), /Jan 31, 2026.*2 Anna 1864 \+14/);

  await phone.goto(`/player/?id=${anna}`);
  await phone.getByLabel('Head-to-head with').selectOption({ label: 'Béla' });
  await expectText(main(phone), /Anna 1–1 Béla.*Cup of 2026-03-03.*Cup of 2026-01-13/);
});

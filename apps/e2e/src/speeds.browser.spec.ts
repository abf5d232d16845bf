import type { Created, Tournament } from '@scorebook/contracts';
import { button, link } from './browser/board';
import { openHall } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();

/** One game at a table, which the first player wins. */
async function play(name: string, players: string[], clock?: object) {
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name,
    kind: 'chess',
    format: 'round-robin',
    players,
    clock,
  });
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`, {});
  await hall.api('PUT', `tournaments/${id}/fixtures/${fixtures[0]!.id}/result`, { winner: players[0] });
}

test('the admin keeps speeds apart, states the speed of an untimed tournament, and goes back', async () => {
  const [anna, bela] = [await hall.addMember('Anna'), await hall.addMember('Béla')];
  await play('Blitz Night', [anna, bela], { type: 'increment', seconds: 180, increment: 2 });
  await play('Championship', [bela, anna]);
  const page = await hall.signIn(await hall.addMember('Olga', 'admin'));
  const speed = main(page).getByRole('combobox', { name: 'Speed', exact: true });
  async function keepApart(apart: boolean) {
    await button(page, 'Rating systems').click();
    await dialog(page).getByRole('group', { name: 'Chess' }).getByRole('checkbox').setChecked(apart);
    await button(dialog(page), 'Save').click();
    await speed.waitFor({ state: apart ? 'visible' : 'detached' });
  }

  await page.goto('/table/');
  await keepApart(true);
  await speed.selectOption('blitz');
  await expectText(main(page), /Anna 1662\?.*Béla 1338\?/);
  await speed.selectOption('classical');
  await expectText(main(page), 'Nobody is ranked yet');

  await button(page, 'Tournaments without a time control').click();
  await dialog(page).getByLabel('Championship').selectOption('classical');
  await button(dialog(page), 'Save').click();
  await expectText(main(page), /Béla 1662\?.*Anna 1338\?/);

  await link(page, 'Béla').click();
  await expectText(page.getByRole('button', { pressed: true }), /Standard chess, classical 1662\?/);
  await page.goBack();
  await keepApart(false);
  await expectText(main(page), /Béla 15\d\d\?.*Anna 14\d\d\?/);
});

import type { Created } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { dropFiles, matchFile } from './browser/files';
import { openHall } from './browser/hall';
import { dialog, expectRows, expectText, fixture, main } from './browser/reading';

const hall = openHall();
let arbiter: Page;

beforeAll(async () => {
  const olga = await hall.addMember('Olga', 'arbiter');
  const others = [await hall.addMember('Anna'), await hall.addMember('Béla')];
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Cup',
    kind: 'backgammon',
    format: 'knockout',
    length: 3,
    players: [olga, ...others],
  });
  await hall.api('POST', `tournaments/${id}/rounds`);
  arbiter = await hall.signIn(olga);
  await arbiter.goto(`/tournament/?id=${id}`);
});

test('a result from the table advances its winner to meet the seed who had the bye', async () => {
  await expectText(fixture(arbiter, 'Olga', 'Bye'), 'Olga Bye');
  await button(fixture(arbiter, 'Anna', 'Béla'), 'Enter result').click();
  await arbiter.getByRole('radio', { name: 'Anna' }).check();
  await arbiter.getByRole('spinbutton', { name: 'Anna' }).fill('1');
  await arbiter.getByRole('spinbutton', { name: 'Béla' }).fill('3');
  await button(arbiter, 'Record: Anna won').click();
  await dialog(arbiter).getByRole('alert').waitFor();

  await arbiter.getByRole('spinbutton', { name: 'Anna' }).fill('3');
  await arbiter.getByRole('spinbutton', { name: 'Béla' }).fill('1');
  await button(arbiter, 'Record: Anna won').click();
  await expectText(fixture(arbiter, 'Olga', 'Anna'), 'To play');
});

test('an arbiter’s own result is marked', async () => {
  await button(fixture(arbiter, 'Olga', 'Anna'), 'Enter result').click();
  await expectText(dialog(arbiter), 'This is your own match');
  await arbiter.getByRole('radio', { name: 'Olga' }).check();
  await button(arbiter, 'Record: Olga won').click();
  await expectText(fixture(arbiter, 'Olga', 'Anna'), 'Own result');
  await expectText(main(arbiter), 'Olga wins the tournament');
});

test('a correction takes a reason, and can void the match that rested on it', async () => {
  await button(fixture(arbiter, 'Anna', 'Béla'), 'Change').click();
  await arbiter.getByRole('radio', { name: 'Béla' }).check();
  await arbiter.getByLabel('Reason').fill('The slip was misread');
  await arbiter.getByRole('radio', { name: 'Void it' }).check();
  await button(arbiter, 'Record: Béla won').click();
  await expectText(fixture(arbiter, 'Olga', 'Béla'), 'To play');
  await expectText(fixture(arbiter, 'Anna', 'Béla'), 'Corrected');

  await link(fixture(arbiter, 'Anna', 'Béla'), 'Details').click();
  await expectText(main(arbiter), /Béla wins.*Result entered by Olga.*Reason: The slip was misread/);
  await link(arbiter, 'Back to the tournament').click();
});

test('a file with unknown names decides the final, once the arbiter says who is who', async () => {
  await button(fixture(arbiter, 'Olga', 'Béla'), 'Enter result').click();
  await arbiter.getByRole('radio', { name: 'Attach a file' }).check();
  await dropFiles(arbiter.getByText('Drop the match file here'), [matchFile('blot99', 'primetime')]);
  await button(arbiter, 'Attach the file').click();
  await arbiter.getByRole('group', { name: 'Who is “blot99”?' }).getByLabel('Béla').check();
  await button(arbiter, 'Attach the file').click();
  await expectText(dialog(arbiter), 'Game 2 Béla: 2 points');
  await button(arbiter, 'Close').click();

  await expectText(main(arbiter), 'Béla wins the tournament');
  await expectText(fixture(arbiter, 'Olga', 'Béla'), 'Replay');
  await link(arbiter, 'Standings').click();
  await expectRows(arbiter.getByRole('table'), [
    [1, 'Béla', 'Final', 'Winner', 2, 0],
    [2, 'Olga', 'Final', 'Out', 0, 1],
    [3, 'Anna', 'Semi-final', 'Out', 0, 1],
  ]);
});

import type { ImportReport } from '@scorebook/contracts';
import { button } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();

const game = (date: string, move: string) =>
  `[White "Anna"]\n[Black "Béla"]\n[Date "${date}"]\n[Result "1-0"]\n\n1. ${move} e6 1-0\n\n`;

test('an official dates an undated game, and pages show no more of a date than is known', async () => {
  const [anna] = [await hall.addMember('Anna'), await hall.addMember('Béla')];
  const file = game('????.??.??', 'e4') + game('1998.??.??', 'd4') + game('2005.06.07', 'c4');
  const { matches } = await hall.api<ImportReport>('POST', 'imports', Buffer.from(file));
  const address = `/replay/?id=${matches[0]!.matchId}`;

  const visitor = await hall.visit(address, { ...PHONE, locale: 'hu' });
  await expectText(main(visitor), /Ismeretlen dátum.*Addig nem számít az értékszámba/);
  expect(await button(visitor, 'Dátum megadása').count()).toBe(0);

  const olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  await olga.goto(address);
  await button(olga, 'Give the date').click();
  await dialog(olga).getByLabel('Year').fill('2003');
  await dialog(olga).getByLabel('Month').selectOption({ label: 'March' });
  await button(dialog(olga), 'Save').click();
  await expectText(main(olga), /March 2003.*Correct the date/);

  await olga.goto(`/player/?id=${anna}`);
  await expectText(main(olga), /Béla ?Jun 7, 2005 .*Béla ?March 2003 .*Béla ?1998 /);
});

import { xgOfMat } from '@scorebook/backgammon/testing';
import type { ImportReport } from '@scorebook/contracts';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { matchFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { expectText, main } from './browser/reading';

process.env.SCOREBOOK_GNUBG = 'not-installed';
const hall = openHall();

test('a visitor reads the review stored in an .xg file, marked as such, in a club with no engine', async () => {
  const file = xgOfMat(matchFile('Dora', 'Emil').buffer, { error: 0.2 });
  const { matches } = await hall.api<ImportReport>('POST', 'imports', file);
  const page = await hall.visit(`/replay/?id=${matches[0]!.matchId}&tab=review`, PHONE);
  await expectText(main(page), /Checker PR.*Equity lost on the cube.*Stored in the file by eXtreme Gammon \(4-ply\)/);
  await page.getByRole('button', { name: 'Next error' }).click();
  await expectText(main(page), /Blunder.*It cost Dora 0\.200 in equity.*Better:/);
  expect([await seriousFindingsInBothThemes(page), await sidewaysScroll(page)]).toEqual([[], 0]);

  await page.getByText('Club’s engine').click();
  await expectText(main(page), 'This game needs GNU Backgammon, which is not installed.');
  expect(await page.getByRole('img', { name: /Blunder/ }).count()).toBe(0);
});

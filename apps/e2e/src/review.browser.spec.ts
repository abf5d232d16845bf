import type { ImportReport } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { matchFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { expectText, main } from './browser/reading';
import { MAN_GIVEN_AWAY, QUICK_ENGINES, SCHOLARS_MATE } from './review-files';

Object.assign(process.env, QUICK_ENGINES);
const hall = openHall();

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function replayOf(file: Buffer) {
  const { matches } = await hall.api<ImportReport>('POST', 'imports', file);
  return `/replay/?id=${matches[0]!.matchId}&tab=review`;
}

test('a member asks for a review, finds the blunder on the graph, and sees the better move', async () => {
  const address = await replayOf(SCHOLARS_MATE);
  const page = await hall.signIn(await hall.addMember('Cleo'));
  await page.goto(address);
  await button(page, 'Ask for a review').click();
  await expectText(main(page), /Accuracy \d+% \d+%.*Stockfish [\d.]+, depth 8/);

  const graph = page.getByRole('slider', { name: 'Winning chances, move by move' });
  const { width } = (await graph.boundingBox())!;
  await graph.click({ position: { x: width - 2, y: 20 } });
  await expectText(main(page), 'Anna Kovács has given mate.');
  await graph.press('ArrowLeft');
  await expectText(main(page), /Blunder · 3… Nf6 It cost Bea Lund \d+%.*Anna Kovács can mate in 1/);
  await button(page, /^Better: 3… (g6|Qe7|Qf6)/).click();
  await expectText(main(page), /Black (pawn to g6|queen to (e7|f6))/);
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  await button(page, 'Nf6 Blunder').waitFor();

  const backgammon = await replayOf(matchFile('Dora', 'Emil').buffer);
  const visitor = await hall.visit(backgammon, PHONE);
  await visitor.getByRole('link', { name: 'Sign in to ask for a review' }).waitFor();
  await page.goto(backgammon);
  await button(page, 'Ask for a review').click();
  await expectText(main(page), /PR .*Cube errors.*Luck.*GNU Backgammon/);
  await visitor.reload();
  await button(visitor, 'Next error').click();
  await expectText(main(visitor), /It cost (Dora|Emil) \d\.\d{3} in equity/);
  expect([await seriousFindingsInBothThemes(visitor), await sidewaysScroll(visitor)]).toEqual([[], 0]);
});

test('the built-in engine reviews a draughts game, and says that it is unproven in this variant', async () => {
  const page = await hall.signIn(await hall.addMember('Hanna'));
  await page.goto(await replayOf(MAN_GIVEN_AWAY));
  await button(page, 'Ask for a review').click();
  await expectText(main(page), /Unproven: .*Accuracy \d+% \d+%.*Scorebook Draughts 1, depth \d+/);
  await button(page, 'Next error').click();
  await expectText(main(page), /Blunder · 1\. c3-d4 It cost Fanni Tóth \d+%.*Gergő Vass is ahead by \d\.\d men/);
});

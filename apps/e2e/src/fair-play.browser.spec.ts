import type { ImportReport, Match } from '@scorebook/contracts';
import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';
import { QUICK_ENGINES, SCHOLARS_MATE } from './review-files';

Object.assign(process.env, QUICK_ENGINES);
const hall = openHall();

test('a review waits until the game is over, which resigning to a bare king draws', async () => {
  const players = [await hall.addMember('Cleo'), await hall.addMember('Dani')];
  const { matches } = await hall.api<ImportReport>('POST', 'imports', SCHOLARS_MATE);
  const review = `/replay/?id=${matches[0]!.matchId}&tab=review`;
  const cleo = await hall.signIn(players[0]!, PHONE);
  await cleo.goto(review);
  await button(cleo, 'Ask for a review').click();
  await expectText(main(cleo), 'Accuracy');

  const terms = { kind: 'chess', position: '4k3/8/8/8/8/8/4P3/4K3 w', clock: { type: 'increment', seconds: 600 } };
  let match = await hall.api<Match>('POST', 'matches', { ...terms, players });
  for (const player of players)
    match = await hall.api('POST', `matches/${match.id}/actions`, {
      player,
      version: match.version,
      action: { type: 'ready' },
    });
  await cleo.reload();
  await expectText(main(cleo), 'There is no engine help while your timed game runs.');
  const visitor = await hall.visit(review);
  await expectText(main(visitor), 'Members are playing now');

  await link(cleo, 'Go to your match').click();
  await button(cleo, 'Resign game').click();
  await expectText(dialog(cleo), 'unless Dani has no way to mate');
  await button(dialog(cleo), 'Resign').click();
  await expectText(main(cleo), /Drawn ½–½.*could not mate/);
  await cleo.goto(review);
  await expectText(main(cleo), 'Accuracy');
});

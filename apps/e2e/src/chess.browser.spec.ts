import type { Created } from '@scorebook/contracts';
import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { seatPair } from './browser/pair';
import { dialog, eventually, expectText, fixture, main } from './browser/reading';
import { clockOf, expectOn, moveList, square, tapMove, typeMove } from './browser/squares';

const hall = openHall();
const pair = seatPair(hall);

test('a timed challenge is played to mate, with en passant, an under-promotion, castling and a premove', async () => {
  const { anna, bela } = pair;
  await anna.goto('/play/');
  await anna.getByLabel('Opponent').selectOption({ label: 'Béla' });
  await anna.getByRole('radio', { name: 'Chess' }).check();
  await anna.getByRole('radio', { name: 'Increment' }).check();
  await anna.getByRole('radio', { name: '15+10' }).check();
  await anna.getByLabel('Your colour').selectOption('White');
  await button(anna, 'Send the challenge').click();
  await expectText(main(anna), 'Waiting for Béla');
  await link(bela, 'Answer').click();
  await expectText(main(bela), '15 minutes each, plus 10 seconds a move');
  await button(bela, 'Accept').click();

  await eventually(async () => expect(await anna.title()).toMatch(/^Your turn/));
  const sent = anna.waitForRequest('**/actions');
  await tapMove(anna, 'e2', 'e4');
  expect((await sent).postDataJSON().thinkMs).toBeGreaterThan(0);
  await tapMove(bela, 'a7', 'a6');
  await tapMove(anna, 'e4', 'e5');
  await tapMove(bela, 'd7', 'd5');
  await tapMove(anna, 'e5', 'd6');
  await expectOn(bela, 'd5', 'empty');

  await square(anna, 'd6').click();
  await square(anna, 'c7').click();
  await expectText(main(anna), 'Premove: d6 to c7');
  await tapMove(bela, 'a6', 'a5');
  await expectOn(bela, 'c7', 'white pawn');

  await typeMove(bela, 'a4');
  await tapMove(anna, 'c7', 'b8');
  await button(anna, 'Knight').click();
  await expectOn(bela, 'b8', 'white knight');
  const id = new URL(anna.url()).searchParams.get('id')!;
  await pair.play(id, 'Rxb8 Bc4 a3 Ne2 axb2');
  await expectOn(anna, 'b2', 'black pawn');
  await tapMove(anna, 'e1', 'g1');
  await expectOn(bela, 'f1', 'white rook');
  await pair.play(id, 'b6 Ng3 b5 Qh5 Bd7');
  await expectOn(anna, 'd7', 'black bishop');
  await tapMove(anna, 'h5', 'f7');

  for (const page of [anna, bela]) await expectText(main(page), /Anna wins 1–0.*by checkmate/);
  await expectText(moveList(bela), /3 exd6 a5 4 dxc7 a4 5 cxb8=N Rxb8.*8 O-O b6.*11 Qxf7#/);
  expect(await anna.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});

test('a rematch is offered and accepted, with the colours exchanged and the same clock', async () => {
  const { anna, bela } = pair;
  await button(bela, 'Rematch').click();
  await expectText(main(bela), 'Waiting for Anna');
  await expectText(main(anna), 'Béla offers a rematch');
  await button(anna, 'Accept the rematch').click();
  await expectText(main(anna), /Béla vs Anna.*15\+10/);
  await expectText(clockOf(anna, 'Anna'), '15:00');
  await tapMove(bela, 'd2', 'd4');
  await expectOn(anna, 'd4', 'white pawn');
});

test('a move shows at once, and is rolled back when the server refuses it', async () => {
  const { anna } = pair;
  const id = await pair.open({ kind: 'chess', clock: { type: 'days', days: 3 } });
  for (const page of [anna, pair.bela]) await button(page, 'I’m ready').click();
  await expectText(clockOf(anna, 'Béla'), '3 days');
  // The move is held on its way, while an arbiter stops the clocks.
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await anna.route('**/actions', (route) => held.then(() => route.continue()), { times: 1 });
  // A route is only sure from the next page load.
  await anna.reload();
  await expectText(clockOf(anna, 'Béla'), '3 days');
  await tapMove(anna, 'e2', 'e4');
  await expectOn(anna, 'e4', 'white pawn');
  await hall.api('POST', `matches/${id}/clock`, { type: 'pause' });
  release();
  await expectText(main(anna).getByRole('alert'), 'The clocks are paused');
  await expectOn(anna, 'e4', 'empty');
  await expectOn(anna, 'e2', 'white pawn');
});

test('a threefold claim links to its positions, from the match and from the replay', async () => {
  const { anna } = pair;
  await pair.play(await pair.open({ kind: 'chess' }), 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  await expectText(moveList(anna), '4 Ng1 Ng8');
  await button(anna, 'Claim draw').click();
  await expectText(main(anna), /Drawn ½–½.*by threefold repetition/);
  const positions = anna.getByRole('group', { name: 'The same position' });
  await expectText(positions, 'At the start 2… Ng8 4… Ng8');
  await link(positions, '2… Ng8').click();
  await anna.waitForURL(/replay.*step=4/);
  await expectText(anna.locator('[aria-current=step]'), 'Ng8');
  await link(positions, '4… Ng8').click();
  await anna.waitForURL(/step=8/);
});

test('a drawn knockout match leads to a new one with the colours reversed, and an arbiter enters halves', async () => {
  const { anna, bela, players } = pair;
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Cup',
    kind: 'chess',
    format: 'knockout',
    length: 2,
    players,
  });
  await hall.api('POST', `tournaments/${id}/rounds`);
  for (const page of [anna, bela]) {
    await page.goto(`/tournament/?id=${id}`);
    await link(fixture(page, 'Anna', 'Béla'), 'Play').click();
  }
  for (const loser of [anna, bela]) {
    await loser.locator('[data-movable]').first().waitFor();
    await button(loser, 'Resign game').click();
    await button(dialog(loser), 'Resign').click();
  }
  await expectText(main(anna), /Drawn 1–1.*played again with the colours reversed/);
  await link(anna, 'Play the new match').click();
  await expectText(main(anna), 'Béla vs Anna');

  const olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  await olga.goto(`/tournament/?id=${id}`);
  const card = fixture(olga, 'Béla', 'Anna');
  await expectText(card, 'Drawn, so it is played again');
  await button(card, 'Enter result').click();
  await dialog(olga).getByRole('radio', { name: 'Béla' }).check();
  await dialog(olga).getByRole('combobox', { name: 'Béla' }).selectOption({ label: '1½' });
  await dialog(olga).getByRole('combobox', { name: 'Anna' }).selectOption({ label: '½' });
  await button(olga, 'Record: Béla won').click();
  await expectText(card, /Béla.*1½.*Anna ½ Decided after a draw/);
});

import type { GameChoice, Match, Replay } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { openHall } from './browser/hall';
import { seatPair } from './browser/pair';
import { eventually, expectText, main } from './browser/reading';
import { clockOf } from './browser/squares';

const hall = openHall();
const pair = seatPair(hall);
const matchOf = (id: string) => hall.api<Match>('GET', `matches/${id}`);
const status = (page: Page) => main(page).locator('[role=status][aria-atomic=false]');
const lastFrame = (id: string) => `/replay/?id=${id}&step=999`;

async function act(id: string, seat: number, action: object): Promise<Match> {
  const { version, players } = await matchOf(id);
  return hall.api('POST', `matches/${id}/actions`, { player: players[seat], version, action });
}

/** A match in which each side has acted. */
async function begin(choice: GameChoice): Promise<string> {
  let match = await hall.api<Match>('POST', 'matches', { ...choice, players: pair.players });
  if (match.phase !== 'play') for (const seat of [0, 1]) match = await act(match.id, seat, { type: 'ready' });
  for (let turn = 0; turn < 2; turn++) {
    const action = match.actions.find(({ type }) => type === 'move' || type === 'roll')!;
    match = await act(match.id, match.players.indexOf(match.toAct!), action);
  }
  return match.id;
}

test.each(['chess', 'draughts', 'backgammon'])('the line under a %s board gives the ruling in force', async (kind) => {
  const { anna, bela } = pair;
  const id = await begin({ kind, length: 1 });
  const rule = (ruling: object) => hall.api('POST', `matches/${id}/rulings`, { ...ruling, reason: 'On appeal' });
  await Promise.all([anna.goto(`/match/?id=${id}`), bela.goto(`/replay/?id=${id}`)]);
  await rule({ type: 'award', winner: pair.players[1] });
  await expectText(status(anna), /^Béla wins.*\(entered by an arbiter\)$/);
  expect(await status(bela).innerText()).not.toContain('wins');
  await bela.goto(lastFrame(id));
  await expectText(status(bela), /^Béla wins.*\(entered by an arbiter\)$/);
  await rule({ type: 'annul' });
  for (const page of [anna, bela]) await expectText(status(page), /^Annulled$/);
});

test('a ruling replaces the winner on the board, until it is undone', async () => {
  const { bela } = pair;
  const id = await pair.open({ kind: 'chess' });
  await pair.play(id, 'f3 e5 g4 Qh4#');
  await expectText(status(bela), /^Béla won by checkmate/);
  await hall.api('POST', `matches/${id}/rulings`, { type: 'award', winner: pair.players[0], reason: 'A phone rang' });
  await expectText(status(bela), /^Anna wins.*\(entered by an arbiter\)$/);
  await hall.api('POST', `matches/${id}/rulings`, { type: 'undo', reason: 'It was not his' });
  await expectText(status(bela), /^Béla won by checkmate/);
});

test('the replay of a loss on time ends with no time on the loser’s clock, in every game', async () => {
  const clock = { type: 'increment', seconds: 3 } as const;
  const ids = [];
  for (const kind of ['chess', 'draughts', 'backgammon']) ids.push(await begin({ kind, length: 1, clock }));
  for (const id of ids) {
    await eventually(async () => expect((await matchOf(id)).result?.reason).toBe('time'));
    const loser = (await matchOf(id)).result!.winner === pair.players[0] ? 1 : 0;
    const { frames } = await hall.api<Replay>('GET', `matches/${id}/replay`);
    expect(frames.at(-1)?.clocksMs?.[loser]).toBe(0);
    await pair.bela.goto(lastFrame(id));
    await expectText(clockOf(pair.bela, ['Anna', 'Béla'][loser]!), '0:00.0');
    await expectText(status(pair.bela), 'on time');
  }
});

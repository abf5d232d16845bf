import { setTimeout as sleep } from 'node:timers/promises';
import { Match } from '@scorebook/contracts';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';

const test = useClub();

async function timed(clock: object, request: object = {}) {
  const { id } = await test.match({ kind: 'chess', clock, ...request });
  return test.root.play(id, 2);
}

const read = async ({ id }: Match) => Match.parse(await test.root.get(`matches/${id}`));

async function until(match: Match, condition: (current: Match) => unknown) {
  for (let current = match; ; current = await read(match)) {
    if (condition(current)) return current;
    await sleep(100);
  }
}

it('calls a flag with nobody connected, and advances the winner', async () => {
  const cup = await test.tournament(await test.members(2), { kind: 'chess', clock: { type: 'increment', seconds: 1 } });
  const stream = await listen(test.visitor(), `streams=tournament:${cup.id}`);
  const match = await test.root.play(cup.fixtures[0]!.matchId!, 2);
  while (!(await stream.next())!.data!.includes('tournament.finished'));
  await stream.close();
  expect(await read(match)).toMatchObject({
    result: { winner: match.players[1], reason: 'time' },
    score: [0, 1],
    clock: { remainingMs: [0, 1000], running: null },
  });
  expect(await test.dump(['deadlines'])).toBe('');
});

it('lets an arbiter pause, add time and resume', async () => {
  const match = await timed({ type: 'increment', seconds: 600 });
  const change = (body: object) => test.root.call<Match>('POST', `matches/${match.id}/clock`, body);
  const paused = await change({ type: 'pause', reason: 'Fire drill' });
  expect(paused).toMatchObject({ clock: { paused: 'arbiter', running: null }, actions: [{ type: 'concede' }] });
  const added = await change({ type: 'add-time', player: match.players[0], seconds: 60 });
  expect(added.clock!.remainingMs).toEqual([paused.clock!.remainingMs[0] + 60_000, 600_000]);
  expect((await change({ type: 'resume' })).clock!.running).toBe(0);
  expect(await test.root.refusal('POST', `matches/${(await test.match()).id}/clock`, { type: 'pause' })).toBe(
    '409 match-untimed',
  );
  await test.root.act(match, { type: 'concede' });
});

it("records a player's disconnection and return", async () => {
  const [player, stranger] = [await test.signedIn(), await test.signedIn()];
  const match = await timed({ type: 'increment', seconds: 600 }, { players: [player.id, await test.member()] });
  expect(await stranger.refusal('POST', `matches/${match.id}/presence`)).toBe('403 players-only');
  expect((await until(match, ({ clock }) => clock!.away.every(Boolean))).clock).toMatchObject({
    away: [true, true],
    running: 0,
  });
  await player.call('POST', `matches/${match.id}/presence`);
  expect((await read(match)).clock!.away).toEqual([false, true]);
  expect((await player.act(match, match.actions[0]!)).toAct).toBe(match.players[1]);
  await player.act(match, { type: 'concede' });
});

it('pauses instead of calling the flag when the computer has slept', async () => {
  const match = await timed({ type: 'increment', seconds: 600 });
  const realNow = Date.now;
  const asleep = jest.spyOn(Date, 'now').mockImplementation(() => realNow() + 3_600_000);
  const move = { player: match.toAct, version: match.version, action: match.actions[0] };
  expect(await test.root.refusal('POST', `matches/${match.id}/actions`, move)).toBe('409 clock-paused');
  asleep.mockRestore();
  const { clock } = await read(match);
  expect(clock).toMatchObject({ paused: 'outage' });
  expect(clock!.remainingMs[0]).toBeGreaterThan(0);
});

it('resumes paused after a restart, with the downtime charged to nobody', async () => {
  const match = await timed({ type: 'increment', seconds: 600 });
  await test.club.close();
  const stoppedAt = Date.now();
  await sleep(1000);
  await test.open(test.location);
  const paused = await read(match);
  expect(paused).toMatchObject({
    clock: { paused: 'outage', running: null },
    actions: [{ type: 'ready' }, { type: 'concede' }],
  });
  expect(match.clock!.remainingMs[0] - paused.clock!.remainingMs[0]).toBeLessThanOrEqual(
    stoppedAt - Date.parse(match.clock!.now),
  );
  expect((await test.root.play(match.id, 3)).clock).toMatchObject({ paused: null, running: 1 });
});

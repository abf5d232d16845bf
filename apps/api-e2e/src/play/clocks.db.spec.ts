import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Match } from '@scorebook/contracts';
import { Gatekeeper } from '@scorebook/server-people';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';
import { soundVerdictOn } from '../testing/verdicts';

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

describe('a busy server', () => {
  const TWO_SECONDS = { type: 'increment', seconds: 2, increment: 600 };
  const e4 = ({ players, version }: Match) => ({ player: players[0], version, action: { type: 'move', move: 'e4' } });

  /** Sends the headers, and gives the function that sends the body. */
  async function beginMove(match: Match) {
    const headers = { ...test.root.headers, 'content-type': 'application/json' };
    const request = httpRequest(`${test.url}/api/matches/${match.id}/actions`, {
      method: 'POST',
      headers,
      agent: false,
    });
    request.flushHeaders();
    await sleep(100);
    return async () => {
      const [response] = (await once(request.end(JSON.stringify(e4(match))), 'response')) as [IncomingMessage];
      return response.resume().statusCode;
    };
  }

  it('calls no flag on a move that is waiting, and charges the wait to nobody', async () => {
    const match = await timed(TWO_SECONDS);
    const gatekeeper = test.club.app.get(Gatekeeper);
    jest
      .spyOn(gatekeeper, 'admit')
      .mockImplementationOnce((request) => sleep(3500).then(() => gatekeeper.admit(request)));
    const { result, clock } = await test.root.call<Match>('POST', `matches/${match.id}/actions`, e4(match));
    expect(result).toBeNull();
    expect(clock!.remainingMs[0]).toBeGreaterThan(600_000);
    expect(clock!.remainingMs[1]).toBeGreaterThan(0);
    await until(await read(match), (current) => current.result);
    await soundVerdictOn(await test.root.get<string>(`matches/${match.id}/record`));
  });

  it('calls no flag on a move that lay unread while the process was blocked', async () => {
    const match = await timed(TWO_SECONDS);
    const status = (await beginMove(match))();
    await new Promise((resolve) => process.nextTick(resolve));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000);
    expect(await status).toBe(200);
    await test.root.act(match, { type: 'concede' }, match.players[1]);
  });

  it('does not wait for a request whose move is still to come', async () => {
    const match = await timed(TWO_SECONDS);
    const sendBody = await beginMove(match);
    expect((await until(match, ({ result }) => result)).result).toEqual({ winner: match.players[1], reason: 'time' });
    expect(await sendBody()).toBe(409);
  });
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

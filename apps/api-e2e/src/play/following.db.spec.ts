import type { Action, LiveEvent, Match, MatchBoard } from '@scorebook/contracts';
import { applyEvents, followMatch, type FollowedMatch } from '@scorebook/contracts/follow-match';
import { DRAUGHTS_VARIANTS } from '@scorebook/draughts';
import { findGame } from '@scorebook/games';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';

const test = useClub();
const CLOCK = { type: 'increment', seconds: 600, increment: 2 };
const LEFT_ALONE = ['offer-takeback', 'concede', 'resign', 'stop', 'offer-draw'];

async function readBoard(id: string) {
  const board = await test.visitor().get<MatchBoard>(`matches/${id}/board`);
  return followMatch(board, findGame(board.match.kind));
}

/** A spectator of a match in play. */
async function watch(request: object) {
  let match = await test.match(request);
  while (match.phase !== 'play') match = await test.root.act(match, { type: 'ready' });
  const stream = await listen(test.visitor(), `streams=match:${match.id}`);
  await stream.next();
  let heard = match.version;
  async function eventsThrough(version: number) {
    const events: LiveEvent[] = [];
    while (heard < version) {
      const { event, data } = (await stream.next())!;
      if (!event) heard = events[events.push(JSON.parse(data!)) - 1]!.version;
    }
    return events;
  }
  return { match, followed: await readBoard(match.id), eventsThrough, close: stream.close };
}

function expectSame(followed: FollowedMatch | null, { clock, ...match }: Match) {
  const { clock: own, ...rest } = followed!.match;
  expect(rest).toEqual(match);
  expect(own?.running).toBe(clock?.running);
  if (!own || !clock) return;
  // The server read its clock a little later.
  const total = ({ remainingMs, freeMs }: typeof own) => remainingMs[0] + remainingMs[1] + freeMs;
  expect(total(own) - total(clock)).toBe(clock.running === null ? 0 : Date.parse(clock.now) - Date.parse(own.now));
}

/** Mostly moves, with offers, refusals and a resignation that begins the next game. */
function choose({ actions }: Match, turn: number): Action {
  const wanted = turn === 6 ? 'offer-draw' : turn === 14 ? 'resign' : 'accept-resignation';
  const usual = actions.filter(({ type }) => !LEFT_ALONE.includes(type) && type !== 'drop');
  return actions.find(({ type }) => type === wanted) ?? usual[(turn * 7) % usual.length]!;
}

it.each([
  { kind: 'backgammon', length: 25, clock: { type: 'delay' } },
  { kind: 'backgammon', length: 0, options: { beavers: true, automaticDoubles: 1 } },
  { kind: 'chess', length: 3, clock: CLOCK },
  { kind: 'chess', variant: 'chess960', length: 4, clock: { type: 'days', days: 2 } },
  { kind: 'draughts', variant: 'english', length: 4, options: { ballot: true }, clock: CLOCK },
  ...DRAUGHTS_VARIANTS.map((variant) => ({ kind: 'draughts', variant, length: 3 })),
])('a board that applies the live events shows what the server would send: %j', async (request) => {
  const spectator = await watch(request);
  let { match, followed } = spectator;
  for (let turn = 0; turn < 20; turn++) {
    match = await test.root.act(match, choose(match, turn));
    followed = applyEvents(followed, await spectator.eventsThrough(match.version))!;
    expectSame(followed, match);
    // A page that opens in the middle of a game, or in a later one, goes on as well.
    if (turn === 8 || turn === 17) followed = await readBoard(match.id);
  }
  expect(match.games).toBeGreaterThan(1);
  await spectator.close();
});

it('skips events that it has, and gives up at a gap, a pause and the end', async () => {
  const { match, followed, eventsThrough, close } = await watch({ kind: 'chess', clock: CLOCK });
  const moved = await test.root.act(match, { type: 'move', move: 'e4' });
  const events = await eventsThrough(moved.version);
  expect(applyEvents(followed, events.slice(1))).toBeNull();
  const after = applyEvents(followed, [...events, ...events])!;
  expectSame(after, moved);

  const pause = await test.root.call<Match>('POST', `matches/${match.id}/clock`, { type: 'pause', reason: 'Dizzy' });
  const told = await eventsThrough(pause.version);
  expect(JSON.stringify(told)).not.toContain('Dizzy');
  expect(applyEvents(after, told)).toBeNull();
  expect((await readBoard(match.id)).play).toBeNull();

  const resumed = await test.root.call<Match>('POST', `matches/${match.id}/clock`, { type: 'resume' });
  await eventsThrough(resumed.version);
  const playing = await readBoard(match.id);
  const over = await test.root.act(resumed, { type: 'resign' });
  expect(applyEvents(playing, await eventsThrough(over.version))).toBeNull();
  await close();
});

it("keeps the server's seed out of the board and the stream while the match is in play", async () => {
  const { match, eventsThrough, close } = await watch({ length: 25 });
  const [row] = await test.club.database.query<{ seeds: string[] }>(
    `SELECT seeds FROM dice_seeds WHERE match_id = $1`,
    [match.id],
  );
  const { version } = await test.root.play(match.id, 6);
  const sent = JSON.stringify([await eventsThrough(version), await test.visitor().get(`matches/${match.id}/board`)]);
  expect(sent).toContain('rolled');
  expect(sent).not.toContain(row!.seeds[0]);
  await close();
});

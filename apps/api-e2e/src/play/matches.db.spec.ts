import type { ClubTable, Match, MatchSummary, Page, Replay } from '@scorebook/contracts';
import { Match as MatchSchema, Replay as ReplaySchema } from '@scorebook/contracts';
import { commitTo, deriveDice } from '@scorebook/ledger';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';

const test = useClub();

const post = (match: Match, change: object) =>
  test.root.refusal('POST', `matches/${match.id}/actions`, {
    player: match.toAct,
    version: match.version,
    action: match.actions[0],
    ...change,
  });
const other = (match: Match) => match.players.find((id) => id !== match.toAct)!;

async function eventsOf(id: string) {
  const rows = await test.club.database.query<{ body: string }>(
    `SELECT body FROM events WHERE stream = $1 ORDER BY version`,
    [`match:${id}`],
  );
  return rows.map(({ body }) => JSON.parse(body) as { type: string; data: { n: number; dice: number[] } });
}

describe('a match played online', () => {
  it('plays to its end, reveals the seed only then, and every roll follows from the seeds', async () => {
    let match = await test.match({ length: 2 });
    const [row] = await test.club.database.query<{ seeds: string[] }>(
      `SELECT seeds FROM dice_seeds WHERE match_id = $1`,
      [match.id],
    );
    const server = row!.seeds[0]!;
    for (const seed of ['aa', 'bb']) match = await test.root.act(match, { type: 'ready', seed });
    match = await test.root.play(match.id, 20);
    expect(
      JSON.stringify([match, await eventsOf(match.id), await test.root.get(`matches/${match.id}/replay`)]),
    ).not.toContain(server);

    match = MatchSchema.parse(await test.root.play(match.id));
    expect(match).toMatchObject({
      status: 'finished',
      toAct: null,
      actions: [],
      result: { reason: 'points' },
      dice: { commitments: [commitTo(server)], serverSeeds: [server] },
    });
    const rolls = (await eventsOf(match.id)).filter(({ type }) => type.endsWith('rolled')).map(({ data }) => data);
    expect(rolls.length).toBeGreaterThan(20);
    expect(rolls.map(({ n, dice }) => [n, [...dice].sort()])).toEqual(
      rolls.map((_, n) => [n, [...deriveDice({ server, players: ['aa', 'bb'] }, n)].sort()]),
    );

    const replay = ReplaySchema.parse(await test.root.get<Replay>(`matches/${match.id}/replay?game=${match.games}`));
    expect(replay.frames.at(-1)!.position).toBe(match.position);
    expect(replay.games.at(-1)!.score).toEqual(match.score);
    const { rows } = await test.root.get<ClubTable>('table');
    expect(rows.find(({ player }) => player === match.result!.winner)).toMatchObject({ won: 1, lost: 0, rank: 1 });
  });

  it('refuses an illegal play, the wrong turn and a stale version, and records none of them', async () => {
    const match = await test.root.play((await test.match()).id, 2);
    const position = await test.position();
    expect(await post(match, { action: { type: 'move', move: '24/3' } })).toMatch(/^422 /);
    expect(await post(match, { player: other(match) })).toBe('409 not-your-turn');
    expect(await post(match, { version: match.version - 1 })).toBe('409 stale-version');
    expect(await post(match, { version: match.version + 1 })).toBe('409 stale-version');
    expect(await post(match, { action: { type: 'juggle' } })).toMatch(/^(400|422) /);
    expect(await test.position()).toBe(position);
  });

  it('takes a move that an offer has overtaken', async () => {
    const match = await test.root.play((await test.match()).id, 2);
    await test.root.act(match, { type: 'resign', level: 1 }, other(match));
    expect((await test.root.act(match, match.actions[0]!)).toAct).toBe(other(match));
  });

  it('records an action that is sent twice once, and answers alike', async () => {
    const match = await test.root.play((await test.match()).id, 3);
    const body = { player: match.toAct, version: match.version, action: { type: 'roll' } };
    const send = (key: string, sent = body) =>
      test.root.send<Match>('POST', `matches/${match.id}/actions`, sent, { 'idempotency-key': key });
    const [first, second] = await Promise.all([send('roll'), send('roll')]);
    await test.root.play(match.id, 3);
    expect([second.body, (await send('roll')).body]).toEqual([first.body, first.body]);
    expect((await send('roll', { ...body, version: 1 })).body).toMatchObject({
      status: 422,
      code: 'idempotency-key-reused',
    });
    expect((await send('another')).status).toBe(409);
  });

  it('reveals the seed when it is conceded', async () => {
    const match = await test.root.play((await test.match()).id, 2);
    const conceded = await test.root.act(match, { type: 'concede' });
    expect(conceded.result).toEqual({ winner: other(match), reason: 'conceded' });
    expect(conceded.dice!.serverSeeds!.map(commitTo)).toEqual(match.dice!.commitments);
    expect(await post(conceded, { player: other(match), action: { type: 'concede' } })).toBe('409 match-over');
  });
});

describe('a challenge', () => {
  it('has to be accepted, and leaves no trace in the lists when declined', async () => {
    const [anna, bence] = [await test.signedIn('arbiter'), await test.signedIn()];
    let match = await anna.call<Match>('POST', 'matches', { kind: 'backgammon', players: [anna.id, bence.id] });
    match = await anna.act(match, { type: 'ready' });
    expect(match).toMatchObject({ phase: 'challenge', toAct: bence.id, games: 0 });
    expect(
      await anna.refusal('POST', `matches/${match.id}/actions`, {
        player: anna.id,
        version: match.version,
        action: { type: 'concede' },
      }),
    ).toBe('409 match-not-begun');
    expect((await bence.get<Page<MatchSummary>>(`matches?player=${bence.id}&phase=challenge`)).items).toHaveLength(1);
    expect((await bence.act(match, { type: 'decline' })).result).toEqual({ winner: null, reason: 'declined' });
    expect((await bence.get<Page<MatchSummary>>(`matches?player=${bence.id}`)).items).toEqual([]);
  });
});

describe('one device', () => {
  it('lets its owner move both sides, and counts in no table', async () => {
    const owner = await test.signedIn();
    const { id } = await owner.call<Match>('POST', 'matches/one-device', { kind: 'backgammon', guest: 'Grandpa' });
    const match = await owner.play(id, 6);
    expect(match.people[1]).toMatchObject({ name: 'Grandpa', member: false });
    await owner.act(match, { type: 'concede' }, match.players[1]);
    expect((await owner.get<ClubTable>('table')).rows.map(({ player }) => player)).not.toContain(owner.id);
  });
});

describe('lists', () => {
  it('show a write at once, and page without gaps or repeats', async () => {
    const { id } = await test.match();
    const all = await test.root.get<Page<MatchSummary>>('matches');
    expect(all.items[0]!.id).toBe(id);
    for (const list of ['matches', 'members']) {
      const paged: unknown[] = [];
      for (let after: string | null = ''; after !== null;) {
        const page: Page<unknown> = await test.root.get(`${list}?limit=3${after && `&after=${after}`}`);
        paged.push(...page.items);
        after = page.next;
      }
      expect(paged).toEqual((await test.root.get<Page<unknown>>(list)).items);
    }
  });

  it('answer 503 while their projection is stuck, and never stale rows', async () => {
    const quiet = jest.spyOn(console, 'error').mockImplementation(() => {});
    await test.club.database.query(`ALTER TABLE matches ADD CONSTRAINT stuck CHECK (false) NOT VALID`);
    const { id } = await test.match();
    expect(await test.root.refusal('GET', 'matches')).toBe('503 views-behind');
    expect(await test.root.get('health')).toMatchObject({ halted: ['matches'] });
    expect((await test.root.play(id, 3)).games).toBe(1);
    await test.club.database.query(`ALTER TABLE matches DROP CONSTRAINT stuck`);
    while ((await test.root.send('GET', 'matches')).status === 503);
    expect((await test.root.get<Page<MatchSummary>>('matches')).items[0]!.id).toBe(id);
    quiet.mockRestore();
  });
});

describe('live updates', () => {
  it('resume from a cursor with exactly the events that were missed', async () => {
    const { id, version } = await test.match();
    const first = await listen(test.visitor(), `streams=match:${id}`);
    const { id: cursor } = (await first.next())!;
    await first.close();
    await test.root.play(id, 4);
    await test.match();

    const resumed = await listen(test.visitor(), `streams=match:${id}`, { 'last-event-id': cursor! });
    const last = (await test.root.play(id, 4)).version;
    const versions: number[] = [];
    while (versions.at(-1) !== last) {
      const message = (await resumed.next())!;
      if (!message.event) versions.push(JSON.parse(message.data!).version);
    }
    await resumed.close();
    expect(versions).toEqual(Array.from({ length: last - version }, (_, n) => version + n + 1));
  });

  it('say so when the cursor is from another epoch', async () => {
    const stream = await listen(test.visitor(), 'after=otherepoch:1');
    expect([(await stream.next())?.event, (await stream.next())?.event]).toEqual(['reset', 'ready']);
    await stream.close();
  });

  it("keep a member's sign-in events from visitors", async () => {
    const stream = await listen(test.visitor(), 'streams=member');
    await stream.next();
    await test.signedIn();
    await test.member();
    const types = [await stream.next(), await stream.next()].map((message) => JSON.parse(message!.data!).type);
    await stream.close();
    expect(types).toEqual(['member.joined', 'member.joined']);
  });
});

describe('bad requests', () => {
  it.each<[string, string, unknown, string, RegExp]>([
    ['POST', 'members', '{"name": ', '400 malformed-json', /not valid JSON/],
    ['POST', 'members', '', '400 invalid-request', /expected object/],
    ['POST', 'members', `{"name":"a","x":${'['.repeat(9000)}${']'.repeat(9000)}}`, '400 malformed-json', /nested/],
    ['POST', 'members', { name: '  ' }, '400 invalid-request', /name must not be empty/],
    ['POST', 'members', { name: 'x'.repeat(201) }, '400 invalid-request', /name must be at most 200/],
    ['POST', 'members', { name: 'a\u0000b' }, '400 invalid-request', /control characters/],
    ['POST', 'members', { name: 'a\ud800' }, '400 invalid-request', /control characters/],
    ['POST', 'members', { name: 'x'.repeat(1_100_000) }, '413 body-too-large', /1 MB/],
    ['POST', 'matches', { kind: 'go', players: ['a', 'b'] }, '422 unknown-game', /backgammon/],
    ['POST', 'matches', { kind: 'backgammon', players: ['a', 'b'] }, '422 unknown-player', /Player 1/],
    ['POST', 'matches', { kind: 'backgammon', players: ['a', 'a'] }, '422 same-player-twice', /twice/],
    [
      'POST',
      'tournaments',
      { name: 'x', kind: 'backgammon', format: 'knockout', players: Array(2001).fill('a') },
      '400 invalid-request',
      /at most 2000/,
    ],
    ['GET', "matches/'%20OR%201=1", undefined, '404 match-not-found', /no such match/],
    ['GET', 'matches/%00', undefined, '400 invalid-request', /id/],
    ['GET', 'matches/%ff', undefined, '400 invalid-request', /not a valid url/],
    ['GET', 'matches?after=7', undefined, '400 invalid-request', /after/],
    ['GET', 'members?limit=0', undefined, '400 invalid-request', /limit/],
    ['GET', 'nowhere', undefined, '404 no-such-route', /openapi/],
  ])('%s %s (case %#) is refused in plain words', async (method, path, body, expected, detail) => {
    const position = await test.position();
    const answer = await test.root.send(method, path, body);
    expect(`${answer.status} ${answer.body.code}`).toBe(expected);
    expect(answer.body.detail).toMatch(detail);
    expect(answer.headers.get('content-type')).toMatch('application/problem+json');
    expect(await test.position()).toBe(position);
  });
});

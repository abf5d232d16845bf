import type { Match, Notice, Overview, OwnStanding, OwnTables, Tournament } from '@scorebook/contracts';
import { patch, type Delta } from 'jsondiffpatch';
import { listen } from '../testing/event-stream';
import { useClub, type Client } from '../testing/test-club';

const SEASON = { name: 'Marker', rules: { points: [1] } };

const test = useClub();
const opened: { close(): Promise<void> }[] = [];
afterEach(() => Promise.all(opened.splice(0).map((stream) => stream.close())));

async function openPage(client: Client, topics: string[], views: string[] = [], more = '') {
  const stream = await listen(client, `topics=season,${topics}&views=${views}${more}`, {}, 'live/changes');
  opened.push(stream);
  const values: Record<string, unknown> = {};

  async function next() {
    const message = await stream.next();
    if (message?.event) return next();
    const notice = message && (JSON.parse(message.data!) as Notice);
    if (notice?.type === 'view')
      values[notice.name] = notice.value ?? patch(values[notice.name], notice.delta as Delta);
    return notice;
  }

  /** The topics that have changed so far. A new season is the sign that all before it has been told. */
  async function changed() {
    await test.root.call('POST', 'seasons', SEASON);
    const told = new Set<string>();
    for (let notice; (notice = await next()) && !(notice.type === 'changed' && notice.topic === 'season');)
      if (notice.type === 'changed') told.add(notice.topic);
    return [...told].sort();
  }

  async function until<Value>(name: string, holds: (value: Value) => unknown = () => true) {
    while (!(name in values && holds(values[name] as Value))) if (!(await next())) throw new Error('The stream ended');
    return values[name] as Value;
  }
  return { ready: await next(), next, changed, until };
}

/** Waits until all that has happened has been told. */
async function allTold() {
  await (await openPage(test.visitor(), [])).changed();
}

async function swiss(count: number, request: object = {}) {
  const players = await Promise.all(Array.from({ length: count }, () => test.signedIn()));
  const terms = { kind: 'chess', format: 'swiss', rounds: 3, ...request };
  const ids = players.map(({ id }) => id);
  return { players, cup: await test.tournament(ids, terms) };
}

function enter({ id }: Tournament, { id: fixture, players }: Tournament['fixtures'][number]) {
  return test.root.call('PUT', `tournaments/${id}/fixtures/${fixture}/result`, { winner: players[0] });
}

describe('topics', () => {
  it('tells of a move only its board and its players, and of the end every list', async () => {
    const { id, players } = await test.match({ kind: 'chess' });
    const match = await test.root.play(id, 4);
    const [own, turn, player] = [`match:${id}`, `turn:${players[0]}`, `player:${players[0]}`];
    await allTold();
    const page = await openPage(test.visitor(), ['club', 'match', 'tournament', 'history', own, turn, player]);
    const moved = await test.root.act(match, match.actions[0]!);
    expect(await page.next()).toMatchObject({ topic: own, events: [{ type: 'chess.moved', version: moved.version }] });
    expect(await page.changed()).toEqual([turn]);
    await test.root.act(moved, { type: 'concede' });
    expect(await page.changed()).toEqual(['match', own, player, turn]);
  });

  it('tells a tournament of an online game’s first move, and of no other', async () => {
    const { cup } = await swiss(4);
    const id = cup.fixtures[0]!.matchId!;
    await allTold();
    const page = await openPage(test.visitor(), [`tournament:${cup.id}`, `fixtures:${cup.id}`]);
    await test.root.play(id, 3);
    expect((await test.root.get<Match>(`matches/${id}`)).phase).toBe('play');
    expect(await page.changed()).toEqual([`fixtures:${cup.id}`]);
    await test.root.play(id, 2);
    expect(await page.changed()).toEqual([]);
  });

  it('tells nobody else’s seat of a result, and counts only its correction as history', async () => {
    const { cup } = await swiss(4);
    const [first, second] = cup.fixtures;
    const [own, other] = [`seat:${first!.players[0]}`, `seat:${second!.players[0]}`];
    await allTold();
    const page = await openPage(test.visitor(), ['club', 'history', 'seats', own, other]);
    await enter(cup, first!);
    expect(await page.changed()).toEqual([own]);
    const correction = { winner: first!.players[1], reason: 'Swapped' };
    await test.root.call('PUT', `tournaments/${cup.id}/fixtures/${first!.id}/result`, correction);
    expect(await page.changed()).toContain('history');
  });

  it('keeps even the news of a draft from those who may not see it', async () => {
    const { cup } = await swiss(4);
    for (const fixture of cup.fixtures) await enter(cup, fixture);
    const topic = `tournament:${cup.id}`;
    await allTold();
    const [visitor, arbiter] = [await openPage(test.visitor(), [topic]), await openPage(test.root, [topic])];
    await test.root.call('POST', `tournaments/${cup.id}/draft`);
    expect(await visitor.changed()).toEqual([]);
    expect(await arbiter.next()).toMatchObject({ topic });
  });

  it('lets a newcomer change every page only by sharing a name', async () => {
    await allTold();
    const page = await openPage(test.visitor(), ['club', 'member']);
    const first = await test.member('Kovács Anna');
    expect(await page.changed()).toEqual(['member']);
    const second = await test.member('Kovács Anna');
    expect(await page.changed()).toEqual(['club', 'member']);
    expect(await test.visitor().get('namesakes')).toEqual({ namesakes: { [first]: 1, [second]: 2 } });
  });

  it('says on connecting when each topic last changed', async () => {
    await allTold();
    const page = await openPage(test.visitor(), []);
    const before = await test.position();
    await test.member();
    const after = await test.position();
    await page.changed();
    const { ready } = await openPage(test.visitor(), ['member', 'import']);
    if (ready?.type !== 'ready') throw new Error('The stream did not begin with ready');
    expect(ready.topics.member).toBeGreaterThanOrEqual(after);
    expect(ready.topics.import).toBeLessThanOrEqual(before);
  });
});

describe('views', () => {
  it('sends a phone its own part of a tournament, which stays equal to the route’s through a round', async () => {
    const { cup, players } = await swiss(8);
    const phone = players[0]!;
    const page = await openPage(phone, [], ['tables', `standing:${cup.id}`]);
    const [part] = (await page.until<OwnTables>('tables')).items;
    expect(part!.fixtures).toEqual(cup.fixtures.filter((fixture) => fixture.players.includes(phone.id)));
    expect(part!.entrants.map(({ id }) => id).sort()).toEqual(part!.fixtures[0]!.players.toSorted());

    for (const fixture of cup.fixtures) await enter(cup, fixture);
    await page.until<OwnStanding>(`standing:${cup.id}`, ({ rows: [own] }) => own!.won + own!.lost === 1);
    await test.root.call('POST', `tournaments/${cup.id}/rounds`);
    const { items } = await page.until<OwnTables>('tables', (tables) => tables.items[0]!.fixtures.length === 2);
    expect(items).toEqual((await phone.get<OwnTables>('hall/tables')).items);
    const { rows, count } = await phone.get<OwnStanding>(`tournaments/${cup.id}/own-standing`);
    expect(count).toBe(8);
    expect(rows[0]!.player).toBe(phone.id);
  });

  it('offers a tournament with check-in to a member who has none, and takes it away again', async () => {
    const page = await openPage(await test.signedIn(), [], ['tables']);
    expect(await page.until('tables')).toEqual({ items: [] });
    const request = { name: 'Open', kind: 'chess', format: 'swiss', players: [], checkIn: true };
    const { id } = await test.root.call<Tournament>('POST', 'tournaments', request);
    await page.until<OwnTables>('tables', ({ items }) => items[0]?.id === id);
    await test.root.call('DELETE', `tournaments/${id}`);
    await page.until<OwnTables>('tables', ({ items }) => items.length === 0);
  });

  it('takes an erased name off the overview, and gives a visitor nobody’s tables', async () => {
    const { cup } = await swiss(4);
    const [fixture] = cup.fixtures;
    await allTold();
    const page = await openPage(test.visitor(), [], ['tables', 'overview']);
    expect(await page.next()).toMatchObject({ type: 'view', name: 'overview' });
    await enter(cup, fixture!);
    await page.until<Overview>('overview', ({ results }) => results[0]?.id === fixture!.matchId);
    await test.root.call('DELETE', `members/${fixture!.players[0]}`);
    await page.until<Overview>('overview', ({ results }) => results[0]!.people[0].name === null);
  });
});

describe('a stream', () => {
  it('ends when its browser opens another', async () => {
    const frozen = await openPage(test.visitor(), [], [], '&browser=one');
    const stranger = await openPage(test.visitor(), [], [], '&browser=two');
    await openPage(test.visitor(), [], [], '&browser=one');
    expect(await frozen.next()).toBeNull();
    await test.root.call('POST', 'seasons', SEASON);
    expect(await stranger.next()).toMatchObject({ topic: 'season' });
  });

  it('ends when its viewer’s access is revoked, and a visitor’s when the club closes its doors', async () => {
    const member = await test.signedIn();
    const [own, visitors] = [await openPage(member, []), await openPage(test.visitor(), [])];
    await test.root.call('DELETE', `members/${member.id}/access`);
    expect(await own.next()).toBeNull();
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: true });
    expect(await visitors.next()).toBeNull();
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: false });
  });
});

import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Edition, Entrants, Outline, RoundFixtures, type Standings, type Tournament } from '@scorebook/contracts';
import { refreshTournament } from '@scorebook/contracts/follow-tournament';
import { People } from '@scorebook/server-people';
import { TournamentParts, TournamentViews } from '@scorebook/server-tournaments';
import { Desk } from '../testing/desk';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();

const MINIMAL = { prefer: 'return=minimal' };
const WITH_NAMES = ['', '/entrants', '/standings?position=tournament', '/crosstable', '/places', '/prizes'];

const pathOf = (desk: Desk, part: string) => `tournaments/${desk.id}${part}`;
const textOf = async (client: Client, desk: Desk, part: string) => JSON.stringify(await client.get(pathOf(desk, part)));

/** Follows a tournament as our pages do. */
class Follower {
  shown: Tournament | undefined;

  constructor(private readonly desk: Desk) {}

  /** Gives the parts that it read. */
  async refresh() {
    const asked: string[] = [];
    const read = <Answer>(part: string) => {
      asked.push(part);
      return test.visitor().get<Answer>(pathOf(this.desk, part));
    };
    this.shown = await refreshTournament(this.shown, {
      whole: () => read(''),
      outline: async () => Outline.parse(await read('/outline')),
      entrants: async () => Entrants.parse(await read('/entrants')),
      round: async (round) => RoundFixtures.parse(await read(`/rounds/${round}`)),
    });
    return asked;
  }
}

/** As a node that has just started would work them out. */
async function tagsAfresh({ id }: Desk) {
  const { app } = test.club;
  const { entrants, rounds } = await new TournamentParts(app.get(People), app.get(TournamentViews)).read(id);
  return { entrants: entrants.tag, rounds: [...rounds.values()].map(({ round, tag }) => ({ round, tag })) };
}

describe('reading by parts', () => {
  it('costs a page one round after a result, and two after a new round', async () => {
    const desk = await (await Desk.start(test, 8, { rounds: 4 })).nextRound();
    const page = new Follower(desk);
    expect(await page.refresh()).toEqual(['']);
    expect(await page.refresh()).toEqual(['/outline']);

    await desk.finishGames();
    expect(await page.refresh()).toEqual(['/outline', '/rounds/2']);
    await desk.publish();
    expect(await page.refresh()).toEqual(['/outline', '/rounds/2', '/rounds/3']);
    await desk.result(desk.open[0]!, { winner: null, forfeit: true });
    expect(await page.refresh()).toEqual(['/outline', '/entrants', '/rounds/3']);
  });

  it.each([
    { format: 'swiss', rounds: 3 },
    { format: 'round-robin', tables: 2 },
    { format: 'round-robin', league: true },
    { format: 'double-elimination' },
    { format: 'groups-knockout', groups: 2, tieRule: 'play-off' },
  ])('gives the same as the whole at each step of %j', async (rules) => {
    const desk = await Desk.draft(test, 7, rules);
    const page = new Follower(desk);
    const step = async (method: string, rest: string, body?: object) => {
      const { status } = await test.root.send(method, desk.path(rest), body, MINIMAL);
      expect([204, 409, 422]).toContain(status);
      await page.refresh();
      desk.cup = await test.visitor().get(pathOf(desk, ''));
      expect(page.shown).toEqual(desk.cup);
      expect(desk.cup.tags).toEqual(await tagsAfresh(desk));
    };

    for (let turn = 0; desk.cup.status !== 'finished'; turn++) {
      expect(turn).toBeLessThan(60);
      const [board] = desk.open;
      const result = `fixtures/${board?.id}/result`;
      if (turn === 2) await step('POST', 'entries', { name: 'Late Comer' });
      else if (turn === 9) await step('PATCH', `entries/${desk.players[5]}`, { status: 'withdrawn', forfeit: true });
      else if (turn === 6) await step('POST', `rounds/${Math.max(1, desk.cup.published)}/void`, { reason: 'Again' });
      else if (!board) await step('POST', 'rounds');
      else {
        await step('PUT', result, { winner: board.players[turn % 2] });
        if (turn % 5 === 0) await step('POST', `${result}/undo`);
        if (turn % 5 === 1) await step('PUT', result, { winner: board.players[1 - (turn % 2)], reason: 'Mixed up' });
      }
    }
  });

  it('shows a match that begins online, and a report, whatever the order of its fields', async () => {
    const [player, other] = [await test.signedIn(), await test.members(3)];
    const desk = await Desk.start(test, [player.id, ...other]);
    const page = new Follower(desk);
    await page.refresh();
    const own = desk.gameOf(player.id)!;
    const online = desk.open.find((each) => each !== own)!;

    await test.root.play(online.matchId!, 3);
    await player.call('PUT', desk.path(`fixtures/${own.id}/report`), { winner: player.id });
    await page.refresh();
    expect(page.shown!.fixtures.find(({ id }) => id === online.id)).toMatchObject({ live: true });
    expect(page.shown!.tags).toEqual(await tagsAfresh(desk));
  });

  it('keeps a draft to the arbiter', async () => {
    const desk = await (await Desk.start(test, 4)).finishGames();
    await desk.draft('POST');
    expect(await test.visitor().get(desk.path('rounds/2'))).toMatchObject({ fixtures: [] });
    expect((await test.visitor().get<Outline>(desk.path('outline'))).tags.rounds).toHaveLength(1);
  });
});

describe('an answer that many read', () => {
  function rawGet(path: string, headers: Record<string, string> = {}) {
    return new Promise<IncomingMessage>((resolve) => get(`${test.url}/api/${path}`, { headers }, resolve));
  }

  it('is compressed only for those who ask', async () => {
    const path = pathOf(await Desk.start(test, 8), '');
    const [plain, refused, packed] = [
      await rawGet(path),
      await rawGet(path, { 'accept-encoding': 'gzip;q=0' }),
      await rawGet(path, { 'accept-encoding': 'gzip, deflate' }),
    ];
    const body = await buffer(plain);
    expect(await buffer(refused)).toEqual(body);
    expect(gunzipSync(await buffer(packed))).toEqual(body);
    expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  });

  it.each(['', '/rounds/1', '/outline', '/standings?position=tournament', '/history'])(
    'at "%s" keeps its ETag through other play, and loses it at a result',
    async (part) => {
      const desk = await Desk.start(test, 4);
      const { headers } = await test.visitor().send('GET', pathOf(desk, part));
      const again = () =>
        test.visitor().send('GET', pathOf(desk, part), undefined, { 'if-none-match': headers.get('etag')! });
      expect(headers.get('cache-control')).toBe('private, no-cache');

      await test.match();
      expect(await again()).toMatchObject({ status: 304, body: '' });
      await desk.result(desk.open[0]!, { winner: null });
      expect(await again()).toMatchObject({ status: 200 });
    },
  );

  it('is refused, ETag or not, once the club asks for sign-in', async () => {
    const path = pathOf(await Desk.start(test, 4), '/outline');
    const etag = (await test.visitor().send('GET', path)).headers.get('etag')!;
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: true });
    const { status } = await test.visitor().send('GET', path, undefined, { 'if-none-match': etag });
    await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: false });
    expect(status).toBe(401);
  });

  it("names the log's position unless the tournament's is asked for", async () => {
    const desk = await Desk.start(test, 4);
    const own = await desk.standings('position=tournament');
    await test.match();
    expect(await desk.standings()).toEqual({ ...own, position: await test.position() });
    expect(await test.root.get<Standings>(desk.path(`standings?at=${own.position}`))).toEqual(own);
  });

  it.each<[string, (id: string) => Promise<unknown>]>([
    ['a rename', (id) => test.root.call('PATCH', `members/${id}`, { name: 'Vera Other' })],
    ['a merge', async (duplicate) => test.root.call('POST', `members/${await test.member()}/merge`, { duplicate })],
    ['an erasure', (id) => test.root.call('DELETE', `members/${id}`)],
    [
      "a child's birth date",
      (id) => test.root.call('PATCH', `members/${id}`, { details: { born: `${new Date().getFullYear() - 9}-01-01` } }),
    ],
  ])('loses a name at %s', async (change, make) => {
    const surname = `Quill${change.replace(/\W/g, '')}`;
    const winner = await test.member(`Vera ${surname}`);
    const desk = await (await Desk.start(test, [winner, await test.member()], { rounds: 1 })).finishGames();
    await test.root.call('PUT', desk.path('prizes'), { items: [{ label: 'Cup', rule: { type: 'place', place: 1 } }] });
    const parts = [...WITH_NAMES, '/outline', `/standings?at=${await test.position()}`];
    for (const part of parts) expect(await textOf(test.visitor(), desk, part)).toContain(surname);

    await make(winner);
    for (const part of parts) expect(await textOf(test.visitor(), desk, part)).not.toContain(surname);
  });

  it.each(['', '/outline', '/history'])('at "%s" gives a reason to those concerned alone', async (part) => {
    const [player, stranger] = [await test.signedIn(), await test.signedIn()];
    const desk = await Desk.start(test, [player.id, ...(await test.members(3))]);
    await desk.do('PATCH', 'rules', { rounds: 3, reason: 'Between us' });

    for (const insider of [test.root, player]) {
      const { body, headers } = await insider.send('GET', pathOf(desk, part));
      expect(JSON.stringify(body)).toContain('Between us');
      expect(headers.get('cache-control')).toBe('no-store');
      for (const other of [test.visitor(), stranger])
        expect(await textOf(other, desk, part)).not.toContain('Between us');
    }
  });

  it('explains an amended round anew', async () => {
    const desk = await Desk.start(test, 4);
    const before = await textOf(test.visitor(), desk, '/rounds/1/explanations');
    const [a, b, c, d] = desk.players;
    const { revision } = await desk.draft('POST', { round: 'current', by: 'hand' });
    await desk.draft('PUT', {
      pairs: [
        [a, b],
        [c, d],
      ],
      bye: null,
      revision,
    });
    await desk.publish('By hand');
    expect(await textOf(test.visitor(), desk, '/rounds/1/explanations')).not.toBe(before);
  });
});

it("gives a printed table's revision, now and as of a position", async () => {
  const desk = await (await Desk.start(test, 4)).finishGames();
  const at = await test.position();
  const revision = async (query = '') => Edition.parse(await test.root.get(desk.path(`edition${query}`))).revision;
  expect(await revision()).toBe(1);
  await desk.result({ id: 'r1b1' }, { winner: null, reason: 'It was a draw' });
  expect(await revision()).toBe(2);
  expect(await revision(`?at=${at}`)).toBe(1);
});

import type { Match, Notice, OwnNotices } from '@scorebook/contracts';
import { listen } from '../testing/event-stream';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();
const opened: { close(): Promise<void> }[] = [];
afterEach(() => Promise.all(opened.splice(0).map((stream) => stream.close())));

const pair = () => Promise.all([test.signedIn(), test.signedIn()]);
const typesOf = async (member: Client) => (await member.get<OwnNotices>('notices')).items.map(({ type }) => type);

async function openPage(member: Client, topics = '') {
  const stream = await listen(member, `views=notices&topics=${topics}`, {}, 'live/changes');
  opened.push(stream);
  async function next(): Promise<Notice> {
    const message = await stream.next();
    return message!.event ? next() : JSON.parse(message!.data!);
  }

  /** Waits until the stream itself has brought these. */
  async function shows(...types: string[]) {
    for (;;) {
      const notice = await next();
      if (notice.type !== 'view') continue;
      const { items } = notice.value as OwnNotices;
      if (String(items.map(({ type }) => type)) === String(types)) return items;
    }
  }
  return { next, shows };
}

it('brings a challenge, and then each turn, to the one whom it waits for', async () => {
  const [anna, bela] = await pair();
  const page = await openPage(bela);
  await page.shows();
  const match = await anna.call<Match>('POST', 'matches', { kind: 'chess', players: [anna.id, bela.id] });
  expect(await page.shows('challenge')).toMatchObject([
    { match: match.id, kind: 'chess', opponents: [{ id: anna.id }] },
  ]);
  expect(await typesOf(anna)).toEqual([]);

  const accepted = await bela.act(match, { type: 'ready' });
  await page.shows();
  expect(await typesOf(anna)).toEqual(['turn']);
  const begun = await anna.act(accepted, { type: 'ready' });
  const moved = await anna.act(begun, { type: 'move', move: 'e4' });
  await page.shows('turn');
  await anna.act(moved, { type: 'concede' });
  await page.shows();
});

it('tells both players of a game against the clock, and nothing of its moves or of strangers’ results', async () => {
  const [anna, bela] = await pair();
  const cup = await test.tournament([anna.id, ...(await test.members(5))], {
    kind: 'chess',
    format: 'swiss',
    rounds: 2,
  });
  const match = await test.match({
    kind: 'chess',
    players: [anna.id, bela.id],
    clock: { type: 'increment', seconds: 600 },
  });
  const early = await openPage(bela);
  await test.root.play(match.id, 4);
  await early.shows('playing');

  const page = await openPage(anna, 'season');
  await page.shows('playing');
  const told = async () => {
    await test.root.call('POST', 'seasons', { name: 'Marker', rules: { points: [1] } });
    while ((await page.next()).type !== 'changed');
  };
  await told();
  await test.root.play(match.id, 4);
  const { id, players } = cup.fixtures.find((fixture) => !fixture.players.includes(anna.id))!;
  await test.root.call('PUT', `tournaments/${cup.id}/fixtures/${id}/result`, { winner: players[0] });
  await told();
  await test.root.act(await test.root.get<Match>(`matches/${match.id}`), { type: 'concede' }, anna.id);
  expect(await page.next()).toMatchObject({ type: 'view', value: { items: [] } });
});

it('asks the opponent to confirm a friendly result, until they answer', async () => {
  const [anna, bela] = await pair();
  const page = await openPage(bela);
  const { id } = await anna.call<Match>('POST', 'results', {
    kind: 'chess',
    players: [anna.id, bela.id],
    winner: anna.id,
  });
  expect(await page.shows('result')).toMatchObject([{ match: id, tournament: null }]);
  expect(await typesOf(anna)).toEqual([]);
  await bela.call('POST', `results/${id}/answer`, { answer: 'dispute' });
  await page.shows();
});

it('asks a league opponent for a date and for a result', async () => {
  const [anna, bela] = await pair();
  const league = await test.tournament([anna.id, bela.id], { kind: 'chess', format: 'round-robin', league: true });
  const path = `tournaments/${league.id}/fixtures/${league.fixtures[0]!.id}`;
  const page = await openPage(bela);
  await page.shows();
  await anna.call('PUT', `${path}/appointment`, { startsAt: new Date(Date.now() + 3_600_000).toISOString() });
  expect(await page.shows('date')).toMatchObject([{ match: null, tournament: { id: league.id, name: 'Cup' } }]);
  await anna.call('PUT', `${path}/report`, { winner: anna.id });
  await page.shows('result');
  expect(await typesOf(anna)).toEqual([]);
  await bela.call('PUT', `${path}/report`, { winner: anna.id });
  await page.shows();
});

it('tells a partner in doubles of the pair’s turn, and names both opponents', async () => {
  const [partner, [first, second, other]] = [
    await test.signedIn(),
    (await test.members(3)) as [string, string, string],
  ];
  const cup = await test.tournament([first, second], {
    doubles: true,
    partners: { [first]: partner.id, [second]: other },
  });
  const page = await openPage(partner);
  await page.shows();
  let match = await test.root.play(cup.fixtures[0]!.matchId!, 4);
  while (match.toAct !== first) match = await test.root.play(match.id, 1);
  expect(await page.shows('turn')).toMatchObject([{ match: match.id, opponents: [{ id: second }, { id: other }] }]);
});

it('brings a ladder’s challenge to the defender, until it is answered', async () => {
  const [anna, bela] = await pair();
  const { id } = await test.tournament([bela.id, anna.id], { kind: 'chess', format: 'ladder' });
  const page = await openPage(bela);
  await page.shows();
  await anna.call('POST', `tournaments/${id}/challenges`, { players: [anna.id, bela.id] });
  expect(await page.shows('challenge')).toMatchObject([{ tournament: { id }, opponents: [{ id: anna.id }] }]);
  expect(await typesOf(anna)).toEqual([]);
  await bela.call('POST', `tournaments/${id}/challenges/1/answer`, { answer: 'accept' });
  await page.shows();
});

import {
  Ladder,
  LadderPlace,
  SeasonList,
  type AuditEntry,
  type Created,
  type Match,
  type Page,
} from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const DAY_MS = 86_400_000;

const start = (players: number | string[], rules: object = {}) =>
  Desk.start(test, players, { format: 'ladder', ...rules });
const ladderOf = async (desk: Desk, query = '') => Ladder.parse(await test.visitor().get(desk.path(`ladder${query}`)));

/** The players from the top down, as their places in the seeding from 1. */
async function rungsOf(desk: Desk, query?: string) {
  return (await ladderOf(desk, query)).rungs.map(({ player }) => desk.players.indexOf(player.id) + 1).join('');
}

function challenge(desk: Desk, challenger: number, defender: number, extra: object = {}) {
  return desk.do('POST', 'challenges', {
    players: [desk.players[challenger - 1], desk.players[defender - 1]],
    ...extra,
  });
}

async function phones(count: number) {
  const clients: Client[] = [];
  while (clients.length < count) clients.push(await test.signedIn());
  return clients as [Client, Client, Client];
}

it("opens the fixture of an arbiter's challenge, and moves, rates and corrects by its result", async () => {
  const desk = await start(5);
  const [top, defender, , , challenger] = desk.players;
  const far = await test.root.send('POST', desk.path('challenges'), { players: [challenger, top] });
  expect(far.status).toBe(422);
  expect(far.body.detail).toBe(
    'Rung 1 is out of reach from rung 5: a challenge goes at most 3 rungs up. These rungs can be challenged instead: 2, 3, 4.',
  );

  const [game] = (await challenge(desk, 5, 2)).open;
  expect(game).toMatchObject({ players: [challenger, defender], matchId: expect.any(String) });
  const before = await test.position();
  await desk.result(game!, { winner: challenger });
  expect(await rungsOf(desk)).toBe('15234');
  expect(await rungsOf(desk, `?at=${before}`)).toBe('12345');
  expect((await desk.standings()).rows[1]).toMatchObject({ player: challenger, rank: 2, points: 1 });
  expect(await test.root.get(`members/${challenger}/ratings`)).toMatchObject({ items: [{ kind: 'chess', games: 1 }] });

  await desk.result(game!, { winner: defender, reason: 'Misread' });
  expect(await rungsOf(desk)).toBe('12345');
});

it('lets members join, challenge, accept and play online', async () => {
  const [anna, bela, cora] = await phones(3);
  const desk = await start([anna.id, bela.id], { kind: 'backgammon', length: 1 });
  await cora.call('POST', desk.path(`ladder/${cora.id}/entry`));
  await cora.call('POST', desk.path('challenges'), { players: [cora.id, anna.id] });
  const place = async ({ id }: Client) => LadderPlace.parse(await test.visitor().get(desk.path(`ladder/${id}`)));
  expect(await place(bela)).toMatchObject({ own: { rung: 2 }, reach: [{ rung: 1, obstacle: 'busy' }] });

  const answer = desk.path('challenges/1/answer');
  expect(await cora.refusal('POST', answer, { answer: 'accept' })).toBe('403 challenge-of-opponent');
  expect(await bela.refusal('POST', answer, { answer: 'refuse' })).toBe('403 not-your-challenge');
  await anna.call('POST', answer, { answer: 'accept' });
  const [game] = (await Desk.of(test, desk.id)).open;
  const { result } = await test.root.play(game!.matchId!);
  const won = result?.winner === cora.id;
  expect((await place(cora)).path).toMatchObject([
    { cause: 'joined', to: 3 },
    { cause: won ? 'won' : 'lost', to: won ? 1 : 3 },
  ]);
});

it('gives a defender to only one of two who challenge at once', async () => {
  const [anna, bela, cora] = await phones(3);
  const desk = await start([anna.id, bela.id, cora.id]);
  const answers = await Promise.all(
    [bela, cora].map((phone) => phone.send('POST', desk.path('challenges'), { players: [phone.id, anna.id] })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  expect((await ladderOf(desk)).challenges).toHaveLength(1);
});

it("counts a defender's own refusal as an unrated loss, and says for whom an arbiter acted", async () => {
  const [anna, bela] = await phones(2);
  const desk = await start([anna.id, bela.id]);
  await challenge(desk, 2, 1, { accepted: false });
  await anna.call('POST', desk.path('challenges/1/answer'), { answer: 'refuse' });
  expect(await rungsOf(desk)).toBe('21');
  expect(await test.root.get(`members/${bela.id}/ratings`)).toMatchObject({ items: [] });
  const { items } = await test.root.get<Page<AuditEntry>>(`audit?tournament=${desk.id}`);
  expect(items.find(({ type }) => type === 'tournament.challenge-made')).toMatchObject({
    by: 'admin-token',
    onBehalfOf: { id: bela.id },
    people: { opponent: { id: anna.id } },
  });
});

it('lets an arbiter call a game off, move a player and take that back', async () => {
  const desk = await start(3);
  const [game] = (await challenge(desk, 3, 1)).open;
  await desk.do('POST', 'challenges/1/answer', { answer: 'cancel', reason: 'Ill' });
  expect(desk.cup.fixtures).toEqual([]);
  expect((await test.root.get<Match>(`matches/${game!.matchId}`)).result?.reason).toBe('void');

  await desk.do('PUT', `ladder/${desk.players[2]}/rung`, { rung: 1, reason: 'From the paper ladder' });
  expect(await rungsOf(desk)).toBe('312');
  await desk.do('POST', `ladder-steps/${(await ladderOf(desk)).latest[0]!.step}/undo`, { reason: 'Wrong player' });
  expect(await rungsOf(desk)).toBe('123');
});

it('gives season points by the final rungs, to those who played', async () => {
  const desk = await start(4);
  await desk.result((await challenge(desk, 2, 1)).open[0]!, { winner: null });
  await desk.result((await challenge(desk, 3, 2)).open[0]!, { winner: desk.players[2] });
  await desk.do('POST', 'finish', {});
  const season = { name: 'Season', rules: { points: [10, 8, 6] }, tournaments: [desk.id] };
  const { id } = await test.root.call<Created>('POST', 'seasons', season);
  const { rows } = SeasonList.parse(await test.root.get(`seasons/${id}/list`));
  expect(rows.map(({ player, total }) => [desk.players.indexOf(player) + 1, total])).toEqual([
    [1, 10],
    [3, 8],
    [2, 6],
  ]);
});

it('says so when the tournament is no ladder, or has not started', async () => {
  const [cup, draft] = [await Desk.start(test, 2), await Desk.draft(test, 2, { format: 'ladder' })];
  expect(await cup.refusal('POST', 'challenges', { players: cup.players })).toBe('409 not-a-ladder');
  expect(await draft.refusal('GET', 'ladder')).toBe('409 ladder-not-started');
});

it('does at the next start what fell due while the server was off, and its log verifies', async () => {
  const now = Date.now;
  const past = jest.spyOn(Date, 'now').mockImplementation(() => now() - 40 * DAY_MS);
  const desk = await start(6);
  await challenge(desk, 4, 3, { accepted: false });
  await challenge(desk, 6, 5);
  await test.club.close();
  past.mockRestore();

  await test.open(test.location);
  const { latest, challenges } = await ladderOf(desk);
  const daysAgo = (day: string) => Math.round((Date.parse(latest[0]!.day) - Date.parse(day)) / DAY_MS);
  expect(challenges).toEqual([]);
  expect(latest.toReversed().map(({ cause, day }) => [cause, daysAgo(day)])).toEqual([
    ['won', 16],
    ['unplayed', 16],
    ['idleness', 0],
    ['idleness', 0],
  ]);
  expect(await rungsOf(desk)).toBe('412356');
  await soundVerdictOn(await publicExport(test));
});

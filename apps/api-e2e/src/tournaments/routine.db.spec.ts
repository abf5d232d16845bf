import { RoundScores, Tournament, type Match, type MatchRatings, type Pools, type Prizes } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();

const amend = async ({ id }: Desk, body: object) =>
  Tournament.parse(await test.root.call('PATCH', `tournaments/${id}`, body));
const whyUnrated = async (match: string | null) =>
  (await test.root.get<MatchRatings>(`matches/${match}/ratings`)).unrated;
const ratedPools = async (player: string) =>
  (await test.root.get<{ items: unknown[] }>(`members/${player}/ratings`)).items.length;
const cup = { label: 'Cup', rule: { type: 'place', place: 1 } };

it('renames a started tournament', async () => {
  const desk = await Desk.start(test, 2);
  await amend(desk, { name: 'Winter Cup' });
  expect(await test.visitor().get(desk.path('outline'))).toMatchObject({ name: 'Winter Cup', status: 'running' });
});

it('takes the matches of an unrated tournament out of the ratings, the later ones too, and puts them back', async () => {
  const desk = await (await Desk.start(test, 4)).finishGames();
  const [player, [early]] = [desk.players[0]!, desk.round(1)];
  expect(await ratedPools(player)).toBe(1);
  expect(await amend(desk, { unrated: true, reason: 'Played at odds' })).toMatchObject({ unrated: true });
  const [late] = (await (await desk.publish()).finishGames()).round(2);
  expect([await whyUnrated(early!.matchId), await whyUnrated(late!.matchId), await ratedPools(player)]).toEqual([
    'marked',
    'marked',
    0,
  ]);
  await amend(desk, { unrated: false, reason: 'A mistake' });
  expect([await whyUnrated(early!.matchId), await whyUnrated(late!.matchId), await ratedPools(player)]).toEqual([
    null,
    null,
    1,
  ]);
});

it('cancels with a reason for officials and players, voids the open matches, and can take that back', async () => {
  const [player, outsider] = [await test.signedIn(), await test.signedIn()];
  const desk = await Desk.start(test, [player.id, ...(await test.members(3))]);
  const [played, open] = desk.open;
  await test.root.call('PUT', desk.path('prizes'), { items: [cup] });
  await desk.result(played!, { winner: played!.players[0] });
  expect(await desk.refusal('POST', 'cancellation', {})).toMatch(/^400/);
  await desk.do('POST', 'cancellation', { reason: 'The hall is flooded' });

  expect(desk.cup).toMatchObject({ status: 'finished', cancelled: true, winner: null, next: 'none' });
  expect(desk.fixture(open!.id)).toMatchObject({ status: 'done', cancelled: true });
  expect(await test.root.get<Match>(`matches/${open!.matchId}`)).toMatchObject({ status: 'finished' });
  expect(await whyUnrated(played!.matchId)).toBeNull();
  expect((await test.root.get<Prizes>(desk.path('prizes'))).items[0]?.winners).toEqual([]);
  const views = await Promise.all(
    [player, outsider, test.visitor()].map((each) => each.get<Tournament>(`tournaments/${desk.id}`)),
  );
  expect(views.map(({ cancellation }) => cancellation?.reason)).toEqual(['The hall is flooded', null, null]);
  expect(await desk.refusal('POST', `fixtures/${played!.id}/result/undo`, {})).toBe('409 tournament-cancelled');
  expect(await desk.refusal('POST', 'rounds', {})).toBe('409 tournament-cancelled');

  await desk.do('DELETE', 'cancellation');
  expect((await desk.nextRound()).cup).toMatchObject({ status: 'running', published: 2 });
});

it('pairs those who are ticked, and lists their scores before the round and their ratings', async () => {
  const desk = await Desk.start(test, 4, (players) => ({ rounds: 3, ratings: { [players[0]!]: 1900 } }));
  const [[first, , , last], newcomer] = [desk.players, await test.member()];
  await (await desk.finishGames()).do('PUT', 'attendance', { round: 2, present: [newcomer], absent: [last] });
  await (await desk.publish()).finishGames();
  expect([desk.gameOf(last!), desk.gameOf(newcomer)?.status]).toEqual([undefined, 'done']);
  const { scores } = RoundScores.parse(await test.visitor().get(desk.path('rounds/2/scores')));
  expect([scores[first!], scores[newcomer]]).toEqual([1, 0]);
  expect((await desk.row(first!)).rating).toBe(1900);
  expect(await desk.refusal('PUT', 'attendance', { round: 3, present: ['nobody'] })).toBe('422 unknown-player');
});

it('lets a player excuse themselves, and nobody else', async () => {
  const player = await test.signedIn();
  const desk = await Desk.start(test, [player.id, ...(await test.members(3))], { format: 'keizer' });
  const path = (id: string) => desk.path(`entries/${id}/absences/2`);
  expect(await player.refusal('PUT', path(desk.players[1]!), { absence: 'excused' })).toBe('403 not-your-entry');
  await player.call('PUT', path(player.id), { absence: 'excused' });
  expect((await desk.nextRound()).gameOf(player.id)).toBeUndefined();
  expect(desk.cup.entrants[0]?.absences).toEqual({ 2: 'excused' });
});

it("starts a tournament with an earlier one's prizes and pools, none given and none paid", async () => {
  const earlier = await Desk.draft(test, 2);
  const [player] = earlier.players;
  await test.root.call('PUT', earlier.path('prizes'), {
    items: [cup, { label: 'Best game', rule: { type: 'special', player } }],
  });
  await test.root.call('PUT', earlier.path('pools'), { items: [{ label: 'Side pool', stake: 5 }] });
  await test.root.call('PUT', earlier.path(`pools/1/payers/${player}`), { paid: true });
  const desk = await Desk.draft(test, earlier.players, { prizesFrom: earlier.id });
  expect((await test.root.get<Prizes>(desk.path('prizes'))).items).toMatchObject([
    cup,
    { label: 'Best game', winners: [] },
  ]);
  expect((await test.root.get<Pools>(desk.path('pools'))).items).toMatchObject([
    { label: 'Side pool', stake: 5, paid: [] },
  ]);
});

it('leaves a log that verifies', async () => {
  expect((await soundVerdictOn(await publicExport(test))).ok).toBe(true);
});

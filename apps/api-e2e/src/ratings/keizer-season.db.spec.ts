import type { Created, MatchRatings, Season, SeasonList, Workings } from '@scorebook/contracts';
import { Subscriptions } from '@scorebook/event-store';
import { REVISE_LISTS } from '@scorebook/server-ratings';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const test = useClub();

/** The first two draw while the third is away, and the last has the bye. */
async function oneEvening() {
  const desk = await Desk.draft(test, 4, { format: 'keizer', rounds: 1, clubShare: '1' });
  const [a, b, c] = desk.players;
  await desk.do('PUT', 'attendance', { round: 1, present: [], absent: [], absences: { [c!]: 'unexcused' } });
  await desk.publish();
  expect(desk.open.map(({ players }) => players)).toEqual([[b, a]]);
  await desk.result(desk.open[0]!, { winner: a });
  return desk;
}

it('gives exact scores with their arithmetic, and rates the games', async () => {
  const desk = await oneEvening();
  const last = desk.players[3]!;
  expect((await test.visitor().get<Workings>(desk.path(`standings/${last}`))).score).toMatchObject({
    total: 10 / 3,
    terms: [
      { kind: 'own', points: 2 },
      { kind: 'bye', share: '2/3', value: 2 },
    ],
  });
  const { changes } = await test.root.get<MatchRatings>(`matches/${desk.round(1)[0]!.matchId}/ratings`);
  expect(changes).toHaveLength(2);
});

it('revises a published season when an absence changes the places, and when the tournament is cancelled', async () => {
  const desk = await oneEvening();
  const [a, b, c] = desk.players;
  const setup = { name: 'Season', rules: { points: [10, 8, 6, 5] }, tournaments: [desk.id] };
  const path = `seasons/${(await test.root.call<Created>('POST', 'seasons', setup)).id}`;
  await test.root.call('POST', `${path}/publications`, {});
  async function published(revision: number) {
    await test.club.app.get(Subscriptions).catchUp([REVISE_LISTS], 60_000);
    const { rows } = await test.root.get<SeasonList>(`${path}/list?revision=${revision}`);
    return rows.map(({ player, total }) => [player, total]);
  }
  expect(await published(1)).toEqual([
    [a, 10],
    [b, 8],
  ]);

  await test.root.call('PUT', desk.path(`entries/${c}/absences/1`), { absence: 'club' });
  expect(await published(2)).toEqual([
    [a, 10],
    [b, 6],
  ]);

  await desk.do('POST', 'cancellation', { reason: 'Played under the wrong rules' });
  expect(await published(3)).toEqual([]);
  expect((await test.root.get<Season>(path)).tournaments).toMatchObject([{ finished: false, cancelled: true }]);
});

it('says how a round that cannot be paired could be, and drafts it with that gap alone', async () => {
  const desk = await Desk.start(test, 2, { format: 'keizer' });
  await desk.finishGames();
  const { status, body } = await test.root.send('POST', desk.path('draft'), {});
  expect(status).toBe(409);
  expect(body.detail).toMatch(
    /^Round 2 cannot be paired without a rematch within 4 rounds \(.+; .+\)\. It can with a gap of 0\./,
  );

  expect((await desk.draft('POST', { rules: { rematchGap: 0 } })).warnings).toMatchObject([{ rule: 'rematch' }]);
  expect(await desk.refusal('POST', 'rounds', {})).toMatch(/broken-rule-needs-reason/);
  await desk.publish('Only two came');
  expect(desk.cup).toMatchObject({ rules: { rematchGap: 4 }, revisions: [{ manual: false }, { manual: true }] });
});

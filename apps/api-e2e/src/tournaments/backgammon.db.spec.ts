import {
  Pools,
  type Match,
  type MatchRatings,
  type OwnStanding,
  type OwnTables,
  type Prizes,
} from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();

const WEEKLY = { kind: 'backgammon', format: 'knockout', length: 1 };
const places = [1, 2, 3, 4].map((place) => ({ label: `Place ${place}`, rule: { type: 'place', place } }));

const win = (desk: Desk, winner: string) =>
  desk.result(
    desk.open.find(({ players }) => players.includes(winner))!,
    { winner },
  );
const pay = (desk: Desk, player: string, reason?: string) =>
  test.root.call('PUT', desk.path(`pools/1/payers/${player}`), { paid: true, reason });
const pools = async (desk: Desk) => Pools.parse(await test.root.get(desk.path('pools')));
const payouts = async (desk: Desk) =>
  (await pools(desk)).items[0]!.payouts.map(({ player, amount }) => [player.id, amount]);
const addPool = (desk: Desk, shares = [100]) =>
  test.root.call('PUT', desk.path('pools'), { items: [{ label: 'Side pool', stake: 20, shares }] });

describe('a side pool', () => {
  it('of five at 70/30 goes 70, 15 and 15 by the main draw when the champion did not pay', async () => {
    const desk = await Desk.draft(test, 8, { ...WEEKLY, format: 'consolation' });
    const [champion, second, third, fourth, fifth, sixth] = desk.players as [
      string,
      string,
      string,
      string,
      string,
      string,
    ];
    await addPool(desk, [70, 30]);
    for (const player of [second, third, fourth, fifth, sixth]) await pay(desk, player);
    await desk.publish();
    const plate = { label: 'Plate', rule: { type: 'flight', section: 'consolation' } };
    await test.root.call('PUT', desk.path('prizes'), { items: [...places, plate] });
    expect(await payouts(desk)).toEqual([]);
    while (desk.open.length > 0) await desk.finishGames();
    expect(await pools(desk)).toMatchObject({ final: true, items: [{ total: 100 }] });
    expect(await payouts(desk)).toEqual([
      [second, 70],
      [third, 15],
      [fourth, 15],
    ]);
    const [{ flights }, prizes] = [await desk.standings(), await test.root.get<Prizes>(desk.path('prizes'))];
    expect(prizes.items.at(-1)?.winners).toMatchObject([{ id: flights?.[1]?.player }]);
    expect(flights).toMatchObject([
      { section: 'main', player: champion },
      { section: 'consolation', name: expect.stringMatching(/^Member/) },
    ]);
  });

  it('closes at the draw, is for members to see, and has shares that make a whole', async () => {
    const desk = await Desk.draft(test, 2, WEEKLY);
    const list = (item: object, reason?: string) =>
      desk.refusal('PUT', 'pools', { items: [{ label: 'Pool', stake: 20, ...item }], reason });
    expect([await list({ shares: [70, 20] }), await list({ shares: [30, 70] }), await list({ number: 4 })]).toEqual([
      '422 shares-not-whole',
      '422 shares-out-of-order',
      '404 pool-not-found',
    ]);
    await addPool(desk);
    await desk.publish();
    expect(await desk.refusal('PUT', `pools/1/payers/${desk.players[0]}`, { paid: true })).toBe('422 pool-closed');
    expect(await list({ number: 1, stake: 50 })).toBe('422 pool-closed');
    await pay(desk, desk.players[0]!, 'Paid at the door');
    await test.root.call('PUT', desk.path('pools'), { items: [{ number: 1, label: 'Renamed', stake: 20 }] });
    expect((await pools(desk)).items).toMatchObject([{ label: 'Renamed', total: 20 }]);
    expect(await test.visitor().refusal('GET', desk.path('pools'))).toMatch(/^401/);
  });
});

it('lets a loser re-enter, pay again and report from the phone, with both matches rated and one prize', async () => {
  const [ann, top] = [await test.signedIn('player', 'Ann'), await test.signedIn()];
  const desk = await Desk.draft(test, [top.id, await test.member(), ann.id], { ...WEEKLY, reEntries: 1 });
  const [second, again] = [desk.players[1]!, `${ann.id}_2`];
  await addPool(desk, [70, 30]);
  await test.root.call('PUT', desk.path('prizes'), { items: places });
  for (const player of [ann.id, top.id]) await pay(desk, player);
  await win(await desk.publish(), second);
  expect(desk.cup.reEntry).toEqual([{ player: ann.id, fixture: 'r1b1', callsOff: ['r2b1'], leaves: false }]);

  await desk.do('POST', `entries/${ann.id}/re-entry`);
  await pay(desk, again);
  expect(desk.cup.entrants.at(-1)).toMatchObject({ id: again, name: 'Ann #2', entry: 2, persons: [{ id: ann.id }] });
  const [own] = (await ann.get<OwnTables>(`hall/tables?tournament=${desk.id}`)).items;
  expect(own?.fixtures.map(({ id }) => id).sort()).toEqual(['r1b1', 'r1b2']);
  for (const phone of [ann, top]) await phone.call('PUT', desk.path('fixtures/r1b1/report'), { winner: again });
  await desk.result({ id: 'r2b1' }, { winner: again });

  expect(desk.cup.winner).toMatchObject({ id: ann.id, name: 'Ann' });
  expect((await ann.get<OwnStanding>(desk.path('own-standing'))).rows[0]).toMatchObject({ player: again, rank: 1 });
  for (const { matchId } of desk.cup.fixtures)
    expect((await test.root.get<MatchRatings>(`matches/${matchId}/ratings`)).changes).toHaveLength(2);
  const { items } = await test.root.get<Prizes>(desk.path('prizes'));
  expect(items.map(({ winners }) => winners.map(({ id }) => id))).toEqual([[again], [second], [top.id], []]);
  expect(await payouts(desk)).toEqual([
    [again, 42],
    [top.id, 18],
  ]);
});

describe('doubles', () => {
  const asPairs = ([a, b, c, d]: string[]) => Desk.draft(test, [a!, c!], { ...WEEKLY, partners: { [a!]: b, [c!]: d } });

  it('are played online by the partners too, and leave personal ratings alone', async () => {
    const [bob, dan] = [await test.signedIn('player', 'Bob'), await test.signedIn('player', 'Dan')];
    const [amy, cy] = [await test.member('Amy'), await test.member('Cy')];
    const desk = await asPairs([amy, bob.id, cy, dan.id]);
    await addPool(desk);
    for (const pair of desk.players) await pay(desk, pair);
    const [final] = (await desk.publish()).open;
    expect(desk.cup.entrants.map(({ name }) => name)).toEqual(['Amy & Bob', 'Cy & Dan']);
    expect((await bob.get<OwnTables>('hall/tables')).items[0]?.fixtures).toMatchObject([{ id: final!.id }]);

    let match = await test.root.get<Match>(`matches/${final!.matchId}`);
    for (const partner of [bob, dan]) match = await partner.act(match, { type: 'ready' });
    await dan.act(match, { type: 'concede' });
    expect(await test.visitor().get(desk.path('outline'))).toMatchObject({
      doubles: true,
      winner: { name: 'Amy & Bob' },
    });
    expect((await pools(desk)).items[0]?.payouts).toMatchObject([{ amount: 40, each: 20 }]);
    expect((await test.root.get<MatchRatings>(`matches/${match.id}/ratings`)).changes).toEqual([]);
    expect(await test.root.get(`members/${amy}/ratings`)).toMatchObject({ items: [] });
    expect((await soundVerdictOn(await test.root.get<string>(desk.path('record')))).ok).toBe(true);
  });

  it('are not taken for a game between their first persons', async () => {
    const desk = await (await (await asPairs(await test.members(4))).publish()).finishGames();
    const [winner] = desk.players;
    await test.root.call('POST', 'results', { kind: 'backgammon', length: 1, players: desk.players, winner });
    expect(await test.root.get(`members/${winner}/ratings`)).toMatchObject({ items: [{ kind: 'backgammon' }] });
  });

  it('keep partners from being merged, and forget the name of one who is erased', async () => {
    const persons = [await test.member('Eve'), await test.member('Fred'), ...(await test.members(2))];
    const desk = await (await (await asPairs(persons)).publish()).finishGames();
    expect(await test.root.refusal('POST', `members/${persons[0]}/merge`, { duplicate: persons[1] })).toMatch(
      /^4(09|22)/,
    );
    await test.root.call('DELETE', `members/${persons[1]}`);
    expect((await desk.standings()).rows[0]?.name).toBe('Eve & ?');
  });
});

it('leaves a log that verifies', async () => {
  expect((await soundVerdictOn(await publicExport(test))).ok).toBe(true);
});

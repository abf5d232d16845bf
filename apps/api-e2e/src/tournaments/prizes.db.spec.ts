import { Prizes, type PrizeList } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const test = useClub();

const first = { label: 'Cup', value: '€50', rule: { type: 'place', place: 1 } } as const;
const special = (player: string) => ({ label: 'Best game', rule: { type: 'special', player } }) as const;
const save = async (desk: Desk, list: PrizeList) =>
  Prizes.parse(await test.root.call('PUT', desk.path('prizes'), list));
const winners = async (desk: Desk) =>
  (await test.root.get<Prizes>(desk.path('prizes'))).items.map((prize) => prize.winners.map(({ id }) => id));

it('gives no place before the first result, and follows a correction', async () => {
  const desk = await Desk.start(test, 2, { format: 'knockout' });
  const [one, other] = desk.players;
  const [final] = desk.open;
  expect(await save(desk, { items: [first] })).toMatchObject({
    revision: 1,
    final: false,
    items: [{ ...first, winners: [] }],
  });
  await desk.result(final!, { winner: one });
  expect(await winners(desk)).toEqual([[one]]);
  await desk.result(final!, { winner: other, reason: 'Read the wrong way round' });
  expect(await winners(desk)).toEqual([[other]]);
});

it('refuses an outdated list, an outsider and a nameless prize, and keeps what was saved', async () => {
  const desk = await Desk.draft(test, 4);
  const saved = await save(desk, { items: [special(desk.players[0]!)], revision: 0 });
  expect(await desk.refusal('PUT', 'prizes', { items: [], revision: 0 })).toBe('409 prizes-changed');
  expect(await desk.refusal('PUT', 'prizes', { items: [first, special(await test.member())] })).toBe(
    '422 prize-for-outsider',
  );
  expect(await desk.refusal('PUT', 'prizes', { items: [{ ...first, label: ' ' }] })).toMatch(/^400/);
  expect(await test.root.get(desk.path('prizes'))).toEqual(saved);
});

it('forgets the wording of a special prize when its winner is erased', async () => {
  const desk = await Desk.start(test, 4);
  await save(desk, { items: [first, special(desk.players[0]!)] });
  await test.root.call('DELETE', `members/${desk.players[0]}`);
  const { items } = await test.root.get<Prizes>(desk.path('prizes'));
  expect(items).toMatchObject([{ label: 'Cup' }, { label: null, winners: [{ name: null }] }]);
});

describe('money', () => {
  const place = (number: number, amount: number) =>
    ({ label: `Place ${number}`, amount, rule: { type: 'place', place: number } }) as const;
  const money = { currency: 'GBP' };
  const paid = async (desk: Desk) =>
    (await test.visitor().get<Prizes>(desk.path('prizes'))).payouts.map(({ winner, amount }) => [
      desk.players.indexOf(winner.id),
      amount,
    ]);

  it('is put together by players on equal points, adds up, and shows in the preview of a correction', async () => {
    const desk = await (await Desk.start(test, 4, { rounds: 1 })).finishGames();
    const cup = { label: 'Cup', value: 'A cup', rule: { type: 'place', place: 1 } } as const;
    const unwon = { label: 'Seniors', amount: 5, rule: { type: 'age', from: 65 } } as const;
    const list = await save(desk, { items: [place(1, 20), place(2, 10.01), cup, unwon], money });
    expect(list.money).toEqual({ currency: 'GBP', sharing: 'equal', whole: false, total: 35.01, paid: 30.01 });
    expect(list.payouts).toMatchObject([
      {
        amount: 15.01,
        shares: [
          { prizes: [0, 1], among: 2 },
          { prizes: [2], amount: null },
        ],
      },
      { amount: 15 },
    ]);
    const { id, players } = desk.gameOf(desk.players[1]!)!;
    const winner = players.find((player) => player !== desk.players[1]);
    expect(await test.root.call('POST', desk.path(`fixtures/${id}/result/preview`), { winner })).toMatchObject({
      prizeMoney: [
        { player: desk.players[1], before: 15, after: 0 },
        { player: winner, before: 0, after: 15 },
      ],
    });
    const again = await Desk.draft(test, 2, { prizesFrom: desk.id });
    expect(await test.root.get(again.path('prizes'))).toMatchObject({ money: { total: 35.01, paid: 0 }, payouts: [] });
  });

  it('goes by age, sex and club as they were at the finish, until the list is saved again', async () => {
    const desk = await Desk.start(test, 5, { format: 'round-robin' });
    const describeAs = (seed: number, details: object) =>
      test.root.call('PATCH', `members/${desk.players[seed]}`, { details });
    await describeAs(1, { born: String(new Date().getFullYear() - 12) });
    await describeAs(2, { sex: 'w' });
    for (const seed of [3, 4]) await describeAs(seed, { club: 'Old  Harbour', sex: 'w' });
    const items = [
      place(1, 50),
      { label: 'U12', amount: 30, rule: { type: 'age', under: 12 } },
      { label: 'Women', amount: 20, rule: { type: 'sex', sex: 'w' } },
      { label: 'Local', amount: 10, rule: { type: 'club', club: 'old harbour' } },
    ] satisfies PrizeList['items'];
    await save(desk, { items, money });
    while ((await desk.finishGames()).cup.status === 'running') await desk.publish();
    const atFinish = [
      [0, 50],
      [1, 30],
      [2, 20],
      [3, 10],
    ];
    expect(await paid(desk)).toEqual(atFinish);

    await test.root.call('DELETE', `members/${desk.players[2]}`);
    await describeAs(3, { club: 'Hillcrest' });
    expect(await paid(desk)).toEqual(atFinish);
    await save(desk, { items, money });
    expect(await paid(desk)).toEqual(atFinish.with(3, [4, 10]));
  });

  it.each<[PrizeList, string]>([
    [{ items: [place(1, 5)] }, '422 prize-without-currency'],
    [{ items: [place(1, 5.5)], money: { ...money, whole: true } }, '422 prize-not-whole'],
    [{ items: [{ label: 'Age', rule: { type: 'age' } }] }, '422 prize-without-age'],
    [{ items: [{ label: 'Band', rule: { type: 'rating', from: 1800, under: 1600 } }] }, '422 prize-limits-crossed'],
  ])('refuses %j', async (list, refusal) => {
    expect(await (await Desk.draft(test, 2)).refusal('PUT', 'prizes', list)).toBe(refusal);
  });
});

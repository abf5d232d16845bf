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

import type { Match } from '@scorebook/contracts';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();

const challenge = (from: Client, to: string, length = 1) =>
  from.send<Match & { code?: string }>('POST', 'matches', { kind: 'chess', players: [from.id, to], length });
const tally = (answers: Awaited<ReturnType<typeof challenge>>[]) =>
  answers.reduce<Record<string, number>>(
    (sums, { body: { code = 'sent' } }) => ({ ...sums, [code]: (sums[code] ?? 0) + 1 }),
    {},
  );
const times = <Value>(count: number, each: (index: number) => Promise<Value>) =>
  Promise.all(Array.from({ length: count }, (_, index) => each(index)));

it('answers the same challenge, sent many times at once, with one match', async () => {
  const [player, other] = [await test.signedIn(), await test.member()];
  const answers = await times(10, () => challenge(player, other));
  expect(tally(answers)).toEqual({ sent: 10 });
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
});

it('keeps three challenges open to one member, also against a rematch', async () => {
  const [player, other] = [await test.signedIn(), await test.member()];
  const over = await test.root.act(await test.match({ kind: 'chess', players: [player.id, other] }), {
    type: 'resign',
  });
  expect(tally(await times(10, (index) => challenge(player, other, index + 1)))).toEqual({
    sent: 3,
    'too-many-challenges-to-member': 7,
  });
  expect(await player.refusal('POST', `matches/${over.id}/rematch`)).toBe('429 too-many-challenges-to-member');
});

it('keeps twenty challenges open in all', async () => {
  const [player, others] = [await test.signedIn(), await test.members(22)];
  expect(tally(await times(22, (index) => challenge(player, others[index]!)))).toEqual({
    sent: 20,
    'too-many-challenges': 2,
  });
});

it('stops challenges that are withdrawn and sent again, and not those that are accepted', async () => {
  const [player, willing, pestered] = [await test.signedIn(), await test.signedIn(), await test.member()];
  for (let sent = 0; sent < 5; sent++) await player.act((await challenge(player, pestered)).body, { type: 'decline' });
  expect(await challenge(player, pestered)).toMatchObject({ status: 429, body: { code: 'challenges-too-often' } });
  for (let sent = 0; sent < 7; sent++) {
    const { status, body } = await challenge(player, willing.id);
    expect(status).toBeLessThan(300);
    await willing.act(body, { type: 'ready' });
  }
});

it('lets the admin token arrange any number of matches', async () => {
  const players = await test.members(2);
  expect(new Set((await times(8, () => test.match({ players }))).map(({ id }) => id)).size).toBe(8);
});

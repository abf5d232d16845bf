import { useClub } from '../testing/test-club';

const test = useClub();
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

it.each([
  ['match', 'matches', {}],
  ['tournament', 'tournaments', { name: 'Cup', format: 'round-robin' }],
])('accepts either a merge or a %s of the same two, whichever comes first', async (_, path, request) => {
  for (let lead = -8; lead <= 12; lead++) {
    const players = await test.members(2);
    const answers = await Promise.all([
      pause(-lead).then(() => test.root.send('POST', `members/${players[0]}/merge`, { duplicate: players[1] })),
      pause(lead).then(() => test.root.send('POST', path, { kind: 'chess', players, ...request })),
    ]);
    expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
  }
});

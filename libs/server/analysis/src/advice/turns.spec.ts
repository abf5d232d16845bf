import type { RefusalError } from '@scorebook/games-core';
import { Turns } from './turns';

function busyTurns() {
  const turns = new Turns();
  let release = () => {};
  void turns.take('first', () => new Promise<void>((resolve) => (release = resolve)));
  const done: string[] = [];
  const ask = (member: string, name = member) =>
    turns.take(member, async () => void done.push(name)).catch((error: RefusalError) => error.refusal.code);
  return { ask, done, release: () => release() };
}

test('a member’s newer question takes the place of the one that waits', async () => {
  const { ask, done, release } = busyTurns();
  const answers = Promise.all([ask('anna', 'old'), ask('bea'), ask('anna', 'new')]);
  release();
  expect((await answers)[0]).toBe('question-replaced');
  expect(done).toEqual(['new', 'bea']);
});

test('the eleventh to wait is refused at once', async () => {
  const { ask, done, release } = busyTurns();
  const waiting = Array.from({ length: 10 }, (_, index) => ask(`member ${index}`));
  expect(await ask('late')).toBe('engine-busy');
  release();
  await Promise.all(waiting);
  expect(done).toHaveLength(10);
});

import { setImmediate } from 'node:timers/promises';
import { SharedReads } from './shared-reads';

it('shares a read among those who came before it began, and with nobody else', async () => {
  let [stored, loads] = ['old', 0];
  const reads = new SharedReads(() => (loads++, setImmediate(stored)));
  const early = [reads.read('a'), reads.read('a')];
  await Promise.resolve();
  stored = 'new';
  const late = [reads.read('a'), reads.read('a')];

  expect(await Promise.all([...early, ...late])).toEqual(['old', 'old', 'new', 'new']);
  expect(loads).toBe(2);
});

it('reads again after a failure', async () => {
  const load = jest.fn().mockRejectedValueOnce(new Error('away')).mockResolvedValue('back');
  const reads = new SharedReads(load);
  await expect(reads.read('a')).rejects.toThrow('away');
  expect(await reads.read('a')).toBe('back');
});

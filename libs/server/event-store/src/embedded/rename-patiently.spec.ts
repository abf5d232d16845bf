import { rename } from 'node:fs/promises';
import { renamePatiently } from './rename-patiently';

jest.mock('node:fs/promises', () => ({ rename: jest.fn() }));

function failOnceWith(code: string) {
  jest.mocked(rename).mockReset().mockRejectedValueOnce({ code });
}

test('on Windows, a folder that is held open is tried again', async () => {
  failOnceWith('EPERM');
  await renamePatiently('draft', 'database', 'win32');
  expect(rename).toHaveBeenCalledTimes(2);
});

test.each([
  ['win32', 'ENOENT'],
  ['linux', 'EPERM'],
] as const)('on %s, %s is a failure', async (platform, code) => {
  failOnceWith(code);
  await expect(renamePatiently('draft', 'database', platform)).rejects.toEqual({ code });
});

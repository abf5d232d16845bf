import { backupName, surplus } from './backup-files';

it('keeps the latest backups and the last of earlier days, within the limit', () => {
  let kept: Parameters<typeof surplus>[0] = [];
  for (let position = 0; position < 60; position++) {
    const taken = { at: `2026-03-1${Math.floor(position / 10)}T1${position % 10}:00:00.000Z`, position };
    const files = [{ ...taken, name: backupName('epoch', taken) }, ...kept];
    kept = files.filter((file) => !surplus(files, 6).includes(file));
    expect(kept.length).toBeLessThanOrEqual(6);
  }
  expect(kept.map(({ position }) => position)).toEqual([59, 58, 57, 49, 39, 29]);
});

import fs from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@scorebook/event-store/testing';
import { hostAfterRestart } from './network';
import { finishInterruptedSwap } from './restore-swap';
import { backupName } from '../backups/backup-files';
import { BackupFolder } from '../backups/backup-folder';
import { backupsBefore } from '../backups/erased-backups';
import { forgetKeptClubs, keepAside } from '../backups/kept-clubs';
import { changeLaptopSettings } from '../backups/laptop-settings';

const root = scratchFolder();
const named = (epoch: string, day: number) => backupName(epoch, { at: `2027-01-0${day}T12:00:00.000Z`, position: day });

function folderWith(files: Record<string, string>) {
  const folder = fs.mkdtempSync(join(root, 'folder'));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(join(folder, name, '..'), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
  return folder;
}

afterEach(() => jest.restoreAllMocks());

it('keeps the backups of a club that went on from before an erasure', async () => {
  const text = 'header\nfirst\nanother event\n';
  const folder = folderWith({ [named('old', 1)]: text, [named('branch', 5)]: text });
  const erasure = { position: 2, hash: 'erasure', firstHash: 'first', at: '2027-01-03T12:00:00.000Z' };
  expect(await backupsBefore(erasure, folder, 'now')).toMatchObject([{ name: named('old', 1) }]);
});

it.each([
  [3, [2, 3, 4]],
  [1, [3]],
])('makes room on a stick for %i files, and never gives up its latest for that', async (room, days) => {
  const stick = new BackupFolder(folderWith(Object.fromEntries([1, 2, 3].map((day) => [named('e', day), '']))), 'e');
  const { copyFile } = fs.promises;
  jest
    .spyOn(fs.promises, 'copyFile')
    .mockImplementation((from, to) =>
      fs.readdirSync(stick.path).length < room ? copyFile(from, to) : Promise.reject({ code: 'ENOSPC' }),
    );
  await stick.copy(new BackupFolder(folderWith({ [named('e', 4)]: '' }), 'e'), named('e', 4)).catch(() => {});
  expect(fs.readdirSync(stick.path).sort()).toEqual(days.map((day) => named('e', day)));
});

it.each([
  ['first', 'first', 0],
  ['first', 'another', 2],
  ['', 'first', 0],
])('keeps a club marked "%s" and its upgrade’s copy, after an erasure in "%s": %i', async (mark, firstHash, left) => {
  const data = folderWith({ 'database/a': '', 'aside/before-upgrade-1/database/a': '' });
  await keepAside(data, mark);
  await forgetKeptClubs(data, { position: 2, hash: '', firstHash, at: new Date(Date.now() + 60_000).toISOString() });
  expect(fs.readdirSync(join(data, 'aside'))).toHaveLength(left);
});

it.each([
  ['before the swap, and drops it', { 'database/club': 'present' }, 'present'],
  ['in the middle of the swap, and finishes it', {}, 'restored'],
])('finds a restore that was cut short %s', async (_, files, club) => {
  const data = folderWith({ ...files, 'restoring/club/database/club': 'restored' });
  await finishInterruptedSwap(data);
  expect([fs.readFileSync(join(data, 'database/club'), 'utf8'), fs.existsSync(join(data, 'restoring'))]).toEqual([
    club,
    false,
  ]);
});

it.each(['', 'http://198.51.100.7:0'])('starts closed if phones were let in at the address "%s"', (address) => {
  const data = folderWith({});
  changeLaptopSettings(data, { letIn: { at: Date.now(), address } });
  expect(hostAfterRestart(data)).toBe('127.0.0.1');
});
